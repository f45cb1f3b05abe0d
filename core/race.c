/* The exports: run the lineup's tactics in turns, and say what their results prove.
 *
 * FL_FINISHED has one source: a tactic that is no mere finder runs out. For a census that is a proof only if
 * no solution that it found can be loosened (lemma 2), so each find is tried before any tactic has another
 * turn. The same rule guards a divided census, which tells other seats nothing until then (lemma 10).
 */
#include "core.h"

#define SHORTEST_TURN 1500
#define LONGEST_TURN 400000

typedef struct Report {
  struct Report *previous;
  Paths paths[];
} Report;

typedef struct {
  int32_t *input, input_words;
  Board board;
  Lineup lineup;
  FlStatus status;
  int64_t spent;
  FlTurn turn; /* The last. */
  Paths *found, *loosened;
  bool found_is_new; /* It has not been tried for a loosening yet. */
  Paths *given;      /* Another seat's solution that has not been looked at yet, or null. */
  int32_t *inbox;
  Flood *flood;
  Report *latest;
  Arranger *arranger; /* If there is one, there is no race. */
} Race;

static Race race = {.status = FL_FAILED};

typedef bool Test(const Tactic *tactic);

static bool seeks_tight_filling(const Tactic *tactic) {
  return tactic->role == FINDER && must_be_tight(tactic->goal);
}
static bool seeks_first_filling(const Tactic *tactic) {
  return seeks_tight_filling(tactic) || tactic->run == run_sweep;
}
static bool seeks_any_routing(const Tactic *tactic) { return tactic->role == FINDER && !tactic->goal.fill; }
static bool seeks_second_solution(const Tactic *tactic) { return tactic->run == run_nearby; }
static bool is_census(const Tactic *tactic) { return tactic->role == CENSUS; }

static void retire_all(Test *goes) {
  Lineup *lineup = &race.lineup;
  const Tactic *end = lineup->tactics + lineup->count;
  lineup->count = 0;
  for (const Tactic *tactic = lineup->tactics; tactic < end; tactic++) {
    if (!goes(tactic)) lineup->tactics[lineup->count++] = *tactic;
  }
}

/* Null if none is left. */
static Tactic *next_tactic(void) {
  Tactic *next = NULL;
  for (Tactic *tactic = race.lineup.tactics; tactic < race.lineup.tactics + race.lineup.count; tactic++) {
    if (!next || tactic->clock < next->clock) next = tactic;
  }
  return next;
}

static int64_t now(void) {
  const Tactic *next = next_tactic();
  return next ? next->clock : 0;
}

/* Null once it has left the race. */
static Tactic *divided_census(void) {
  for (Tactic *tactic = race.lineup.tactics; tactic < race.lineup.tactics + race.lineup.count; tactic++) {
    if (tactic->goal.division != UNDIVIDED) return tactic;
  }
  return NULL;
}

/* Hand paths to the host if they obey its fill rule and are news. */
static FlStatus report(const Paths *paths) {
  if (race.board.fill && !covers_board(&race.board, paths)) return FL_WORKING;
  for (const Report *old = race.latest; old; old = old->previous) {
    if (same_paths(old->paths, paths)) return FL_WORKING;
  }
  size_t bytes = sizeof(Report) + sizeof(Paths) * (size_t)word_count(paths);
  if (bytes > memory_left()) return FL_FAILED;
  Report *news = take(bytes);
  COPY(news->paths, paths, word_count(paths));
  news->previous = race.latest;
  race.latest = news;
  return FL_FOUND;
}

static FlStatus try_loosening(void) {
  race.found_is_new = false;
  if (!race.flood) {
    race.flood = new_flood(&race.board);
    race.loosened = new_paths(&race.board);
  }
  if (!loosen(race.flood, race.found, race.loosened)) return FL_WORKING;
  retire_all(is_census);
  promote_exact(&race.lineup, now());
  return report(race.loosened);
}

