/* Which tactics race on a board, with what share of the steps, and after how long.
 *
 * Every lineup but the probe's has an exact search, so it ends with the truth whatever the others do.
 */
#include "core.h"

static void enter(Lineup *lineup, Create *create, Run *run, Role role, Goal goal, int32_t share,
                  int64_t wait) {
  ASSERT(lineup->count < MAX_TACTICS);
  lineup->tactics[lineup->count++] = (Tactic){create, run, role, goal, share, wait, NULL};
}

/* The cost of a sweep grows fast with its width, and differs many times over between orientations. */
static void enter_sweeps(Lineup *lineup, const Board *board, Tension tension, int64_t wait) {
  static const int32_t ORIENTATIONS[8] = {0, 3, 2, 1, 4, 7, 6, 5};
  int32_t narrow = board->width > board->height ? 4 : 0;
  int32_t short_side = MIN(board->width, board->height), long_side = MAX(board->width, board->height);
  int32_t count = 4 * long_side > 5 * short_side ? 4 : 8;
  int32_t share = tension == TIGHT ? 16 : 4;
  for (int32_t i = 0; i < count; i++) {
    enter(lineup, new_sweep, run_sweep, FINDER, (Goal){true, tension, ORIENTATIONS[i] ^ narrow}, share, wait);
  }
}

static void enter_growers(Lineup *lineup, const Board *board) {
  for (int32_t first_head = 0; first_head < 15; first_head += 5) {
    enter(lineup, new_grower, run_grower, FINDER, (Goal){true, TIGHT, first_head}, 64, 0);
  }
  /* The tight solutions include the taut ones. */
  enter(lineup, new_grower, run_grower, CENSUS, (Goal){false, TIGHT, 0}, 16, 40000);
  enter(lineup, new_grower, run_grower, EXACT, (Goal){board->fill, SLACK, 0}, 8, 40000);
}

/* The seat is each learner's variant. Further seats leave the sweeps, which do not vary, to the first. */
void line_up(Lineup *lineup, const Board *board, FlMethod method, int32_t seat) {
  *lineup = (Lineup){.seat = seat, .wants_draft = method == FL_PORTFOLIO};
  if (method == FL_GROW) {
    enter_growers(lineup, board);
    return;
  }
  /* Learners wait until the sweeps have spent about what it costs to set one up. */
  int64_t wait = 400 * (int64_t)board->node_count;
  if (method != FL_PROVE) {
    if (seat == 0) enter_sweeps(lineup, board, TIGHT, 0);
    enter(lineup, new_learner, run_learner, FINDER, (Goal){true, TIGHT, seat}, 64, wait);
  }
  if (method == FL_PROBE) return;
  enter(lineup, new_parity, run_parity, REFUTER, (Goal){board->fill, SLACK, 0}, 64, wait / 2);
  enter(lineup, new_learner, run_learner, CENSUS, (Goal){false, TAUT, seat}, 16, 20 * wait);
  /* The exact search is rarely needed while the census stands, and has the field when it falls. */
  int32_t share = seat % 4 == 3 ? 16 : 1;
  enter(lineup, new_learner, run_learner, EXACT, (Goal){board->fill, SLACK, seat}, share, 200 * wait);
  if (method == FL_PROVE) return;
  if (seat == 0) enter_sweeps(lineup, board, SLACK, 20 * wait);
  enter(lineup, new_router, run_router, FINDER, (Goal){false, SLACK, seat}, 2, 20 * wait);
}

/* The first solution that leaves gaps on a board that must be filled. */
void offer_draft(Lineup *lineup, const Board *board, const Paths *draft, int64_t clock) {
  if (!lineup->wants_draft) return;
  lineup->wants_draft = false;
  enter(lineup, NULL, run_inflater, FINDER, (Goal){true, SLACK, 0}, 1, clock);
  lineup->tactics[lineup->count - 1].state = new_inflater(board, draft, (uint32_t)lineup->seat);
}
