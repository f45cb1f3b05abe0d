/* Runs the core natively, whole or one tactic alone, so that sanitizers can watch it.
 *
 * Each line of input: what to run, fill, taut, variant, most solutions, most steps, word count, words.
 * Each line of output: the solutions, each as its words and a semicolon, then "complete" or "partial".
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../core/core.h"

#define SLICE 777 /* Small, so that every search is paused and resumed many times. */

typedef struct {
  char name[16];
  int fill, taut, variant, most, steps, count;
  int32_t *words;
} Job;

static void print_paths(const Paths *paths) {
  for (int32_t i = 1; i <= paths[0]; i++) printf("%d ", paths[i]);
  printf(";");
}

static bool run_method(Job job, FlMethod method) {
  COPY(fl_input(job.count), job.words, job.count);
  fl_start(method, job.variant);
  for (int spent = 0; job.most > 0 && spent < job.steps; spent += fl_spent()) {
    FlStatus status = fl_run(SLICE);
    if (status == FL_FINISHED || status == FL_FAILED) return status == FL_FINISHED;
    if (status == FL_FOUND) print_paths(fl_output());
    job.most -= status == FL_FOUND;
  }
  return false;
}

static bool run_tactic(Job job, Run *run, void *state, Paths *found) {
  while (state && job.most > 0 && job.steps > 0) {
    int64_t left = SLICE;
    Outcome outcome = run(state, &left, found);
    if (outcome == EXHAUSTED || outcome == GAVE_UP) return outcome == EXHAUSTED;
    if (outcome == FOUND) print_paths(found);
    job.most -= outcome == FOUND;
    job.steps -= (int)(SLICE - left);
  }
  return false;
}

/* These two start from a solution without fill. */
static bool run_on_draft(Job job, Board *board, Paths *found) {
  int64_t steps = job.steps;
  Paths *draft = new_paths(board);
  if (run_learner(new_learner(board, (Goal){false, job.taut, 0}), &steps, draft) != FOUND) return false;
  if (!strcmp(job.name, "inflater"))
    return run_tactic(job, run_inflater, new_inflater(board, draft, 0), found);
  print_paths(draft);
  if (loosen(new_flood(board), draft, found)) print_paths(found);
  return true;
}

static bool run_job(Job job) {
  static const char *METHODS[] = {"portfolio", "grow", "probe", "prove"};
  static const struct {
    const char *name;
    Create *create;
    Run *run;
  } TACTICS[] = {{"learner", new_learner, run_learner},
                 {"sweep", new_sweep, run_sweep},
                 {"grower", new_grower, run_grower},
                 {"router", new_router, run_router},
                 {"parity", new_parity, run_parity}};
  for (size_t i = 0; i < sizeof METHODS / sizeof *METHODS; i++) {
    if (!strcmp(job.name, METHODS[i])) return run_method(job, (FlMethod)i);
  }
  Board board;
  release_all();
  if (!read_board(&board, job.words, job.count)) abort();
  Goal goal = {job.fill, job.taut, job.variant};
  for (size_t i = 0; i < sizeof TACTICS / sizeof *TACTICS; i++) {
    if (strcmp(job.name, TACTICS[i].name)) continue;
    return run_tactic(job, TACTICS[i].run, TACTICS[i].create(&board, goal), new_paths(&board));
  }
  return run_on_draft(job, &board, new_paths(&board));
}

int main(void) {
  Job job;
  while (scanf("%15s %d %d %d %d %d %d", job.name, &job.fill, &job.taut, &job.variant, &job.most, &job.steps,
               &job.count) == 7) {
    job.words = malloc(sizeof(int32_t) * (size_t)job.count + 1);
    for (int i = 0; i < job.count; i++) {
      if (scanf("%d", &job.words[i]) != 1) abort();
    }
    puts(run_job(job) ? "complete" : "partial");
    free(job.words);
  }
  release_all();
  return 0;
}
