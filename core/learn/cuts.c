/* Choose the cuts: from each dot and each jutting corner, the shortest chains to the anchors in sight.
 *
 * Which chains are chosen affects only speed. Their flips are part of the proof (lemma 5): for a path that
 * avoids a cell, the side of each face there is that of the first corner, plus the flips of the face's
 * corner.
 */
#include "cuts.h"

#define LONGEST_CUT 6     /* Wider gaps are rarely full. */
#define SMALL_FACE 4      /* The most corners that a face has in open space. */
#define JUTTING_CORNERS 4 /* A cell with fewer lies along a straight wall, or in a nook. */

/* To another cell of a face: the next one, or the one across a small face. */
typedef struct {
  Colours flips;
  int32_t cell;
  const Corner *from, *to;
} Move;

typedef struct {
  Colours flipped;           /* Gathered from the source's bits to this cell's first corner. */
  const Corner *start, *end; /* Where the chain leaves the source, and where it enters this cell. */
  int32_t look, parent;
  int32_t
      length; /* Cells from the source to here, this one included. A dot that is the source is not counted. */
  bool shaded; /* Some shortest way here passes another anchor. */
} Visit;

typedef struct {
  const Plane *plane;
  int32_t *face_anchor, *cell_anchor; /* Or NONE. */
  Move *moves;
  int32_t *first_move;  /* By cell. */
  int32_t source, look; /* `look` counts the looks around, so that visits need no clearing. */
  Visit *visits;
  int32_t *queue, queue_size;
  Cuts cuts;
  int32_t most, *latest_at, *earlier; /* The cuts, listed under their lower anchor. */
} Survey;

static void number_anchors(Survey *s) {
  const Plane *plane = s->plane;
  int32_t count = border_anchor(plane->board), largest = largest_face(plane);
  SET_NONE(s->cell_anchor, plane->cell_count);
  for (int32_t dot = 0; dot < count; dot++) s->cell_anchor[plane->cell_of[plane->board->dots[dot]]] = dot;
  s->cuts.anchor_count = count + 1;
  for (int32_t face = 0; face < plane->face_count; face++) {
    bool is_large = plane->face_size[face] > SMALL_FACE;
    s->face_anchor[face] = face == largest ? count : is_large ? s->cuts.anchor_count++ : NONE;
  }
}

static const Corner *onward(const Survey *s, const Corner *corner) {
  return &s->plane->corners[corner->onward];
}

/* Moves along a link come first, so that chains run straight where they can. */
static void list_moves(Survey *s) {
  int32_t count = 0;
  for (int32_t cell = 0; cell < s->plane->cell_count; cell++) {
    FOR_CORNERS(from, s->plane, cell) {
      const Corner *to = onward(s, from);
      s->moves[count++] = (Move){from->flips ^ to->flips, to->cell, from, to};
    }
    FOR_CORNERS(from, s->plane, cell) {
      if (s->plane->face_size[from->face] != SMALL_FACE) continue;
      const Corner *to = onward(s, onward(s, from));
      s->moves[count++] = (Move){from->flips ^ to->flips, to->cell, from, to};
    }
    s->first_move[cell + 1] = count;
  }
}

static void add_lanes(const Survey *s, Cut *cut, int32_t cell) {
  const Cell *lanes = &s->plane->cells[cell];
  for (int32_t node = lanes->first_node; node < lanes[1].first_node; node++) cut->chain[cut->length++] = node;
}

static void add_bridges(Survey *s) {
  for (int32_t cell = 0; cell < s->plane->cell_count; cell++) {
    int32_t lanes = lane_count(s->plane, cell);
    if (lanes == 1) continue;
    Cut *cut = &s->cuts.items[s->cuts.count++];
    *cut = (Cut){.anchors = {s->cuts.anchor_count++, border_anchor(s->plane->board)},
                 .chain = NEW_UNSET(int32_t, lanes)};
    add_lanes(s, cut, cell);
  }
  s->cuts.bridge_count = s->cuts.count;
}

/* Where to keep a cut. The same strangers cross all chains with its anchors and flips, so they share one. */
static Cut *place_for(Survey *s, const Cut *cut) {
  int32_t lower = cut->anchors[0];
  for (int32_t index = s->latest_at[lower]; index != NONE; index = s->earlier[index]) {
    Cut *old = &s->cuts.items[index];
    if (old->anchors[1] == cut->anchors[1] && !((old->flipped ^ cut->flipped) & cut->strangers)) return old;
  }
  if (s->cuts.count == s->most) return NULL;
  s->earlier[s->cuts.count] = s->latest_at[lower];
  s->latest_at[lower] = s->cuts.count;
  s->cuts.items[s->cuts.count].length = INT32_MAX;
  return &s->cuts.items[s->cuts.count++];
}

/* Keep the cut whose chain ends with the cell `last`, unless there is one like it that is as short. */
static void offer(Survey *s, Cut cut, int32_t last) {
  Cut *place = place_for(s, &cut);
  if (!place || place->length <= s->visits[last].length) return;
  int32_t nodes = 0;
  for (int32_t cell = last, left = s->visits[last].length; left-- > 0; cell = s->visits[cell].parent)
    nodes += lane_count(s->plane, cell);
  if (place->length <= nodes) return;
  cut.chain = NEW_UNSET(int32_t, nodes);
  for (int32_t cell = last; cut.length < nodes; cell = s->visits[cell].parent) add_lanes(s, &cut, cell);
  *place = cut;
}

