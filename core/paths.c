/* Solutions as lists of nodes. Each path starts at its pair's first dot, so equal links mean equal words. */
#include "core.h"

Paths *new_paths(const Board *board) { return NEW_UNSET(Paths, 1 + board->pair_count + board->node_count); }

/* The links must form a path from each first dot to its partner. */
void trace_links(const Board *board, const uint8_t *link_is_on, Paths *paths) {
  int32_t *out = paths + 1;
  for (int32_t pair = 0; pair < board->pair_count; pair++) {
    int32_t *length = out++;
    int32_t previous = NONE, node = board->dots[2 * pair];
    *out++ = node;
    while (node != board->dots[2 * pair + 1]) {
      const Arc *arc = board->arcs + board->first_arc[node];
      while (!link_is_on[arc->link] || arc->node == previous) arc++;
      ASSERT(arc < board->arcs + board->first_arc[node + 1]);
      previous = node;
      *out++ = node = arc->node;
    }
    *length = (int32_t)(out - length - 1);
  }
  paths[0] = (int32_t)(out - paths - 1);
}

bool covers_board(const Board *board, const Paths *paths) {
  return paths[0] - board->pair_count == board->node_count;
}

bool same_paths(const Paths *a, const Paths *b) {
  for (int32_t i = 0; i <= a[0]; i++) {
    if (a[i] != b[i]) return false;
  }
  return true;
}
