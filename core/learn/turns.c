/* Turns, and the clauses that keep the learner to tight or taut solutions, on any graph.
 *
 * A turn is two links at one node. It is a bend if their far ends have another neighbour in common, the
 * inside. Each clause on bends forbids a piece of path that could be replaced by a shorter one, or by one as
 * long on a later node, without moving any other path. So every taut solution obeys them (lemma 1).
 *
 * Giving turns variables lets "no bend here" spread outwards along a diagonal, just as a bend spreads
 * inwards.
 */
#include "learn.h"

#define MAX_DEGREE 6 /* Only heaps of warps exceed this, and a rule left out is no error. */

static int32_t degree(const Board *board, int32_t node) {
  return board->first_arc[node + 1] - board->first_arc[node];
}

static bool has_turns(const Board *board, int32_t node) {
  return board->pair_at[node] == NONE && degree(board, node) <= MAX_DEGREE;
}

static Lit turn_lit(const Learner *s, int32_t node, const Arc *a, const Arc *b) {
  const Arc *first = s->board->arcs + s->board->first_arc[node];
  int32_t i = (int32_t)(MIN(a, b) - first), j = (int32_t)(MAX(a, b) - first);
  return 2 * (s->turn_var[node] + j * (j - 1) / 2 + i);
}

int32_t plan_turns(Learner *s, int32_t first_var) {
  int32_t next = first_var;
  s->turn_var = NEW(int32_t, s->board->node_count);
  for (int32_t node = 0; must_be_tight(s->goal) && node < s->board->node_count; node++) {
    s->turn_var[node] = next;
    if (has_turns(s->board, node)) next += degree(s->board, node) * (degree(s->board, node) - 1) / 2;
  }
  return next - first_var;
}

/* Whether the bend would be pulled onto its inside, were that empty. */
static bool pulls_inwards(const Learner *s, int32_t node, int32_t inside) {
  return s->goal.tension == TAUT && inside > node;
}

/* The inside is linked to neither arm, and is not empty if the bend pulls inwards. If it is used and has only
 * two links left, it turns by those. */
static void add_bend_clauses(Learner *s, Lit bend, int32_t node, int32_t inside, int32_t arm_a,
                             int32_t arm_b) {
  const Arc *rest[MAX_DEGREE];
  int32_t rest_count = 0;
  FOR_ARCS(arc, s->board, inside) {
    if (arc->node == arm_a || arc->node == arm_b) {
      CLAUSE(s, NOT(bend), NOT(link_lit(arc->link)));
    } else if (rest_count < MAX_DEGREE) {
      rest[rest_count++] = arc;
    }
  }
  Lit used = used_lit(s, inside), lits[3] = {NOT(bend)};
  int32_t size = 1;
  bool must_be_used = pulls_inwards(s, node, inside);
  if (must_be_used) CLAUSE(s, NOT(bend), used);
  if (!has_turns(s->board, inside) || rest_count > 2) return;
  if (rest_count == 2) lits[size++] = turn_lit(s, inside, rest[0], rest[1]);
  if (!must_be_used) lits[size++] = NOT(used);
  add_rule_clause(s, lits, size);
}

static void add_turn(Learner *s, int32_t node, const Arc *a, const Arc *b) {
  const Board *board = s->board;
  Lit turn = turn_lit(s, node, a, b), to_a = link_lit(a->link), to_b = link_lit(b->link);
  if (MAX(degree(board, a->node), degree(board, b->node)) <= MAX_DEGREE) {
    FOR_ARCS(next, board, a->node) {
      if (next->node == b->node) {
        CLAUSE(s, NOT(turn));
      } else if (next->node != node && link_between(board, b->node, next->node) != NONE) {
        add_bend_clauses(s, turn, node, next->node, a->node, b->node);
      }
    }
  }
  CLAUSE(s, NOT(turn), to_a);
  CLAUSE(s, NOT(turn), to_b);
  CLAUSE(s, turn, NOT(to_a), NOT(to_b));
}

/* A link that is on is part of some turn. */
static void add_support(Learner *s, int32_t node, const Arc *arc) {
  Lit lits[MAX_DEGREE] = {NOT(link_lit(arc->link))};
  int32_t size = 1;
  FOR_ARCS(other, s->board, node) {
    if (other != arc) lits[size++] = turn_lit(s, node, arc, other);
  }
  add_rule_clause(s, lits, size);
}

/* Last node first: a bend that can never be is then known before the bends that lead to it are written. */
void add_turn_clauses(Learner *s) {
  for (int32_t node = s->board->node_count - 1; node >= 0; node--) {
    if (!has_turns(s->board, node)) continue;
    FOR_ARCS(a, s->board, node) {
      for (const Arc *b = a + 1; b < a_end; b++) add_turn(s, node, a, b);
    }
    FOR_ARCS(arc, s->board, node) add_support(s, node, arc);
  }
}
