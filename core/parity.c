/* The chessboard count, for hosts that search before Python has made its own (lemma 3).
 *
 * With fill each node has two ends of links, or one if it is a dot. A link between the shades has an end on
 * each, so only links within a shade can make up for a surplus. Each connected part must balance alone.
 */
#include "core.h"

typedef struct {
  const Board *board;
  int8_t *shade; /* 0 until the node is reached. */
  int32_t *part, size;
} Shading;

/* Gather the part around `first`, changing shade at each step. Returns whether every link then does. */
static bool shade_by_steps(Shading *s, int32_t first) {
  bool alternates = true;
  s->shade[first] = LIGHT;
  s->part[0] = first;
  s->size = 1;
  for (int32_t head = 0; head < s->size; head++) {
    int32_t node = s->part[head];
    FOR_ARCS(arc, s->board, node) {
      alternates &= s->shade[arc->node] != s->shade[node];
      if (s->shade[arc->node]) continue;
      s->shade[arc->node] = (int8_t)-s->shade[node];
      s->part[s->size++] = arc->node;
    }
  }
  return alternates;
}

static void shade_by_place(Shading *s) {
  for (int32_t i = 0; i < s->size; i++) s->shade[s->part[i]] = shade_of(s->board, s->part[i]);
}

static bool can_balance(const Shading *s) {
  int32_t surplus = 0, light_ends = 0, dark_ends = 0; /* The last two are of links within a shade. */
  for (int32_t i = 0; i < s->size; i++) {
    int32_t node = s->part[i], *ends = s->shade[node] == LIGHT ? &light_ends : &dark_ends;
    surplus += s->shade[node] * ends_at(s->board, node);
    FOR_ARCS(arc, s->board, node) *ends += s->shade[arc->node] == s->shade[node];
  }
  return -dark_ends <= surplus && surplus <= light_ends;
}

bool is_out_of_balance(Board *board) {
  connect_board(board);
  Shading s = {board, NEW(int8_t, board->node_count), NEW(int32_t, board->node_count), 0};
  for (int32_t node = 0; node < board->node_count; node++) {
    if (s.shade[node]) continue;
    if (!shade_by_steps(&s, node)) shade_by_place(&s);
    if (!can_balance(&s)) return true;
  }
  return false;
}

Outcome run_parity(void *state, int64_t *steps, Paths *found) {
  (void)found;
  Board *board = state;
  *steps -= board->node_count;
  return is_out_of_balance(board) ? EXHAUSTED : GAVE_UP;
}

void *new_parity(Board *board, Goal goal) { return goal.fill ? board : NULL; }
