/* The sweep: choose one tile after another, row by row, and let each choice narrow the whole board.
 *
 * It finds exactly what published levels have: the tight solutions that fill a square grid. Those are so
 * rigid that a choice usually settles cells far ahead, so a wrong one fails at once and not many rows later.
 *
 * If its goal is SLACK it keeps the bend rule, but lets a path touch itself otherwise, as a few published
 * solutions do. It is then still a search for some fillings only.
 */
#ifndef FLOWLINK_SWEEP_H
#define FLOWLINK_SWEEP_H

#include "../core.h"

/* What a cell holds, named by the sides that its links leave through. */
typedef enum { BLANK, DOT_N, DOT_W, NW, DOT_E, DOT_S, WE, NS, NE, SW, SE, TILE_COUNT } Tile;

typedef uint16_t Tiles; /* A set. */
#define T(tile) ((Tiles)(1u << (tile)))
#define ANY_TILE ((Tiles)0xffff)

/* North, west, east and south, as in Grid, and then the four corners. Opposites mirror within each four. */
#define DIRECTIONS 8
#define SIDES 4

typedef struct {
  Tiles tiles;     /* Those that are still possible. */
  uint16_t colour; /* Its pair plus one, or 0 while that is not known. */
} Spot;

typedef struct {
  int32_t at;
  Spot before;
} Change;

typedef struct {
  int32_t row, column, changes;
  Tiles tile;
} Choice;

/* The cells have a margin of blanks all round. */
typedef struct {
  const Board *board;
  Tiles when_equal; /* What a neighbour of equal colour may hold, besides the tiles that link to it. */
  int32_t stride, offsets[DIRECTIONS];
  Spot *spots;
  uint8_t *ties; /* By direction: a link may leave by this side; this corner's square has all four links. */

  Change *changes; /* For undoing. Those from `propagated` on are also the queue of cells to look at. */
  int32_t *latest; /* By cell: its last change. */
  int32_t change_count, propagated;

  int32_t origin, row_step, column_step, rows, columns; /* The order of the sweep. */
  Choice *choices;
  int32_t choice_count;
  bool stuck; /* The latest choice has failed, or its solution has been reported. */
} Sweep;

static inline int32_t spot_at(const Sweep *s, int32_t row, int32_t column) {
  return (row + 1) * s->stride + column + 1;
}

static inline void change(Sweep *s, int32_t at, Spot spot) {
  s->latest[at] = s->change_count;
  s->changes[s->change_count++] = (Change){at, s->spots[at]};
  s->spots[at] = spot;
}

/* tiles.c */
bool lay_out(Sweep *s);                        /* False if some cell can hold nothing. */
bool narrow(Sweep *s, int64_t *steps);         /* Likewise. */
void read_tiles(const Sweep *s, Paths *paths); /* Every cell must be down to one tile. */

#endif
