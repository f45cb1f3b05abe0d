/* Sides and cuts: what planarity says about any solution on a square grid, whatever the fill rule.
 *
 * A corner is a point where grid lines meet. Its side of a path is the parity of that path's links that lie
 * straight above it. Between two neighbouring corners the side changes only if the path runs between them,
 * or, going across a column, once for each of the path's dots higher up in that column.
 *
 * An anchor is a dot, or a connected stretch of border, walls and holes. No other path passes through it, so
 * one bit a path gives the side of all its corners. A cut is a chain of cells between two anchors. A path
 * that has the two on different sides must use a cell of the chain, and a cell holds one path.
 */
#ifndef FLOWLINK_CUTS_H
#define FLOWLINK_CUTS_H

#include "../core.h"

typedef uint64_t Colours; /* A set of pairs. Leaving out those past the 64th only weakens the rules. */
#define MAX_COLOURS 64
#define COLOUR(pair) ((uint32_t)(pair) < MAX_COLOURS ? (Colours)1 << (pair) : 0)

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

Cuts find_cuts(const Board *board, int32_t most);

#endif
