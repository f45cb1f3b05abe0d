/* Read the host's words into a board. */
#include "core.h"

#define MAX_SIDE 100
#define MAX_LANES 3

static bool all_below(const int32_t *values, int32_t count, int32_t limit) {
  uint32_t largest = 0;
  for (int32_t i = 0; i < count; i++) largest = MAX(largest, (uint32_t)values[i]);
  return count == 0 || largest < (uint32_t)limit;
}

static bool place_dots(Board *board) {
  board->pair_at = NEW_UNSET(int32_t, board->node_count);
  SET_NONE(board->pair_at, board->node_count);
  for (int32_t dot = 0; dot < 2 * board->pair_count; dot++) {
    if (board->pair_at[board->dots[dot]] != NONE) return false;
    board->pair_at[board->dots[dot]] = dot / 2;
  }
  return true;
}

bool read_board(Board *board, const int32_t *words, int32_t count) {
  if (count < 6 || !all_below(words, 2, MAX_SIDE + 1) || !all_below(words + 2, 2, count)) return false;
  *board = (Board){.width = words[0], .height = words[1], .node_count = words[2], .link_count = words[3]};
  int32_t area = board->width * board->height;
  int32_t rules = 4 + board->node_count + 2 * board->link_count;
  if (board->node_count > MAX_LANES * area || rules + 2 > count) return false;
  board->cell = words + 4;
  board->links = board->cell + board->node_count;
  board->fill = words[rules] != 0;
  board->pair_count = words[rules + 1];
  board->dots = words + rules + 2;
  if (board->pair_count < 1 || count - rules - 2 != 2 * (int64_t)board->pair_count) return false;
  return all_below(board->cell, board->node_count, area) &&
         all_below(board->links, 2 * board->link_count, board->node_count) &&
         all_below(board->dots, 2 * board->pair_count, board->node_count) && place_dots(board);
}

/* Most published boards are solved before any tactic needs the arcs, so they are built on demand. */
void connect_board(Board *board) {
  if (board->arcs) return;
  int32_t *first = board->first_arc = NEW(int32_t, board->node_count + 2);
  board->arcs = NEW_UNSET(Arc, 2 * board->link_count);
  for (int32_t end = 0; end < 2 * board->link_count; end++) first[board->links[end] + 2]++;
  for (int32_t node = 0; node < board->node_count; node++) first[node + 2] += first[node + 1];
  for (int32_t end = 0; end < 2 * board->link_count; end++) {
    board->arcs[first[board->links[end] + 1]++] = (Arc){board->links[end ^ 1], end / 2};
  }
}

int32_t link_between(const Board *board, int32_t a, int32_t b) {
  FOR_ARCS(arc, board, a) {
    if (arc->node == b) return arc->link;
  }
  return NONE;
}

static Grid *find_grid(const Board *board) {
  Grid *grid = NEW(Grid, 1);
  int32_t area = board->width * board->height;
  grid->open = NEW(uint8_t, area);
  grid->node = NEW_UNSET(int32_t, area);
  SET_NONE(grid->node, area);
  for (int32_t node = 0; node < board->node_count; node++) {
    if (grid->node[board->cell[node]] != NONE) return grid;
    grid->node[board->cell[node]] = node;
  }
  for (int32_t link = 0; link < board->link_count; link++) {
    int32_t a = board->cell[board->links[2 * link]], b = board->cell[board->links[2 * link + 1]];
    bool down = b - a == board->width;
    if (!down && b - a != 1) return grid;
    grid->open[a] |= down ? SOUTH : EAST;
    grid->open[b] |= down ? NORTH : WEST;
  }
  for (int32_t cell = 0; cell < area; cell += board->width) {
    if (grid->open[cell] & WEST) return grid;
  }
  grid->is_square = true;
  return grid;
}

const Grid *square_grid(Board *board) {
  if (!board->grid) board->grid = find_grid(board);
  return board->grid->is_square ? board->grid : NULL;
}
