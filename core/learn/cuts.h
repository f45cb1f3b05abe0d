/* Sides and cuts: what planarity says about any solution on a square grid, whatever the fill rule.
 *
 * A corner is a point where grid lines meet. Its side of a path is the parity of that path's links that lie
 * straight above it. Between two neighbouring corners the side changes only if the path runs between them,
 * or, going across a column, once for each of the path's dots higher up in that column (lemma 4).
 *
 * An anchor is a dot, or a connected stretch of border, walls and holes. No other path passes through it, so
 * one bit a path gives the side of all its corners. A cut is a chain of cells between two anchors. A path
 * that has the two on different sides must use a cell of the chain (lemma 5), and a cell holds one path.
 */
#ifndef FLOWLINK_CUTS_H
#define FLOWLINK_CUTS_H

#include "../core.h"

typedef uint64_t Colours; /* A set of pairs. Leaving out those past the 64th only weakens the rules. */
#define MAX_COLOURS 64
#define COLOUR(pair) ((uint32_t)(pair) < MAX_COLOURS ? (Colours)1 << (pair) : 0)

static inline bool has_colour(Colours set, int32_t pair) { return set >> pair & 1; } /* Of the first 64. */
static inline int32_t first_colour(Colours set) { return __builtin_ctzll(set); }

/* Two loops, to declare both the set and its member, so `break` acts as `continue`. */
#define FOR_COLOURS(colour, set) \
  for (Colours colour##_rest = (set); colour##_rest; colour##_rest &= colour##_rest - 1) \
    for (int32_t colour = first_colour(colour##_rest); colour != NONE; colour = NONE)

typedef struct {
  Colours flipped; /* The paths that must cross if both anchors have the same bit. */
  Colours tracked; /* All but the anchors' own. */
  int32_t anchors[2];
  int32_t length;
  int32_t *chain; /* Nodes. */
} Cut;

/* Dot `d` is anchor `d`, with the side of its upper right corner. Next comes the border, whose bits are 0. */
typedef struct {
  int32_t anchor_count, count;
  Cut *items;
} Cuts;

static inline int32_t border_anchor(const Board *board) { return 2 * board->pair_count; }

/* anchors.c */

/* A cell, or the corner at its upper left. */
typedef struct {
  int16_t y, x;
} Point;

typedef struct {
  int32_t anchor;  /* NONE if links could pass on all four sides of it. */
  Colours flipped; /* The paths for which its side is not its anchor's bit. */
} Corner;

typedef struct {
  const Board *board;
  Corner *corners;     /* Row by row, one more each way than there are cells. */
  Colours *dots_above; /* By cell, and for a row below the last: the pairs with just one dot higher up. */
  int32_t count;       /* Of anchors, the dots included. */
} Anchors;

Anchors find_anchors(const Board *board);
int32_t dot_at(const Board *board, int32_t cell); /* Or NONE. */
bool juts(const Board *board, int32_t y,
          int32_t x); /* The corner is the end of a wall, or an outer corner. */

static inline Corner *corner_at(const Anchors *anchors, int32_t y, int32_t x) {
  return &anchors->corners[y * (anchors->board->width + 1) + x];
}

/* The paths whose side changes from corner (y, x) to the next on its right, if no link runs between them. */
static inline Colours flips_across(const Anchors *anchors, int32_t y, int32_t x) {
  return anchors->dots_above[y * anchors->board->width + x];
}

/* cuts.c */

Cuts find_cuts(const Board *board, int32_t most);

#endif
