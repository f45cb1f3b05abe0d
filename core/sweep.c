/* Depth-first search over tiles. A tile must agree with four that are already laid.
 *
 * West and north: the links must meet.
 *
 * The two cells diagonally above hold the bend rules, used only for taut goals and only where all four links
 * of the 2x2 square exist. The cell inside a bend is linked to neither arm, or the path would not be tight.
 * So it is a dot, a bend of the same kind, or empty. If it is empty and lies below, the bend could flip onto
 * it, which is not taut. A dip whose whole inside is empty could be cut short.
 */
#include "sweep.h"

#define NOT_TILES(tiles) ((Tiles) ~(tiles))
#define AFTER(tile, out, in) (T(tile) & (out) ? (in) : NOT_TILES(in))
#define EACH_TILE(rule) \
  {rule(0), rule(1), rule(2), rule(3),  rule(4),  rule(5), rule(6), \
   rule(7), rule(8), rule(9), rule(10), rule(11), rule(12)}

#define WEST_RULE(tile) AFTER(tile, GO_EAST, GO_WEST)
#define NORTH_RULE(tile) AFTER(tile, GO_SOUTH, GO_NORTH)
#define NW_RULE(tile) \
  ((tile) == SE                                         ? T(SE) | T(DOT_S) | T(DOT_E) \
   : T(tile) & (T(NW) | T(DOT_N) | T(DOT_W) | T(EMPTY)) ? ANY_TILE \
                                                        : NOT_TILES(T(NW)))
#define NE_RULE(tile) \
  ((tile) == SW                                                       ? T(SW) | T(DOT_S) | T(DOT_W) \
   : T(tile) & (T(NE) | T(SLACK_NE) | T(DOT_N) | T(DOT_E) | T(EMPTY)) ? ANY_TILE \
                                                                      : NOT_TILES(T(NE)))

static const Tiles BY_WEST[TILE_COUNT] = EACH_TILE(WEST_RULE), BY_NORTH[TILE_COUNT] = EACH_TILE(NORTH_RULE),
                   BY_NW[TILE_COUNT] = EACH_TILE(NW_RULE), BY_NE[TILE_COUNT] = EACH_TILE(NE_RULE);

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

/* Each cell owns two ends, for a fragment that starts there. */
static inline bool lay(Sweep *s, int32_t at, Tile tile) {
  Spot *spot = s->spots + at;
  const Spot *above = spot - s->stride;
  End own = (End)(s->board->pair_count + 2 * at);
  spot->tile = (uint8_t)tile;
  switch (tile) {
  case DOT_N:
  case DOT_W:
    s->far[own] = spot->colour;
    return join(s, own, tile == DOT_N ? above->south : spot[-1].east);
  case NW:
    if (spot[-1].tile >= SLACK_NE && !spot->unless_nw) return false;
    return join(s, above->south, spot[-1].east);
  case DOT_E:
  case DOT_S:
    s->far[own] = spot->colour;
    spot->east = spot->south = own;
    return true;
  case WE:
    if (spot[-1].tile >= SLACK_NE && above->tile == EMPTY && !spot->unless_nw) spot->tile = SLACK_WE;
    spot->east = spot[-1].east;
    return true;
  case NS:
    spot->south = above->south;
    return true;
  case NE:
    if (above[1].tile == EMPTY && !spot->unless_ne) spot->tile = SLACK_NE;
    spot->east = above->south;
    return true;
  case SW:
    spot->south = spot[-1].east;
    return true;
  case SE:
    s->far[own] = spot->east = (End)(own + 1);
    s->far[own + 1] = spot->south = own;
    return true;
  default:
    return true;
  }
}

/* Every pause is at a choice, so the stack of choices is all the state there is. */
Outcome run_sweep(void *state, int64_t *steps, Paths *found) {
  Sweep local = *(Sweep *)state, *s = &local;
  int64_t left = *steps;
  Outcome outcome = WORKING;
  while (outcome == WORKING && left > 0) {
    if (s->choice_count == 0) {
      outcome = EXHAUSTED;
      break;
    }
    Choice choice = s->choices[--s->choice_count];
    int32_t at = choice.at;
    undo_joins(s, choice.joins);
    for (Tiles tiles = choice.untried; tiles; tiles = options(s->spots + at, s->spots + at - s->stride)) {
      left--;
      Tiles untried = tiles & (Tiles)(tiles - 1);
      s->choices[s->choice_count] = (Choice){(uint16_t)at, untried, s->join_count};
      s->choice_count += untried != 0;
      if (!lay(s, at, (Tile)__builtin_ctz(tiles))) break;
      int32_t next = s->spots[at].next;
      if (next & LINE_END) {
        if (at == s->last) {
          outcome = FOUND;
          break;
        }
        if (knob[10]) { left -= s->width / 2; if (frontier_is_hopeless(state, at)) break; }
      }
      at = next & ~LINE_END;
    }
  }
  s = state;
  s->choice_count = local.choice_count;
  s->join_count = local.join_count;
  s->spent += *steps - left;
  *steps = left;
  if (outcome == FOUND) {
    read_tiles(s, found);
    forget_frontiers_in_use(s);
  }
  return outcome;
}

void *new_sweep(Board *board, Goal goal) {
  Sweep *s = NEW(Sweep, 1);
  *s = (Sweep){.board = board, .goal = goal, .diagonal = goal.variant & 8};
  if (!lay_out(s, board)) return NULL;
  int32_t area = s->width * s->height, first = spot_at(s, 0, 0);
  s->far = NEW(End, board->pair_count + 2 * (s->last + 1));
  s->choices = NEW(Choice, area + 1);
  s->joined = NEW(End, 2 * area);
  s->choices[s->choice_count++] = (Choice){(uint16_t)first, s->spots[first].allowed, 0};
  return s;
}
