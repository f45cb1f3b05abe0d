/* The puzzle's rules as propagators.
 *
 * Degree: a dot has one link, another used node two, an empty node none.
 * Colour: a link joins equal colours, and a node has one colour. Colours spread only from the dots, so they
 *   add nothing to the rules. They let the learner state a lesson without the route that led to it.
 * Path: no link closes a loop or joins the dots of two pairs.
 */
#include "learn.h"

static int32_t degree_needed(const Learner *s, int32_t node) { return s->board->pair_at[node] == NONE ? 2 : 1; }

#define colour_base(s, node) colour_lit(s, node, 0)
bool set_conflict(Learner *s, Lit lit, Reason reason) {
  Lits lits = explain_rule(s, lit, reason);
  s->explanation[lits.size] = lit;
  s->conflict = (Lits){s->explanation, lits.size + 1};
  return false;
}

/* Degree */

static bool after_link_on(Learner *s, int32_t node, Lit lit) {
  Reason full = {NOT(lit), NONE};
  if (s->board->pair_at[node] == NONE) {
    FOR_ARCS(arc, s->board, node) {
      if (s->value[link_lit(arc->link)] > 0 && link_lit(arc->link) != lit) full.detail = NOT(link_lit(arc->link));
    }
    if (!force(s, used_lit(s, node), (Reason){NOT(lit), NONE})) return false;
    if (full.detail == NONE) return true;
  }
  FOR_ARCS(arc, s->board, node) {
    Lit off = NOT(link_lit(arc->link));
    if (off != full.kind && off != full.detail && !force(s, off, full)) return false;
  }
  return true;
}

static bool check_room(Learner *s, int32_t node) {
  Lit used = used_lit(s, node);
  int32_t spare = -degree_needed(s, node);
  FOR_ARCS(arc, s->board, node) spare += s->value[link_lit(arc->link)] >= 0;
  if (spare < 0) return force(s, NOT(used), (Reason){BY_DEGREE, node});
  if (spare > 0 || s->value[used] <= 0) return true;
  FOR_ARCS(arc, s->board, node) {
    if (s->value[link_lit(arc->link)] == 0) assign(s, link_lit(arc->link), (Reason){BY_DEGREE, node});
  }
  return true;
}

static bool after_emptied(Learner *s, int32_t node) {
  FOR_ARCS(arc, s->board, node) {
    if (!force(s, NOT(link_lit(arc->link)), (Reason){used_lit(s, node), NONE})) return false;
  }
  return true;
}

/* Colour */

static bool after_coloured(Learner *s, int32_t node, Lit lit) {
  if (s->colour_of[node] != NONE) return force(s, NOT(lit), (Reason){NOT(s->colour_of[node]), NONE});
  s->colour_of[node] = lit;
  int32_t colour = lit - colour_base(s, node);
  bool tight = s->taut && s->colour_count == s->board->pair_count;
  if (!force(s, used_lit(s, node), (Reason){NOT(lit), NONE})) return false;
  if (knob[2]) for (int c = 0; c < 2 * s->colour_count; c += 2) { // TUNE
    Lit o = colour_base(s, node) + c;
    if (o != lit && (knob[2] == 2 || s->watches[o].size) && !force(s, NOT(o), (Reason){NOT(lit), NONE})) return false;
  }
  FOR_ARCS(arc, s->board, node) {
    Lit link = link_lit(arc->link), same = colour_base(s, arc->node) + colour, other = s->colour_of[arc->node];
    if (s->value[link] > 0) {
      if (!force(s, same, (Reason){NOT(lit), NOT(link)})) return false;
    } else if (s->value[link] < 0) {
      if (tight && ((other == NONE && !knob[14]) || other == same) && !force(s, NOT(same), (Reason){NOT(lit), link})) return false;
    } else if (other != NONE && other != same) {
      assign(s, NOT(link), (Reason){NOT(lit), NOT(other)});
    } else if (s->value[same] < 0) {
      assign(s, NOT(link), (Reason){NOT(lit), same});
    } else if (s->value[same] > 0 && tight) {
      assign(s, link, (Reason){NOT(lit), NOT(same)});
    }
  }
  return true;
}

static bool after_colour_barred(Learner *s, int32_t node, Lit clit) {
  if (s->colour_of[node] != NONE) return true;
  int32_t colour = clit - colour_base(s, node);
  FOR_ARCS(arc, s->board, node) {
    Lit link = link_lit(arc->link), same = colour_base(s, arc->node) + colour;
    if (s->value[same] > 0) {
      if (!force(s, NOT(link), (Reason){clit, NOT(same)})) return false;
    } else if (s->value[link] > 0 && s->value[same] == 0) {
      assign(s, NOT(same), (Reason){clit, NOT(link)});
    }
  }
  return true;
}

/* `lit` says that the link between two nodes is on, or off. Pass the first node's colour on, or bar it. */
static bool carry_colour(Learner *s, int32_t from, int32_t to, Lit lit) {
  Lit colour = s->colour_of[from];
  if (colour == NONE) {
    if (knob[3] && !(lit & 1) && s->colour_of[to] == NONE) for (int c = 0; c < 2 * s->colour_count; c += 2) { // TUNE
      Lit o = colour_base(s, from) + c;
      if (s->value[o] < 0 && !force(s, NOT(colour_base(s, to) + c), (Reason){o, NOT(lit)})) return false;
    }
    return true;
  }
  Lit same = colour - colour_base(s, from) + colour_base(s, to);
  if ((lit & 1) && (knob[14] || s->colour_of[to] != NONE) && s->colour_of[to] != same) return true;
  return force(s, same ^ (lit & 1), (Reason){NOT(colour), NOT(lit)});
}

/* Path */

