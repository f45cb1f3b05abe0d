/* Find another route for one path, with the others left as they are.
 *
 * A path has another route exactly when it has a detour (lemma 2): two of its nodes are joined by a link that
 * it does not use, or by a run of empty nodes. A flood of the empty nodes from each node of the path in turn
 * finds either. Nodes of paths are known here by their place: their index in the paths' words.
 */
#include "core.h"

#define NOWHERE 0 /* No node has this place, for the first word is a count. */

struct Flood {
  const Board *board;
  int32_t *place;      /* By node. NOWHERE if it is empty. */
  int32_t *parent;     /* An empty node's way back to the path, once flooded. */
  int32_t *flooded_by; /* The first place of the latest path to flood it, or NOWHERE. */
  int32_t *queue;
};

typedef struct {
  int32_t from, to;  /* The places where it leaves the path and rejoins it, further on. */
  int32_t last_node; /* Before `to`. Its parents lead back to `from`. */
} Detour;

/* Whether a step from the detour's last node to the place `to` ends it. The path's own link is no detour. */
static bool rejoins(const Paths *paths, Span path, Detour detour) {
  bool is_own_link = detour.last_node == paths[detour.from] && detour.to == detour.from + 1;
  return detour.from < detour.to && detour.to <= path.last && !is_own_link;
}

/* Empty nodes that an earlier place of this path has flooded touch no later one, so they are passed over. */
static bool find_detour(Flood *flood, const Paths *paths, Span path, int32_t from, Detour *detour) {
  int32_t size = 0;
  flood->queue[size++] = paths[from];
  for (int32_t head = 0; head < size; head++) {
    int32_t node = flood->queue[head];
    FOR_ARCS(arc, flood->board, node) {
      *detour = (Detour){from, flood->place[arc->node], node};
      if (rejoins(paths, path, *detour)) return true;
      if (flood->place[arc->node] != NOWHERE || flood->flooded_by[arc->node] == path.first) continue;
      flood->flooded_by[arc->node] = path.first;
      flood->parent[arc->node] = node;
      flood->queue[size++] = arc->node;
    }
  }
  return false;
}

static void take_detour(const Flood *flood, const Paths *paths, Span path, Detour detour, Paths *out) {
  int32_t before = detour.from + 1, added = 0, dropped = detour.to - before;
  for (int32_t node = detour.last_node; node != paths[detour.from]; node = flood->parent[node]) added++;
  COPY(out, paths, before);
  for (int32_t node = detour.last_node, i = added; i > 0; node = flood->parent[node])
    out[before + --i] = node;
  COPY(out + before + added, paths + detour.to, word_count(paths) - detour.to);
  int32_t *total = out, *length = out + path.first - 1;
  *total += added - dropped;
  *length += added - dropped;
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
  FOR_PATHS(path, paths) {
    for (int32_t at = path.first; at <= path.last; at++) flood->place[paths[at]] = at;
  }
  FOR_PATHS(path, paths) {
    for (int32_t from = path.first; from < path.last; from++) {
      Detour detour;
      if (!find_detour(flood, paths, path, from, &detour)) continue;
      take_detour(flood, paths, path, detour, loosened);
      return true;
    }
  }
  return false;
}
