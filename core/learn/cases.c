/* Divide a long census into cases: the leader guesses a literal, and helpers assume its opposite (lemma 10).
 *
 * An assumption is only a learner's first decision, so its lessons hold in every case. A case is settled when
 * its assumption turns out false. Whoever settles one, the leader then guesses again, and halves what is left.
 */
#include "learn.h"

#define FIRST_GUESS 5000 /* In conflicts. Most searches are over by then. */
#define MOST_HALVINGS 30

void start_cases(Learner *s) {
  s->cases = (Cases){.guess_at = INT64_MAX, .split = {NONE, NONE, 0}};
  if (s->goal.division != LEADS) return;
  s->cases.mentions = NEW(int32_t, s->order.count);
  s->cases.guess_at = s->goal.is_eager ? 1 : FIRST_GUESS;
}

void note_mentions(Learner *s) {
  for (int32_t i = 0; s->cases.mentions && i < s->learnt_size; i++) s->cases.mentions[VAR(s->learnt[i])]++;
}

/* A literal of the open variable that lessons have named most, or NONE. Activity is too fickle for this. */
static Lit most_mentioned(const Learner *s, Lit except) {
  const int32_t *mentions = s->cases.mentions;
  int32_t best = NONE, most = 0;
  for (int32_t var = 0; var < s->var_count; var++) {
    if (s->value[2 * var] != 0 || var == VAR(except) || mentions[var] <= most) continue;
    best = var;
    most = mentions[var];
  }
  return best == NONE ? NONE : 2 * best + !value_to_try(s, best);
}

bool should_guess(const Learner *s) { return s->cases.depth == 0 && s->conflicts >= s->cases.guess_at; }

/* One guess at a time: lessons that rest on several are of little use in the next case. */
void guess(Learner *s) {
  Cases *cases = &s->cases;
  backtrack(s, 0);
  cases->split.guess = cases->assumed[0] = most_mentioned(s, NONE);
  cases->split.runner_up = most_mentioned(s, cases->split.guess);
  cases->depth = cases->split.guess != NONE;
  for (int32_t var = 0; var < s->var_count; var++) cases->mentions[var] /= 2;
  s->ticks += 3 * s->var_count;
  cases->guess_at = s->conflicts + 1;
}

/* The first helper takes the whole of the other case. Further ones start with a half of it each. */
void follow_split(Learner *s, Split split) {
  Cases *cases = &s->cases;
  ASSERT(s->level == 0 && s->goal.division == HELPS);
  cases->split = split;
  cases->depth = 0;
  cases->assumed[cases->depth++] = NOT(split.guess);
  if (s->goal.variant == 1 || split.runner_up == NONE) return;
  cases->assumed[cases->depth++] = split.runner_up ^ (s->goal.variant & 1);
}

void close_case(Learner *s, int32_t failed) {
  Cases *cases = &s->cases;
  cases->depth = failed;
  if (s->goal.division != LEADS) return;
  cases->split = (Split){NONE, NONE, MIN(cases->split.halvings + 1, MOST_HALVINGS - 1)};
}

/* A helper that has heard of a guess and assumes nothing has settled its opposite. */
int32_t weight_settled(const void *learner) {
  const Cases *cases = &((const Learner *)learner)->cases;
  int32_t halvings = cases->split.halvings + (cases->split.guess != NONE && cases->depth == 0);
  return FL_WHOLE - (FL_WHOLE >> halvings);
}
