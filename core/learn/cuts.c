/* Choose the cuts: from each dot and each jutting corner, the shortest chains to the anchors in sight.
 *
 * Which chains are chosen affects only speed. Their flips are part of the proof (lemma 5). For a path that
 * avoids a cell, the two corners on its right have one side, and those on its left differ from that by
 * flips_across.
 */
#include "cuts.h"

#define LONGEST_CUT 8 /* Wider gaps are rarely full. */

typedef struct {
  Colours flipped; /* Gathered from the source's bits to this cell's right-hand corners. */
  int32_t look, parent;
  int32_t
      length;  /* Cells from the source to here, this one included. A source that is a dot is not counted. */
  bool shaded; /* Some shortest way here passes another anchor. */
} Visit;

typedef struct {
  const Board *board;
  Anchors anchors;
  int32_t look; /* Counts the looks around, so that visits need no clearing. */
  Visit *visits;
  Point *queue;
  int32_t queue_size;
  Cuts cuts;
  int32_t most, *latest_at, *earlier; /* The cuts, listed under their lower anchor. */
} Survey;

/* Between the right-hand corners of the cell (y, x) and one of its corners, which is on the line `corner_x`.
 */
static Colours flips_to_corner(const Survey *s, int32_t y, int32_t x, int32_t corner_x) {
  bool is_on_the_left = corner_x == x;
  return is_on_the_left ? flips_across(&s->anchors, y, x) : 0;
}

/* Between two cells a king's move apart. They share a corner, which is on the left of the one further right.
 */
static Colours flips_of_move(const Survey *s, int32_t y, int32_t x, int32_t to_y, int32_t to_x) {
  if (to_x == x) return 0;
  return to_x > x ? flips_across(&s->anchors, to_y, to_x) : flips_across(&s->anchors, y, x);
}

/* The cut with these anchors and flips. All such chains are crossed by the same paths, so one is kept. */
static Cut *cut_between(Survey *s, int32_t from, int32_t to, Colours flipped, Colours tracked) {
  int32_t lower = MIN(from, to), upper = MAX(from, to);
  for (int32_t index = s->latest_at[lower]; index != NONE; index = s->earlier[index]) {
    Cut *cut = &s->cuts.items[index];
    if (cut->anchors[1] == upper && cut->flipped == flipped) return cut;
  }
  if (s->cuts.count == s->most) return NULL;
  s->earlier[s->cuts.count] = s->latest_at[lower];
  s->latest_at[lower] = s->cuts.count;
  Cut *cut = &s->cuts.items[s->cuts.count++];
  *cut = (Cut){flipped, tracked, {lower, upper}, INT32_MAX, NULL};
  return cut;
}

static Colours own_colour(const Survey *s, int32_t anchor) {
  return anchor < border_anchor(s->board) ? COLOUR(anchor / 2) : 0;
}

/* A cut says nothing of a path that ends on one of its anchors. */
static Colours tracked_between(const Survey *s, int32_t from, int32_t to) {
  Colours all = COLOUR(s->board->pair_count) - 1;
  return all & ~own_colour(s, from) & ~own_colour(s, to);
}

/* Give the cut the chain that ends with the cell `last`, unless it has one as short. */
static void offer_chain(const Survey *s, Cut *cut, int32_t last) {
  int32_t length = s->visits[last].length;
  if (cut->length <= length) return;
  if (!cut->chain) cut->chain = NEW(int32_t, length);
  cut->length = length;
  for (int32_t cell = last; length > 0; cell = s->visits[cell].parent) {
    cut->chain[--length] = s->board->grid->node[cell];
  }
}

/* Record the chain that ends with the cell `last`. Returns false if it only leads back to its source. */
static bool record(Survey *s, int32_t from, int32_t to, Colours flipped, int32_t last) {
  Colours tracked = tracked_between(s, from, to);
  bool parts_no_pair = from == to && !(flipped & tracked);
  if (parts_no_pair) return false;
  if (s->visits[last].length > LONGEST_CUT) return true;
  Cut *cut = cut_between(s, from, to, flipped & tracked, tracked);
  if (cut) offer_chain(s, cut, last);
  return true;
}

