/* Anneal tight paths that cover a graph, until their ends make the dots that were ordered.
 *
 * It proves nothing: the host checks each cover for a second solution. No move leaves a path that runs
 * alongside itself, and all else is a cost. A given dot is always the end of a path, but
 * its pair may come apart for a while, which is how that path finds another way.
 */
#include "core.h"

#define SPLIT_ODDS 8
#define STEPS_A_MOVE 6

/* What is counted in a cover, or what one of each costs. */
typedef struct {
  int32_t paths;
  int32_t singles, stubs; /* Paths of one node, and of two. */
  int32_t strays;         /* Dots whose image is no dot. */
  int32_t unused;         /* Links that are wanted. */
  int32_t apart;          /* Given pairs that no path joins. */
  int32_t bends;
} Tally;

/* The first words of the input. */
typedef struct {
  int32_t node_count, link_count, seed, moves;
  int32_t given;        /* How many pairs are. The host's cover joins them all. */
  int32_t hot, cold;    /* The heat falls evenly. A move that costs as much is taken half the time. */
  int32_t fewest, most; /* Paths cost something only outside this range. */
  int32_t shortest;     /* The fewest nodes that a path may have. Under 3 it still costs. */
  Tally price;
} Order;

struct Arranger {
  Order order;
  Board board;
  const int32_t *image; /* Of each node: where a dot there needs another, or NONE if none may lie there. */
  const int32_t *lane;  /* Of each end of each link. A path bends where two differ. */
  const int32_t *wanted;
  const int32_t *partner; /* Of each given dot; NONE elsewhere. */
  int32_t (*ends)[2]; /* Each node's ends of links that are on, as indices of board.links. NONE comes last. */
  int32_t (*best)[2];
  int32_t best_miss; /* NONE until there is a best. */
  Tally tally;
  uint32_t *mark, stamp, random;
  int32_t moves;
};

static int32_t below(Arranger *a, int32_t count) {
  return (int32_t)((uint64_t)next_random(&a->random) * (uint32_t)count >> 24);
}

static int32_t degree(const Arranger *a, int32_t node) {
  return (a->ends[node][0] != NONE) + (a->ends[node][1] != NONE);
}

static int32_t beyond(const Arranger *a, int32_t end) { return end == NONE ? NONE : a->board.links[end ^ 1]; }

/* The end by which a path leaves a node, having come from another, or NONE. */
static int32_t onward(const Arranger *a, const int32_t ends[2], int32_t from) {
  return ends[beyond(a, ends[0]) == from];
}

static const Arc *any_arc(Arranger *a, int32_t node) {
  int32_t first = a->board.first_arc[node], count = a->board.first_arc[node + 1] - first;
  return count ? a->board.arcs + first + below(a, count) : NULL;
}

/* Count one end of a link that is off at its node: as it goes on (sign 1), or as it has gone off (-1). */
static void count_end(Arranger *a, int32_t end, int32_t sign) {
  int32_t node = a->board.links[end], other = a->ends[node][0], image = a->image[node];
  if (other == NONE) {
    a->tally.singles -= sign;
    return;
  }
  a->tally.stubs -= sign * (degree(a, beyond(a, other)) == 1);
  a->tally.bends += sign * (a->lane[other] != a->lane[end]);
  if (image != node) a->tally.strays += image != NONE && degree(a, image) < 2 ? sign : -sign;
}

__attribute__((noinline)) static void switch_link(Arranger *a, int32_t link) {
  int32_t *first = a->ends[a->board.links[2 * link]], *second = a->ends[a->board.links[2 * link + 1]];
  bool was_on = first[0] == 2 * link || first[1] == 2 * link;
  int32_t sign = was_on ? -1 : 1;
  a->tally.paths -= sign;
  a->tally.unused -= sign * a->wanted[link];
  a->tally.stubs += sign * (first[was_on] == NONE && second[was_on] == NONE);
  for (int32_t side = 0; side < 2; side++) {
    int32_t end = 2 * link + (side ^ was_on), *ends = a->ends[a->board.links[end]];
    if (was_on) {
      ends[0] = ends[ends[0] == end];
      ends[1] = NONE;
    }
    count_end(a, end, sign);
    if (!was_on) ends[ends[0] != NONE] = end;
  }
}

