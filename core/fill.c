/* Turn a draft, which is a solution but for its gaps, into a filling. It only ever finds.
 *
 * Inflating closes nearly every gap. One that is trapped between paths is then mended: the ground around it
 * is solved afresh, with the gap closed or moved. If that stops helping, the draft winds the wrong way for a
 * filling, and a learner makes another.
 */
#include "part.h"

#define INFLATING_A_NODE 40 /* Steps between two mendings. */
#define MENDING_BUDGET 300000
#define MENDINGS_A_DRAFT 40
#define SMALLEST_PATCH 16
#define LARGEST_PATCH 320
#define PLACES_FOR_A_GAP 4

typedef enum { INFLATING, MENDING, DRAFTING } Stage;

typedef struct {
  const Board *board;
  Stage stage;
  int64_t stage_left; /* Steps, while inflating. */
  int32_t mendings;
  Inflater *inflater;
  Part *part;
  void *drafter;
  Paths *draft;
} Filler;

static void start_inflating(Filler *f) {
  f->stage = INFLATING;
  f->stage_left = INFLATING_A_NODE * (int64_t)f->board->node_count;
}

/* If the chessboard count forbids closing the patch's gaps, ask for a gap on its rim, nearer to another. */
static void start_mending(Filler *f) {
  Part *part = f->part;
  f->stage = MENDING;
  write_inflated(f->inflater, f->draft);
  base_part_on(part, f->draft);
  int32_t gap = any_gap(f->inflater), left_empty = NONE;
  int32_t size = SMALLEST_PATCH + roll(&part->random, LARGEST_PATCH - SMALLEST_PATCH);
  for (int32_t tries = 0; tries <= PLACES_FOR_A_GAP; tries++) {
    choose_part(part, PATCH, gap, size);
    if (start_part(part, left_empty, MENDING_BUDGET)) return;
    int32_t inner_half = part->freed_count / 2;
    left_empty = part->freed[inner_half + roll(&part->random, part->freed_count - inner_half)];
  }
}

static Outcome inflate(Filler *f, int64_t *steps, Paths *found) {
  int64_t turn = MIN(*steps, f->stage_left), left = turn;
  Outcome outcome = run_inflater(f->inflater, &left, found);
  *steps -= turn - left;
  f->stage_left -= turn - left;
  if (f->stage_left > 0) return outcome;
  if (any_gap(f->inflater) == NONE) {
    start_inflating(f);
  } else if (++f->mendings % MENDINGS_A_DRAFT == 0 && f->drafter) {
    f->stage = DRAFTING;
  } else {
    start_mending(f);
  }
  return outcome;
}

/* Mending and drafting both end with inflating, from what they have found if anything. */
static Outcome redraw(Filler *f, int64_t *steps, Paths *found) {
  Outcome outcome =
      f->stage == MENDING ? run_part(f->part, steps, found) : run_learner(f->drafter, steps, found);
  if (outcome == WORKING) return WORKING;
  if (outcome == FOUND) load_draft(f->inflater, found);
  if (outcome != FOUND && f->stage == DRAFTING) f->drafter = NULL;
  start_inflating(f);
  return outcome == FOUND && covers_board(f->board, found) ? FOUND : WORKING;
}

Outcome run_filler(void *state, int64_t *steps, Paths *found) {
  Filler *f = state;
  Outcome outcome = WORKING;
  while (outcome == WORKING && *steps > 0)
    outcome = (f->stage == INFLATING ? inflate : redraw)(f, steps, found);
  return outcome;
}

void *new_filler(Board *board, Goal goal) {
  connect_board(board);
  Part *part = new_part(board, (uint32_t)goal.variant);
  if (!part) return NULL;
  Filler *f = NEW(Filler, 1);
  *f = (Filler){
      .board = board,
      .inflater = new_inflater(board, (uint32_t)goal.variant),
      .part = part,
      .drafter = new_learner(board, (Goal){.tension = TAUT, .variant = goal.variant + 1, .is_draft = true}),
      .draft = new_paths(board)};
  load_draft(f->inflater, goal.start);
  start_inflating(f);
  return f;
}
