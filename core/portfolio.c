/* The exports: race several tactics in turns, and say what their results prove.
 *
 * The certificate. Any solution, filling or not, can be pulled taut one path at a time. So if every taut
 * solution of the puzzle without fill has been found, and none of them can be loosened, there is no other
 * solution under either rule. As soon as one can be loosened, the taut searches prove nothing any more.
 */
#include "core.h"
int knob[16] = {[4] = 1}; // TUNE

typedef enum {
  FINDER,      /* May miss solutions, so running out proves nothing. */
  CERTIFICATE, /* Finds every taut solution without fill. */
  EXACT,       /* Finds every solution. */
} Role;

typedef struct {
  Create *create;
  Run *run;
  Role role;
  Goal goal;
  int32_t share; /* Of the steps, relative to the others. */
  int64_t clock; /* Steps over share, plus a head start given to the others. The lowest goes next. */
  void *state;
} Tactic;

typedef struct Report {
  struct Report *previous;
  Paths paths[];
} Report;

#define MAX_TACTICS 24
#define SHORTEST_TURN 2000
#define LONGEST_TURN 400000
#define FULL_SHARE 64

static struct {
  int32_t *input, input_words;
  Board board;
  FlStatus status;
  Tactic tactics[MAX_TACTICS];
  int32_t tactic_count, last_spent;
  int64_t spent;
  Paths *found, *loosened;
  bool has_loosened;
  Report *latest;
} race;

static void enter(Create *create, Run *run, Role role, Goal goal, int32_t share, int64_t delay) {
  ASSERT(race.tactic_count < MAX_TACTICS);
  race.tactics[race.tactic_count++] = (Tactic){create, run, role, goal, share, delay, NULL};
}

static void retire(Tactic *tactic) { *tactic = race.tactics[--race.tactic_count]; }

static void retire_all(Role role) {
  for (int32_t i = race.tactic_count - 1; i >= 0; i--) {
    if (race.tactics[i].role == role) retire(&race.tactics[i]);
  }
}

static Tactic *next_tactic(void) {
  Tactic *next = race.tactics;
  for (int32_t i = 1; i < race.tactic_count; i++) {
    if (race.tactics[i].clock < next->clock) next = &race.tactics[i];
  }
  return next;
}

/* Hand paths to the host if they obey its fill rule and are news. */
static bool report(const Paths *paths) {
  if (race.board.fill && !covers_board(&race.board, paths)) return false;
  for (const Report *old = race.latest; old; old = old->previous) {
    if (same_paths(old->paths, paths)) return false;
  }
  Report *news = take(sizeof(Report) + sizeof(Paths) * (size_t)(paths[0] + 1));
  COPY(news->paths, paths, paths[0] + 1);
  news->previous = race.latest;
  race.latest = news;
  return true;
}

static FlStatus take_turn(int64_t *steps) {
  Tactic *tactic = next_tactic();
  if (!tactic->state) tactic->state = tactic->create(&race.board, tactic->goal);
  int64_t turn = MIN(*steps, MIN(LONGEST_TURN, SHORTEST_TURN + race.spent / 16)), left = turn;
  Outcome outcome = tactic->state ? tactic->run(tactic->state, &left, race.found) : OUT_OF_MEMORY;
  *steps -= turn - left;
  race.spent += turn - left;
  tactic->clock += (turn - left) * FULL_SHARE / tactic->share;
  if (outcome == EXHAUSTED && tactic->role != FINDER) return FL_FINISHED;
  if (outcome == EXHAUSTED || outcome == OUT_OF_MEMORY) retire(tactic);
  if (outcome != FOUND) return race.tactic_count ? FL_WORKING : FL_FAILED;
  if (tactic->role == CERTIFICATE && loosen(&race.board, race.found, race.loosened)) {
    retire_all(CERTIFICATE);
    race.has_loosened = true;
  }
  bool first = !race.latest;
  if (!report(race.found)) return FL_WORKING;
  if (first) retire_all(FINDER);
  return FL_FOUND;
}

int32_t *fl_input(int32_t words) {
  release_all();
  race.status = FL_FAILED;
  race.latest = NULL;
  race.input_words = words;
  return race.input = words < 0 || (size_t)words > memory_left() / 16 ? NULL : NEW(int32_t, words);
}

void fl_start(FlMethod method, int32_t lane, int32_t lanes) {
  (void)lane, (void)lanes, (void)method;
  race.status = FL_FAILED;
  if (!race.input || !read_board(&race.board, race.input, race.input_words)) return;
  race.status = FL_WORKING;
  race.tactic_count = 0;
  race.spent = 0;
  race.has_loosened = false;
  race.latest = NULL;
  race.found = new_paths(&race.board);
  race.loosened = new_paths(&race.board);
  if (knob[0]) { // TUNE
    enter(new_learner, run_learner, knob[0] == 1 ? CERTIFICATE : EXACT, (Goal){knob[0] == 2 || (knob[0] == 3 && race.board.fill), knob[0] != 3, 0}, 64, 0);
    return;
  }
  for (int32_t variant = 0; variant < 8; variant++) {
    enter(new_sweep, run_sweep, FINDER, (Goal){true, true, variant}, 8, 0);
  }
  enter(new_learner, run_learner, FINDER, (Goal){true, true, 0}, 32, 20000);
  if (method == FL_PROBE) return;
  enter(new_learner, run_learner, CERTIFICATE, (Goal){false, true, 0}, 64, 40000);
  enter(new_learner, run_learner, EXACT, (Goal){race.board.fill, false, 0}, 8, 400000);
}

FlStatus fl_run(int32_t steps) {
  int64_t left = steps;
  if (race.status == FL_FOUND) race.status = FL_WORKING;
  while (race.status == FL_WORKING && left > 0) {
    if (race.has_loosened) {
      race.has_loosened = false;
      if (report(race.loosened)) race.status = FL_FOUND;
    } else {
      race.status = take_turn(&left);
    }
  }
  race.last_spent = (int32_t)(steps - left);
  return race.status;
}

int32_t fl_spent(void) { return race.last_spent; }

const int32_t *fl_output(void) { return race.latest ? race.latest->paths : NULL; }
