/* The learner's main loop: propagate, learn from a conflict, restart, forget, decide. */
#include "learn.h"

#define MAX_COLOUR_VARS 300000
#define TICKS_A_STEP 4
#define MEMORY_RESERVE ((size_t)4 << 20)

static void backtrack(Learner *s, int32_t level) {
  if (s->level <= level) return;
  while (s->trail_size > s->level_start[level]) {
    Lit lit = s->trail[--s->trail_size];
    s->value[lit] = s->value[NOT(lit)] = 0;
    s->phase[VAR(lit)] = !(lit & 1);
    undo_rules(s, lit);
    if (VAR(lit) < s->first_colour_var || (VAR(lit) >= s->sides.first_var && s->order.activity[VAR(lit)] > 0 && (knob[12] == 2 ? VAR(lit) >= s->sides.first_var + (s->sides.cuts.anchor_count << s->sides.shift) : 1))) order_insert(&s->order, VAR(lit));
  }
  s->propagated = s->trail_size;
  s->level = level;
}

static bool propagate(Learner *s) {
  while (s->propagated < s->trail_size) {
    Lit lit = s->trail[s->propagated++];
    s->ticks += 16; {extern long long stat[8]; stat[3]++;}
    if (!propagate_rules(s, lit) || !propagate_clauses(s, lit)) return false;
  }
  return true;
}

long long stat[8];
static void learn(Learner *s) {
  int32_t glue = analyse_conflict(s); stat[0]++; stat[1]+=s->learnt_size; stat[2]+=glue;stat[5]+=s->level;
  backtrack(s, s->learnt_size == 1 ? 0 : s->assigned[VAR(s->learnt[1])].level);
  assign(s, s->learnt[0], attach_clause(s, s->learnt, s->learnt_size, glue));
  s->fast_glue += ((float)glue - s->fast_glue) / (float)MIN(s->conflicts, 32);
  s->slow_glue += ((float)glue - s->slow_glue) / (float)MIN(s->conflicts, 4096);
}

static bool should_restart(const Learner *s) {
  return s->conflicts >= s->restart_at && (knob[5] || s->fast_glue > 1.1f * s->slow_glue);
}

static void restart(Learner *s) {
  backtrack(s, 0);
  s->restarts++;
  s->restart_at = s->conflicts + (knob[5] ? knob[5] * (s->restarts & -s->restarts) : 10);
}

static void reduce(Learner *s) {
  backtrack(s, 0);
  forget_clauses(s);
  s->reduce_at = s->conflicts + (knob[6] ? knob[6] : 2000) + (knob[7] ? knob[7] : 100) * ++s->reductions;
}

/* Returns false when every link is settled. The colours that are left follow from the links. */
static bool decide(Learner *s) {
  for (;;) {
    int32_t var = order_pop(&s->order);
    s->ticks += 12;
    if (var == NONE) return false;
    if (s->value[2 * var] != 0) continue;
    s->level_start[s->level++] = s->trail_size;
    assign(s, 2 * var + !(knob[8] == 1 ? 1 : knob[8] == 2 && var >= s->first_colour_var ? 1 : s->phase[var]), (Reason){DECIDED, NONE});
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
  if (memory_left() < MEMORY_RESERVE) return OUT_OF_MEMORY;
  while (!s->exhausted && s->ticks < tick_limit) {
    if (!propagate(s)) {
      s->exhausted = s->level == 0;
      if (!s->exhausted) learn(s);
    } else if (s->conflicts >= s->reduce_at) {
      reduce(s);
    } else if (should_restart(s)) {
      restart(s);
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

static void make_room(Learner *s) {
  int32_t count = s->var_count + 1;
  s->value = NEW(int8_t, 2 * count);
  s->watches = NEW(Watches, 2 * count);
  s->assigned = NEW(Assignment, count);
  s->phase = NEW(uint8_t, count);
  s->mark = NEW(uint8_t, count);
  s->level_stamp = NEW(int64_t, count);
  int32_t **lists[] = {&s->trail, &s->level_start, &s->learnt, &s->explanation, &s->stack, &s->marked};
  for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) *lists[i] = NEW(int32_t, count);
  start_order(&s->order, count);
}

void *new_learner(Board *board, Goal goal) {
  connect_board(board);
  Learner *s = NEW(Learner, 1);
  *s = (Learner){.board = board, .fill = goal.fill, .taut = goal.taut, .reduce_at = knob[6] ? knob[6] : 2000};
  s->colour_count = knob[9] ? 1 : MIN(board->pair_count, MAX_COLOUR_VARS / board->node_count);
  s->first_colour_var = board->link_count + board->node_count;
  while (1 << s->colour_shift < s->colour_count) s->colour_shift++;
  s->var_count = s->first_colour_var + (board->node_count << s->colour_shift);
  s->var_count += plan_sides(s, board, s->var_count);
  s->ticks = 4 * s->var_count;
  make_room(s);
  for (int32_t var = 0; var < s->first_colour_var; var++) order_insert(&s->order, var);
  start_rules(s);
  start_sides(s);
  if (goal.taut) add_taut_clauses(s);
  return s;
}
