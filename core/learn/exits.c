/* Whether a path crosses a cut that starts at one of its own dots. That depends on the link by which it
 * leaves.
 *
 * Against its own path a dot has a bit for each corner: the side of the corner's face, plus the corner's
 * flips. The bit changes from one corner to the next just if the link between them is on (lemma 4).
 */
#include "gaps.h"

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
  sides->own_is_noted = NEW(uint8_t, next - first_var);
  return next - first_var;
}

Lit own_bit(const Learner *s, int32_t anchor, const Corner *corner) {
  const Plane *plane = s->sides.plane;
  if (anchor >= 2 * s->sides.colour_count) return NONE;
  ASSERT(corner->cell == cell_of_dot(s, anchor));
  return 2 * (s->sides.own_var[anchor] + (int32_t)(corner - plane->corners) -
              plane->cells[corner->cell].first_corner);
}

/* Once round the dot passes its one link, so the last link joins the last bit to the opposite of the first.
 */
void tie_corners(Learner *s, int32_t dot) {
  const Plane *plane = s->sides.plane;
  int32_t cell = cell_of_dot(s, dot);
  if (corner_count(plane, cell) < 2) return;
  FOR_CORNERS(corner, plane, cell) {
    Lit next = corner + 1 < corner_end ? own_bit(s, dot, corner + 1) : NOT(2 * s->sides.own_var[dot]);
    add_sum(s, link_lit(corner->link), own_bit(s, dot, corner), next);
  }
}

static void toggle_corner(Sides *sides, Lit lit) {
  int32_t key = VAR(lit) - sides->first_var;
  sides->own_is_noted[key] ^= 1;
  for (int32_t i = sides->leaving.first[key]; i < sides->leaving.first[key + 1]; i++) {
    Gap *gap = &sides->rooms[sides->leaving.items[i]].gap;
    toggle_own_bit(gap, VAR(gap->own[0]) != VAR(lit), lit);
  }
}

bool after_own_bit(Learner *s, Lit lit) {
  toggle_corner(&s->sides, lit);
  return check_rooms(s, &s->sides.leaving, VAR(lit) - s->sides.first_var);
}

void undo_own_bit(Learner *s, Lit lit) {
  if (s->sides.own_is_noted[VAR(lit) - s->sides.first_var]) toggle_corner(&s->sides, lit);
}
