/* The exports: run the lineup's tactics in turns, and say what their results prove.
 *
 * The certificate. Any solution, filling or not, can be pulled taut one path at a time. So if every taut
 * solution of the puzzle without fill has been found, and none of them can be loosened, there is no other
 * solution under either rule. As soon as a solution can be loosened, the taut searches prove nothing any
 * more.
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
  int32_t last_spent;
  Paths *found, *loosened;
  bool found_is_new; /* It has not been tried for a loosening yet. */
  Flood *flood;
  Report *latest;
} Race;

static Race race = {.status = FL_FAILED};

static const Goal TIGHT_FILLING = {true, true, 0}, TAUT = {false, true, 0}, ANY_ROUTING = {false, false, 0};

/* Retire every tactic that has this role and, variant apart, this goal. */
static void retire(Role role, Goal goal) {
  Lineup *lineup = &race.lineup;
  const Tactic *end = lineup->tactics + lineup->count;
  lineup->count = 0;
  for (const Tactic *tactic = lineup->tactics; tactic < end; tactic++) {
    bool goes = tactic->role == role && tactic->goal.fill == goal.fill && tactic->goal.taut == goal.taut;
    if (!goes) lineup->tactics[lineup->count++] = *tactic;
  }
}

static Tactic *next_tactic(void) {
  Tactic *next = race.lineup.tactics;
  for (Tactic *tactic = next + 1; tactic < race.lineup.tactics + race.lineup.count; tactic++) {
    if (tactic->clock < next->clock) next = tactic;
  }
  return next;
}

/* Hand paths to the host if they obey its fill rule and are news. */
static FlStatus report(const Paths *paths) {
  if (race.board.fill && !covers_board(&race.board, paths)) return FL_WORKING;
  for (const Report *old = race.latest; old; old = old->previous) {
    if (same_paths(old->paths, paths)) return FL_WORKING;
  }
  size_t bytes = sizeof(Report) + sizeof(Paths) * (size_t)(paths[0] + 1);
  if (bytes > memory_left()) return FL_FAILED;
  Report *news = take(bytes);
  COPY(news->paths, paths, paths[0] + 1);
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
  retire(CERTIFICATE, TAUT);
  return report(race.loosened);
}

/* A first solution, or a draft of one, is all that most finders are for. */
static FlStatus take_find(int64_t clock) {
  race.found_is_new = true;
  FlStatus status = report(race.found);
  retire(FINDER, ANY_ROUTING);
  if (race.latest) retire(FINDER, TIGHT_FILLING);
  if (!race.latest) offer_draft(&race.lineup, &race.board, race.found, clock);
  return status;
}

static FlStatus take_turn(int64_t *steps) {
  if (race.lineup.count == 0) return FL_FAILED;
  Tactic *tactic = next_tactic();
  if (!tactic->state) tactic->state = tactic->create(&race.board, tactic->goal);
  int64_t turn = MIN(*steps, MIN(LONGEST_TURN, SHORTEST_TURN + race.spent / 16)), left = turn;
  Outcome outcome = tactic->state ? tactic->run(tactic->state, &left, race.found) : GAVE_UP;
  *steps -= turn - left;
  race.spent += turn - left;
  tactic->clock += (turn - left) * FULL_SHARE / tactic->share;
  if (outcome == GAVE_UP) *tactic = race.lineup.tactics[--race.lineup.count];
  if (outcome == EXHAUSTED && tactic->role != FINDER) return FL_FINISHED;
  if (outcome == EXHAUSTED) retire(FINDER, tactic->goal);
  return outcome == FOUND ? take_find(tactic->clock) : FL_WORKING;
}

int32_t *fl_input(int32_t words) {
  release_all();
  race = (Race){.status = FL_FAILED, .input_words = words};
  if (words >= 0 && (size_t)words < memory_left() / 64) race.input = NEW_UNSET(int32_t, words);
  return race.input;
}

void fl_start(FlMethod method, int32_t lane) {
  if (!race.input || race.found || !read_board(&race.board, race.input, race.input_words)) return;
  race.found = new_paths(&race.board);
  line_up(&race.lineup, &race.board, method, lane);
  race.status = FL_WORKING;
}

FlStatus fl_run(int32_t steps) {
  int64_t left = steps;
  if (race.status == FL_FOUND) race.status = FL_WORKING;
  while (race.status == FL_WORKING && left > 0)
    race.status = race.found_is_new ? try_loosening() : take_turn(&left);
  race.last_spent = (int32_t)(steps - left);
  return race.status;
}

int32_t fl_spent(void) { return race.last_spent; }

const int32_t *fl_output(void) { return race.latest ? race.latest->paths : NULL; }
