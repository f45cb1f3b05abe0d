/* The learner's main loop: propagate, learn from a conflict, forget, restart, decide. */
#include "learn.h"

#define MAX_COLOUR_VARS 300000
#define TICKS_A_STEP 2
#define MEMORY_RESERVE ((size_t)4 << 20)
#define BYTES_A_VAR 128 /* With the clauses that come with it. */
#define FIRST_REDUCTION 1000
#define REDUCTION_GROWTH 50
#define CENSUS_REDUCTION_GROWTH 300
#define CONFLICTS_BEFORE_RESTART 10

/* Links and nodes must all be settled. Turns and sides are worth deciding once they have been active. */
static bool is_decidable(const Learner *s, int32_t var) {
  bool is_colour = var >= s->first_colour_var && var < s->sides.first_var;
  bool is_count = var >= s->counts.first_var;
  return var < s->first_turn_var || (!is_colour && !is_count && s->order.activity[var] > 0);
}

void backtrack(Learner *s, int32_t level) {
  if (s->level <= level) return;
  while (s->trail_size > s->level_start[level]) {
    Lit lit = s->trail[--s->trail_size];
    s->value[lit] = s->value[NOT(lit)] = 0;
    s->phase[VAR(lit)] = !IS_NEGATED(lit);
    undo_rules(s, lit);
    if (is_decidable(s, VAR(lit))) order_insert(&s->order, VAR(lit));
  }
  s->propagated = s->trail_size;
  s->level = level;
}

static bool propagate(Learner *s) {
  while (s->propagated < s->trail_size) {
    Lit lit = s->trail[s->propagated++];
    s->ticks += 8;
    if (!propagate_rules(s, lit) || !propagate_clauses(s, lit)) return false;
  }
  return true;
}

static void learn(Learner *s) {
  int32_t glue = analyse_conflict(s);
  note_lesson(s, glue);
  note_mentions(s);
  backtrack(s, s->learnt_size == 1 ? 0 : s->assigned[VAR(s->learnt[1])].level);
  assign(s, s->learnt[0], attach_clause(s, s->learnt, s->learnt_size, glue));
  s->fast_glue += ((float)glue - s->fast_glue) / (float)MIN(s->conflicts, 32);
  s->slow_glue += ((float)glue - s->slow_glue) / (float)MIN(s->conflicts, 4096);
}

/* Recent lessons are worse than usual. */
static bool should_restart(const Learner *s) {
  return s->conflicts >= s->restart_at && s->fast_glue > 1.1f * s->slow_glue;
}

static void restart(Learner *s) {
  backtrack(s, s->cases.depth);
  s->restart_at = s->conflicts + CONFLICTS_BEFORE_RESTART;
}

static void reduce(Learner *s) {
  backtrack(s, 0);
  forget_clauses(s);
  start_counts(s);
  s->reductions++;
  int64_t growth = is_long_census(s) ? CENSUS_REDUCTION_GROWTH : REDUCTION_GROWTH;
  s->reduce_at = s->conflicts + FIRST_REDUCTION + growth * s->reductions;
}

static void open_level(Learner *s) {
  s->level_start[s->level++] = s->trail_size;
  s->level_stamp[s->level] = 0;
}

/* Make the case's next assumption. One that holds already gets an empty level, unless it is the leader's
 * guess: then the other case is settled. */
static void assume(Learner *s) {
  Lit lit = s->cases.assumed[s->level];
  if (s->value[lit] < 0 || (s->value[lit] > 0 && s->goal.division == LEADS)) {
    close_case(s, s->level);
    return;
  }
  open_level(s);
  if (s->value[lit] == 0) assign(s, lit, NO_REASON);
}

/* Without a leaning, odd variants try true first, and the rest repeat the last value. A proof is shorter if
 * all repeat it, so a long census leans ever more rarely. */
bool value_to_try(const Learner *s, int32_t var) {
  bool is_power_of_two = (s->reductions & (s->reductions - 1)) == 0;
  if (is_long_census(s) && !is_power_of_two) return s->phase[var];
  return s->leaning[var] ? s->leaning[var] > 0 : s->goal.variant & 1 || s->phase[var];
}

