/* Fill a roomy board by bulging the paths of a solution that leaves gaps. It only ever finds.
 *
 * Each move takes an empty node and runs a neighbouring path through it, in place of a short stretch. A bulge
 * uses up empty nodes. The other moves free as many as they take, or rarely more, so that the last gaps
 * wander until they meet.
 */
#include "core.h"

#define LONGEST_STRETCH 4
#define SETBACK_ODDS 32

struct Inflater {
  const Board *board;
  int32_t *beside[2]; /* By node: the one before it on its path and the one after, or NONE. */
  int32_t *gaps, *gap_index, gap_count;
  uint32_t random;
};

static bool is_gap(const Inflater *f, int32_t node) { return f->gap_index[node] != NONE; }

static void open_gap(Inflater *f, int32_t node) {
  f->gap_index[node] = f->gap_count;
  f->gaps[f->gap_count++] = node;
}

/* Make `to` follow `from`, going the given way along the path. */
static void attach(Inflater *f, int32_t from, int32_t to, int32_t way) {
  f->beside[way][from] = to;
  f->beside[!way][to] = from;
  if (!is_gap(f, to)) return;
  int32_t moved = f->gaps[f->gap_index[to]] = f->gaps[--f->gap_count];
  f->gap_index[moved] = f->gap_index[to];
  f->gap_index[to] = NONE;
}

/* A second empty node that leads from `gap` to `to`, or NONE. */
static int32_t stepping_stone(const Inflater *f, int32_t gap, int32_t to) {
  FOR_ARCS(arc, f->board, gap) {
    if (is_gap(f, arc->node) && link_between(f->board, arc->node, to) != NONE) return arc->node;
  }
  return NONE;
}

static void bulge(Inflater *f, int32_t from, int32_t gap, int32_t way) {
  int32_t to = f->beside[way][from];
  for (int32_t dropped = 0; dropped < LONGEST_STRETCH && to != NONE; dropped++, to = f->beside[way][to]) {
    int32_t last = link_between(f->board, gap, to) != NONE ? gap : stepping_stone(f, gap, to);
    if (last == NONE) continue;
    if (dropped > 1 + (last != gap) && next_random(&f->random) % SETBACK_ODDS) return;
    for (int32_t node = f->beside[way][from]; node != to; node = f->beside[way][node]) open_gap(f, node);
    attach(f, from, gap, way);
    if (last != gap) attach(f, gap, last, way);
    attach(f, last, to, way);
    return;
  }
}

/* Pull in a bulge that starts at `from`, to make room around a gap that could not move. */
static void flatten(Inflater *f, int32_t from, int32_t way) {
  int32_t first = f->beside[way][from], second = first == NONE ? NONE : f->beside[way][first];
  int32_t to = second == NONE ? NONE : f->beside[way][second];
  if (to == NONE || link_between(f->board, from, to) == NONE) return;
  open_gap(f, first);
  open_gap(f, second);
  attach(f, from, to, way);
}

static int32_t any_neighbour(Inflater *f, int32_t node) {
  const int32_t *first = f->board->first_arc + node;
  uint32_t count = (uint32_t)(first[1] - first[0]);
  return count ? f->board->arcs[first[0] + (int32_t)(next_random(&f->random) % count)].node : node;
}

int32_t count_gaps(const Inflater *f) { return f->gap_count; }

int32_t any_gap(Inflater *f) { return f->gap_count ? f->gaps[roll(&f->random, f->gap_count)] : NONE; }

static void move(Inflater *f) {
  int32_t gap = any_gap(f), from = any_neighbour(f, gap);
  uint32_t bits = next_random(&f->random) >> 8;
  bool setback = (bits >> 1) % SETBACK_ODDS == 0;
  if (setback) from = any_neighbour(f, from);
  if (is_gap(f, from)) return;
  if (setback) {
    flatten(f, from, bits & 1);
  } else {
    bulge(f, from, gap, bits & 1);
  }
}

void write_inflated(const Inflater *f, Paths *found) {
  int32_t size = 0;
  for (int32_t pair = 0; pair < f->board->pair_count; pair++) {
    int32_t start = ++size;
    for (int32_t node = f->board->dots[2 * pair]; node != NONE; node = f->beside[1][node])
      found[++size] = node;
    found[start] = size - start;
  }
  found[0] = size;
}

Outcome run_inflater(Inflater *f, int64_t *steps, Paths *found) {
  /* After a solution, open a gap somewhere: closing it again may give another. */
  for (; f->gap_count == 0 && *steps > 0; *steps -= 4) {
    uint32_t bits = next_random(&f->random);
    flatten(f, (int32_t)((bits >> 1) % (uint32_t)f->board->node_count), bits >> 23);
  }
  if (f->gap_count == 0) return WORKING;
  for (; f->gap_count > 0 && *steps > 0; *steps -= 4) move(f);
  if (f->gap_count > 0) return WORKING;
  *steps -= f->board->node_count;
  write_inflated(f, found);
  return FOUND;
}

void load_draft(Inflater *f, const Paths *draft) {
  f->gap_count = 0;
  for (int32_t node = 0; node < f->board->node_count; node++) {
    f->beside[0][node] = f->beside[1][node] = NONE;
    f->gap_index[node] = NONE;
    if (f->board->pair_at[node] == NONE) open_gap(f, node);
  }
  FOR_PATHS(path, draft) {
    for (int32_t at = path.first; at < path.last; at++) attach(f, draft[at], draft[at + 1], 1);
  }
}

Inflater *new_inflater(const Board *board, uint32_t seed) {
  int32_t count = board->node_count;
  Inflater *f = NEW(Inflater, 1);
  *f = (Inflater){
      board, {NEW(int32_t, count), NEW(int32_t, count)}, NEW(int32_t, count), NEW(int32_t, count), 0, seed};
  return f;
}
