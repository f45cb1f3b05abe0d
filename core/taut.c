/* Clauses that keep the learner to taut solutions, on any graph.
 *
 * Each forbids a piece of path that could be replaced by a shorter one, or by one as long on a later node,
 * without moving any other path. So among solutions that need not fill, they cut only loosenings of others.
 */
#include "learn.h"

#define MAX_DEGREE 8 /* Only heaps of warps exceed this, and a rule left out is no error. */

static bool is_crowded(const Board *board, int32_t node) {
  return board->first_arc[node + 1] - board->first_arc[node] > MAX_DEGREE;
}

/* A path that runs a, bend, b by the two arcs. */
static void add_bend_clauses(Learner *s, int32_t bend, const Arc *a, const Arc *b) {
  const Board *board = s->board;
  Lit to_a = NOT(link_lit(a->link)), to_b = NOT(link_lit(b->link));
  if (link_between(board, a->node, b->node) != NONE) {
    add_rule_clause(s, (Lit[]){to_a, to_b}, 2);
    return;
  }
  FOR_ARCS(inside, board, a->node) {
    int32_t closing = inside->node == bend ? NONE : link_between(board, b->node, inside->node);
    if (closing == NONE) continue;
    /* Three sides of a square could give way to the fourth. Each such turn has two bends; take the lower. */
    if (bend < a->node) add_rule_clause(s, (Lit[]){to_a, to_b, NOT(link_lit(inside->link))}, 3);
    if (bend < b->node) add_rule_clause(s, (Lit[]){to_a, to_b, NOT(link_lit(closing))}, 3);
    if (bend < inside->node) add_rule_clause(s, (Lit[]){to_a, to_b, used_lit(s, inside->node)}, 3);
  }
}

void add_taut_clauses(Learner *s) {
  const Board *board = s->board;
  for (int32_t bend = 0; bend < board->node_count; bend++) {
    if (board->pair_at[bend] != NONE || is_crowded(board, bend)) continue;
    FOR_ARCS(a, board, bend) {
      for (const Arc *b = a + 1; b < a_end; b++) {
        if (!is_crowded(board, a->node) && !is_crowded(board, b->node)) add_bend_clauses(s, bend, a, b);
      }
    }
  }
}