/* Returns false when every link is settled. */
static bool decide(Learner *s) {
  for (;;) {
    int32_t var = order_pop(&s->order);
    s->ticks += 6;
    if (var == NONE) return false;
    if (s->value[2 * var] != 0) continue;
    open_level(s);
    assign(s, 2 * var + !value_to_try(s, var), NO_REASON);
    return true;
  }
}

/* No solution's links contain another's, so it is enough that one of these be off. */
static void block_solution(Learner *s) {
  int32_t size = 0;
  for (int32_t link = 0; link < s->board->link_count; link++) {
    if (s->link_is_on[link]) s->learnt[size++] = NOT(link_lit(link));
  }
  backtrack(s, 0);
  add_rule_clause(s, s->learnt, size);
}

static Outcome search(Learner *s, int64_t tick_limit, Paths *found) {
  if (memory_left() < MEMORY_RESERVE + 2 * sizeof(int32_t) * (size_t)s->store_size) return GAVE_UP;
  while (!s->exhausted && s->ticks < tick_limit) {
    if (!propagate(s)) {
      s->exhausted = s->level == 0;
      if (!s->exhausted) learn(s);
    } else if (s->conflicts >= s->reduce_at) {
      reduce(s);
    } else if (should_restart(s)) {
      restart(s);
    } else if (s->level < s->cases.depth) {
      assume(s);
    } else if (should_guess(s)) {
      guess(s);
    } else if (!decide(s)) {
      trace_links(s->board, s->link_is_on, found);
      block_solution(s);
      return FOUND;
    }
  }
  return s->exhausted ? EXHAUSTED : WORKING;
}

Outcome run_learner(void *state, int64_t *steps, Paths *found) {
  Learner *s = state;
  Outcome outcome = search(s, *steps * TICKS_A_STEP, found);
  *steps -= s->ticks / TICKS_A_STEP + 1;
  s->ticks = 0;
  return outcome;
}

static void plan_variables(Learner *s) {
  const Board *board = s->board;
  s->colour_count = MIN(board->pair_count, MAX_COLOUR_VARS / board->node_count);
  survey_sides(s);
  s->first_turn_var = board->link_count + board->node_count;
  s->first_colour_var = s->first_turn_var + plan_turns(s, s->first_turn_var);
  while (1 << s->colour_shift < s->colour_count) s->colour_shift++;
  s->var_count = s->first_colour_var + (board->node_count << s->colour_shift);
  s->var_count += plan_sides(s, s->var_count);
}

/* A tight filling has few, local conflicts, so old ones soon stop mattering. */
static float decay_for(Goal goal) { return !must_be_tight(goal) ? 0.95f : goal.fill ? 0.85f : 0.9f; }

static void make_room(Learner *s, int32_t most_vars) {
  int32_t count = most_vars + 1 + MAX_ASSUMED;
  s->value = NEW(int8_t, 2 * count);
  s->is_watched = NEW(uint8_t, 2 * count);
  s->watches = NEW_UNSET(Watches, 2 * count);
  s->assigned = NEW_UNSET(Assignment, count);
  s->phase = NEW(uint8_t, count);
  s->leaning = NEW(int8_t, count);
  s->mark = NEW(uint8_t, count);
  s->level_stamp = NEW_UNSET(int64_t, count);
  int32_t **lists[] = {&s->trail, &s->level_start, &s->learnt, &s->explanation, &s->stack, &s->marked};
  for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) *lists[i] = NEW_UNSET(int32_t, count);
  start_order(&s->order, count, decay_for(s->goal));
}

void *new_learner(Board *board, Goal goal) {
  connect_board(board);
  Learner *s = NEW(Learner, 1);
  *s = (Learner){.board = board, .goal = goal, .reduce_at = FIRST_REDUCTION};
  plan_variables(s);
  int32_t most_vars = s->var_count + plan_counts(s, board);
  if (memory_left() < MEMORY_RESERVE + BYTES_A_VAR * (size_t)most_vars) return NULL;
  s->ticks = s->var_count + 50 * (s->first_colour_var - s->first_turn_var);
  make_room(s, most_vars);
  for (int32_t var = 0; var < s->first_turn_var; var++) order_insert(&s->order, var);
  start_rules(s);
  start_cases(s);
  if (goal.is_eager) start_counts(s);
  if (goal.start) lean_towards(s, goal.start);
  return s;
}
