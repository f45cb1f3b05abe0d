/* Room: the paths that cross a cut need a cell of its chain each (lemma 7).
 *
 * A node is open until a literal that makes it empty, or gives it a colour, has been propagated.
 */
#include "gaps.h"

/* The colour that a node was closed with, as a set. It is empty for one that the sides do not track. */
static Colours colour_on(const Learner *s, int32_t node) {
  Lit closing = s->sides.closed_by[node];
  return IS_NEGATED(closing) ? 0 : COLOUR(colour_of_lit(s, closing));
}

static int32_t first_open(const Sides *sides, const Cut *cut) {
  const int32_t *node = cut->chain;
  while (sides->closed_by[*node] != NONE) node++;
  return *node;
}

static bool use_up_room(Learner *s, int32_t index, Colours waiting) {
  const Sides *sides = &s->sides;
  const Room *room = &sides->rooms[index];
  Reason reason = by_rule(BY_ROOM, index);
  if (count_colours(waiting) > room->open)
    return refuse_crossing(s, &room->gap, first_colour(waiting), reason);
  Colours shut_out = known_at_one_end(sides, &room->gap) & ~room->present;
  if (shut_out && !keep_out(s, &room->gap, shut_out, reason)) return false;
  /* Colours help to find a first solution, but a long proof's conflicts are rarely among the nodes. */
  if (room->open != 1 || (is_long_census(s) && s->goal.start)) return true;
  return force(s, colour_lit(s, first_open(sides, &sides->cuts.items[index]), first_colour(waiting)), reason);
}

HOT bool has_room(Learner *s, int32_t index) {
  const Room *room = &s->sides.rooms[index];
  Colours waiting = crossing(&s->sides, &room->gap) & ~room->present; /* Each needs an open node. */
  return count_colours(waiting) < room->open || use_up_room(s, index, waiting);
}

bool check_room(Learner *s, int32_t index) { return has_room(s, index); }

bool check_rooms(Learner *s, const Lists *lists, int32_t key) {
  const int32_t *index = lists->items + lists->first[key], *end = lists->items + lists->first[key + 1];
  s->ticks += TICKS_A_GAP * (end - index);
  for (; index < end; index++) {
    if (!has_room(s, *index)) return false;
  }
  return true;
}

bool close_node(Learner *s, int32_t node, Lit lit) {
  Sides *sides = &s->sides;
  const Lists *through = &sides->through;
  sides->closed_by[node] = lit;
  for (int32_t i = through->first[node]; i < through->first[node + 1]; i++) {
    Room *room = &sides->rooms[through->items[i]];
    sides->present_before[i] = room->present;
    room->present |= colour_on(s, node);
    room->open--;
  }
  return check_rooms(s, through, node);
}

void reopen_node(Learner *s, int32_t node, Lit lit) {
  Sides *sides = &s->sides;
  const Lists *through = &sides->through;
  if (sides->closed_by[node] != lit) return;
  sides->closed_by[node] = NONE;
  for (int32_t i = through->first[node]; i < through->first[node + 1]; i++) {
    Room *room = &sides->rooms[through->items[i]];
    room->present = sides->present_before[i];
    room->open++;
  }
}

static bool was_closed(const Learner *s, int32_t node, int32_t position) {
  return holds_before(s, s->sides.closed_by[node], position);
}

static Colours on_several_nodes(const Learner *s, const Cut *cut, int32_t position) {
  Colours once = 0, again = 0;
  for (int32_t i = 0; i < cut->length; i++) {
    if (!was_closed(s, cut->chain[i], position)) continue;
    again |= once & colour_on(s, cut->chain[i]);
    once |= colour_on(s, cut->chain[i]);
  }
  return again;
}

/* Why a colour cannot cross. Each claim denies it a different node of the chain, and there are as many as
 * the chain is long (lemma 7). A rival's crossing makes a more general claim than its node does, but stands
 * for one node only, so a rival with several is cited by those. */
static int32_t explain_no_room(Learner *s, Reason reason, int32_t position) {
  const Cut *cut = &s->sides.cuts.items[reason.subject];
  const Gap *gap = &s->sides.rooms[reason.subject].gap;
  Colours unwanted = COLOUR(colour_kept_out(reason));
  Colours cited_by_crossing =
      crossed_before(s, gap, position) & ~unwanted & ~on_several_nodes(s, cut, position);
  int32_t size = 0;
  for (int32_t i = 0; i < cut->length; i++) {
    int32_t node = cut->chain[i];
    if (was_closed(s, node, position) && !(colour_on(s, node) & (cited_by_crossing | unwanted))) {
      s->explanation[size++] = NOT(s->sides.closed_by[node]);
    }
  }
  ASSERT(size + count_colours(cited_by_crossing) >= cut->length);
  return cite_other_end(s, gap, reason, cite_crossings(s, gap, cited_by_crossing, size));
}

/* Why one node of the chain has a colour: that colour crosses, and the other nodes are empty or taken. */
static int32_t explain_last_place(Learner *s, int32_t index, Lit forced) {
  const Cut *cut = &s->sides.cuts.items[index];
  int32_t size = cite_crossings(s, &s->sides.rooms[index].gap, COLOUR(colour_of_lit(s, forced)), 0);
  for (int32_t i = 0; i < cut->length; i++) {
    int32_t node = cut->chain[i];
    if (node != node_of_colour(s, forced)) s->explanation[size++] = NOT(s->sides.closed_by[node]);
  }
  return size;
}

int32_t explain_room(Learner *s, Lit forced, Reason reason, int32_t position) {
  bool is_colour = reason.other == NONE;
  return is_colour ? explain_last_place(s, reason.subject, forced) : explain_no_room(s, reason, position);
}
