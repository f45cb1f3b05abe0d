/* Which tactics race on a board, with what share of the steps, and after how long.
 *
 * Every lineup but the probe's has an exact search, so it ends with the truth whatever the others do.
 */
#include "core.h"

/* A tactic that pays early or never gets less of the time as it goes on: half its share after so many steps.
 */
#define NEARBY_FADE 1000000
#define FILLER_FADE 20000000
#define STANDBY_FADE 2000000

#define CENSUS_SHARE 16
#define FILLER_LEAD 2
#define NEARBY_WAIT 10000000

static Tactic *enter(Lineup *lineup, Create *create, Run *run, Role role, Goal goal, int32_t share,
                     int64_t wait) {
  ASSERT(lineup->count < MAX_TACTICS);
  Tactic *tactic = &lineup->tactics[lineup->count++];
  *tactic = (Tactic){create, run, role, goal, share, wait, NULL, 0, 0};
  return tactic;
}

static Goal goal_of(bool fill, Tension tension, int32_t variant) {
  return (Goal){.fill = fill, .tension = tension, .variant = variant};
}

/* The cost of a sweep grows fast with its width, and differs many times over between orientations. */
static void enter_sweeps(Lineup *lineup, const Board *board, Tension tension, int64_t wait) {
  static const int32_t ORIENTATIONS[8] = {0, 3, 2, 1, 4, 7, 6, 5};
  int32_t narrow = board->width > board->height ? 4 : 0;
  int32_t short_side = MIN(board->width, board->height), long_side = MAX(board->width, board->height);
  int32_t count = 4 * long_side > 5 * short_side ? 4 : 8;
  int32_t share = tension == TIGHT ? 16 : 4;
  for (int32_t i = 0; i < count; i++) {
    enter(lineup, new_sweep, run_sweep, FINDER, goal_of(true, tension, ORIENTATIONS[i] ^ narrow), share,
          wait);
  }
}

static void enter_growers(Lineup *lineup, const Board *board) {
  for (int32_t first_head = 0; first_head < 15; first_head += 5) {
    enter(lineup, new_grower, run_grower, FINDER, goal_of(true, TIGHT, first_head), 64, 0);
  }
  /* The tight solutions include the taut ones. */
  enter(lineup, new_grower, run_grower, CENSUS, goal_of(false, TIGHT, 0), 16, 40000);
  enter(lineup, new_grower, run_grower, EXACT, goal_of(board->fill, SLACK, 0), 8, 40000);
}

/* Learners wait until the sweeps have spent about what it costs to set one up. */
static int64_t setting_up(const Board *board) { return 400 * (int64_t)board->node_count; }

/* The seat is each learner's variant. Further seats leave the sweeps, which do not vary, to the first. */
void line_up(Lineup *lineup, const Board *board, FlMethod method, int32_t seat) {
  bool is_eager = method == FL_EAGER, seeks_fillings = (method == FL_PORTFOLIO || is_eager) && board->fill;
  *lineup = (Lineup){.seat = seat, .wants_draft = seeks_fillings, .wants_solution = seeks_fillings};
  if (method == FL_GROW) {
    enter_growers(lineup, board);
    return;
  }
  int64_t wait = setting_up(board);
  if (method != FL_PROVE) {
    if (seat == 0) enter_sweeps(lineup, board, TIGHT, 0);
    enter(lineup, new_learner, run_learner, FINDER, goal_of(true, TIGHT, seat), 64, wait);
  }
  if (method == FL_PROBE) return;
  enter(lineup, new_parity, run_parity, REFUTER, goal_of(board->fill, SLACK, 0), 64, wait / 2);
  Goal census = {
      .tension = TAUT, .division = seat == 0 ? LEADS : HELPS, .variant = seat, .is_eager = is_eager};
  enter(lineup, new_learner, run_learner, CENSUS, census, CENSUS_SHARE, is_eager ? 0 : 20 * wait);
  /* The exact search is rarely needed while the census stands, and has the field when it falls. */
  Tactic *exact =
      enter(lineup, new_learner, run_learner, EXACT, goal_of(board->fill, SLACK, seat), 1, 200 * wait);
  exact->goal.is_eager = is_eager;
  if (!board->fill) exact->fade = STANDBY_FADE; /* Here the census falls only to a second solution. */
  if (method == FL_PROVE) return;
  if (seat == 0) enter_sweeps(lineup, board, SLACK, 20 * wait);
  enter(lineup, new_router, run_router, FINDER, goal_of(false, SLACK, seat), 2, 20 * wait);
}

/* The first solution that leaves gaps on a board that must be filled. */
void offer_draft(Lineup *lineup, const Board *board, const Paths *draft, int64_t clock) {
  if (!lineup->wants_draft) return;
  lineup->wants_draft = false;
  Paths *kept = new_paths(board);
  COPY(kept, draft, word_count(draft));
  Goal goal = {.fill = true, .variant = lineup->seat, .start = kept};
  enter(lineup, new_filler, run_filler, FINDER, goal, FILLER_LEAD, clock)->fade =
      FILLER_FADE * bulk_of(board);
}

/* The first solution, which must last. The learners lean towards it. A second filling is mostly a small
 * change to the first, which a search nearby finds sooner still; most proofs are over before that begins. */
void offer_solution(Lineup *lineup, const Board *board, const Paths *known, int64_t clock) {
  for (Tactic *tactic = lineup->tactics; tactic < lineup->tactics + lineup->count; tactic++) {
    if (tactic->role == FINDER || tactic->run != run_learner || tactic->goal.start) continue;
    tactic->goal.start = known;
    if (tactic->state) lean_towards(tactic->state, known);
  }
  if (!lineup->wants_solution) return;
  lineup->wants_solution = false;
  Goal goal = {.fill = true, .variant = lineup->seat, .start = known};
  int64_t wait = NEARBY_WAIT + 30 * setting_up(board);
  enter(lineup, new_nearby, run_nearby, FINDER, goal, 8, clock + wait)->fade = NEARBY_FADE;
}

/* The census has fallen, and the exact search takes its place. A filler keeps its lead over that. */
void promote_exact(Lineup *lineup, int64_t clock) {
  for (Tactic *tactic = lineup->tactics; tactic < lineup->tactics + lineup->count; tactic++) {
    if (tactic->run == run_filler) tactic->share = FILLER_LEAD * CENSUS_SHARE;
    if (tactic->role != EXACT) continue;
    tactic->share = CENSUS_SHARE;
    tactic->clock = MIN(tactic->clock, clock);
    tactic->fade = 0;
  }
}

void charge(Tactic *tactic, int64_t steps) {
  tactic->spent += steps;
  int64_t times = tactic->fade ? 1 + tactic->spent / tactic->fade : 1;
  tactic->clock += times * steps * FULL_SHARE / tactic->share;
}
