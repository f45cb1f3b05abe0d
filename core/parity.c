/* The chessboard count, for hosts that search before Python has made its own (lemma 3).
 *
 * Where every link joins a light node to a dark one, links have as many light ends as dark. With fill each
 * node has two ends, or one if it is a dot. Each connected part must balance alone.
 */
#include "core.h"

/* Shade the part around `first`. Returns false if it has two shades and they do not balance. */
static bool part_balances(const Board *board, int32_t first, int8_t *shade, int32_t *queue) {
  int32_t size = 0, surplus = 0;
  bool two_shades = true;
  shade[first] = 1;
  queue[size++] = first;
  for (int32_t head = 0; head < size; head++) {
    int32_t node = queue[head];
    surplus += shade[node] * (board->pair_at[node] == NONE ? 2 : 1);
    FOR_ARCS(arc, board, node) {
      two_shades &= shade[arc->node] != shade[node];
      if (shade[arc->node]) continue;
      shade[arc->node] = (int8_t)-shade[node];
      queue[size++] = arc->node;
    }
  }
  return !two_shades || surplus == 0;
}

Outcome run_parity(void *state, int64_t *steps, Paths *found) {
  (void)found;
  const Board *board = state;
  int8_t *shade = NEW(int8_t, board->node_count);
  int32_t *queue = NEW(int32_t, board->node_count);
  *steps -= board->node_count;
  for (int32_t node = 0; node < board->node_count; node++) {
    if (!shade[node] && !part_balances(board, node, shade, queue)) return EXHAUSTED;
  }
  return GAVE_UP;
}

void *new_parity(Board *board, Goal goal) {
  connect_board(board);
  return goal.fill ? board : NULL;
}
