/* Room: the paths that cross a cut need a cell of its chain each (lemma 7). */
#include "learn.h"

/* The node's colour as a set. It is empty for a colour that the sides do not track. */
static Colours colour_on(const Learner *s, int32_t node) {
  return COLOUR(colour_of_lit(s, s->colour_of[node]));
}

/* A chain's nodes are coloured, empty or open. */
typedef struct {
  Colours present;
  int32_t open_count, last_open;
} Occupancy;

static Occupancy occupancy(const Learner *s, const Cut *cut) {
  Occupancy chain = {0, 0, NONE};
  for (int32_t i = 0; i < cut->length; i++) {
    int32_t node = cut->chain[i];
    if (s->colour_of[node] != NONE) {
      chain.present |= colour_on(s, node);
    } else if (s->value[used_lit(s, node)] >= 0) {
      chain.open_count++;
      chain.last_open = node;
    }
  }
  return chain;
}

bool check_room(Learner *s, int32_t index) {
  const Sides *sides = &s->sides;
  const Cut *cut = &sides->cuts.items[index];
  s->ticks += 2 + cut->length;
  Occupancy chain = occupancy(s, cut);
  Colours waiting = sides->crossing[index] & ~chain.present; /* Each needs an open node. */
  int32_t spare = chain.open_count - __builtin_popcountll(waiting);
  if (spare > 0) return true;
  Reason reason = by_rule(BY_ROOM, index);
  if (spare < 0) return force(s, NOT(crosses_lit(sides, index, first_colour(waiting))), reason);
  Colours shut_out = sides->tracked & ~chain.present & ~waiting;
  FOR_COLOURS(colour, shut_out & ~sides->clear[index]) {
    if (!force(s, NOT(crosses_lit(sides, index, colour)), reason)) return false;
  }
  return chain.open_count != 1 || force(s, colour_lit(s, chain.last_open, first_colour(waiting)), reason);
}

bool check_cuts_through(Learner *s, int32_t node) {
  const Lists *through = &s->sides.through;
  for (int32_t i = through->first[node]; i < through->first[node + 1]; i++) {
    if (!check_room(s, through->items[i])) return false;
  }
  return true;
}

static bool was_empty(const Learner *s, int32_t node, int32_t position) {
  return holds_before(s, NOT(used_lit(s, node)), position);
}

static bool was_coloured(const Learner *s, int32_t node, int32_t position) {
  return holds_before(s, s->colour_of[node], position);
}

static Colours known_to_cross(const Learner *s, int32_t index, int32_t position) {
  Colours crossing = 0;
  FOR_COLOURS(colour, s->sides.crossing[index]) {
    if (holds_before(s, crosses_lit(&s->sides, index, colour), position)) crossing |= COLOUR(colour);
  }
  return crossing;
}

static Colours on_several_nodes(const Learner *s, const Cut *cut, int32_t position) {
  Colours once = 0, again = 0;
  for (int32_t i = 0; i < cut->length; i++) {
    if (!was_coloured(s, cut->chain[i], position)) continue;
    again |= once & colour_on(s, cut->chain[i]);
    once |= colour_on(s, cut->chain[i]);
  }
  return again;
}

/* Why a colour cannot cross. Each literal denies it a different node of the chain, and there are as many as
 * the chain is long (lemma 7). A rival's crossing makes a more general reason than its node does, but stands
 * for one node only, so a rival with several is cited by those. */
static int32_t explain_no_room(Learner *s, int32_t index, int32_t colour, int32_t position) {
  const Cut *cut = &s->sides.cuts.items[index];
  Colours rivals = known_to_cross(s, index, position) & ~COLOUR(colour);
  Colours cited_by_crossing = rivals & ~on_several_nodes(s, cut, position);
  Colours not_cited_by_node = cited_by_crossing | COLOUR(colour);
  int32_t size = 0;
  for (int32_t i = 0; i < cut->length; i++) {
    int32_t node = cut->chain[i];
    if (was_empty(s, node, position)) {
      s->explanation[size++] = used_lit(s, node);
    } else if (was_coloured(s, node, position) && !(colour_on(s, node) & not_cited_by_node)) {
      s->explanation[size++] = NOT(s->colour_of[node]);
    }
  }
  FOR_COLOURS(rival, cited_by_crossing) s->explanation[size++] = NOT(crosses_lit(&s->sides, index, rival));
  ASSERT(size >= cut->length);
  return size;
}

/* Why one node of the chain has a colour: that colour crosses, and the other nodes are empty or taken. */
static int32_t explain_last_place(Learner *s, int32_t index, Lit forced, int32_t position) {
  const Cut *cut = &s->sides.cuts.items[index];
  int32_t size = 0;
  s->explanation[size++] = NOT(crosses_lit(&s->sides, index, colour_of_lit(s, forced)));
  for (int32_t i = 0; i < cut->length; i++) {
    int32_t node = cut->chain[i];
    if (node == node_of_colour(s, forced)) continue;
    s->explanation[size++] = was_empty(s, node, position) ? used_lit(s, node) : NOT(s->colour_of[node]);
  }
  return size;
}

int32_t explain_room(Learner *s, Lit forced, int32_t index, int32_t position) {
  bool is_colour = VAR(forced) < s->sides.first_var;
  return is_colour ? explain_last_place(s, index, forced, position)
                   : explain_no_room(s, index, colour_in_row(&s->sides, forced), position);
}
