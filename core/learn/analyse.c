/* Learn from a conflict: resolve back to the first unique implication point, then drop implied literals. */
#include "learn.h"

#define MOST_CAUSES 300

enum { UNSEEN, IMPLIED, NEEDED }; /* IMPLIED: in the clause, or a consequence of it. */

/* The false literals that forced a variable. They last until the next call. */
static Lits reason_for(Learner *s, int32_t var) {
  const Assignment *assigned = &s->assigned[var];
  const Reason *reason = &assigned->reason;
  ASSERT(reason->kind != DECIDED);
  if (reason->kind == BY_CLAUSE) {
    const Clause *clause = clause_at(s, reason->subject);
    return (Lits){clause->lits + 1, clause->size - 1};
  }
  return explain_rule(s, s->trail[assigned->position], *reason);
}

static void set_mark(Learner *s, int32_t var, uint8_t mark) {
  s->mark[var] = mark;
  s->marked[s->marked_size++] = var;
}

static void unmark_from(Learner *s, int32_t size) {
  while (s->marked_size > size) s->mark[s->marked[--s->marked_size]] = UNSEEN;
}

static void resolve_to_first_cut(Learner *s) {
  Lits lits = s->conflict;
  int32_t open = 0, position = s->trail_size;
  s->learnt_size = 1;
  for (;;) {
    s->ticks += 4 + 2 * lits.size;
    for (int32_t i = 0; i < lits.size; i++) {
      int32_t var = VAR(lits.lits[i]), level = s->assigned[var].level;
      ASSERT(holds_before(s, NOT(lits.lits[i]), position));
      if (s->mark[var] || level == 0) continue;
      set_mark(s, var, IMPLIED);
      order_bump(&s->order, var);
      if (level == s->level) {
        open++;
      } else {
        s->learnt[s->learnt_size++] = lits.lits[i];
      }
    }
    ASSERT(open > 0);
    do position--;
    while (!s->mark[VAR(s->trail[position])]);
    if (--open == 0) break;
    int32_t var = VAR(s->trail[position]);
    if (s->assigned[var].reason.kind == BY_CLAUSE) clause_at(s, s->assigned[var].reason.subject)->used = 1;
    lits = reason_for(s, var);
  }
  s->learnt[0] = NOT(s->trail[position]);
}

/* Whether the clause's other literals force this one. Only levels that the clause touches can help. */
static bool is_redundant(Learner *s, int32_t var) {
  int32_t size = 0, marked_before = s->marked_size;
  if (s->assigned[var].reason.kind == DECIDED) return false;
  s->stack[size++] = var;
  while (size > 0) {
    int32_t current = s->stack[--size];
    Lits lits = reason_for(s, current);
    s->ticks += 2 + lits.size;
    for (int32_t i = 0; i < lits.size; i++) {
      int32_t cause = VAR(lits.lits[i]);
      const Assignment *assigned = &s->assigned[cause];
      if (s->mark[cause] == IMPLIED || assigned->level == 0) continue;
      if (s->mark[cause] == NEEDED || assigned->reason.kind == DECIDED ||
          s->level_stamp[assigned->level] != s->conflicts) {
        unmark_from(s, marked_before);
        if (current != var) set_mark(s, current, NEEDED);
        return false;
      }
      set_mark(s, cause, IMPLIED);
      s->stack[size++] = cause;
    }
  }
  return true;
}

static int32_t stamp_levels(Learner *s) {
  int32_t count = 1;
  for (int32_t i = 1; i < s->learnt_size; i++) {
    int64_t *stamp = &s->level_stamp[s->assigned[VAR(s->learnt[i])].level];
    count += *stamp != s->conflicts;
    *stamp = s->conflicts;
  }
  return count;
}

static void minimise(Learner *s) {
  Lit *lits = s->learnt;
  int32_t kept = 1;
  for (int32_t i = 1; i < s->learnt_size; i++) {
    Lit lit = lits[i];
    if (is_redundant(s, VAR(lit))) continue;
    lits[kept] = lit;
    if (s->assigned[VAR(lit)].level > s->assigned[VAR(lits[1])].level) {
      lits[kept] = lits[1];
      lits[1] = lit;
    }
    kept++;
  }
  s->learnt_size = kept;
}

/* Bump what led to the lesson's literals, nearest first. Those are mostly far down a chain of consequences,
 * and to decide its head settles much more. */
static void bump_causes(Learner *s) {
  for (int32_t i = 1; i < s->learnt_size; i++) set_mark(s, VAR(s->learnt[i]), NEEDED);
  for (int32_t next = 0; next < s->marked_size && s->marked_size < MOST_CAUSES; next++) {
    if (s->assigned[s->marked[next]].reason.kind == DECIDED) continue;
    Lits lits = reason_for(s, s->marked[next]);
    s->ticks += 4 + 2 * lits.size;
    for (int32_t i = 0; i < lits.size; i++) {
      int32_t cause = VAR(lits.lits[i]);
      if (s->mark[cause] || s->assigned[cause].level == 0) continue;
      set_mark(s, cause, NEEDED);
      order_bump(&s->order, cause);
    }
  }
  unmark_from(s, 0);
}

int32_t analyse_conflict(Learner *s) {
  s->conflicts++;
  resolve_to_first_cut(s);
  int32_t glue = stamp_levels(s);
  minimise(s);
  unmark_from(s, 0);
  if (is_long_census(s)) bump_causes(s);
  order_decay(&s->order);
  return glue;
}
