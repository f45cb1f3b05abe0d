/* The sweep's search: depth first, on the first cell in its order that still has a choice. */
#include "sweep.h"

static int32_t swept_at(const Sweep *s, Choice choice) {
  return s->origin + choice.row * s->row_step + choice.column * s->column_step;
}

/* Returns false if every cell is settled. */
static bool choose(Sweep *s) {
  Choice choice = s->choice_count ? s->choices[s->choice_count - 1] : (Choice){0};
  for (; choice.row < s->rows; choice.row++, choice.column = 0) {
    for (; choice.column < s->columns; choice.column++) {
      Spot spot = s->spots[swept_at(s, choice)];
      choice.tile = spot.tiles & (Tiles)-spot.tiles;
      if (choice.tile == spot.tiles) continue;
      choice.changes = s->change_count;
      s->choices[s->choice_count++] = choice;
      change(s, swept_at(s, choice), (Spot){choice.tile, spot.colour});
      return true;
    }
  }
  return false;
}

/* Take the latest choice back, and rule its tile out. */
static void reject_choice(Sweep *s) {
  Choice choice = s->choices[--s->choice_count];
  while (s->change_count > choice.changes) {
    Change undone = s->changes[--s->change_count];
    s->spots[undone.at] = undone.before;
  }
  s->propagated = s->change_count;
  Spot spot = s->spots[swept_at(s, choice)];
  change(s, swept_at(s, choice), (Spot){spot.tiles ^ choice.tile, spot.colour});
}

Outcome run_sweep(void *state, int64_t *steps, Paths *found) {
  Sweep *s = state;
  for (; *steps > 0; --*steps) {
    if (s->stuck && s->choice_count == 0) return EXHAUSTED;
    if (s->stuck) reject_choice(s);
    s->stuck = !narrow(s, steps);
    if (s->stuck || choose(s)) continue;
    s->stuck = true;
    read_tiles(s, found);
    /* Tiles can also close into a stray loop, which the paths then miss. */
    if (covers_board(s->board, found)) return FOUND;
  }
  return WORKING;
}

/* The orientation's three bits mirror the columns, mirror the rows, and swap the two. */
static void orient(Sweep *s, int32_t orientation) {
  int32_t width = s->board->width, height = s->board->height;
  bool mirror_x = orientation & 1, mirror_y = orientation & 2, swap = orientation & 4;
  int32_t across = mirror_x ? -1 : 1, down = mirror_y ? -s->stride : s->stride;
  s->origin = spot_at(s, mirror_y ? height - 1 : 0, mirror_x ? width - 1 : 0);
  s->rows = swap ? width : height;
  s->columns = swap ? height : width;
  s->row_step = swap ? across : down;
  s->column_step = swap ? down : across;
}

void *new_sweep(Board *board, Goal goal) {
  if (!square_grid(board)) return NULL;
  int32_t down = board->width + 1, count = (board->height + 2) * down + 2;
  Sweep *s = NEW_UNSET(Sweep, 1);
  *s = (Sweep){.board = board,
               .when_equal = must_be_tight(goal) ? 0 : ANY_TILE,
               .stride = down,
               .offsets = {-down, -1, 1, down, -down - 1, -down + 1, down - 1, down + 1},
               .spots = NEW(Spot, count),
               .ties = NEW(uint8_t, count),
               /* A cell changes once to start, once for its colour, and once for each tile that it loses. */
               .changes = NEW_UNSET(Change, 8 * count),
               .latest = NEW_UNSET(int32_t, count),
               .choices = NEW_UNSET(Choice, count)};
  orient(s, goal.variant);
  s->stuck = !lay_out(s);
  return s;
}
