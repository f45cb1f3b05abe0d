/* How tiles constrain their neighbours.
 *
 * Sides: links meet, a link passes its colour on, and neighbours are linked exactly if their colours are
 * equal. Corners: in a tight solution the cell diagonally inside a bend is linked to neither of its arms.
 * With fill it is therefore a bend of the same kind, or a dot that faces away. This needs all four links of
 * the 2x2 square.
 */
#include "sweep.h"

#define DOTS (T(DOT_N) | T(DOT_W) | T(DOT_E) | T(DOT_S))
#define PIPES (T(NW) | T(WE) | T(NS) | T(NE) | T(SW) | T(SE))
#define OPPOSITE(direction) (SIDES - 1 - (direction))

enum { NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST };

static const Tiles LEAVING[SIDES] = {T(DOT_N) | T(NW) | T(NS) | T(NE), T(DOT_W) | T(NW) | T(WE) | T(SW),
                                     T(DOT_E) | T(WE) | T(NE) | T(SE), T(DOT_S) | T(NS) | T(SW) | T(SE)};
/* By corner: the bend whose inside lies that way, and what the inside may then hold. */
static const Tiles BEND[SIDES] = {T(NW), T(NE), T(SW), T(SE)};
static const Tiles INSIDE[SIDES] = {T(NW) | T(DOT_N) | T(DOT_W), T(NE) | T(DOT_N) | T(DOT_E),
                                    T(SW) | T(DOT_S) | T(DOT_W), T(SE) | T(DOT_S) | T(DOT_E)};

static Tiles allows[1 << TILE_COUNT][DIRECTIONS]; /* By a cell's tiles: what each neighbour may hold. */
static Tiles fitting[1 << SIDES];                 /* By a cell's open sides: the tiles that use no other. */
static uint8_t sides_of[TILE_COUNT];

/* The neighbour may link back if this cell may link to it, and may not if this cell need not. */
static Tiles allowed_beside(Tiles tiles, int32_t side) {
  Tiles links_back = LEAVING[OPPOSITE(side)];
  bool may_link = tiles & LEAVING[side], may_not_link = tiles & ~LEAVING[side];
  return (Tiles)((may_link ? links_back : 0) | (may_not_link ? ~links_back : 0));
}

/* The bend rule, both ways: with the neighbour as this cell's inside, and this cell as the neighbour's. */
static Tiles allowed_at_corner(Tiles tiles, int32_t corner) {
  bool must_bend_that_way = tiles == BEND[corner], may_be_its_inside = tiles & INSIDE[OPPOSITE(corner)];
  Tiles allowed = must_bend_that_way ? INSIDE[corner] : ANY_TILE;
  return may_be_its_inside ? allowed : allowed & (Tiles)~BEND[OPPOSITE(corner)];
}

static void make_tables(void) {
  for (int32_t k = 0; k < SIDES; k++) {
    for (Tiles tiles = 0; tiles < 1 << TILE_COUNT; tiles++) {
      allows[tiles][k] = allowed_beside(tiles, k);
      allows[tiles][SIDES + k] = allowed_at_corner(tiles, k);
    }
    for (int32_t tile = 0; tile < TILE_COUNT; tile++) {
      if (T(tile) & LEAVING[k]) sides_of[tile] |= (uint8_t)(1 << k);
    }
  }
  for (int32_t open = 0; open < 1 << SIDES; open++) {
    for (int32_t tile = 0; tile < TILE_COUNT; tile++) {
      bool uses_a_closed_side = sides_of[tile] & ~open;
      if (!uses_a_closed_side) fitting[open] |= T(tile);
    }
  }
}

/* A value for each direction, since which neighbours change is too hard for a processor to guess. A condition
 * is all ones where it holds, and so is also the set of all tiles. */
typedef uint16_t Around __attribute__((vector_size(2 * DIRECTIONS)));

static inline uint32_t directions_where(Around condition) {
#ifdef __wasm_simd128__
  return (uint32_t)__builtin_wasm_bitmask_i16x8((int16_t __attribute__((vector_size(16))))condition);
#else
  uint32_t found = 0;
  for (int32_t k = 0; k < DIRECTIONS; k++) found |= (condition[k] & 1u) << k;
  return found;
#endif
}

static inline Around tiles_around(const Spot *spot, int32_t stride) {
  const Spot *up = spot - stride, *down = spot + stride;
  return (Around){up[0].tiles,  spot[-1].tiles, spot[1].tiles,  down[0].tiles,
                  up[-1].tiles, up[1].tiles,    down[-1].tiles, down[1].tiles};
}

/* Colours matter only at the sides, so the corners read as unknown. */
static inline Around colours_around(const Spot *spot, int32_t stride) {
  return (Around){spot[-stride].colour, spot[-1].colour, spot[1].colour, spot[stride].colour};
}

/* The tiles by which each neighbour would link to this cell. None at the corners. */
static inline Around linking_back(void) { return (Around){LEAVING[3], LEAVING[2], LEAVING[1], LEAVING[0]}; }

