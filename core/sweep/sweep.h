/* The sweep: lay one tile after another, row by row, knowing only where each loose end leads.
 *
 * It looks for what published levels have: a tight solution that fills a square grid. It misses none of
 * those, and may also find some that are tight only at close range.
 */
#ifndef FLOWLINK_SWEEP_H
#define FLOWLINK_SWEEP_H

#include "../core.h"

/* What a cell holds, named by the sides that its links leave through. The sweep tries them in this order. */
typedef enum { BLANK, DOT_N, DOT_W, NW, DOT_E, DOT_S, WE, NS, NE, SW, SE, TILE_COUNT } Tile;

typedef uint16_t Tiles; /* A set. */
#define T(tile) ((Tiles)(1u << (tile)))
#define ALL_BUT(tiles) ((Tiles) ~(tiles))
#define ANY_TILE ALL_BUT(0)
#define DOTS (T(DOT_N) | T(DOT_W) | T(DOT_E) | T(DOT_S))
#define PIPES (T(NW) | T(WE) | T(NS) | T(NE) | T(SW) | T(SE))
#define GO_NORTH (T(DOT_N) | T(NW) | T(NS) | T(NE))
#define GO_WEST (T(DOT_W) | T(NW) | T(WE) | T(SW))
#define GO_EAST (T(DOT_E) | T(WE) | T(NE) | T(SE))
#define GO_SOUTH (T(DOT_S) | T(NS) | T(SW) | T(SE))

/* The bend rule. In a tight solution the cell diagonally inside a bend is linked to neither of its arms, so
 * it is a bend of the same kind or a dot that faces away. It holds where the 2x2 square has all four links.
 */
#define INSIDE_SE (T(SE) | T(DOT_S) | T(DOT_E))
#define INSIDE_SW (T(SW) | T(DOT_S) | T(DOT_W))
#define INSIDE_NE (T(NE) | T(DOT_N) | T(DOT_E))
#define INSIDE_NW (T(NW) | T(DOT_N) | T(DOT_W))

/* A loose end of a fragment of path. Numbers below the pair count stand for colours instead. */
typedef uint16_t End;

/* One cell as the sweep sees it: turned to its orientation, with a margin of blanks all round. */
typedef struct {
  Tiles allowed;
  Tiles unless_nw, unless_ne; /* Every tile, where a wall or hole voids the bend rule towards that corner. */
  End colour;
  uint8_t open, ends_row;
  uint8_t se_run, sw_run; /* How many more bends one here would force, down its diagonal. */

  uint8_t tile;
  End east, south;  /* The ends that the tile leaves loose. */
  uint16_t last_se; /* The latest SE in this row, up to here, or 0. */
} Spot;

typedef struct {
  uint16_t at;
  Tiles untried;
  int32_t joins;
} Choice;

typedef struct {
  const Board *board;
  int32_t orientation; /* Its three bits mirror the columns, mirror the rows, and swap the two. */
  int32_t width, height, stride;
  int32_t origin, row_step, column_step; /* From a row and column here to the board's cell. */
  Spot *spots;

  End *far;    /* For each loose end, its fragment's other end or colour. */
  End *joined; /* The ends that have met, for undoing. */
  Choice *choices;
  int32_t join_count, choice_count;
} Sweep;

static inline int32_t spot_at(const Sweep *s, int32_t row, int32_t column) {
  return (row + 1) * s->stride + column + 1;
}

/* layout.c */
void lay_out(Sweep *s);
void read_tiles(const Sweep *s, Paths *paths);

#endif
