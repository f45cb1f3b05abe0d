/* Divide a long census into cases, which one learner takes in turn or several share (lemma 8).
 *
 * A case is a list of literals that the learner assumes, as its first decisions. So its lessons hold in every
 * case, and it keeps them from one to the next. With no case it assumes nothing, and learns on.
 */
#include "learn.h"

#define FIRST_SPLIT 5000 /* In conflicts, as is the next. Most searches are over by then. */
#define SPLIT_EVERY 2000

static int32_t weight(int32_t depth) { return FL_WHOLE >> depth; }

void start_cases(Learner *s) {
  s->cases.is_idle = s->goal.division == HELPS;
  s->cases.split_at = s->goal.division == UNDIVIDED ? INT64_MAX : FIRST_SPLIT;
}

/* The most active variable that the case leaves open, or NONE. */
static int32_t variable_to_split_on(Learner *s) {
  int32_t best = NONE;
  const float *activity = s->order.activity;
  s->ticks += s->var_count;
  for (int32_t var = 0; var < s->var_count; var++) {
    bool is_open = s->value[2 * var] == 0 || s->assigned[var].level > s->cases.depth;
    if (is_open && (best == NONE || activity[var] > activity[best])) best = var;
  }
  return best;
}

/* Whether it was time to, and it could. Every assumption of the case in hand has been made. */
bool split_case(Learner *s) {
  Cases *cases = &s->cases;
  if (cases->is_idle || s->conflicts < cases->split_at) return false;
  cases->split_at = s->conflicts + SPLIT_EVERY;
  int32_t var = cases->depth < MAX_ASSUMED ? variable_to_split_on(s) : NONE;
  if (var == NONE) return false;
  backtrack(s, cases->depth);
  cases->is_pending[cases->depth] = true;
  cases->assumed[cases->depth++] = 2 * var + !value_to_try(s, var);
  return true;
}

/* The assumption at `failed` contradicts those before it, which settles every case that has them all. */
void close_case(Learner *s, int32_t failed) {
  Cases *cases = &s->cases;
  cases->settled += weight(cases->depth);
  for (; cases->depth > failed + 1; cases->depth--) {
    if (cases->is_pending[cases->depth - 1]) cases->settled += weight(cases->depth);
  }
  while (cases->depth > 0 && !cases->is_pending[cases->depth - 1]) cases->depth--;
  cases->is_idle = cases->depth == 0;
  if (cases->settled == FL_WHOLE) s->exhausted = true;
  int32_t last = cases->depth - 1;
  backtrack(s, MAX(last, 0));
  if (cases->is_idle) return;
  cases->assumed[last] = NOT(cases->assumed[last]);
  cases->is_pending[last] = false;
  cases->split_at = s->conflicts + SPLIT_EVERY;
}

int32_t weight_settled(const void *learner) { return ((const Learner *)learner)->cases.settled; }

bool has_no_case(const void *learner) { return ((const Learner *)learner)->cases.is_idle; }

bool give_case(void *learner, int32_t *note) {
  Learner *s = learner;
  Cases *cases = &s->cases;
  for (int32_t last = 0; last < cases->depth; last++) {
    if (!cases->is_pending[last]) continue;
    cases->is_pending[last] = false;
    note[0] = last + 1;
    COPY(note + 1, cases->assumed, last);
    note[last + 1] = NOT(cases->assumed[last]);
    return true;
  }
  cases->split_at = s->conflicts; /* So that there is one next time. */
  return false;
}

void take_case(void *learner, const int32_t *note) {
  Learner *s = learner;
  Cases *cases = &s->cases;
  ASSERT(cases->is_idle && note[0] > 0 && note[0] <= MAX_ASSUMED);
  backtrack(s, 0);
  *cases = (Cases){.depth = note[0], .settled = cases->settled, .split_at = s->conflicts + SPLIT_EVERY};
  COPY(cases->assumed, note + 1, note[0]);
}
