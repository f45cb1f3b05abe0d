/* Rip up and reroute, for roomy boards without fill. It only ever finds; it proves nothing.
 *
 * Every pair always has a path, but paths may overlap. Each in turn takes the cheapest route. An overlap
 * makes both the node and that meeting of two pairs dearer, until going the long way round is the better
 * deal.
 */
#include "core.h"

#define MAX_PAIRS 256
#define MAX_ROUTE_WORDS (1 << 21)
#define BASE_COST 8
#define PRICE_RISE 2
#define MOVERS_A_ROUND 32
#define ROUNDS_A_TRY 400 /* Old prices mislead in the end, so start afresh, a little later each time. */

typedef struct {
  const Board *board;
  int32_t *routes, *lengths;                            /* Room for every node, for each pair. */
  int32_t *users, *history, *price, *distance, *parent; /* By node. */
  int32_t *rivalry;                                     /* By two pairs. */
  int32_t *turns, turn, round, tries, overlaps;
  int64_t *heap;
  int32_t heap_size;
  uint32_t random;
} Router;

static int32_t *route_of(const Router *r, int32_t pair) { return r->routes + pair * r->board->node_count; }

static void push(Router *r, int32_t distance, int32_t node) {
  int64_t item = (int64_t)distance << 32 | node;
  int32_t slot = r->heap_size++;
  for (; slot > 0 && r->heap[(slot - 1) / 2] > item; slot = (slot - 1) / 2)
    r->heap[slot] = r->heap[(slot - 1) / 2];
  r->heap[slot] = item;
}

static int32_t pop(Router *r) {
  int64_t *heap = r->heap, top = heap[0], last = heap[--r->heap_size];
  int32_t slot = 0;
  for (int32_t child = 1; child < r->heap_size; child = 2 * slot + 1) {
    child += child + 1 < r->heap_size && heap[child + 1] < heap[child];
    if (heap[child] >= last) break;
    heap[slot] = heap[child];
    slot = child;
  }
  heap[slot] = last;
  return (int32_t)(top & INT32_MAX);
}

static void set_prices(Router *r, int32_t pair) {
  const Board *board = r->board;
  for (int32_t node = 0; node < board->node_count; node++) r->price[node] = BASE_COST + r->history[node];
  for (int32_t other = 0; other < board->pair_count; other++) {
    int32_t toll = BASE_COST + r->rivalry[pair * board->pair_count + other];
    for (int32_t i = 0; i < r->lengths[other]; i++) r->price[route_of(r, other)[i]] += toll;
  }
}

/* Prices sit on nodes, so the first way to reach a node is its cheapest. Returns the nodes settled, or NONE.
 */
static int32_t find_cheapest(Router *r, int32_t pair) {
  const Board *board = r->board;
  int32_t start = board->dots[2 * pair + 1], goal = board->dots[2 * pair], settled = 0;
  SET_NONE(r->parent, board->node_count);
  r->heap_size = 0;
  r->distance[start] = 0;
  r->parent[start] = start;
  for (push(r, 0, start); r->parent[goal] == NONE; settled++) {
    if (r->heap_size == 0) return NONE;
    int32_t node = pop(r);
    FOR_ARCS(arc, board, node) {
      if (r->parent[arc->node] != NONE || (board->pair_at[arc->node] != NONE && arc->node != goal)) continue;
      r->parent[arc->node] = node;
      r->distance[arc->node] = MIN(r->distance[node] + r->price[arc->node], INT32_MAX / 2);
      push(r, r->distance[arc->node], arc->node);
    }
  }
  return settled;
}

static void rip_up(Router *r, int32_t pair) {
  for (int32_t i = 0; i < r->lengths[pair]; i++) r->overlaps -= --r->users[route_of(r, pair)[i]] > 0;
  r->lengths[pair] = 0;
}

static void lay_down(Router *r, int32_t pair) {
  for (int32_t node = r->board->dots[2 * pair];; node = r->parent[node]) {
    route_of(r, pair)[r->lengths[pair]++] = node;
    r->overlaps += r->users[node]++ > 0;
    if (r->parent[node] == node) return;
  }
}

