/* Cuts: the gaps that paths must share.
 *
 * An anchor is a dot or a large face, such as the border, a wall or a hole makes. No other path passes
 * through it, so one bit a path gives its side. A cut is a chain of cells between two anchors, each sharing a
 * face with the next. A path that has the two on different sides must use a node of the chain (lemma 5).
 */
#ifndef FLOWLINK_CUTS_H
#define FLOWLINK_CUTS_H

#include "plane.h"

typedef struct {
  Colours flipped;   /* The paths that must cross if both anchors have the same bit. */
  Colours strangers; /* The paths that end on neither anchor. */
  int32_t anchors[2];
  const Corner *starts[2]; /* Where the chain meets each anchor. */
  int32_t length;
  int32_t *chain; /* Nodes. */
} Cut;

/* Dot `d` is anchor `d`, with the side of its first corner. Next comes the largest face, whose bits are 0.
 *
 * The first cuts are the bridges. Each has its lanes for a chain, and runs to the border from an anchor of
 * its own, whose bit says whether a path uses a lane.
 */
typedef struct {
  int32_t anchor_count, bridge_count, count;
  Cut *items;
} Cuts;

static inline int32_t border_anchor(const Board *board) { return 2 * board->pair_count; }
static inline bool is_dot(const Board *board, int32_t anchor) { return anchor < border_anchor(board); }

Cuts find_cuts(const Plane *plane, int32_t most);

#endif