/* Record a cut to each anchor that the cell is or touches. Returns whether it hides what lies beyond. */
static bool meet_anchors(Survey *s, int32_t from, int32_t y, int32_t x) {
  int32_t cell = y * s->board->width + x, dot = dot_at(s->board, cell);
  const Visit *visit = &s->visits[cell];
  bool is_source = visit->length == 0, met = false;
  if (dot != NONE && !is_source) {
    /* With no parent the source is a corner of this dot, and the look from the dot has that cut. */
    if (visit->parent != NONE) record(s, from, dot, visit->flipped, visit->parent);
    return true;
  }
  for (int32_t corner_y = y; corner_y <= y + 1; corner_y++) {
    for (int32_t corner_x = x; corner_x <= x + 1; corner_x++) {
      const Corner *corner = corner_at(&s->anchors, corner_y, corner_x);
      if (corner->anchor == NONE) continue;
      Colours flipped = visit->flipped ^ flips_to_corner(s, y, x, corner_x) ^ corner->flipped;
      met |= record(s, from, corner->anchor, flipped, cell);
    }
  }
  return met && !is_source;
}

static void reach(Survey *s, int32_t y, int32_t x, Visit visit) {
  int32_t cell = y * s->board->width + x;
  Visit *old = &s->visits[cell];
  if (old->look == s->look) {
    if (old->length == visit.length) old->shaded |= visit.shaded;
  } else if (s->board->grid->node[cell] != NONE) {
    *old = visit;
    s->queue[s->queue_size++] = (Point){(int16_t)y, (int16_t)x};
  }
}

static bool is_on_board(const Board *board, int32_t y, int32_t x) {
  return y >= 0 && y < board->height && x >= 0 && x < board->width;
}

/* Breadth first, by king's moves. A cut that could pass through other anchors is nearly implied by theirs. */
static void look_around(Survey *s, int32_t from) {
  static const Point MOVES[8] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
  for (int32_t head = 0; head < s->queue_size; head++) {
    int32_t y = s->queue[head].y, x = s->queue[head].x, cell = y * s->board->width + x;
    Visit here = s->visits[cell];
    if (here.shaded) continue;
    bool casts_shade = meet_anchors(s, from, y, x);
    if (here.length > LONGEST_CUT) continue;
    for (int32_t move = 0; move < 8; move++) {
      int32_t to_y = y + MOVES[move].y, to_x = x + MOVES[move].x;
      if (!is_on_board(s->board, to_y, to_x)) continue;
      Colours flipped = here.flipped ^ flips_of_move(s, y, x, to_y, to_x);
      reach(s, to_y, to_x, (Visit){flipped, s->look, cell, here.length + 1, casts_shade});
    }
  }
  s->queue_size = 0;
  s->look++;
}

static void look_from_dot(Survey *s, int32_t dot) {
  int32_t cell = s->board->cell[s->board->dots[dot]];
  reach(s, cell / s->board->width, cell % s->board->width, (Visit){0, s->look, NONE, 0, false});
  look_around(s, dot);
}

static void look_from_corner(Survey *s, int32_t corner_y, int32_t corner_x) {
  const Corner *corner = corner_at(&s->anchors, corner_y, corner_x);
  for (int32_t y = corner_y - 1; y <= corner_y; y++) {
    for (int32_t x = corner_x - 1; x <= corner_x; x++) {
      reach(s, y, x, (Visit){corner->flipped ^ flips_to_corner(s, y, x, corner_x), s->look, NONE, 1, false});
    }
  }
  look_around(s, corner->anchor);
}

Cuts find_cuts(const Board *board, int32_t most) {
  Survey s = {board, find_anchors(board), .look = 1, .most = most};
  s.visits = NEW(Visit, board->width * board->height);
  s.queue = NEW_UNSET(Point, board->width * board->height);
  s.cuts = (Cuts){s.anchors.count, 0, NEW_UNSET(Cut, most)};
  s.earlier = NEW_UNSET(int32_t, most);
  s.latest_at = NEW_UNSET(int32_t, s.anchors.count);
  SET_NONE(s.latest_at, s.anchors.count);
  for (int32_t dot = 0; dot < 2 * board->pair_count; dot++) look_from_dot(&s, dot);
  for (int32_t y = 1; y < board->height; y++) {
    for (int32_t x = 1; x < board->width; x++) {
      if (juts(board, y, x)) look_from_corner(&s, y, x);
    }
  }
  return s.cuts;
}
