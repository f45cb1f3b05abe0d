/* Turn a draft, which is a solution but for its gaps, into a filling. It only ever finds.
 *
 * Inflating closes nearly every gap. One that is trapped between paths is then mended: the ground around it
 * is solved afresh, with the gap closed or moved. If that stops helping, the draft winds the wrong way for a
 * filling, and a learner makes another.
 */
#include "part.h"

#define INFLATING_A_NODE 40 /* Steps between two mendings, but no more than the next for each gap. */
#define INFLATING_A_GAP 4000
#define MENDING_BUDGET 300000
#define MENDINGS_A_DRAFT 40
#define SMALLEST_PATCH 16
#define LARGEST_PATCH 320
#define PLACES_FOR_A_GAP 4
#define DRAWS_FOR_A_PLACE 8

typedef enum { INFLATING, MENDING, DRAFTING } Stage;

typedef struct {
  Board *board;
  Stage stage;
  int64_t stage_left; /* Steps, while inflating. */
  int32_t mendings;
  Inflater *inflater;
  Part *part;
  void *drafter; /* Null until it is needed, for it may take the memory that mending needs. */
  Goal drafting;
  bool is_out_of_drafts;
  Paths *draft;
} Filler;

static void start_inflating(Filler *f) {
  f->stage = INFLATING;
  f->stage_left =
      MIN(INFLATING_A_NODE * f->board->node_count, INFLATING_A_GAP * (1 + count_gaps(f->inflater)));
}

static int32_t distance(const Board *board, int32_t a, int32_t b) {
  int32_t down = board->cell[a] / board->width - board->cell[b] / board->width;
  int32_t right = board->cell[a] % board->width - board->cell[b] % board->width;
  return MAX(down, -down) + MAX(right, -right);
}

/* The nearest gap of the other shade, with which this one could be closed. Failing that, itself. */
static int32_t find_partner(const Part *part, int32_t gap) {
  const Board *board = part->board;
  int32_t partner = gap;
  for (int32_t node = 0; node < board->node_count; node++) {
    if (part->path_at[node].first != NONE || shade_of(board, node) == shade_of(board, gap)) continue;
    if (partner == gap || distance(board, gap, node) < distance(board, gap, partner)) partner = node;
  }
  return partner;
}

/* A node in the patch's outer half, on the side of `target`. */
static int32_t place_towards(Part *part, int32_t target) {
  int32_t inner_half = part->freed_count / 2, best = NONE;
  for (int32_t draws = 0; draws < DRAWS_FOR_A_PLACE; draws++) {
    int32_t node = part->freed[inner_half + roll(&part->random, part->freed_count - inner_half)];
    if (best == NONE || distance(part->board, node, target) < distance(part->board, best, target))
      best = node;
  }
  return best;
}

/* If the chessboard count forbids closing the patch's gaps, ask for a gap on its rim, nearer to another. */
static void start_mending(Filler *f) {
  Part *part = f->part;
  f->stage = MENDING;
  write_inflated(f->inflater, f->draft);
  base_part_on(part, f->draft);
  int32_t gap = any_gap(f->inflater), partner = find_partner(part, gap), left_empty = NONE;
  int32_t size = SMALLEST_PATCH + roll(&part->random, LARGEST_PATCH - SMALLEST_PATCH);
  for (int32_t tries = 0; tries <= PLACES_FOR_A_GAP; tries++) {
    choose_part(part, PATCH, gap, size);
    if (start_part(part, left_empty, MENDING_BUDGET)) return;
    left_empty = place_towards(part, partner);
  }
}

/* A large board has more gaps, and they have further to go. */
static int32_t mendings_a_draft(const Board *board) {
  return MENDINGS_A_DRAFT * bulk_of(board) * bulk_of(board);
}

static Outcome inflate(Filler *f, int64_t *steps, Paths *found) {
  int64_t turn = MIN(*steps, f->stage_left), left = turn;
  Outcome outcome = run_inflater(f->inflater, &left, found);
  *steps -= turn - left;
  f->stage_left -= turn - left;
  if (f->stage_left > 0) return outcome;
  if (any_gap(f->inflater) == NONE) {
    start_inflating(f);
  } else if (++f->mendings % mendings_a_draft(f->board) == 0 && !f->is_out_of_drafts) {
    f->stage = DRAFTING;
  } else {
    start_mending(f);
  }
  return outcome;
}

static Outcome draft_anew(Filler *f, int64_t *steps, Paths *found) {
  if (!f->drafter) f->drafter = new_learner(f->board, f->drafting);
  Outcome outcome = f->drafter ? run_learner(f->drafter, steps, found) : GAVE_UP;
  f->is_out_of_drafts = outcome == EXHAUSTED || outcome == GAVE_UP;
  return outcome;
}

/* Mending and drafting both end with inflating, from what they have found if anything. */
static Outcome redraw(Filler *f, int64_t *steps, Paths *found) {
  Outcome outcome = f->stage == MENDING ? run_part(f->part, steps, found) : draft_anew(f, steps, found);
  if (outcome == WORKING) return WORKING;
  if (outcome == FOUND) load_draft(f->inflater, found);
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
  *f = (Filler){.board = board,
                .inflater = new_inflater(board, (uint32_t)goal.variant),
                .part = part,
                .drafting = {.tension = TAUT, .variant = goal.variant + 1, .is_draft = true},
                .draft = new_paths(board)};
  load_draft(f->inflater, goal.start);
  start_inflating(f);
  return f;
}
