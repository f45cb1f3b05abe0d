/* Why a position of the grower cannot be finished. Each test holds on any graph. */
#include "grow.h"

/* With fill, a free node needs two links: to free nodes, or to heads, which must then be one pair's. */
bool is_dead_end(const Grower *g, int32_t node) {
  int32_t free = 0, heads = 0;
  if (!g->goal.fill || g->owner[node] != NONE) return false;
  FOR_ARCS(arc, g->board, node) {
    int32_t head = g->head_at[arc->node];
    free += g->owner[arc->node] == NONE;
    heads += head != NONE;
  }
  if (free + MIN(heads, 1) >= 2) return false;
  FOR_ARCS(arc, g->board, node) {
    int32_t head = g->head_at[arc->node];
    if (head != NONE && link_between(g->board, node, g->tip[head ^ 1]) != NONE) return false;
  }
  return true;
}

enum { INSIDE = 1, OUTSIDE = 2, PARTNER = 4 };

/* What a head touches, apart from the gate. The pocket is the nodes entered from `first` to `last`. */
HOT int32_t contacts(const Grower *g, int32_t head, int32_t gate, int32_t first, int32_t last) {
  int32_t found = 0;
  FOR_ARCS(arc, g->board, g->tip[head]) {
    if (arc->node == g->tip[head ^ 1]) found |= PARTNER;
    if (g->owner[arc->node] != NONE || arc->node == gate) continue;
    found |= first <= g->entered[arc->node] && g->entered[arc->node] <= last ? INSIDE : OUTSIDE;
  }
  return found;
}

/* A chokepoint: the gate is the only free way into a pocket. One path at most can use it, and it cannot go in
 * and come back, so a pocket that must be filled needs a head of its own. */
static bool is_choked(Grower *g, int32_t gate, int32_t first, int32_t last) {
  int32_t through_gate = 0, touched = 0;
  g->work += 2 * g->open_pairs;
  for (int32_t head = 0; head < 2 * g->board->pair_count; head += 2) {
    if (!is_open(g, head)) continue;
    int32_t a = contacts(g, head, gate, first, last), b = contacts(g, head + 1, gate, first, last);
    through_gate += !(a & b);
    touched |= a | b;
  }
  return through_gate > 1 || (g->goal.fill && !(touched & INSIDE));
}

HOT void enter(Grower *g, int32_t node, int32_t region, int32_t *clock, int32_t *depth) {
  g->entered[node] = g->low[node] = ++*clock;
  g->region[node] = region;
  g->next_arc[node] = g->board->first_arc[node];
  g->stack[(*depth)++] = node;
}

/* Mark the root's region of free nodes depth first, testing each pocket on the way back up. */
static bool region_is_choked(Grower *g, int32_t root, int32_t *clock) {
  const Board *board = g->board;
  int32_t depth = 0;
  enter(g, root, root, clock, &depth);
  for (;;) {
    int32_t node = g->stack[depth - 1];
    if (g->next_arc[node] < board->first_arc[node + 1]) {
      int32_t next = board->arcs[g->next_arc[node]++].node;
      if (g->owner[next] != NONE) continue;
      if (g->entered[next]) {
        g->low[node] = MIN(g->low[node], g->entered[next]);
      } else {
        enter(g, next, root, clock, &depth);
      }
      continue;
    }
    if (--depth == 0) return false;
    int32_t parent = g->stack[depth - 1];
    g->low[parent] = MIN(g->low[parent], g->low[node]);
    if (g->low[node] >= g->entered[parent] && is_choked(g, parent, g->entered[node], *clock)) return true;
  }
}

/* Mark the regions that both of a pair's heads touch. Returns whether the pair can still be joined. */
static bool serve_regions(Grower *g, int32_t head) {
  bool joinable = false;
  FOR_ARCS(a, g->board, g->tip[head]) {
    joinable |= a->node == g->tip[head + 1];
    if (g->owner[a->node] != NONE) continue;
    FOR_ARCS(b, g->board, g->tip[head + 1]) {
      if (g->owner[b->node] != NONE || g->region[b->node] != g->region[a->node]) continue;
      g->served[g->region[a->node]] = true;
      joinable = true;
    }
  }
  return joinable;
}

/* A chokepoint, a stranded pair, or (with fill) a stranded region, which no pair could both enter and leave.
 */
bool regions_are_hopeless(Grower *g) {
  int32_t count = g->board->node_count, clock = 0;
  g->work += count / 2 + 2 * g->free_count;
  CLEAR(g->entered, count);
  CLEAR(g->served, count);
  for (int32_t node = 0; node < count; node++) {
    if (g->owner[node] == NONE && !g->entered[node] && region_is_choked(g, node, &clock)) return true;
  }
  for (int32_t head = 0; head < 2 * g->board->pair_count; head += 2) {
    if (is_open(g, head) && !serve_regions(g, head)) return true;
  }
  for (int32_t node = 0; g->goal.fill && node < count; node++) {
    if (g->owner[node] == NONE && !g->served[g->region[node]]) return true;
  }
  return false;
}
