/* The sweep's search. A tile must meet the links west and north of it, and obey the bend rule. */
#include "sweep.h"

#define EACH_TILE(rule) \
  {rule(0), rule(1), rule(2), rule(3), rule(4), rule(5), rule(6), rule(7), rule(8), rule(9), rule(10)}

/* What a cell may hold, given the tile on each side that is already laid. */
#define WEST_RULE(tile) (T(tile) & GO_EAST ? GO_WEST : ALL_BUT(GO_WEST))
#define NORTH_RULE(tile) (T(tile) & GO_SOUTH ? GO_NORTH : ALL_BUT(GO_NORTH))
#define NW_RULE(tile) ((tile) == SE ? INSIDE_SE : T(tile) & INSIDE_NW ? ANY_TILE : ALL_BUT(T(NW)))
#define NE_RULE(tile) ((tile) == SW ? INSIDE_SW : T(tile) & INSIDE_NE ? ANY_TILE : ALL_BUT(T(NE)))

static const Tiles BY_WEST[TILE_COUNT] = EACH_TILE(WEST_RULE);
static const Tiles BY_NORTH[TILE_COUNT] = EACH_TILE(NORTH_RULE);
static const Tiles BY_NW[TILE_COUNT] = EACH_TILE(NW_RULE);
static const Tiles BY_NE[TILE_COUNT] = EACH_TILE(NE_RULE);

static inline Tiles options(const Spot *spot, const Spot *above) {
  return spot->allowed & BY_WEST[spot[-1].tile] & BY_NORTH[above->tile] &
         (BY_NW[above[-1].tile] | spot->unless_nw) & (BY_NE[above[1].tile] | spot->unless_ne);
}

/* Two loose ends meet. Returns false if that closes a loop or joins two colours. */
static inline bool join(Sweep *s, End a, End b) {
  End far_a = s->far[a], far_b = s->far[b], colours = (End)s->board->pair_count;
  if (far_a == b || (far_a < colours && far_b < colours && far_a != far_b)) return false;
  s->far[far_a] = far_b;
  s->far[far_b] = far_a;
  s->joined[s->join_count++] = a;
  s->joined[s->join_count++] = b;
  return true;
}

static inline void undo_joins(Sweep *s, int32_t count) {
  while (s->join_count > count) {
    End end = s->joined[--s->join_count];
    s->far[s->far[end]] = end;
  }
}

/* Whether the bends that an SW here forces would run into those of an SE to its left, or turn straight back
 * beside them. The sweep would find that out only many rows later. */
static inline bool runs_collide(const Sweep *s, int32_t at) {
  int32_t run = s->spots[at].sw_run;
  for (int32_t se = s->spots[at].last_se; run && se && at - se <= 2 * run + 1;
       se = s->spots[se - 1].last_se) {
    if (s->spots[se].se_run && at - se <= 2 * s->spots[se].se_run + 1) return true;
  }
  return false;
}

/* Each cell owns two ends, for a fragment that starts there. */
static inline bool lay(Sweep *s, int32_t at, Tile tile) {
  Spot *spot = s->spots + at;
  End north = spot[-s->stride].south, west = spot[-1].east, own = (End)(s->board->pair_count + 2 * at);
  spot->tile = (uint8_t)tile;
  spot->last_se = tile == SE ? (uint16_t)at : spot[-1].last_se;
  spot->east = spot->south = T(tile) & GO_NORTH ? north : T(tile) & GO_WEST ? west : own;
  if (T(tile) & (T(WE) | T(NS) | T(NE) | T(BLANK))) return true;
  if (tile == SW) return !runs_collide(s, at);
  if (tile == NW) return join(s, north, west);
  if (tile == SE) {
    s->far[own] = spot->east = (End)(own + 1);
    s->far[own + 1] = own;
    return true;
  }
  s->far[own] = spot->colour;
  return spot->south == own || join(s, own, spot->south);
}

/* Go on from the latest choice until a tile fails or the board is full, which returns true. */
static inline bool descend(Sweep *s, int64_t *steps) {
  Choice choice = s->choices[--s->choice_count];
  int32_t at = choice.at, last = spot_at(s, s->height - 1, s->width - 1);
  undo_joins(s, choice.joins);
  for (Tiles tiles = choice.untried; tiles; tiles = options(s->spots + at, s->spots + at - s->stride)) {
    --*steps;
    Tiles untried = tiles & (Tiles)(tiles - 1);
    s->choices[s->choice_count] = (Choice){(uint16_t)at, untried, s->join_count};
    s->choice_count += untried != 0;
    if (!lay(s, at, (Tile)__builtin_ctz(tiles))) return false;
    if (at == last) return true;
    at += 1 + s->spots[at].ends_row;
  }
  return false;
}

/* Every pause is at a choice, so the stack of choices is all there is to resume. */
Outcome run_sweep(void *state, int64_t *steps, Paths *found) {
  Sweep sweep = *(Sweep *)state;
  int64_t left = *steps - 1;
  bool full = false;
  while (!full && sweep.choice_count > 0 && left >= 0) full = descend(&sweep, &left);
  *(Sweep *)state = sweep;
  *steps = left;
  if (full) read_tiles(state, found);
  return full ? FOUND : sweep.choice_count > 0 ? WORKING : EXHAUSTED;
}

/* The variant is the orientation. */
void *new_sweep(Board *board, Goal goal) {
  if (!square_grid(board)) return NULL;
  Sweep *s = NEW(Sweep, 1);
  *s = (Sweep){.board = board, .orientation = goal.variant};
  lay_out(s);
  int32_t area = s->width * s->height, first = spot_at(s, 0, 0);
  s->far = NEW_UNSET(End, board->pair_count + 2 * spot_at(s, s->height, 0));
  s->joined = NEW_UNSET(End, 2 * area);
  s->choices = NEW_UNSET(Choice, area + 1);
  s->choices[s->choice_count++] = (Choice){(uint16_t)first, s->spots[first].allowed, 0};
  return s;
}
