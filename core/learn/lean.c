/* Lean towards a known solution: decide each link and side as that solution has it.
 *
 * A second solution nearly always differs from the first in how two or three paths pass a few dots, though
 * that pushes many other paths aside. Leaning tries such solutions first. It only orders the search, so
 * nothing here is part of a proof.
 */
#include "learn.h"

static void lean(Learner *s, Lit lit, bool value) { s->leaning[VAR(lit)] = value ? 1 : -1; }

static void lean_on_row(Learner *s, Lit first, Colours set) {
  FOR_COLOURS(colour, s->sides.tracked) lean(s, first + 2 * colour, has_colour(set, colour));
}

/* By link: the path that takes it, as a set. */
static Colours *lean_on_links(Learner *s, const Paths *known) {
  Colours *taken_by = NEW(Colours, s->board->link_count);
  for (int32_t var = 0; var < s->first_turn_var; var++) lean(s, 2 * var, false);
  int32_t pair = 0;
  FOR_PATHS(path, known) {
    for (int32_t at = path.first; at < path.last; at++) {
      int32_t link = link_between(s->board, known[at], known[at + 1]);
      taken_by[link] = COLOUR(pair);
      lean(s, link_lit(link), true);
      lean(s, used_lit(s, known[at]), true);
    }
    pair++;
  }
  return taken_by;
}

/* By face: the paths that have it on side 1. Between a cell's corners a bit changes just if the path takes
 * the link there (lemma 4), so the sides spread from the border. */
static Colours *find_sides(const Plane *plane, const Colours *taken_by) {
  Colours *side = NEW(Colours, plane->face_count);
  uint8_t *is_known = NEW(uint8_t, plane->face_count);
  const Corner *end = plane->corners + 2 * plane->board->link_count;
  is_known[largest_face(plane)] = true;
  for (bool spreading = true; spreading;) {
    spreading = false;
    for (const Corner *a = plane->corners, *b = a + 1; b < end; a++, b++) {
      if (a->cell != b->cell || is_known[a->face] == is_known[b->face]) continue;
      int32_t from = is_known[a->face] ? a->face : b->face, to = a->face + b->face - from;
      side[to] = side[from] ^ a->flips ^ b->flips ^ taken_by[a->link];
      is_known[to] = spreading = true;
    }
  }
  return side;
}

static void lean_on_bridge(Learner *s, int32_t index, const Colours *taken_by) {
  const Cut *cut = &s->sides.cuts.items[index];
  Colours crossing = 0;
  for (int32_t lane = 0; lane < cut->length; lane++) {
    FOR_ARCS(arc, s->board, cut->chain[lane]) crossing |= taken_by[arc->link];
  }
  lean_on_row(s, uses_bridge_lit(&s->sides, index, 0), crossing);
}

static void lean_on_cut(Learner *s, int32_t index, const Colours *side) {
  const Sides *sides = &s->sides;
  const Cut *cut = &sides->cuts.items[index];
  for (int32_t end = 0; end < 2; end++) {
    const Corner *start = cut->starts[end];
    Colours bits = side[start->face] ^ (is_dot(s->board, cut->anchors[end]) ? start->flips : 0);
    lean_on_row(s, side_lit(sides, cut->anchors[end], 0), bits);
  }
}

void lean_towards(void *state, const Paths *known) {
  Learner *s = state;
  s->goal.start = known;
  const Cuts *cuts = &s->sides.cuts;
  const Colours *taken_by = lean_on_links(s, known);
  for (int32_t index = 0; index < cuts->bridge_count; index++) lean_on_bridge(s, index, taken_by);
  if (cuts->count == cuts->bridge_count) return;
  const Colours *side = find_sides(s->sides.plane, taken_by);
  for (int32_t index = cuts->bridge_count; index < cuts->count; index++) lean_on_cut(s, index, side);
}
