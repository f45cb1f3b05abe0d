/* The puzzle's rules as propagators: which of them hears of each literal, and which explains it. */
#include "learn.h"

/* Fill s->explanation, and return its size. */
static int32_t explain(Learner *s, Lit lit, Reason reason) {
  if (reason.kind == BY_LITERALS) {
    s->explanation[0] = reason.subject;
    s->explanation[1] = reason.other;
    return reason.other == NONE ? 1 : 2;
  }
  /* A reason may use only what came before its literal. One that failed is being forced just now. */
  int32_t position = s->value[lit] > 0 ? s->assigned[VAR(lit)].position : s->trail_size;
  if (reason.kind == BY_DEGREE) return explain_degree(s, lit, reason.subject, position);
  if (reason.kind == BY_PATH) return explain_join(s, lit, reason.subject);
  if (reason.kind == BY_CROSSING) return explain_crossing(s, lit, reason.subject, reason.other, position);
  if (reason.kind == BY_BALANCE) return explain_balance(s, lit, reason.subject, position);
  if (reason.kind == BY_COUNT) return explain_count(s, lit, reason, position);
  ASSERT(reason.kind == BY_ROOM);
  return explain_room(s, lit, reason, position);
}

Lits explain_rule(Learner *s, Lit lit, Reason reason) {
  return (Lits){s->explanation, explain(s, lit, reason)};
}

bool set_conflict(Learner *s, Lit lit, Reason reason) {
  Lits lits = explain_rule(s, lit, reason);
  s->explanation[lits.size] = lit;
  s->conflict = (Lits){s->explanation, lits.size + 1};
  return false;
}

static bool after_link(Learner *s, Lit lit) {
  int32_t a = s->board->links[2 * VAR(lit)], b = s->board->links[2 * VAR(lit) + 1];
  if (s->balance.is_term[VAR(lit)] && !check_balance(s)) return false;
  if (IS_NEGATED(lit)) return check_degree(s, a) && check_degree(s, b) && colour_across(s, a, b, lit);
  return take_link(s, a, lit) && take_link(s, b, lit) && colour_across(s, a, b, lit) &&
         join_fragments(s, VAR(lit));
}

bool propagate_rules(Learner *s, Lit lit) {
  int32_t var = VAR(lit);
  if (var < s->board->link_count) return after_link(s, lit);
  if (var < s->first_turn_var) {
    int32_t node = var - s->board->link_count;
    return IS_NEGATED(lit) ? leave_empty(s, node) && close_node(s, node, lit) : check_degree(s, node);
  }
  if (var < s->first_colour_var) return true;
  if (var >= s->counts.first_var) return propagate_counts(s, lit);
  if (var >= s->sides.first_var) return propagate_sides(s, lit);
  int32_t node = node_of_colour(s, lit);
  return IS_NEGATED(lit) ? bar_colour(s, node, NOT(lit))
                         : give_colour(s, node, lit) && close_node(s, node, lit);
}

/* Literals are undone in the reverse of the order in which they were propagated, if they were. */
void undo_rules(Learner *s, Lit lit) {
  int32_t var = VAR(lit);
  if (var >= s->counts.first_var) {
    undo_counts(s, lit);
  } else if (var >= s->sides.first_var) {
    undo_sides(s, lit);
  } else if (var >= s->first_colour_var) {
    int32_t node = node_of_colour(s, lit);
    if (s->colour_of[node] == lit) s->colour_of[node] = NONE;
    reopen_node(s, node, lit);
  } else if (var >= s->board->link_count) {
    if (var < s->first_turn_var) reopen_node(s, var - s->board->link_count, lit);
  } else if (s->link_is_on[var]) {
    split_fragments(s, var);
  }
}

void start_rules(Learner *s) {
  const Board *board = s->board;
  s->colour_of = NEW(Lit, board->node_count);
  s->far_end = NEW(int32_t, board->node_count);
  s->undo = NEW(int32_t, 2 * board->link_count);
  s->link_is_on = NEW(uint8_t, board->link_count);
  SET_NONE(s->colour_of, board->node_count);
  for (int32_t node = 0; node < board->node_count; node++) {
    int32_t pair = board->pair_at[node];
    s->far_end[node] = node;
    if (pair != NONE || s->goal.fill) assign(s, used_lit(s, node), NO_REASON);
    if (pair != NONE) assign(s, colour_lit(s, node, pair % s->colour_count), NO_REASON);
  }
  start_balance(s);
  start_sides(s);
  if (must_be_tight(s->goal)) add_turn_clauses(s);
}
