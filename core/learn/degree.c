/* A dot has one link, another used node two, an empty node none. */
#include "learn.h"

/* One of the node's links has come on. If it now has all it needs, the rest go off. */
bool take_link(Learner *s, int32_t node, Lit lit) {
  Lit second = NONE;
  if (s->board->pair_at[node] == NONE) {
    if (!force(s, used_lit(s, node), by_false(NOT(lit), NONE))) return false;
    FOR_ARCS(arc, s->board, node) {
      Lit link = link_lit(arc->link);
      if (s->value[link] > 0 && link != lit) second = link;
    }
    if (second == NONE) return true;
  }
  Reason full = by_false(NOT(lit), second == NONE ? NONE : NOT(second));
  FOR_ARCS(arc, s->board, node) {
    Lit link = link_lit(arc->link);
    if (link != lit && link != second && !force(s, NOT(link), full)) return false;
  }
  return true;
}

/* With too few links left a node is empty. With just enough, a used node takes them all. */
bool check_degree(Learner *s, int32_t node) {
  Lit used = used_lit(s, node);
  int32_t spare = s->board->pair_at[node] == NONE ? -2 : -1;
  FOR_ARCS(arc, s->board, node) spare += s->value[link_lit(arc->link)] >= 0;
  if (spare < 0) return force(s, NOT(used), by_rule(BY_DEGREE, node));
  if (spare > 0 || s->value[used] <= 0) return true;
  FOR_ARCS(arc, s->board, node) {
    if (s->value[link_lit(arc->link)] == 0) assign(s, link_lit(arc->link), by_rule(BY_DEGREE, node));
  }
  return true;
}

bool leave_empty(Learner *s, int32_t node) {
  FOR_ARCS(arc, s->board, node) {
    if (!force(s, NOT(link_lit(arc->link)), by_false(used_lit(s, node), NONE))) return false;
  }
  return true;
}

int32_t explain_degree(Learner *s, Lit forced, int32_t node, int32_t position) {
  int32_t size = 0;
  if (VAR(forced) != VAR(used_lit(s, node))) s->explanation[size++] = NOT(used_lit(s, node));
  FOR_ARCS(arc, s->board, node) {
    if (holds_before(s, NOT(link_lit(arc->link)), position)) s->explanation[size++] = link_lit(arc->link);
  }
  return size;
}
