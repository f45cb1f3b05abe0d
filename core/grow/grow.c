/* The grower's search. It finds every solution of its goal once. */
#include "grow.h"

HOT int32_t free_neighbours(const Grower *g, int32_t node) {
  int32_t count = 0;
  FOR_ARCS(arc, g->board, node) count += g->owner[arc->node] == NONE;
  return count;
}

/* Whether a path could use `node` and stay tight: of its own nodes, only heads may be next to it. */
HOT bool stays_tight(const Grower *g, int32_t pair, int32_t node) {
  FOR_ARCS(arc, g->board, node) {
    if (g->owner[arc->node] == pair && g->head_at[arc->node] == NONE) return false;
  }
  return true;
}

HOT bool may_use(const Grower *g, int32_t pair, int32_t node) {
  return !must_be_tight(g->goal) || stays_tight(g, pair, node);
}

/* With fill, a free node with only two possible links takes both. */
HOT bool needs_its_heads(const Grower *g, int32_t node) {
  int32_t ways = 0;
  FOR_ARCS(arc, g->board, node) {
    int32_t head = g->head_at[arc->node];
    ways += head == NONE ? g->owner[arc->node] == NONE : may_use(g, head / 2, node);
  }
  return g->goal.fill && ways <= 2;
}

/* Put a head's moves into g->options, those that hug what is already there first. Returns how many. */
static int32_t list_moves(Grower *g, int32_t head) {
  int32_t count = 0, partner = g->tip[head ^ 1];
  const Arc *forced = NULL;
  g->work += 6;
  FOR_ARCS(arc, g->board, g->tip[head]) {
    bool joins = arc->node == partner;
    if (!joins && (g->owner[arc->node] != NONE || !may_use(g, head / 2, arc->node))) continue;
    if (joins ? must_be_tight(g->goal) : needs_its_heads(g, arc->node)) {
      if (forced) return 0;
      forced = arc;
    }
    int32_t slot = count++, room = free_neighbours(g, arc->node);
    for (; slot > 0 && free_neighbours(g, g->options[slot - 1]->node) > room; slot--) {
      g->options[slot] = g->options[slot - 1];
    }
    g->options[slot] = arc;
  }
  if (forced) g->options[0] = forced;
  return forced ? 1 : count;
}

static bool dead_end_beside(const Grower *g, int32_t node) {
  FOR_ARCS(arc, g->board, node) {
    if (is_dead_end(g, arc->node)) return true;
  }
  return false;
}

/* Take one of the `count` moves just listed. */
static void advance(Grower *g, int32_t head, int32_t option, int32_t count) {
  const Arc *arc = g->options[option];
  int32_t from = g->tip[head], to = arc->node;
  g->moves[g->move_count++] = (Move){head, from, option + 1 < count ? option + 1 : NONE};
  g->link_is_on[arc->link] = true;
  g->head_at[from] = NONE;
  g->tip[head] = to;
  if (g->owner[to] == NONE) {
    g->owner[to] = head / 2;
    g->head_at[to] = head;
    g->free_count--;
  } else {
    g->head_at[to] = NONE;
    g->open_pairs--;
  }
  g->work += 8;
  g->stuck = dead_end_beside(g, from) || dead_end_beside(g, to);
}

static void retreat(Grower *g, Move move) {
  int32_t at = g->tip[move.head];
  g->link_is_on[link_between(g->board, move.from, at)] = false;
  if (at == g->tip[move.head ^ 1]) {
    g->head_at[at] = move.head ^ 1;
    g->open_pairs++;
  } else {
    g->owner[at] = g->head_at[at] = NONE;
    g->free_count++;
  }
  g->tip[move.head] = move.from;
  g->head_at[move.from] = move.head;
}

/* Returns false if no move is left to vary. */
static bool try_next_move(Grower *g) {
  while (g->move_count > 0) {
    Move move = g->moves[--g->move_count];
    retreat(g, move);
    if (move.tried == NONE) continue;
    advance(g, move.head, move.tried, list_moves(g, move.head));
    return true;
  }
  return false;
}

/* Extend the head with the fewest moves, on a tie the one that moved last. A forced move skips the survey. */
static void extend(Grower *g) {
  int32_t heads = 2 * g->board->pair_count, best = NONE, fewest = INT32_MAX;
  int32_t last = g->move_count ? g->moves[g->move_count - 1].head : g->goal.variant % heads;
  for (int32_t i = 0; i < heads && fewest > 1; i++) {
    int32_t head = (last + i) % heads, count = is_open(g, head) ? list_moves(g, head) : INT32_MAX;
    if (count >= fewest) continue;
    best = head;
    fewest = count;
  }
  g->stuck = fewest == 0 || (fewest > 1 && regions_are_hopeless(g));
  if (!g->stuck) advance(g, best, 0, list_moves(g, best));
}

Outcome run_grower(void *state, int64_t *steps, Paths *found) {
  Grower *g = state;
  Outcome outcome = WORKING;
  for (g->work = 1; outcome == WORKING && g->work <= *steps; g->work++) {
    if (g->stuck) {
      if (!try_next_move(g)) outcome = EXHAUSTED;
    } else if (g->open_pairs > 0) {
      extend(g);
    } else {
      g->stuck = true;
      if (!g->goal.fill || g->free_count == 0) outcome = FOUND;
    }
  }
  if (outcome == FOUND) trace_links(g->board, g->link_is_on, found);
  *steps -= g->work;
  return outcome;
}

void *new_grower(Board *board, Goal goal) {
  ASSERT(goal.tension != TAUT);
  int32_t nodes = board->node_count, heads = 2 * board->pair_count;
  connect_board(board);
  Grower *g = NEW(Grower, 1);
  *g = (Grower){board, goal, NEW(int32_t, heads), .free_count = nodes - heads,
                .open_pairs = board->pair_count};
  int32_t **by_node[] = {&g->head_at, &g->owner, &g->entered, &g->low, &g->region, &g->stack, &g->next_arc};
  for (size_t i = 0; i < sizeof by_node / sizeof *by_node; i++) *by_node[i] = NEW(int32_t, nodes);
  g->link_is_on = NEW(uint8_t, board->link_count);
  g->served = NEW(uint8_t, nodes);
  g->moves = NEW(Move, nodes);
  g->options = NEW(const Arc *, nodes);
  COPY(g->tip, board->dots, heads);
  COPY(g->owner, board->pair_at, nodes);
  SET_NONE(g->head_at, nodes);
  for (int32_t head = 0; head < heads; head++) g->head_at[g->tip[head]] = head;
  return g;
}
