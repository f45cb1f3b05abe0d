/* Choose a part, write it out as a board of its own, and put its solutions back (see part.h). */
#include "part.h"

#define SCRATCH_A_NODE ((size_t)16 << 10)
#define MOST_SCRATCH ((size_t)16 << 20)
#define MEMORY_FOR_PROOFS ((size_t)32 << 20) /* With less left, no part is tried. */
#define TRIES_A_NODE 16                      /* A part may be unable to grow to its size. */

static void set_free(Part *p, int32_t node) {
  if (p->is_free[node]) return;
  p->is_free[node] = true;
  p->freed[p->freed_count++] = node;
}

static void free_path_at(Part *p, int32_t node) {
  Span path = p->path_at[node];
  if (p->is_free[node]) return;
  set_free(p, node);
  for (int32_t at = path.first; at != NONE && at <= path.last; at++) set_free(p, p->known[at]);
}

void choose_part(Part *p, Shape shape, int32_t centre, int32_t size) {
  void (*free_more)(Part *, int32_t) = shape == PATCH ? set_free : free_path_at;
  CLEAR(p->is_free, p->board->node_count);
  p->freed_count = 0;
  free_more(p, centre);
  for (int32_t tries = 0; p->freed_count < size && tries < TRIES_A_NODE * size; tries++) {
    int32_t index = shape == PATCH ? MIN(tries, p->freed_count - 1) : roll(&p->random, p->freed_count);
    FOR_ARCS(arc, p->board, p->freed[index]) free_more(p, arc->node);
  }
}

/* A stretch of one node cannot change, and is left out of the part. */
static int32_t find_stretches(Part *p) {
  int32_t count = 0;
  FOR_PATHS(path, p->known) {
    for (int32_t first = path.first, last; first <= path.last; first = last + 1) {
      last = first;
      if (!p->is_free[p->known[first]]) continue;
      while (last < path.last && p->is_free[p->known[last + 1]]) last++;
      if (last == first) p->is_free[p->known[first]] = false;
      if (last > first) p->stretches[count++] = (Span){first, last};
    }
  }
  return count;
}

/* Write the part as a host would. Returns false if it has no pair. */
static bool cut_out_part(Part *p, int32_t pairs) {
  const Board *board = p->board;
  int32_t nodes = 0, links = 0, size = 4;
  int32_t *words = NEW_UNSET(int32_t, 6 + board->node_count + 2 * board->link_count + 2 * pairs);
  for (int32_t node = 0; node < board->node_count; node++) {
    if (!p->is_free[node]) continue;
    p->outer[p->inner[node] = nodes++] = node;
    words[size++] = board->cell[node];
  }
  for (const int32_t *ends = board->links; ends < board->links + 2 * board->link_count; ends += 2) {
    if (!p->is_free[ends[0]] || !p->is_free[ends[1]]) continue;
    words[size++] = p->inner[ends[0]];
    words[size++] = p->inner[ends[1]];
    links++;
  }
  COPY(words, ((int32_t[]){board->width, board->height, nodes, links}), 4);
  words[size++] = true;
  words[size++] = pairs;
  for (int32_t pair = 0; pair < pairs; pair++) {
    words[size++] = p->inner[p->known[p->stretches[pair].first]];
    words[size++] = p->inner[p->known[p->stretches[pair].last]];
  }
  return read_board(&p->small, words, size);
}

static bool ends_a_stretch(const Part *p, int32_t pairs, int32_t node) {
  for (const Span *stretch = p->stretches; stretch < p->stretches + pairs; stretch++) {
    if (p->known[stretch->first] == node || p->known[stretch->last] == node) return true;
  }
  return false;
}

bool start_part(Part *p, int32_t left_empty, int64_t budget) {
  int32_t pairs = find_stretches(p);
  if (left_empty != NONE && !ends_a_stretch(p, pairs, left_empty)) p->is_free[left_empty] = false;
  p->budget = budget;
  p->scratch.used = 0;
  use_scratch(&p->scratch);
  bool is_worth_a_try =
      memory_left() >= MEMORY_FOR_PROOFS && cut_out_part(p, pairs) && !is_out_of_balance(&p->small);
  p->learner = is_worth_a_try ? new_learner(&p->small, (Goal){.fill = true}) : NULL;
  use_scratch(NULL);
  return p->learner != NULL;
}

/* The known solution, with each stretch replaced by its path in the part. */
static void splice(const Part *p, Paths *found) {
  const Paths *news = p->small_found;
  Span route = span_after(news, 0);
  const Span *stretch = p->stretches;
  int32_t size = 0;
  FOR_PATHS(path, p->known) {
    int32_t length_at = ++size;
    for (int32_t at = path.first; at <= path.last; at++) {
      if (route.first == NONE || at != stretch->first) {
        found[++size] = p->known[at];
        continue;
      }
      for (int32_t i = route.first; i <= route.last; i++) found[++size] = p->outer[news[i]];
      at = stretch++->last;
      route = span_after(news, route.last);
    }
    found[length_at] = size - length_at;
  }
  found[0] = size;
}

Outcome run_part(Part *p, int64_t *steps, Paths *found) {
  if (!p->learner) {
    *steps -= p->board->node_count;
    return EXHAUSTED;
  }
  if (p->budget <= 0 || p->scratch.used > p->scratch.size / 2) return GAVE_UP;
  int64_t turn = MIN(*steps, p->budget), left = turn;
  use_scratch(&p->scratch);
  Outcome outcome = run_learner(p->learner, &left, p->small_found);
  use_scratch(NULL);
  *steps -= turn - left;
  p->budget -= turn - left;
  if (outcome == FOUND) splice(p, found);
  return outcome;
}

void base_part_on(Part *p, const Paths *known) {
  p->known = known;
  SET_NONE(p->path_at, p->board->node_count);
  FOR_PATHS(path, known) {
    for (int32_t at = path.first; at <= path.last; at++) p->path_at[known[at]] = path;
  }
}

Part *new_part(const Board *board, uint32_t seed) {
  int32_t count = board->node_count;
  size_t bytes = MIN(MOST_SCRATCH, SCRATCH_A_NODE * (size_t)count);
  if (memory_left() < MEMORY_FOR_PROOFS) return NULL;
  Part *p = NEW(Part, 1);
  *p = (Part){.board = board,
              .path_at = NEW_UNSET(Span, count),
              .random = seed,
              .is_free = NEW_UNSET(uint8_t, count),
              .freed = NEW_UNSET(int32_t, count),
              .scratch = {take(bytes), bytes, 0},
              .inner = NEW_UNSET(int32_t, count),
              .outer = NEW_UNSET(int32_t, count),
              .stretches = NEW_UNSET(Span, count / 2),
              .small_found = NEW_UNSET(Paths, 1 + 2 * count)};
  return p;
}
