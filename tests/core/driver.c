/* Runs the core natively, whole or one tactic alone, so that sanitizers can watch it.
 *
 * Each line of input is a Job. Each line of output has the solutions, each as its words and a semicolon, and
 * then how the search ended.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../core/core.h"

#define SEATS 4

typedef struct {
  char name[16];
  int fill, tension, variant;
  int most, steps, slice;
  int cap, roomy_slices; /* Memory is capped at `cap` bytes once that many slices have run. */
  int count;
  int32_t *words;
} Job;

typedef enum { PARTIAL, COMPLETE, DIVIDED, FAILED } Ending;

static void cap_if_due(const Job *job, int slices) {
  if (slices == job->roomy_slices) cap_memory((size_t)job->cap);
}

static void print_paths(const Paths *paths) {
  for (int32_t i = 1; i <= paths[0]; i++) printf("%d ", paths[i]);
  printf(";");
}

static Ending run_method(Job job, FlMethod method) {
  int32_t *input = fl_input(job.count);
  if (input) COPY(input, job.words, job.count);
  fl_start(method, job.variant);
  for (int spent = 0, slices = 0; job.most > 0 && spent < job.steps;) {
    const FlTurn *turn = fl_run(job.slice);
    FlStatus status = turn->status;
    spent += turn->spent;
    if (status == FL_FINISHED || status == FL_FAILED) {
      ASSERT(fl_run(job.slice)->status == status); /* Asking again changes nothing. */
      return status == FL_FINISHED ? COMPLETE : FAILED;
    }
    if (status == FL_FOUND) print_paths(turn->output);
    job.most -= status == FL_FOUND;
    cap_if_due(&job, ++slices);
  }
  return PARTIAL;
}

static Ending run_tactic(Job job, Run *run, void *state, Paths *found) {
  if (!state) return FAILED;
  for (int slices = 0; job.most > 0 && job.steps > 0; cap_if_due(&job, ++slices)) {
    int64_t left = job.slice;
    Outcome outcome = run(state, &left, found);
    if (outcome == EXHAUSTED || outcome == GAVE_UP) return outcome == EXHAUSTED ? COMPLETE : FAILED;
    if (outcome == FOUND) print_paths(found);
    job.most -= outcome == FOUND;
    job.steps -= (int)(job.slice - left);
  }
  return PARTIAL;
}

/* A leader, which has `variant` turns alone, and helpers with longer turns. It is DIVIDED if a helper that
 * knows of a settled case finishes. */
static Ending run_divided(Job job, Board *board, Goal goal) {
  void *seats[SEATS];
  Paths *found = new_paths(board);
  goal.is_eager = true;
  for (goal.variant = 0; goal.variant < SEATS; goal.variant++) {
    goal.division = goal.variant == 0 ? LEADS : HELPS;
    seats[goal.variant] = new_learner(board, goal);
  }
  for (int turn = 0; job.steps > 0; turn++, job.steps -= job.slice) {
    int seat = turn < job.variant ? 0 : turn % SEATS;
    int64_t left = seat == 0 ? job.slice : 2 * job.slice;
    Outcome outcome = run_learner(seats[seat], &left, found);
    if (outcome == FOUND) print_paths(found);
    if (outcome == EXHAUSTED) return seat > 0 && weight_settled(seats[seat]) > 0 ? DIVIDED : COMPLETE;
    const int32_t *lessons = give_lessons(seats[seat]);
    for (int other = 0; lessons && other < SEATS; other++) {
      if (other != seat) take_lessons(seats[other], lessons);
    }
  }
  return PARTIAL;
}

/* These start from a solution, which is found before any cap. A filler's and a loosening's is without fill.
 */
static Ending run_on_draft(Job job, Board *board, Paths *found) {
  int64_t steps = job.steps;
  bool is_nearby = !strcmp(job.name, "nearby"), is_leaning = !strcmp(job.name, "leaning");
  Paths *draft = new_paths(board);
  cap_memory(SIZE_MAX);
  void *learner = new_learner(
      board,
      (Goal){.fill = (is_nearby || is_leaning) && job.fill, .tension = job.tension, .variant = is_leaning});
  if (run_learner(learner, &steps, draft) != FOUND) return FAILED;
  cap_if_due(&job, 0);
  Goal goal = {.fill = job.fill, .start = draft};
  if (!strcmp(job.name, "filler")) return run_tactic(job, run_filler, new_filler(board, goal), found);
  print_paths(draft);
  if (is_nearby) return run_tactic(job, run_nearby, new_nearby(board, goal), found);
  if (is_leaning) return run_tactic(job, run_learner, new_learner(board, goal), found);
  if (loosen(new_flood(board), draft, found)) print_paths(found);
  return COMPLETE;
}

static Ending run_job(Job job) {
  static const char *METHODS[] = {"portfolio", "grow", "probe", "prove", "arrange", "eager"};
  static const struct {
    const char *name;
    Create *create;
    Run *run;
  } TACTICS[] = {{"learner", new_learner, run_learner}, {"counting", new_learner, run_learner},
                 {"sweep", new_sweep, run_sweep},       {"grower", new_grower, run_grower},
                 {"router", new_router, run_router},    {"parity", new_parity, run_parity}};
  cap_memory(SIZE_MAX);
  cap_if_due(&job, 0);
  for (size_t i = 0; i < sizeof METHODS / sizeof *METHODS; i++) {
    if (!strcmp(job.name, METHODS[i])) return run_method(job, (FlMethod)i);
  }
  Board board;
  release_all();
  if (!read_board(&board, job.words, job.count)) abort();
  Goal goal = {.fill = job.fill, .tension = job.tension, .variant = job.variant};
  goal.is_eager = !strcmp(job.name, "counting");
  for (size_t i = 0; i < sizeof TACTICS / sizeof *TACTICS; i++) {
    if (strcmp(job.name, TACTICS[i].name)) continue;
    return run_tactic(job, TACTICS[i].run, TACTICS[i].create(&board, goal), new_paths(&board));
  }
  if (!strcmp(job.name, "divided")) return run_divided(job, &board, goal);
  return run_on_draft(job, &board, new_paths(&board));
}

int main(void) {
  static const char *ENDINGS[] = {"partial", "complete", "divided", "failed"};
  Job job;
  while (scanf("%15s %d %d %d %d %d %d %d %d %d", job.name, &job.fill, &job.tension, &job.variant, &job.most,
               &job.steps, &job.slice, &job.cap, &job.roomy_slices, &job.count) == 10) {
    job.words = malloc(sizeof(int32_t) * (size_t)job.count + 1);
    for (int i = 0; i < job.count; i++) {
      if (scanf("%d", &job.words[i]) != 1) abort();
    }
    puts(ENDINGS[run_job(job)]);
    free(job.words);
  }
  release_all();
  return 0;
}
