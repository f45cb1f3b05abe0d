/* Choose the cuts: from each dot and each jutting corner, the shortest chains to the anchors in sight. */
#include "cuts.h"

#define LONGEST_CUT 8 /* Wider gaps are rarely full. */

typedef struct {
  int32_t anchor;
  Colours flipped; /* This corner's sides, against its anchor's bits. */
} Corner;

typedef struct {
  Colours flipped; /* Gathered from the source to this cell's upper right corner. */
  int32_t source, parent;
  int32_t length; /* Cells from the source to here, this one included. */
  bool shaded;    /* Some shortest way here passes another anchor. */
} Visit;

typedef struct {
  const Board *board;
  const Grid *grid;
  int32_t width, height, most, queue_size;
  int32_t source; /* Counts the looks around, so that visits need no clearing. */
  Colours *above; /* By row and column, rows up to the height: the pairs with one dot higher in the column. */
  Corner *corners;
  Visit *visits;
  int32_t *queue, *latest_at, *earlier; /* The cuts, listed under their lower anchor. */
  Cuts cuts;
} Survey;

static int32_t dot_at(const Survey *s, int32_t cell) {
  int32_t node = s->grid->node[cell], pair = node == NONE ? NONE : s->board->pair_at[node];
  return pair == NONE ? NONE : 2 * pair + (s->board->dots[2 * pair] != node);
}

static void count_dots_above(Survey *s) {
  s->above = NEW(Colours, s->width * (s->height + 1));
  for (int32_t cell = 0; cell < s->width * s->height; cell++) {
    s->above[cell + s->width] = s->above[cell] ^ COLOUR(dot_at(s, cell) >> 1);
  }
}

/* The directions in which a grid line leaves a corner with no link across it. */
static uint8_t barriers(const Survey *s, int32_t y, int32_t x) {
  uint8_t before = y > 0 && x > 0 ? s->grid->open[(y - 1) * s->width + x - 1] : 0;
  uint8_t after = y < s->height && x < s->width ? s->grid->open[y * s->width + x] : 0;
  return (before & EAST ? 0 : NORTH) | (before & SOUTH ? 0 : WEST) | (after & NORTH ? 0 : EAST) |
         (after & WEST ? 0 : SOUTH);
}

static void claim(Survey *s, int32_t corner, Corner value) {
  if (s->corners[corner].anchor != NONE) return;
  s->corners[corner] = value;
  s->queue[s->queue_size++] = corner;
}

static void flood_anchor(Survey *s, int32_t start) {
  int32_t stride = s->width + 1, anchor = s->cuts.anchor_count++;
  s->queue_size = 0;
  claim(s, start, (Corner){anchor, 0});
  for (int32_t head = 0; head < s->queue_size; head++) {
    int32_t corner = s->queue[head], y = corner / stride, x = corner % stride;
    Colours flipped = s->corners[corner].flipped;
    const Colours *above = s->above + y * s->width + x;
    uint8_t along = barriers(s, y, x);
    if (along & NORTH && y > 0) claim(s, corner - stride, (Corner){anchor, flipped});
    if (along & SOUTH && y < s->height) claim(s, corner + stride, (Corner){anchor, flipped});
    if (along & WEST && x > 0) claim(s, corner - 1, (Corner){anchor, flipped ^ above[-1]});
    if (along & EAST && x < s->width) claim(s, corner + 1, (Corner){anchor, flipped ^ above[0]});
  }
}