/* Whether a link between these two fragment ends would close a loop or join different pairs. */
static bool is_bad_join(const Learner *s, int32_t a, int32_t b) {
  int32_t pair_a = s->board->pair_at[s->far_end[a]], pair_b = s->board->pair_at[s->far_end[b]];
  return s->far_end[a] == b || (pair_a != NONE && pair_b != NONE && pair_a != pair_b);
}

/* Degree has passed the link, so both its nodes end fragments. A lone node is its own far end. */
static bool join_fragments(Learner *s, int32_t link) {
  int32_t a = s->board->links[2 * link], b = s->board->links[2 * link + 1];
  if (is_bad_join(s, a, b)) return force(s, NOT(link_lit(link)), (Reason){BY_PATH, link});
  int32_t x = s->undo[2 * link] = s->far_end[a], y = s->undo[2 * link + 1] = s->far_end[b];
  s->far_end[x] = y;
  s->far_end[y] = x;
  s->link_is_on[link] = true;
  int32_t closing = link_between(s->board, x, y);
  if (closing != NONE && s->value[link_lit(closing)] == 0) {
    assign(s, NOT(link_lit(closing)), (Reason){BY_PATH, closing});
  }
  return true;
}

/* Append the links of the fragment that ended at `node` before `position`. Returns its other end. */
static int32_t explain_fragment(Learner *s, int32_t node, int32_t position, int32_t *size) {
  for (int32_t previous = NONE;;) {
    const Arc *next = NULL;
    FOR_ARCS(arc, s->board, node) {
      if (s->link_is_on[arc->link] && arc->node != previous && s->assigned[arc->link].position < position) {
        next = arc;
        break;
      }
    }
    if (!next) return node;
    s->explanation[(*size)++] = NOT(link_lit(next->link));
    previous = node;
    node = next->node;
  }
}

/* The learner's side */

Lits explain_rule(Learner *s, Lit lit, Reason reason) {
  Lit *lits = s->explanation;
  int32_t size = 0;
  if (reason.kind >= 0) {
    lits[0] = reason.kind;
    lits[1] = reason.detail;
    return (Lits){lits, reason.detail == NONE ? 1 : 2};
  }
  /* A reason may use only what came before its literal. One that failed is being forced just now. */
  int32_t position = s->value[lit] > 0 ? s->assigned[VAR(lit)].position : s->trail_size;
  if (reason.kind <= BY_CROSSING) return (Lits){lits, explain_sides(s, lit, reason, position)};
  if (reason.kind == BY_PATH) {
    const int32_t *ends = s->board->links + 2 * reason.detail;
    if (explain_fragment(s, ends[0], position, &size) != ends[1]) explain_fragment(s, ends[1], position, &size);
    return (Lits){lits, size};
  }
  Lit used = used_lit(s, reason.detail);
  if (VAR(lit) != VAR(used)) lits[size++] = NOT(used);
  FOR_ARCS(arc, s->board, reason.detail) {
    Lit link = link_lit(arc->link);
    if (s->value[link] < 0 && s->assigned[arc->link].position < position) lits[size++] = link;
  }
  return (Lits){lits, size};
}

bool propagate_rules(Learner *s, Lit lit) {
  int32_t var = VAR(lit), links = s->board->link_count;
  bool negated = lit & 1;
  if (var >= s->sides.first_var) return propagate_sides(s, lit);
  if (var >= s->first_colour_var) {
    int32_t node = (var - s->first_colour_var) >> s->colour_shift;
    return negated ? after_colour_barred(s, node, NOT(lit)) : after_coloured(s, node, lit) && check_cuts_through(s, node);
  }
  if (var >= links) return negated ? after_emptied(s, var - links) && check_cuts_through(s, var - links) : check_room(s, var - links);
  int32_t a = s->board->links[2 * var], b = s->board->links[2 * var + 1];
  if (!negated) {
    return after_link_on(s, a, lit) && after_link_on(s, b, lit) && carry_colour(s, a, b, lit) &&
           carry_colour(s, b, a, lit) && join_fragments(s, var);
  }
  bool tight = s->taut && s->colour_count == s->board->pair_count;
  return check_room(s, a) && check_room(s, b) &&
         (!tight || (carry_colour(s, a, b, lit) && carry_colour(s, b, a, lit)));
}

/* Literals are undone in the reverse of the order in which they were propagated. */
void undo_rules(Learner *s, Lit lit) {
  int32_t var = VAR(lit);
  if (var >= s->sides.first_var) { undo_sides(s, lit); return; }
  if (lit & 1) return;
  if (var >= s->first_colour_var) {
    Lit *colour = &s->colour_of[(var - s->first_colour_var) >> s->colour_shift];
    if (*colour == lit) *colour = NONE;
  } else if (var < s->board->link_count && s->link_is_on[var]) {
    s->link_is_on[var] = false;
    s->far_end[s->undo[2 * var]] = s->board->links[2 * var];
    s->far_end[s->undo[2 * var + 1]] = s->board->links[2 * var + 1];
  }
}

void start_rules(Learner *s) {
  const Board *board = s->board;
  s->colour_of = NEW(Lit, board->node_count);
  s->far_end = NEW(int32_t, board->node_count);
  s->undo = NEW(int32_t, 2 * board->link_count);
  s->link_is_on = NEW(uint8_t, board->link_count);
  SET_NONE(s->colour_of, board->node_count);
  for (int32_t node = 0; node < board->node_count; node++) {
    int32_t pair = board->pair_at[node];
    s->far_end[node] = node;
    if (pair != NONE || s->fill) assign(s, used_lit(s, node), (Reason){DECIDED, NONE});
    if (pair != NONE) assign(s, colour_base(s, node) + 2 * (pair % s->colour_count), (Reason){DECIDED, NONE});
  }
}