/* A first solution, or a draft of one, is all that most finders are for. */
static FlStatus take_find(int64_t clock) {
  race.found_is_new = true;
  FlStatus status = report(race.found);
  if (status == FL_FOUND) offer_solution(&race.lineup, &race.board, race.latest->paths, clock);
  retire_all(seeks_any_routing);
  if (race.latest && race.latest->previous) retire_all(seeks_second_solution);
  if (race.latest) retire_all(seeks_first_filling);
  if (!race.latest) offer_draft(&race.lineup, &race.board, race.found, clock);
  return status;
}

static FlStatus take_turn(int64_t *steps) {
  Tactic *tactic = next_tactic();
  if (!tactic) return FL_FAILED;
  if (!tactic->state) tactic->state = tactic->create(&race.board, tactic->goal);
  int64_t turn = MIN(*steps, MIN(LONGEST_TURN, SHORTEST_TURN + race.spent / 16)), left = turn;
  Outcome outcome = tactic->state ? tactic->run(tactic->state, &left, race.found) : GAVE_UP;
  *steps -= turn - left;
  race.spent += turn - left;
  charge(tactic, turn - left);
  if (outcome == WORKING) return FL_WORKING;
  if (outcome == FOUND) return take_find(tactic->clock);
  if (outcome == EXHAUSTED && tactic->role != FINDER) return FL_FINISHED;
  if (outcome == EXHAUSTED && seeks_tight_filling(tactic)) {
    retire_all(seeks_tight_filling);
  } else {
    *tactic = race.lineup.tactics[--race.lineup.count];
  }
  return FL_WORKING;
}

static FlStatus take_solution(void) {
  race.found = race.given;
  race.given = NULL;
  return take_find(now());
}

static FlStatus go_on(int64_t *steps) {
  if (race.found_is_new) return try_loosening();
  return race.given ? take_solution() : take_turn(steps);
}

static FlStatus arrange(int64_t *steps) {
  Outcome outcome = run_arranger(race.arranger, steps, race.found);
  return outcome == WORKING ? FL_WORKING : outcome == FOUND ? FL_FOUND : FL_FAILED;
}

int32_t *fl_input(int32_t words) {
  release_all();
  race = (Race){.status = FL_FAILED, .input_words = words};
  if (words >= 0 && (size_t)words < memory_left() / 64) race.input = NEW_UNSET(int32_t, words);
  return race.input;
}

void fl_start(FlMethod method, int32_t seat) {
  if (!race.input || race.found) return;
  if (method == FL_ARRANGE) {
    race.arranger = new_arranger(race.input, race.input_words, &race.found);
    race.status = race.arranger ? FL_WORKING : FL_FAILED;
    return;
  }
  if (!read_board(&race.board, race.input, race.input_words)) return;
  race.found = new_paths(&race.board);
  line_up(&race.lineup, &race.board, method, seat);
  race.status = FL_WORKING;
}

const FlTurn *fl_run(int32_t steps) {
  int64_t left = steps;
  if (race.status == FL_FOUND) race.status = FL_WORKING;
  if (race.status == FL_WORKING && race.arranger) race.status = arrange(&left);
  while (race.status == FL_WORKING && left > 0) race.status = go_on(&left);
  const Tactic *census = divided_census();
  race.turn = (FlTurn){.status = race.status, .spent = (int32_t)(steps - left)};
  if (race.latest) race.turn.output = race.latest->paths;
  if (census && census->state) {
    race.turn.settled = weight_settled(census->state);
    /* Lessons may rest on a find being blocked, so they wait until it is known to have no loosening. */
    if (!race.found_is_new) race.turn.lessons = give_lessons(census->state);
  }
  if (race.arranger) race.turn.output = race.found;
  return &race.turn;
}

int32_t *fl_inbox(void) {
  const Board *board = &race.board;
  int32_t longest = MAX(LESSON_WORDS, board->pair_count + board->node_count);
  if (!race.inbox) race.inbox = NEW_UNSET(int32_t, 1 + longest);
  return race.inbox;
}

void fl_take(FlNote kind) {
  Tactic *census = divided_census();
  if (kind == FL_SOLUTION) {
    race.given = new_paths(&race.board);
    COPY(race.given, race.inbox, word_count(race.inbox));
  } else if (census && census->state) {
    take_lessons(census->state, race.inbox);
  }
}
