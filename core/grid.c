/* Between the board's graph and the sweep's grid. */
#include "sweep.h"

/* The variant's three bits mirror the columns, mirror the rows, and swap the two. Fills in turned sides. */
static void orient(Sweep *s, uint8_t turned[16]) {
  int32_t width = s->board->width, height = s->board->height, variant = s->goal.variant;
  bool mirror_x = variant & 1, mirror_y = variant & 2, swap = variant & 4;
  int32_t across = mirror_x ? -1 : 1, down = mirror_y ? -width : width;
  s->origin = (mirror_x ? width - 1 : 0) + (mirror_y ? (height - 1) * width : 0);
  s->width = swap ? height : width;
  s->height = swap ? width : height;
  s->stride = s->width + 1;
  s->row_step = swap ? across : down;
  s->column_step = swap ? down : across;
  uint8_t back_x = swap ? NORTH : WEST, on_x = swap ? SOUTH : EAST;
  uint8_t back_y = swap ? WEST : NORTH, on_y = swap ? EAST : SOUTH;
  uint8_t becomes[4] = {mirror_y ? on_y : back_y, mirror_x ? on_x : back_x, mirror_x ? back_x : on_x,
                        mirror_y ? back_y : on_y};
  turned[0] = 0;
  for (int32_t side = 0; side < 4; side++) {
    for (int32_t open = 0; open < 1 << side; open++) turned[open | 1 << side] = turned[open] | becomes[side];
  }
}

#define FITS(open) \
  ((Tiles) ~(((open) & NORTH ? 0 : GO_NORTH) | ((open) & WEST ? 0 : GO_WEST) | ((open) & EAST ? 0 : GO_EAST) | \
             ((open) & SOUTH ? 0 : GO_SOUTH)))
static const Tiles FITTING[16] = {FITS(0), FITS(1), FITS(2),  FITS(3),  FITS(4),  FITS(5),  FITS(6),  FITS(7),
                                  FITS(8), FITS(9), FITS(10), FITS(11), FITS(12), FITS(13), FITS(14), FITS(15)};

static bool has(uint8_t open, uint8_t sides) { return (open & sides) == sides; }

/* Bottom up, so that each cell can drop the tiles that the cells after it could never continue. */
static void place_spots(Sweep *s, const Grid *grid, const uint8_t turned[16]) {
  const int32_t stride = s->stride;
  const Tiles pipes = T(NW) | T(WE) | T(NS) | T(NE) | T(SW) | T(SE) | (s->goal.fill ? 0 : T(EMPTY));
  for (int32_t row = s->height - 1; row >= 0; row--) {
    for (int32_t column = s->width - 1; column >= 0; column--) {
      int32_t cell = s->origin + row * s->row_step + column * s->column_step, node = grid->node[cell];
      int32_t pair = node == NONE ? NONE : s->board->pair_at[node];
      Spot *spot = s->spots + spot_at(s, row, column), *below = spot + stride;
      uint8_t open = spot->open = turned[grid->open[cell]];
      Tiles allowed = (node == NONE ? T(EMPTY) : pair == NONE ? pipes : DOTS) & FITTING[open];
      spot->colour = (End)pair;
      spot->unless_nw = spot->unless_ne = ANY_TILE;
      if (s->goal.taut && has(open, SOUTH | EAST) && has(below[1].open, NORTH | WEST)) {
        below[1].unless_nw = 0;
        if (!(below[1].allowed & (T(SE) | T(DOT_S) | T(DOT_E)))) allowed &= (Tiles)~T(SE);
      }
      if (s->goal.taut && has(open, SOUTH | WEST) && has(below[-1].open, NORTH | EAST)) {
        below[-1].unless_ne = 0;
        if (!(below[-1].allowed & (T(SW) | T(DOT_S) | T(DOT_W)))) allowed &= (Tiles)~T(SW);
      }
      spot->allowed = allowed;
      spot->next = (uint16_t)(spot_at(s, row, column) + 1);
    }
    s->spots[spot_at(s, row, s->width - 1)].next = (uint16_t)(spot_at(s, row + 1, 0) | LINE_END);
  }
  s->last = spot_at(s, s->height - 1, s->width - 1);
}

/* Each diagonal runs from its upper right end to its lower left. */
static void order_by_diagonals(Sweep *s) {
  for (int32_t sum = 0; sum < s->width + s->height - 2; sum++) {
    int32_t last_row = MIN(sum, s->height - 1), next_row = MAX(0, sum + 2 - s->width);
    for (int32_t row = MAX(0, sum + 1 - s->width); row < last_row; row++) {
      int32_t at = spot_at(s, row, sum - row);
      s->spots[at].next = (uint16_t)(at + s->stride - 1);
    }
    int32_t next = spot_at(s, next_row, sum + 1 - next_row);
    s->spots[spot_at(s, last_row, sum - last_row)].next = (uint16_t)(next | LINE_END);
  }
}

bool lay_out(Sweep *s, Board *board) {
  if (!square_grid(board)) return false;
  uint8_t turned[16];
  orient(s, turned);
  s->spots = NEW(Spot, (s->height + 2) * s->stride + 2);
  place_spots(s, board->grid, turned);
  if (s->diagonal) order_by_diagonals(s);
  return true;
}

static const uint8_t SIDES[TILE_COUNT] = {
    [DOT_N] = NORTH,     [DOT_W] = WEST,      [DOT_E] = EAST,           [DOT_S] = SOUTH,
    [NW] = NORTH | WEST, [WE] = WEST | EAST,  [NS] = NORTH | SOUTH,     [NE] = NORTH | EAST,
    [SW] = SOUTH | WEST, [SE] = SOUTH | EAST, [SLACK_NE] = NORTH | EAST, [SLACK_WE] = WEST | EAST,
};
static const uint8_t OPPOSITE[9] = {[NORTH] = SOUTH, [WEST] = EAST, [EAST] = WEST, [SOUTH] = NORTH};

static int32_t spot_of_cell(const Sweep *s, int32_t cell) {
  const Board *board = s->board;
  int32_t y = cell / board->width, x = cell % board->width, variant = s->goal.variant;
  if (variant & 1) x = board->width - 1 - x;
  if (variant & 2) y = board->height - 1 - y;
  return variant & 4 ? spot_at(s, x, y) : spot_at(s, y, x);
}

void read_tiles(const Sweep *s, Paths *paths) {
  const Board *board = s->board;
  const int32_t spot_step[9] = {[NORTH] = -s->stride, [WEST] = -1, [EAST] = 1, [SOUTH] = s->stride};
  const int32_t cell_step[9] = {
      [NORTH] = -s->row_step, [WEST] = -s->column_step, [EAST] = s->column_step, [SOUTH] = s->row_step};
  int32_t *out = paths + 1;
  for (int32_t pair = 0; pair < board->pair_count; pair++) {
    int32_t *length = out++;
    int32_t cell = board->cell[board->dots[2 * pair]], at = spot_of_cell(s, cell);
    *out++ = board->dots[2 * pair];
    for (uint8_t side = SIDES[s->spots[at].tile]; side; side = SIDES[s->spots[at].tile] ^ OPPOSITE[side]) {
      at += spot_step[side];
      cell += cell_step[side];
      *out++ = board->grid->node[cell];
    }
    *length = (int32_t)(out - length - 1);
  }
  paths[0] = (int32_t)(out - paths - 1);
}