static int32_t miss(const Arranger *a) {
  return MAX(0, MAX(a->order.fewest - a->tally.paths, a->tally.paths - a->order.most));
}

static int32_t cost(const Arranger *a) {
  const Tally *price = &a->order.price, *has = &a->tally;
  return price->paths * miss(a) + price->singles * has->singles + price->stubs * has->stubs +
         price->strays * has->strays + price->unused * has->unused + price->apart * has->apart +
         price->bends * has->bends;
}

static bool is_sound(const Arranger *a) {
  const Tally *has = &a->tally;
  bool too_short = (a->order.shortest > 1 && has->singles) || (a->order.shortest > 2 && has->stubs);
  return !too_short && !has->strays && !has->unused && !has->apart;
}

/* The most that a move may cost. Each further heat's worth halves the odds, alike on every host. */
static int32_t allowance(Arranger *a) {
  const Order *order = &a->order;
  int32_t heat = order->hot - (int32_t)((int64_t)(order->hot - order->cold) * a->moves / order->moves);
  int32_t halvings = __builtin_clz(next_random(&a->random) << 8 | 0xff);
  return MAX(0, halvings * heat + below(a, heat) - heat / 2);
}

/* Mark a path's next node, unless it touches more than the one before, or the path would cross itself. */
static bool mark_next(Arranger *a, int32_t node) {
  int32_t touched = 0;
  FOR_ARCS(arc, &a->board, node) touched += a->mark[arc->node] == a->stamp;
  if (a->image[node] == NONE) {
    for (int32_t lane = MAX(0, node - 2); lane < MIN(node + 3, a->board.node_count); lane++) {
      touched += a->board.cell[lane] == a->board.cell[node] && a->mark[lane] == a->stamp;
    }
  }
  a->mark[node] = a->stamp;
  return touched <= 1;
}

static bool is_tight(Arranger *a, int32_t start) {
  a->mark[start] = ++a->stamp;
  for (int32_t side = 0; side < 2; side++) {
    for (int32_t from = start, node = beyond(a, a->ends[start][side]); node != NONE;) {
      if (!mark_next(a, node)) return false;
      int32_t next = beyond(a, onward(a, a->ends[node], from));
      from = node;
      node = next;
    }
  }
  return true;
}

/* The last node of the path that leaves a node by one of its two sides. */
static int32_t far_end(const Arranger *a, int32_t node, int32_t side) {
  for (int32_t end = a->ends[node][side]; end != NONE;) {
    int32_t from = node;
    node = beyond(a, end);
    end = onward(a, a->ends[node], from);
  }
  return node;
}

static bool joins_a_given_pair(const Arranger *a, int32_t node) {
  if (!a->order.given) return false;
  int32_t partner = a->partner[far_end(a, node, 0)];
  return partner != NONE && partner == far_end(a, node, 1);
}

static bool split(Arranger *a, int32_t node) {
  int32_t most = cost(a) + allowance(a), link = a->ends[node][below(a, 2)] / 2;
  bool parts = joins_a_given_pair(a, node);
  switch_link(a, link);
  if (cost(a) + parts * a->order.price.apart > most) {
    switch_link(a, link);
    return false;
  }
  a->tally.apart += parts;
  return true;
}

/* An end steps onto another path, and takes the part on one side of that node, which may be all of it. */
static bool take_over(Arranger *a, int32_t node) {
  const Arc *arc = any_arc(a, node);
  if (!arc || arc->node == beyond(a, a->ends[node][0])) return false;
  int32_t partner = a->partner[arc->node], cut = a->ends[arc->node][partner == NONE && below(a, 2)];
  if (partner != NONE && partner == beyond(a, cut)) return false; /* Dots that touch have one tight path. */
  int32_t most = cost(a) + allowance(a), apart = a->tally.apart;
  a->tally.apart += joins_a_given_pair(a, arc->node);
  if (cut != NONE) switch_link(a, cut / 2);
  switch_link(a, arc->link);
  if (cost(a) - (a->tally.apart ? a->order.price.apart : 0) <= most && is_tight(a, arc->node)) {
    a->tally.apart -= joins_a_given_pair(a, arc->node);
    if (cost(a) <= most) return true;
  }
  switch_link(a, arc->link);
  if (cut != NONE) switch_link(a, cut / 2);
  a->tally.apart = apart;
  return false;
}

