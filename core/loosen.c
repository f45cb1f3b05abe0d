/* Find another route for one path, with the others left as they are.
 *
 * A path has another route exactly when two of its nodes are joined by a link that it does not use, or by a
 * run of empty nodes. A flood of the empty nodes from each node of the path in turn finds either.
 */
#include "core.h"

struct Flood {
  const Board *board;
  int32_t *place;  /* A used node's index in the paths' words, or 0. */
  int32_t *parent; /* An empty node's way back to the path, once flooded. */
  int32_t *flooded_by;
  int32_t *queue;
};

/* Look for a way from the path's node at `from` to a later one. Returns the last node before it, or NONE. */
static int32_t find_detour(Flood *flood, const Paths *paths, int32_t path, int32_t from, int32_t *to) {
  int32_t size = 0;
  flood->queue[size++] = paths[from];
  for (int32_t head = 0; head < size; head++) {
    int32_t node = flood->queue[head];
    FOR_ARCS(arc, flood->board, node) {
      *to = flood->place[arc->node];
      if (*to > from + (head == 0) && *to <= path + paths[path]) return node;
      if (*to != 0 || flood->flooded_by[arc->node] == path) continue;
      flood->flooded_by[arc->node] = path;
      flood->parent[arc->node] = node;
      flood->queue[size++] = arc->node;
    }
  }
  return NONE;
}

static void splice(const Flood *flood, const Paths *paths, int32_t from, int32_t last, int32_t to,
                   Paths *out) {
  int32_t length = 0;
  for (int32_t node = last; node != paths[from]; node = flood->parent[node]) length++;
  COPY(out, paths, from + 1);
  for (int32_t node = last, i = length; i > 0; node = flood->parent[node]) out[from + i--] = node;
  COPY(out + from + length + 1, paths + to, paths[0] + 1 - to);
  out[0] += length - (to - from - 1);
}

Flood *new_flood(Board *board) {
  int32_t count = board->node_count;
  Flood *flood = NEW(Flood, 1);
  *flood = (Flood){board, NEW(int32_t, count), NEW(int32_t, count), NEW(int32_t, count), NEW(int32_t, count)};
  connect_board(board);
  return flood;
}

bool loosen(Flood *flood, const Paths *paths, Paths *loosened) {
  CLEAR(flood->place, flood->board->node_count);
  CLEAR(flood->flooded_by, flood->board->node_count);
  for (int32_t path = 1; path <= paths[0]; path += paths[path] + 1) {
    for (int32_t at = path + 1; at <= path + paths[path]; at++) flood->place[paths[at]] = at;
  }
  for (int32_t path = 1; path <= paths[0]; path += paths[path] + 1) {
    for (int32_t from = path + 1; from < path + paths[path]; from++) {
      int32_t to, last = find_detour(flood, paths, path, from, &to);
      if (last == NONE) continue;
      splice(flood, paths, from, last, to, loosened);
      loosened[path] += loosened[0] - paths[0];
      return true;
    }
  }
  return false;
}
