/* The chessboard count as a rule: with fill, it says how many of the links within a shade are on (lemma 3).
 *
 * A term is a link between two light nodes that is on, or one between two dark nodes that is off. A fixed
 * number of the terms hold. Clause learning would need a lesson for every way to spread the surplus over the
 * board.
 */
#include "learn.h"

#define MOST_TERMS 64 /* With more, as on hexes, the count is hardly ever felt. */

void start_balance(Learner *s) {
  const Board *board = s->board;
  Balance *balance = &s->balance;
  *balance = (Balance){NEW_UNSET(Lit, MOST_TERMS), NEW(uint8_t, board->link_count), 0, 0};
  if (!s->goal.fill && !s->goal.is_draft) return;
  int32_t surplus = 0, count = 0, dark_count = 0;
  for (int32_t node = 0; node < board->node_count; node++)
    surplus += shade_of(board, node) * ends_at(board, node);
  for (int32_t link = 0; link < board->link_count; link++) {
    int32_t shade = shade_of(board, board->links[2 * link]);
    if (shade != shade_of(board, board->links[2 * link + 1])) continue;
    if (count == MOST_TERMS) return;
    balance->terms[count++] = shade == LIGHT ? link_lit(link) : NOT(link_lit(link));
    dark_count += shade == DARK;
  }
  balance->count = count;
  balance->wanted = surplus / 2 + dark_count;
  for (int32_t i = 0; i < count; i++) balance->is_term[VAR(balance->terms[i])] = true;
  if (balance->wanted < 0 || balance->wanted > count || !check_balance(s)) s->exhausted = true;
}

/* Once enough terms hold the rest fail, and once enough fail the rest hold. One too many is the conflict. */
static bool limit_terms(Learner *s, bool negated, int32_t most) {
  const Balance *balance = &s->balance;
  int32_t holding = 0;
  Lit last = NONE;
  for (int32_t i = 0; i < balance->count; i++) {
    Lit term = balance->terms[i] ^ negated;
    if (s->value[term] <= 0) continue;
    holding++;
    last = term;
  }
  Reason reason = by_rule(BY_BALANCE, negated);
  if (holding > most) return set_conflict(s, NOT(last), reason);
  for (int32_t i = 0; holding == most && i < balance->count; i++) {
    if (s->value[balance->terms[i]] == 0) assign(s, NOT(balance->terms[i] ^ negated), reason);
  }
  return true;
}

bool check_balance(Learner *s) {
  const Balance *balance = &s->balance;
  s->ticks += 2 * balance->count;
  return limit_terms(s, false, balance->wanted) && limit_terms(s, true, balance->count - balance->wanted);
}

int32_t explain_balance(Learner *s, Lit forced, bool negated, int32_t position) {
  int32_t size = 0;
  for (int32_t i = 0; i < s->balance.count; i++) {
    Lit term = s->balance.terms[i] ^ negated;
    if (term != NOT(forced) && holds_before(s, term, position)) s->explanation[size++] = NOT(term);
  }
  return size;
}