static void raise_prices(Router *r) {
  int32_t pairs = r->board->pair_count, *holder = r->parent;
  SET_NONE(holder, r->board->node_count);
  for (int32_t pair = 0; pair < pairs; pair++) {
    int32_t last_rival = NONE;
    for (int32_t i = 0; i < r->lengths[pair]; i++) {
      int32_t node = route_of(r, pair)[i], rival = holder[node];
      holder[node] = pair;
      if (rival == NONE) continue;
      r->history[node] += PRICE_RISE;
      if (rival != last_rival)
        r->rivalry[rival * pairs + pair] = r->rivalry[pair * pairs + rival] += PRICE_RISE;
      last_rival = rival;
    }
  }
}

static void start_round(Router *r) {
  const Board *board = r->board;
  raise_prices(r);
  if (++r->round > ROUNDS_A_TRY * (1 + r->tries % 8)) {
    r->round = 0;
    r->tries++;
    CLEAR(r->history, board->node_count);
    CLEAR(r->rivalry, board->pair_count * board->pair_count);
  }
  for (int32_t i = 0; i < board->pair_count; i++) {
    int32_t other = (int32_t)(next_random(&r->random) % (uint32_t)(i + 1));
    r->turns[i] = r->turns[other];
    r->turns[other] = i;
  }
  r->turn = 0;
}

static bool write_if_solved(const Router *r, Paths *found) {
  int32_t size = 0;
  if (r->overlaps > 0) return false;
  for (int32_t pair = 0; pair < r->board->pair_count; pair++) {
    if (r->lengths[pair] == 0) return false;
    found[++size] = r->lengths[pair];
    COPY(found + size + 1, route_of(r, pair), r->lengths[pair]);
    size += r->lengths[pair];
  }
  found[0] = size;
  return true;
}

/* A path that overlaps none still moves now and then, to make way. Among many, nearly all are such. */
static bool may_rest(Router *r, int32_t pair) {
  if (r->board->pair_count <= MOVERS_A_ROUND || r->lengths[pair] == 0) return false;
  for (int32_t i = 0; i < r->lengths[pair]; i++) {
    if (r->users[route_of(r, pair)[i]] > 1) return false;
  }
  return roll(&r->random, r->board->pair_count) >= MOVERS_A_ROUND;
}

Outcome run_router(void *state, int64_t *steps, Paths *found) {
  Router *r = state;
  while (*steps > 0) {
    if (r->turn == r->board->pair_count) start_round(r);
    int32_t pair = r->turns[r->turn++];
    *steps -= r->lengths[pair];
    if (may_rest(r, pair)) continue;
    rip_up(r, pair);
    set_prices(r, pair);
    int32_t settled = find_cheapest(r, pair);
    if (settled == NONE) return EXHAUSTED;
    lay_down(r, pair);
    *steps -= 4 * settled + r->board->node_count / 4 + 1;
    if (write_if_solved(r, found)) return FOUND;
  }
  return WORKING;
}

void *new_router(Board *board, Goal goal) {
  int32_t nodes = board->node_count, pairs = board->pair_count;
  if (pairs > MAX_PAIRS || nodes * pairs > MAX_ROUTE_WORDS) return NULL;
  connect_board(board);
  Router *r = NEW(Router, 1);
  *r = (Router){board, NEW_UNSET(int32_t, nodes *pairs), NEW(int32_t, pairs), .turn = pairs,
                .random = (uint32_t)goal.variant};
  int32_t **by_node[] = {&r->users, &r->history, &r->price, &r->distance, &r->parent};
  for (size_t i = 0; i < sizeof by_node / sizeof *by_node; i++) *by_node[i] = NEW(int32_t, nodes);
  r->rivalry = NEW(int32_t, pairs *pairs);
  r->turns = NEW(int32_t, pairs);
  r->heap = NEW(int64_t, nodes);
  return r;
}
