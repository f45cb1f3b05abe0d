/* A link joins equal colours, and a node has one colour. In a tight solution, equal neighbours are linked.
 *
 * Colours let the learner state a lesson without the route that led to it. They are never decided, and a
 * node's other colours are not set false when it gets one: most are never mentioned, and there are many.
 */
#include "learn.h"

static bool links_equal_neighbours(const Learner *s) {
  return must_be_tight(s->goal) && colours_name_pairs(s);
}

/* The same colour as `colour`, on another node. */
static Lit moved(const Learner *s, Lit colour, int32_t from, int32_t to) {
  return colour + (to - from) * (2 << s->colour_shift);
}

/* `from` has a colour, and `link` is true. A link that is on passes the colour over; one that is off bars it.
 */
static bool carry(Learner *s, int32_t from, int32_t to, Lit link) {
  Lit colour = s->colour_of[from], same = moved(s, colour, from, to);
  Reason reason = by_false(NOT(colour), NOT(link));
  if (!IS_NEGATED(link)) return force(s, same, reason);
  bool has_another = s->colour_of[to] != NONE && s->colour_of[to] != same;
  return has_another || !links_equal_neighbours(s) || force(s, NOT(same), reason);
}

bool colour_across(Learner *s, int32_t a, int32_t b, Lit link) {
  return (s->colour_of[a] == NONE || carry(s, a, b, link)) &&
         (s->colour_of[b] == NONE || carry(s, b, a, link));
}

bool give_colour(Learner *s, int32_t node, Lit colour) {
  if (s->colour_of[node] != NONE) return force(s, NOT(colour), by_false(NOT(s->colour_of[node]), NONE));
  s->colour_of[node] = colour;
  if (!force(s, used_lit(s, node), by_false(NOT(colour), NONE))) return false;
  FOR_ARCS(arc, s->board, node) {
    Lit link = link_lit(arc->link), same = moved(s, colour, node, arc->node), other = s->colour_of[arc->node];
    if (s->value[link] != 0) {
      if (!carry(s, node, arc->node, link ^ (s->value[link] < 0))) return false;
    } else if (other != NONE && other != same) {
      assign(s, NOT(link), by_false(NOT(colour), NOT(other)));
    } else if (s->value[same] < 0) {
      assign(s, NOT(link), by_false(NOT(colour), same));
    } else if (s->value[same] > 0 && links_equal_neighbours(s)) {
      assign(s, link, by_false(NOT(colour), NOT(same)));
    }
  }
  return true;
}

bool bar_colour(Learner *s, int32_t node, Lit colour) {
  if (s->colour_of[node] != NONE) return true;
  FOR_ARCS(arc, s->board, node) {
    Lit link = link_lit(arc->link), same = moved(s, colour, node, arc->node);
    if (s->value[same] > 0) {
      if (!force(s, NOT(link), by_false(colour, NOT(same)))) return false;
    } else if (s->value[link] > 0 && s->value[same] == 0) {
      assign(s, NOT(same), by_false(colour, NOT(link)));
    }
  }
  return true;
}