/* The first corner is on the border, and has nothing above it. */
static void find_anchors(Survey *s) {
  int32_t stride = s->width + 1, count = stride * (s->height + 1);
  s->corners = NEW(Corner, count);
  s->queue = NEW(int32_t, count);
  for (int32_t corner = 0; corner < count; corner++) s->corners[corner].anchor = NONE;
  s->cuts.anchor_count = border_anchor(s->board);
  for (int32_t corner = 0; corner < count; corner++) {
    if (s->corners[corner].anchor == NONE && barriers(s, corner / stride, corner % stride))
      flood_anchor(s, corner);
  }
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

/* Record the chain that ends with the cell `last`. Returns false if it only leads back to its source. */
static bool record(Survey *s, int32_t from, int32_t to, Colours flipped, int32_t last) {
  Colours tracked = (COLOUR(s->board->pair_count) - 1) & ~own_colour(s, from) & ~own_colour(s, to);
  int32_t length = s->visits[last].length;
  if (from == to && !(flipped & tracked)) return false;
  Cut *cut = length <= LONGEST_CUT ? cut_between(s, from, to, flipped & tracked, tracked) : NULL;
  if (!cut || cut->length <= length) return true;
  if (!cut->chain) cut->chain = NEW(int32_t, length);
  cut->length = length;
  for (int32_t cell = last; length > 0; cell = s->visits[cell].parent)
    cut->chain[--length] = s->grid->node[cell];
  return true;
}

/* Record a cut to each anchor that the cell is or touches. Returns whether there was one. */
static bool meet_anchors(Survey *s, int32_t from, int32_t y, int32_t x) {
  int32_t cell = y * s->width + x, dot = dot_at(s, cell);
  const Visit *visit = &s->visits[cell];
  if (dot != NONE && visit->length > 0) {
    if (visit->parent != NONE) record(s, from, dot, visit->flipped, visit->parent);
    return true;
  }
  bool met = false;
  for (int32_t i = 0; i < 4; i++) {
    const Corner *corner = &s->corners[(y + i / 2) * (s->width + 1) + x + i % 2];
    Colours flipped = visit->flipped ^ corner->flipped ^ (i % 2 ? 0 : s->above[cell]);
    if (corner->anchor != NONE) met |= record(s, from, corner->anchor, flipped, cell);
  }
  return met && visit->length > 0;
}

static void reach(Survey *s, int32_t y, int32_t x, Visit visit) {
  int32_t cell = y * s->width + x;
  Visit *old = &s->visits[cell];
  if (old->source == s->source) {
    if (old->length == visit.length) old->shaded |= visit.shaded;
  } else if (s->grid->node[cell] != NONE) {
    *old = visit;
    s->queue[s->queue_size++] = y << 8 | x;
  }
}

/* Breadth first, by king's moves. A cut that could pass through other anchors is nearly implied by theirs. */
static void look_around(Survey *s, int32_t from) {
  for (int32_t head = 0; head < s->queue_size; head++) {
    int32_t y = s->queue[head] >> 8, x = s->queue[head] & 255, cell = y * s->width + x;
    Visit visit = s->visits[cell];
    if (visit.shaded) continue;
    visit.shaded = meet_anchors(s, from, y, x);
    if (visit.length++ > LONGEST_CUT) continue;
    visit.parent = cell;
    static const int8_t MOVES[8][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    for (int32_t move = 0; move < 8; move++) {
      int32_t to_y = y + MOVES[move][0], to_x = x + MOVES[move][1];
      if (to_y < 0 || to_y >= s->height || to_x < 0 || to_x >= s->width) continue;
      Visit next = visit;
      next.flipped ^= to_x > x ? s->above[to_y * s->width + to_x] : to_x < x ? s->above[cell] : 0;
      reach(s, to_y, to_x, next);
    }
  }
  s->queue_size = 0;
  s->source++;
}

static void look_from_corner(Survey *s, int32_t y, int32_t x) {
  const Corner *corner = &s->corners[y * (s->width + 1) + x];
  for (int32_t i = 0; i < 4; i++) {
    int32_t row = y - 1 + i / 2, column = x - 1 + i % 2;
    Colours flipped = corner->flipped ^ (i % 2 ? s->above[row * s->width + column] : 0);
    reach(s, row, column, (Visit){flipped, s->source, NONE, 1, false});
  }
  look_around(s, corner->anchor);
}

/* The end of a wall, or an outer corner. */
static bool juts(uint8_t along) {
  return along && (along & (NORTH | SOUTH)) != (NORTH | SOUTH) && (along & (WEST | EAST)) != (WEST | EAST);
}

Cuts find_cuts(const Board *board, int32_t most) {
  Survey s = {board, board->grid, board->width, board->height, .most = most, .source = 1};
  count_dots_above(&s);
  find_anchors(&s);
  s.queue_size = 0;
  s.visits = NEW(Visit, s.width * s.height);
  s.cuts.items = NEW_UNSET(Cut, most);
  s.earlier = NEW_UNSET(int32_t, most);
  s.latest_at = NEW(int32_t, s.cuts.anchor_count);
  SET_NONE(s.latest_at, s.cuts.anchor_count);
  for (int32_t dot = 0; dot < 2 * board->pair_count; dot++) {
    int32_t cell = board->cell[board->dots[dot]];
    reach(&s, cell / s.width, cell % s.width, (Visit){0, s.source, NONE, 0, false});
    look_around(&s, dot);
  }
  for (int32_t y = 1; y < s.height; y++) {
    for (int32_t x = 1; x < s.width; x++) {
      if (juts(barriers(&s, y, x))) look_from_corner(&s, y, x);
    }
  }
  return s.cuts;
}
