/* The sweep: lay one tile after another across a square grid, knowing only where each loose end leads. */
#ifndef FLOWLINK_SWEEP_H
#define FLOWLINK_SWEEP_H

#include "core.h"

/* What a cell holds, named by the sides that its links leave through. The sweep tries them in this order. */
typedef enum {
  EMPTY, DOT_N, DOT_W, NW, DOT_E, DOT_S, WE, NS, NE, SW, SE,
  /* NE and WE again, in a run that began with NE and has only empty cells above it. */
  SLACK_NE, SLACK_WE,
  TILE_COUNT
} Tile;

typedef uint16_t Tiles; /* A set. */
#define T(tile) ((Tiles)(1u << (tile)))
#define ANY_TILE ((Tiles)0xffff)
#define DOTS (T(DOT_N) | T(DOT_W) | T(DOT_E) | T(DOT_S))
#define GO_NORTH (T(DOT_N) | T(NW) | T(NS) | T(NE) | T(SLACK_NE))
#define GO_WEST (T(DOT_W) | T(NW) | T(WE) | T(SW) | T(SLACK_WE))
#define GO_EAST (T(DOT_E) | T(WE) | T(NE) | T(SE) | T(SLACK_NE) | T(SLACK_WE))
#define GO_SOUTH (T(DOT_S) | T(NS) | T(SW) | T(SE))

/* A loose end of a fragment of path. Below the pair count it is a dot's colour instead, and never loose. */
typedef uint16_t End;

/* One cell as the sweep sees it: turned to its orientation, with a margin of empty cells all round. */
typedef struct {
  Tiles allowed;
  Tiles unless_nw, unless_ne; /* Every tile, where a wall or hole voids the bend rules towards that corner. */
  End colour;
  uint16_t next; /* The cell after this in the sweep, with LINE_END set if a line ends here. */
  End east, south;
  uint8_t tile, open;
} Spot;

#define LINE_END 0x8000

typedef struct {
  uint16_t at;
  Tiles untried;
  int32_t joins;
} Choice;

typedef struct {
  uint8_t *entries;
  int32_t key_size, entry_size;
  uint32_t mask, filled;
} Memo;

typedef struct {
  const Board *board;
  Goal goal;
  int32_t width, height, stride;
  int32_t origin, row_step, column_step; /* From a row and column here to the board's cell. */
  bool diagonal;
  Spot *spots;
  int32_t last;

  End *far; /* For each loose end, its fragment's other end or colour. */
  Choice *choices;
  End *joined; /* The pairs of ends that have met, for undoing. */
  int32_t choice_count, join_count;

  int64_t spent;
  Memo memo;
  uint8_t *key;
  int32_t *cost; /* Of everything up to the end of each line. */
  int32_t *dot_row, *dot_column; // TUNE
} Sweep;

static inline int32_t spot_at(const Sweep *s, int32_t row, int32_t column) {
  return (row + 1) * s->stride + column + 1;
}

/* grid.c */
bool lay_out(Sweep *s, Board *board);
void read_tiles(const Sweep *s, Paths *paths);

/* frontier.c */
bool frontier_is_hopeless(Sweep *s, int32_t at);
void forget_frontiers_in_use(Sweep *s);

#endif
