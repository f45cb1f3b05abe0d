/* Look for a second solution near the first, in one part of the board after another. It only ever finds.
 *
 * Parts grow while they are settled within a budget, and shrink when they are not.
 */
#include "part.h"

#define FIRST_SIZE 40
#define LEAST_BUDGET 50000
#define BUDGET_SHARE 30 /* Beyond the least, a part may take this fraction of the steps so far. */

typedef struct {
  Part *part;
  Shape shape;
  int32_t sizes[2]; /* By shape, in nodes. */
  int64_t spent;
} Nearby;

static void try_another_part(Nearby *n) {
  Part *part = n->part;
  n->shape = n->shape == PATCH ? WHOLE_PATHS : PATCH;
  choose_part(part, n->shape, roll(&part->random, part->board->node_count), n->sizes[n->shape]);
  start_part(part, NONE, LEAST_BUDGET + n->spent / BUDGET_SHARE);
}

static void resize(Nearby *n, bool was_settled) {
  int32_t *size = &n->sizes[n->shape];
  *size = was_settled ? MIN(*size + 1 + *size / 16, n->part->board->node_count) : *size - *size / 4;
}

Outcome run_nearby(void *state, int64_t *steps, Paths *found) {
  Nearby *n = state;
  while (*steps > 0) {
    int64_t before = *steps;
    Outcome outcome = run_part(n->part, steps, found);
    n->spent += before - *steps;
    if (outcome == FOUND && !same_paths(found, n->part->known)) return FOUND;
    if (outcome != EXHAUSTED && outcome != GAVE_UP) continue;
    resize(n, outcome == EXHAUSTED);
    try_another_part(n);
  }
  return WORKING;
}

void *new_nearby(Board *board, Goal goal) {
  connect_board(board);
  Part *part = new_part(board, (uint32_t)goal.variant);
  if (!part) return NULL;
  Nearby *n = NEW(Nearby, 1);
  *n = (Nearby){part, PATCH, {FIRST_SIZE, FIRST_SIZE}, 0};
  base_part_on(part, goal.start);
  try_another_part(n);
  return n;
}
