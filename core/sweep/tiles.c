/* How tiles constrain their neighbours.
 *
 * Sides: links meet, a link passes its colour on, and neighbours are linked exactly if their colours are
 * equal. Corners: in a tight solution the cell diagonally inside a bend is linked to neither of its arms.
 * With fill it is therefore a bend of the same kind, or a dot that faces away. This needs all four links of
 * the 2x2 square.
 */
#include "sweep.h"

#define ANY_TILE ((Tiles)0xffff)
#define DOTS (T(DOT_N) | T(DOT_W) | T(DOT_E) | T(DOT_S))
#define PIPES (T(NW) | T(WE) | T(NS) | T(NE) | T(SW) | T(SE))
#define OPPOSITE(direction) (SIDES - 1 - (direction))

static const Tiles LEAVING[SIDES] = {T(DOT_N) | T(NW) | T(NS) | T(NE), T(DOT_W) | T(NW) | T(WE) | T(SW),
                                     T(DOT_E) | T(WE) | T(NE) | T(SE), T(DOT_S) | T(NS) | T(SW) | T(SE)};
/* By corner: the bend whose inside lies that way, and what the inside may then hold. */
static const Tiles BEND[SIDES] = {T(NW), T(NE), T(SW), T(SE)};
static const Tiles INSIDE[SIDES] = {T(NW) | T(DOT_N) | T(DOT_W), T(NE) | T(DOT_N) | T(DOT_E),
                                    T(SW) | T(DOT_S) | T(DOT_W), T(SE) | T(DOT_S) | T(DOT_E)};

/* What a cell's tiles allow in each direction; the tiles that fit each set of open sides; each tile's sides.
 */
static Tiles allows[1 << TILE_COUNT][DIRECTIONS], fitting[1 << SIDES];
static uint8_t sides_of[TILE_COUNT];

static void make_tables(void) {
  for (int32_t k = 0; k < SIDES; k++) {
    Tiles back = LEAVING[OPPOSITE(k)];
    for (int32_t tiles = 0; tiles < 1 << TILE_COUNT; tiles++) {
      allows[tiles][k] = (Tiles)((tiles & LEAVING[k] ? back : 0) | (tiles & ~LEAVING[k] ? ~back : 0));
      Tiles outwards = tiles & INSIDE[OPPOSITE(k)] ? ANY_TILE : (Tiles)~BEND[OPPOSITE(k)];
      allows[tiles][SIDES + k] = (tiles == BEND[k] ? INSIDE[k] : ANY_TILE) & outwards;
    }
    for (int32_t tile = 0; tile < TILE_COUNT; tile++) sides_of[tile] |= T(tile) & LEAVING[k] ? 1 << k : 0;
  }
  for (int32_t open = 0; open < 1 << SIDES; open++) {
    for (int32_t tile = 0; tile < TILE_COUNT; tile++) fitting[open] |= sides_of[tile] & ~open ? 0 : T(tile);
  }
}

typedef uint16_t Around __attribute__((vector_size(2 * DIRECTIONS))); /* A value for each direction. */

static inline uint32_t directions_where(Around condition) {
#ifdef __wasm_simd128__
  return (uint32_t)__builtin_wasm_bitmask_i16x8((int16_t __attribute__((vector_size(16))))condition);
#else
  uint32_t found = 0;
  for (int32_t k = 0; k < DIRECTIONS; k++) found |= (condition[k] & 1u) << k;
  return found;
#endif
}

/* All directions at once, since which of them change is too hard for a processor to guess. */
static inline bool narrow_around(Sweep *s, int32_t at) {
  const Around back = {LEAVING[3], LEAVING[2], LEAVING[1], LEAVING[0]}; /* Matches nothing at the corners. */
  const Spot *spot = s->spots + at, *up = spot - s->stride, *down = spot + s->stride;
  Around old = {up[0].tiles,  spot[-1].tiles, spot[1].tiles,  down[0].tiles,
                up[-1].tiles, up[1].tiles,    down[-1].tiles, down[1].tiles};
  Around colours = {up->colour, spot[-1].colour, spot[1].colour, down->colour}, allowed;
  COPY(&allowed, allows[spot->tiles], 1);
  Around mine = (Around){0} + spot->colour, coloured = (Around)(mine != 0), blank = (Around)(colours == 0);
  Around differ = (Around)(colours != mine), by_colour = (back ^ differ) | (~differ & s->when_equal);
  Around tiles = old & allowed & (blank | ~coloured | by_colour);
  Around painted = coloured & blank & (Around)(allowed == back);
  uint32_t changed = directions_where((Around)(tiles != old) | painted) & s->ties[at];
  if (!changed) return true;
  if (directions_where((Around)(tiles == 0)) & changed) return false;
  painted &= mine;
  for (; changed; changed &= changed - 1) {
    int32_t k = __builtin_ctz(changed), next = at + s->offsets[k];
    change(s, next, (Spot){tiles[k], s->spots[next].colour | painted[k]});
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

bool lay_out(Sweep *s) {
  const Board *board = s->board;
  bool possible = true;
  if (!fitting[0]) make_tables();
  for (int32_t row = 0, cell = 0; row < board->height; row++) {
    for (int32_t column = 0; column < board->width; column++, cell++) {
      int32_t at = spot_at(s, row, column), node = board->grid->node[cell];
      int32_t pair = node == NONE ? NONE : board->pair_at[node];
      s->ties[at] = board->grid->open[cell];
      Spot spot = {(node == NONE   ? T(BLANK)
                    : pair == NONE ? PIPES
                                   : DOTS) &
                       fitting[s->ties[at]],
                   (uint16_t)(pair + 1)};
      possible &= spot.tiles != 0;
      s->spots[at] = spot;
      if (spot.tiles != PIPES) change(s, at, spot);
      tie_corner(s, at, 0, NORTH | WEST, SOUTH | EAST);
      tie_corner(s, at, 1, NORTH | EAST, SOUTH | WEST);
    }
  }
  return possible;
}

void read_tiles(const Sweep *s, Paths *paths) {
  const Board *board = s->board;
  const int32_t cell_offsets[SIDES] = {-board->width, -1, 1, board->width};
  int32_t *out = paths + 1;
  for (int32_t pair = 0; pair < board->pair_count; pair++) {
    int32_t *length = out++;
    int32_t cell = board->cell[board->dots[2 * pair]],
            at = spot_at(s, cell / board->width, cell % board->width);
    *out++ = board->dots[2 * pair];
    for (uint32_t onward, came_by = 0;
         (onward = sides_of[__builtin_ctz(s->spots[at].tiles)] ^ came_by) != 0;) {
      int32_t side = __builtin_ctz(onward);
      came_by = 1u << OPPOSITE(side);
      at += s->offsets[side];
      cell += cell_offsets[side];
      *out++ = board->grid->node[cell];
    }
    *length = (int32_t)(out - length - 1);
  }
  paths[0] = (int32_t)(out - paths - 1);
}
