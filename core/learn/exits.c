/* Whether a path crosses a cut that starts at one of its own dots. That depends on the link by which it
 * leaves.
 *
 * Against its own path a dot has a bit for each corner: the side of the corner's face, plus the corner's
 * flips. The bit changes from one corner to the next just if the link between them is on (lemma 4).
 */
#include "learn.h"

static int32_t cell_of_dot(const Learner *s, int32_t dot) {
  return s->sides.plane->cell_of[s->board->dots[dot]];
}

int32_t plan_exits(Learner *s, int32_t first_var) {
  Sides *sides = &s->sides;
  int32_t next = first_var;
  sides->own_var = NEW(int32_t, 2 * sides->colour_count);
  for (int32_t dot = 0; sides->plane && dot < 2 * sides->colour_count; dot++) {
    sides->own_var[dot] = next;
    next += corner_count(sides->plane, cell_of_dot(s, dot));
  }
  return next - first_var;
}

static Lit own_bit(const Learner *s, int32_t dot, const Corner *corner) {
  const Plane *plane = s->sides.plane;
  ASSERT(corner->cell == cell_of_dot(s, dot));
  return 2 * (s->sides.own_var[dot] + (int32_t)(corner - plane->corners) -
              plane->cells[corner->cell].first_corner);
}

/* `sum` holds just if one of `a` and `b` does. */
static void add_sum(Learner *s, Lit sum, Lit a, Lit b) {
  CLAUSE(s, NOT(sum), a, b);
  CLAUSE(s, NOT(sum), NOT(a), NOT(b));
  CLAUSE(s, sum, NOT(a), b);
  CLAUSE(s, sum, a, NOT(b));
}

/* Once round the dot passes its one link, so the last link joins the last bit to the opposite of the first.
 */
static void tie_corners(Learner *s, int32_t dot) {
  const Plane *plane = s->sides.plane;
  int32_t cell = cell_of_dot(s, dot);
  if (corner_count(plane, cell) < 2) return;
  FOR_CORNERS(corner, plane, cell) {
    Lit next = corner + 1 < corner_end ? own_bit(s, dot, corner + 1) : NOT(2 * s->sides.own_var[dot]);
    add_sum(s, link_lit(corner->link), own_bit(s, dot, corner), next);
  }
}

static Lit bit_at_end(const Learner *s, const Cut *cut, int32_t end, int32_t colour) {
  int32_t anchor = cut->anchors[end];
  bool is_own = is_dot(s->board, anchor) && anchor / 2 == colour;
  return is_own ? own_bit(s, anchor, cut->starts[end]) : side_lit(&s->sides, anchor, colour);
}

void add_exit_clauses(Learner *s) {
  const Sides *sides = &s->sides;
  for (int32_t dot = 0; dot < 2 * sides->colour_count; dot++) tie_corners(s, dot);
  for (int32_t index = sides->cuts.bridge_count; index < sides->cuts.count; index++) {
    const Cut *cut = &sides->cuts.items[index];
    FOR_COLOURS(colour, sides->tracked & ~cut->strangers) {
      Lit differ = crosses_lit(sides, index, colour) ^ has_colour(cut->flipped, colour);
      add_sum(s, differ, bit_at_end(s, cut, 0, colour), bit_at_end(s, cut, 1, colour));
    }
  }
}