static bool move(Arranger *a) {
  int32_t node = below(a, a->board.node_count);
  if (degree(a, node) < (a->partner[node] == NONE ? 2 : 1)) return take_over(a, node);
  return degree(a, node) == 2 && !below(a, SPLIT_ODDS) && split(a, node);
}

/* The best is the latest of the sound covers that come nearest to the number of paths. */
static void keep_if_best(Arranger *a) {
  if (!is_sound(a) || (a->best_miss != NONE && miss(a) > a->best_miss)) return;
  a->best_miss = miss(a);
  COPY(a->best, a->ends, a->board.node_count);
}

static void write_best(Arranger *a, Paths *paths) {
  int32_t at = 0;
  a->stamp++;
  for (int32_t start = 0; start < a->board.node_count; start++) {
    if (a->best[start][1] != NONE || a->mark[start] == a->stamp) continue;
    int32_t head = ++at;
    for (int32_t from = a->board.node_count, node = start; node != NONE;) {
      a->mark[paths[++at] = node] = a->stamp;
      int32_t next = beyond(a, onward(a, a->best[node], from));
      from = node;
      node = next;
    }
    paths[head] = at - head;
  }
  paths[0] = at;
}

Outcome run_arranger(void *state, int64_t *steps, Paths *found) {
  Arranger *a = state;
  for (; a->moves < a->order.moves; a->moves++, *steps -= STEPS_A_MOVE) {
    if (*steps <= 0) return WORKING;
    if (move(a)) keep_if_best(a);
  }
  if (a->best_miss == NONE) return GAVE_UP;
  write_best(a, found);
  a->best_miss = NONE;
  return FOUND;
}

/* Count the cover with no link on, and then switch on the host's. */
static void lay(Arranger *a, const int32_t *is_on) {
  const Board *board = &a->board;
  SET_NONE(a->ends, board->node_count);
  a->tally = (Tally){.paths = board->node_count, .singles = board->node_count};
  for (int32_t node = 0; node < board->node_count; node++) a->tally.strays += a->image[node] == NONE;
  for (int32_t link = 0; link < board->link_count; link++) {
    a->tally.unused += a->wanted[link];
    if (is_on[link]) switch_link(a, link);
  }
  for (int32_t link = 0; link < board->link_count; link++) {
    const int32_t *nodes = board->links + 2 * link;
    a->tally.stubs -= a->partner[nodes[0]] == nodes[1];
  }
}

Arranger *new_arranger(int32_t *words, int32_t count, Paths **room) {
  int32_t head = (int32_t)(sizeof(Order) / sizeof *words);
  if (count < head) return NULL;
  Arranger *a = NEW(Arranger, 1);
  __builtin_memcpy(&a->order, words, sizeof(Order));
  int32_t nodes = a->order.node_count, links = a->order.link_count;
  if (nodes < 1 || links < 0 || count != head + 3 * (int64_t)nodes + 6 * (int64_t)links) return NULL;
  a->board = (Board){.node_count = nodes, .link_count = links, .cell = words + head};
  a->image = a->board.cell + nodes;
  a->board.links = a->image + nodes;
  a->lane = a->board.links + 2 * links;
  a->wanted = a->lane + 2 * links;
  a->partner = words + count - nodes;
  connect_board(&a->board);
  a->ends = take(sizeof *a->ends * (size_t)nodes);
  a->best = take(sizeof *a->best * (size_t)nodes);
  a->best_miss = NONE;
  a->mark = NEW(uint32_t, nodes);
  a->random = (uint32_t)a->order.seed;
  *room = NEW_UNSET(Paths, 1 + 2 * nodes);
  lay(a, a->wanted + links);
  keep_if_best(a);
  return a;
}
