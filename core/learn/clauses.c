/* The learner's clauses: stored end to end, watched by two literals each, and forgotten when idle. */
#include "learn.h"

#define HEADER_WORDS ((int32_t)(sizeof(Clause) / sizeof(int32_t)))
#define CORE_GLUE 3 /* Clauses this good are kept for ever. */
#define MAX_GLUE 63

static void grow_watches(Learner *s, Lit lit) {
  Watches *list = &s->watches[lit];
  if (!s->is_watched[lit]) *list = (Watches){NULL, 0, 0};
  s->is_watched[lit] = true;
  list->capacity = list->capacity ? 2 * list->capacity : 4;
  Watch *items = NEW_UNSET(Watch, list->capacity);
  if (list->size) COPY(items, list->items, list->size);
  list->items = items;
}

HOT void watch(Learner *s, Lit lit, Lit blocker, int32_t clause) {
  Watches *list = &s->watches[lit];
  if (!s->is_watched[lit] || list->size == list->capacity) grow_watches(s, lit);
  list->items[list->size++] = (Watch){blocker, clause};
}

static void watch_pair(Learner *s, const Lit *lits, int32_t clause) {
  watch(s, lits[0], lits[1], clause);
  watch(s, lits[1], lits[0], clause);
}

Reason attach_clause(Learner *s, const Lit *lits, int32_t size, int32_t glue) {
  if (size == 1) return NO_REASON;
  if (size == 2) {
    watch_pair(s, lits, NONE);
    return by_false(lits[1], NONE);
  }
  int32_t at = s->store_size;
  s->store_size += HEADER_WORDS + size;
  if (s->store_size > s->store_capacity) {
    s->store_capacity = 2 * s->store_size + 1024;
    int32_t *store = NEW_UNSET(int32_t, s->store_capacity);
    if (at) COPY(store, s->store, at);
    s->store = store;
  }
  Clause *clause = clause_at(s, at);
  clause->size = size;
  clause->glue = (uint16_t)MIN(glue, MAX_GLUE);
  clause->used = 0;
  COPY(clause->lits, lits, size);
  watch_pair(s, lits, at);
  return by_rule(BY_CLAUSE, at);
}

/* Drop the literals that are false for good. Returns the new size, or NONE if the clause is satisfied. */
static int32_t simplify(const Learner *s, Lit *lits, int32_t size) {
  int32_t kept = 0;
  for (int32_t i = 0; i < size; i++) {
    if (s->value[lits[i]] > 0) return NONE;
    if (s->value[lits[i]] == 0) lits[kept++] = lits[i];
  }
  return kept;
}

void add_clause(Learner *s, Lit *lits, int32_t size, int32_t glue) {
  ASSERT(s->level == 0);
  size = simplify(s, lits, size);
  if (size == 0) s->exhausted = true;
  if (size <= 0) return;
  Reason reason = attach_clause(s, lits, size, glue);
  if (size == 1) assign(s, lits[0], reason);
}

void add_sum(Learner *s, Lit sum, Lit a, Lit b) {
  CLAUSE(s, NOT(sum), a, b);
  CLAUSE(s, NOT(sum), NOT(a), NOT(b));
  CLAUSE(s, sum, NOT(a), b);
  CLAUSE(s, sum, a, NOT(b));
}

/* Move the clause's second watch to a literal that is not false, if it has one. */
static bool rewatch(Learner *s, int32_t at) {
  Clause *clause = clause_at(s, at);
  Lit *lits = clause->lits;
  for (int32_t i = 2; i < clause->size; i++) {
    Lit lit = lits[i];
    if (s->value[lit] < 0) continue;
    lits[i] = lits[1];
    lits[1] = lit;
    watch(s, lit, lits[0], at);
    return true;
  }
  return false;
}

/* `lit` has become true. Returns false on a conflict. */
bool propagate_clauses(Learner *s, Lit lit) {
  Lit failed = NOT(lit);
  if (!s->is_watched[failed]) return true;
  Watches *list = &s->watches[failed];
  const int8_t *value = s->value;
  Watch *next = list->items, *kept = next, *end = next + list->size;
  bool consistent = true;
  s->ticks += list->size;
  while (next < end) {
    Watch item = *kept++ = *next++;
    if (value[item.blocker] > 0) continue;
    if (item.clause == NONE) {
      if (value[item.blocker] == 0) {
        assign(s, item.blocker, by_false(failed, NONE));
        continue;
      }
      s->explanation[0] = failed;
      s->explanation[1] = item.blocker;
      s->conflict = (Lits){s->explanation, 2};
      consistent = false;
      break;
    }
    s->ticks += 3;
    Clause *clause = clause_at(s, item.clause);
    Lit other = clause->lits[0] ^ clause->lits[1] ^ failed;
    kept[-1].blocker = other;
    if (value[other] > 0) continue;
    clause->lits[0] = other;
    clause->lits[1] = failed;
    if (rewatch(s, item.clause)) {
      kept--;
    } else if (value[other] == 0) {
      assign(s, other, by_rule(BY_CLAUSE, item.clause));
    } else {
      clause->used = 1;
      s->conflict = (Lits){clause->lits, clause->size};
      consistent = false;
      break;
    }
  }
  while (next < end) *kept++ = *next++;
  list->size = (int32_t)(kept - list->items);
  return consistent;
}

/* Lower is worth more. A clause that has served since the last clear-out counts as a better one. */
static int32_t rank(const Clause *clause) {
  return clause->glue <= CORE_GLUE ? 0 : clause->used ? clause->glue / 2 : clause->glue;
}

/* The rank at which half of the clauses that may go do, and how many of that rank go (the oldest). */
static int32_t choose_cut(const Learner *s, int32_t *tied) {
  int32_t counts[MAX_GLUE + 1] = {0}, total = 0;
  for (int32_t at = 0; at < s->store_size; at += HEADER_WORDS + clause_at(s, at)->size) {
    counts[rank(clause_at(s, at))]++;
    total += rank(clause_at(s, at)) > 0;
  }
  int32_t cut = MAX_GLUE;
  for (*tied = total / 2; *tied > counts[cut]; cut--) *tied -= counts[cut];
  return cut;
}

static void unwatch_stored(Learner *s) {
  for (Lit lit = 0; lit < 2 * s->var_count; lit++) {
    if (!s->is_watched[lit]) continue;
    Watches *list = &s->watches[lit];
    int32_t kept = 0;
    for (int32_t i = 0; i < list->size; i++) {
      if (list->items[i].clause == NONE) list->items[kept++] = list->items[i];
    }
    list->size = kept;
  }
}

/* Reasons at level 0 are never read, so any clause may go or move. */
void forget_clauses(Learner *s) {
  ASSERT(s->level == 0 && s->propagated == s->trail_size);
  int32_t tied, cut = choose_cut(s, &tied), end = s->store_size;
  s->ticks += end + s->var_count;
  unwatch_stored(s);
  s->store_size = 0;
  for (int32_t at = 0; at < end;) {
    Clause *clause = clause_at(s, at);
    at += HEADER_WORDS + clause->size;
    if (rank(clause) > cut || (rank(clause) == cut && tied-- > 0)) continue;
    COPY(s->learnt, clause->lits, clause->size);
    int32_t size = simplify(s, s->learnt, clause->size);
    ASSERT(size == NONE || size >= 2);
    if (size != NONE) attach_clause(s, s->learnt, size, clause->glue);
  }
}
