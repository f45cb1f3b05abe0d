/* Between the board's graph and the sweep's grid. */
#include "sweep.h"

/* Also fills in what each set of the board's open sides becomes. */
static void orient(Sweep *s, uint8_t turned[16]) {
  int32_t width = s->board->width, height = s->board->height;
  bool mirror_x = s->orientation & 1, mirror_y = s->orientation & 2, swap = s->orientation & 4;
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
  ((Tiles) ~(((open) & NORTH ? 0 : GO_NORTH) | ((open) & WEST ? 0 : GO_WEST) | \
             ((open) & EAST ? 0 : GO_EAST) | ((open) & SOUTH ? 0 : GO_SOUTH)))
static const Tiles FITTING[16] = {FITS(0),  FITS(1),  FITS(2),  FITS(3), FITS(4),  FITS(5),
                                  FITS(6),  FITS(7),  FITS(8),  FITS(9), FITS(10), FITS(11),
                                  FITS(12), FITS(13), FITS(14), FITS(15)};

static bool has(uint8_t open, uint8_t sides) { return (open & sides) == sides; }

/* Where the bend rule holds between a spot and the one diagonally below, a bend needs a fitting inside. */
static void tie_bends(Spot *spot, Spot *below) {
  if (has(spot->open, SOUTH | EAST) && has(below[1].open, NORTH | WEST)) {
    below[1].unless_nw = 0;
    spot->se_run = below[1].allowed & T(SE) ? below[1].se_run + 1 : 0;
    if (!(below[1].allowed & INSIDE_SE)) spot->allowed &= ALL_BUT(T(SE));
  }
  if (has(spot->open, SOUTH | WEST) && has(below[-1].open, NORTH | EAST)) {
    below[-1].unless_ne = 0;
    spot->sw_run = below[-1].allowed & T(SW) ? below[-1].sw_run + 1 : 0;
    if (!(below[-1].allowed & INSIDE_SW)) spot->allowed &= ALL_BUT(T(SW));
  }
}

/* Bottom up, so that a bend that could not be continued is never offered. */
void lay_out(Sweep *s) {
  const Grid *grid = s->board->grid;
  uint8_t turned[16];
  orient(s, turned);
  s->spots = NEW(Spot, (s->height + 2) * s->stride + 2);
  for (int32_t row = s->height - 1; row >= 0; row--) {
    for (int32_t column = 0; column < s->width; column++) {
      int32_t cell = s->origin + row * s->row_step + column * s->column_step, node = grid->node[cell];
      int32_t pair = node == NONE ? NONE : s->board->pair_at[node];
      Spot *spot = s->spots + spot_at(s, row, column);
      spot->open = turned[grid->open[cell]];
      spot->allowed = (node == NONE ? T(BLANK) : pair == NONE ? PIPES : DOTS) & FITTING[spot->open];
      spot->colour = (End)pair;
      spot->ends_row = column == s->width - 1;
      spot->unless_nw = spot->unless_ne = ANY_TILE;
      tie_bends(spot, spot + s->stride);
    }
  }
}

static const uint8_t SIDES[TILE_COUNT] = {
    [DOT_N] = NORTH,    [DOT_W] = WEST,       [DOT_E] = EAST,      [DOT_S] = SOUTH,     [NW] = NORTH | WEST,
    [WE] = WEST | EAST, [NS] = NORTH | SOUTH, [NE] = NORTH | EAST, [SW] = SOUTH | WEST, [SE] = SOUTH | EAST,
};
static const uint8_t OPPOSITE[9] = {[NORTH] = SOUTH, [WEST] = EAST, [EAST] = WEST, [SOUTH] = NORTH};

static int32_t spot_of_cell(const Sweep *s, int32_t cell) {
  const Board *board = s->board;
  int32_t y = cell / board->width, x = cell % board->width;
  if (s->orientation & 1) x = board->width - 1 - x;
  if (s->orientation & 2) y = board->height - 1 - y;
  return s->orientation & 4 ? spot_at(s, x, y) : spot_at(s, y, x);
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