static Colours own_colour(const Survey *s, int32_t anchor) {
  return is_dot(s->plane->board, anchor) ? COLOUR(anchor / 2) : 0;
}

/* Record the chain from the source, by way of the cell `last`, to a corner of an anchor. Returns false if it
 * only leads back to its source. */
static bool record(Survey *s, int32_t last, const Corner *start, const Corner *end, int32_t anchor,
                   Colours flipped) {
  Colours everyone = COLOUR(s->plane->board->pair_count) - 1;
  Cut cut = {.flipped = flipped, .strangers = everyone & ~own_colour(s, s->source) & ~own_colour(s, anchor)};
  bool parts_no_pair = anchor == s->source && !(flipped & cut.strangers);
  if (parts_no_pair) return false;
  bool ascends = s->source <= anchor;
  cut.anchors[!ascends] = s->source;
  cut.starts[!ascends] = start;
  cut.anchors[ascends] = anchor;
  cut.starts[ascends] = end;
  if (s->visits[last].length <= LONGEST_CUT) offer(s, cut, last);
  return true;
}

/* Record a cut to each large face that the cell touches. Returns whether one hides what lies beyond. */
static bool meet_faces(Survey *s, int32_t cell) {
  const Visit *visit = &s->visits[cell];
  bool met = false;
  FOR_CORNERS(corner, s->plane, cell) {
    int32_t anchor = s->face_anchor[corner->face];
    if (anchor == NONE) continue;
    met |=
        record(s, cell, visit->start ? visit->start : corner, corner, anchor, visit->flipped ^ corner->flips);
  }
  return met && visit->length > 0;
}

static void reach(Survey *s, int32_t cell, Visit visit) {
  Visit *old = &s->visits[cell];
  if (old->look == s->look) {
    if (old->length == visit.length) old->shaded |= visit.shaded;
  } else {
    *old = visit;
    s->queue[s->queue_size++] = cell;
  }
}

/* Breadth first. A cut that could pass through other anchors is nearly implied by theirs. */
static void look_around(Survey *s) {
  for (int32_t head = 0; head < s->queue_size; head++) {
    int32_t cell = s->queue[head], dot = s->cell_anchor[cell];
    Visit here = s->visits[cell];
    if (here.shaded) continue;
    bool is_another_dot = dot != NONE && here.length > 0;
    /* With no parent the dot lies on the source, and the look from the dot has that cut. */
    if (is_another_dot && here.parent != NONE)
      record(s, here.parent, here.start, here.end, dot, here.flipped);
    bool casts_shade = is_another_dot || meet_faces(s, cell);
    if (here.length > LONGEST_CUT) continue;
    for (const Move *move = s->moves + s->first_move[cell]; move < s->moves + s->first_move[cell + 1];
         move++) {
      const Corner *start = here.start ? here.start : move->from;
      reach(
          s, move->cell,
          (Visit){here.flipped ^ move->flips, start, move->to, s->look, cell, here.length + 1, casts_shade});
    }
  }
  s->queue_size = 0;
  s->look++;
}

static void look_from_dot(Survey *s, int32_t dot) {
  s->source = dot;
  reach(s, s->plane->cell_of[s->plane->board->dots[dot]], (Visit){.look = s->look, .parent = NONE});
  look_around(s);
}

/* A chain may leave a jutting corner by its own cell, or by the one before it or after it on the face. */
static void look_from_face(Survey *s, const Corner *before) {
  s->source = s->face_anchor[before->face];
  const Corner *corner = before;
  for (int32_t i = 0; i < 3; i++, corner = onward(s, corner))
    reach(s, corner->cell, (Visit){corner->flips, corner, corner, s->look, NONE, 1, false});
  look_around(s);
}

static bool juts(const Survey *s, const Corner *corner) {
  return s->face_anchor[corner->face] != NONE && corner_count(s->plane, corner->cell) >= JUTTING_CORNERS;
}

Cuts find_cuts(const Plane *plane, int32_t most) {
  int32_t cells = plane->cell_count, corners = 2 * plane->board->link_count;
  most += plane->board->node_count - cells;
  Survey s = {.plane = plane,
              .face_anchor = NEW_UNSET(int32_t, plane->face_count),
              .cell_anchor = NEW_UNSET(int32_t, cells),
              .moves = NEW_UNSET(Move, 2 * corners),
              .first_move = NEW(int32_t, cells + 1),
              .look = 1,
              .visits = NEW(Visit, cells),
              .queue = NEW_UNSET(int32_t, cells),
              .cuts = {.items = NEW_UNSET(Cut, most)},
              .most = most,
              .earlier = NEW_UNSET(int32_t, most)};
  number_anchors(&s);
  s.latest_at = NEW_UNSET(int32_t, s.cuts.anchor_count);
  SET_NONE(s.latest_at, s.cuts.anchor_count);
  list_moves(&s);
  add_bridges(&s);
  for (int32_t dot = 0; dot < 2 * plane->board->pair_count; dot++) look_from_dot(&s, dot);
  for (const Corner *corner = plane->corners; corner < plane->corners + corners; corner++) {
    if (juts(&s, onward(&s, corner))) look_from_face(&s, corner);
  }
  return s.cuts;
}