/* Different colours are not linked. Equal ones are, unless the sweep is loose. */
static inline Around allowed_by_colour(const Sweep *s, Around mine, Around theirs) {
  Around either_unknown = (Around)(mine == 0) | (Around)(theirs == 0), differ = (Around)(theirs != mine);
  Around linked_unless_they_differ = linking_back() ^ differ;
  return either_unknown | linked_unless_they_differ | (~differ & s->when_equal);
}

/* Tell a changed cell's neighbours. Returns false if one is left with no tile. */
static inline bool narrow_around(Sweep *s, int32_t at) {
  const Spot *spot = s->spots + at;
  Around old = tiles_around(spot, s->stride), theirs = colours_around(spot, s->stride);
  Around mine = (Around){0} + spot->colour, allowed;
  COPY(&allowed, allows[spot->tiles], 1);
  Around tiles = old & allowed & allowed_by_colour(s, mine, theirs);
  Around must_link = (Around)(allowed == linking_back());
  Around gets_my_colour = must_link & (Around)(mine != 0) & (Around)(theirs == 0);
  uint32_t changed = directions_where((Around)(tiles != old) | gets_my_colour) & s->ties[at];
  if (!changed) return true;
  if (directions_where((Around)(tiles == 0)) & changed) return false;
  Around paint = gets_my_colour & mine;
  for (; changed; changed &= changed - 1) {
    int32_t k = __builtin_ctz(changed), next = at + s->offsets[k];
    change(s, next, (Spot){tiles[k], s->spots[next].colour | paint[k]});
  }
  return true;
}

bool narrow(Sweep *sweep, int64_t *steps) {
  Sweep s = *sweep; /* A copy can live in registers. */
  bool possible = true;
  for (; possible && s.propagated < s.change_count; s.propagated++) {
    int32_t at = s.changes[s.propagated].at;
    if (s.latest[at] == s.propagated) possible = narrow_around(&s, at);
  }
  *steps -= 2 * (s.propagated - sweep->propagated);
  sweep->propagated = s.propagated;
  sweep->change_count = s.change_count;
  return possible;
}

/* Tie two cells that lie diagonally apart, if each can be linked to both of the others in their square. */
static void tie_corner(Sweep *s, int32_t at, int32_t corner, uint8_t sides, uint8_t sides_back) {
  uint8_t *other = &s->ties[at + s->offsets[SIDES + corner]];
  if ((s->ties[at] & sides) != sides || (*other & sides_back) != sides_back) return;
  s->ties[at] |= (uint8_t)(1 << (SIDES + corner));
  *other |= (uint8_t)(1 << (SIDES + OPPOSITE(corner)));
}

static Spot starting_spot(const Board *board, int32_t cell) {
  int32_t node = board->grid->node[cell];
  if (node == NONE) return (Spot){T(BLANK), 0};
  int32_t pair = board->pair_at[node];
  return (Spot){(pair == NONE ? PIPES : DOTS) & fitting[board->grid->open[cell]], (uint16_t)(pair + 1)};
}

bool lay_out(Sweep *s) {
  const Board *board = s->board;
  bool possible = true, has_tables = fitting[0];
  if (!has_tables) make_tables();
  for (int32_t row = 0, cell = 0; row < board->height; row++) {
    for (int32_t column = 0; column < board->width; column++, cell++) {
      int32_t at = spot_at(s, row, column);
      Spot spot = s->spots[at] = starting_spot(board, cell);
      possible &= spot.tiles != 0;
      /* A cell that may hold any pipe tells its neighbours nothing. */
      if (spot.tiles != PIPES) change(s, at, spot);
      s->ties[at] = board->grid->open[cell];
      tie_corner(s, at, NORTH_WEST, NORTH | WEST, SOUTH | EAST);
      tie_corner(s, at, NORTH_EAST, NORTH | EAST, SOUTH | WEST);
    }
  }
  return possible;
}

static uint32_t linked_sides(const Sweep *s, int32_t at) {
  return sides_of[__builtin_ctz(s->spots[at].tiles)];
}

/* Write the nodes of the path that starts at a dot's cell. Returns how many. */
static int32_t read_path(const Sweep *s, int32_t cell, int32_t *nodes) {
  const Board *board = s->board;
  const int32_t cell_offsets[SIDES] = {-board->width, -1, 1, board->width};
  int32_t length = 0, at = spot_at(s, cell / board->width, cell % board->width);
  nodes[length++] = board->grid->node[cell];
  for (uint32_t onward = linked_sides(s, at); onward;) {
    int32_t side = __builtin_ctz(onward);
    at += s->offsets[side];
    cell += cell_offsets[side];
    nodes[length++] = board->grid->node[cell];
    onward = linked_sides(s, at) ^ (1u << OPPOSITE(side));
  }
  return length;
}

void read_tiles(const Sweep *s, Paths *paths) {
  const Board *board = s->board;
  paths[0] = 0;
  for (int32_t pair = 0; pair < board->pair_count; pair++) {
    int32_t *length = paths + word_count(paths);
    *length = read_path(s, board->cell[board->dots[2 * pair]], length + 1);
    paths[0] += 1 + *length;
  }
}
