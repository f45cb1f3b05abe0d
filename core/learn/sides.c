/* Sides and cuts as propagators (see cuts.h). They follow from the rules, but the learner could not find
 * them: they settle which way round each dot every path goes before any link is drawn.
 *
 * No crossing: two pairs' dots have four bits against each other's path, and their parity is fixed unless
 * the paths share a bridge (lemma 6). Room, in room.c, ties the bits to the nodes.
 */
#include "gaps.h"

#define MUTUAL_BITS 4

static int32_t anchor_of(const Sides *sides, Lit lit) {
  return (VAR(lit) - sides->first_side_var) >> sides->shift;
}

static int32_t colour_of_side(const Sides *sides, Lit lit) {
  return (VAR(lit) - sides->first_side_var) & ((1 << sides->shift) - 1);
}

/* No crossing */

/* The four bits: a's two dots against b's path, then b's two against a's. */
static Lit mutual_side(const Learner *s, int32_t a, int32_t b, int32_t i) {
  return i < 2 ? side_lit(&s->sides, 2 * a + i, b) : side_lit(&s->sides, 2 * b + i - 2, a);
}

/* Why the two do not meet on a bridge: that one of them uses it was false before `position`. Or NONE. */
static Lit kept_apart(const Learner *s, int32_t bridge, int32_t a, int32_t b, int32_t position) {
  Lit has_a = uses_bridge_lit(&s->sides, bridge, a), has_b = uses_bridge_lit(&s->sides, bridge, b);
  return holds_before(s, NOT(has_a), position) ? has_a : holds_before(s, NOT(has_b), position) ? has_b : NONE;
}

static bool may_share_a_bridge(const Learner *s, int32_t a, int32_t b) {
  for (int32_t bridge = 0; bridge < s->sides.cuts.bridge_count; bridge++) {
    if (kept_apart(s, bridge, a, b, s->trail_size) == NONE) return true;
  }
  return false;
}

/* The sum of the four bits is odd just if the pairs are tangled. */
static bool forbid_crossing(Learner *s, int32_t a, int32_t b) {
  bool is_wrong = has_colour(s->sides.plane->tangled[a], b); /* With an open bit taken as 0. */
  Lit open = NONE;
  for (int32_t i = 0; i < MUTUAL_BITS; i++) {
    Lit bit = mutual_side(s, a, b, i);
    if (s->value[bit] == 0 && open != NONE) return true;
    if (s->value[bit] == 0) open = bit;
    is_wrong ^= s->value[bit] > 0;
  }
  if (may_share_a_bridge(s, a, b)) return true;
  Reason reason = {BY_CROSSING, (uint32_t)a, b};
  if (open != NONE) return force(s, lit_saying(open, is_wrong), reason);
  return !is_wrong || set_conflict(s, false_form(s, mutual_side(s, a, b, 0)), reason);
}

int32_t explain_crossing(Learner *s, Lit forced, int32_t a, int32_t b, int32_t position) {
  int32_t size = 0;
  for (int32_t i = 0; i < MUTUAL_BITS; i++) {
    Lit bit = mutual_side(s, a, b, i);
    if (VAR(bit) != VAR(forced)) s->explanation[size++] = false_form(s, bit);
  }
  for (int32_t bridge = 0; bridge < s->sides.cuts.bridge_count; bridge++)
    s->explanation[size++] = kept_apart(s, bridge, a, b, position);
  return size;
}

static bool after_leaving_bridge(Learner *s, int32_t colour) {
  s->ticks += 4 * s->sides.colour_count;
  FOR_COLOURS(other, s->sides.tracked & ~COLOUR(colour)) {
    if (!forbid_crossing(s, colour, other)) return false;
  }
  return true;
}

/* Propagation */

bool propagate_sides(Learner *s, Lit lit) {
  Sides *sides = &s->sides;
  if (VAR(lit) < sides->first_side_var) return after_own_bit(s, lit);
  int32_t anchor = anchor_of(sides, lit), colour = colour_of_side(sides, lit);
  Bits *bits = &sides->bits[anchor];
  /* The first reason for a literal stands, so the rules with the shortest go first. */
  bool is_stranger = anchor < 2 * sides->colour_count && anchor / 2 != colour;
  if (is_stranger && !forbid_crossing(s, anchor / 2, colour)) return false;
  if (!has_colour(bits->checked, colour)) {
    note_bit(bits, colour, !IS_NEGATED(lit));
    bits->checked = bits->known;
    if (s->counts.gaps && !check_counts_at(s, anchor)) return false;
    if (!check_rooms(s, &sides->ending, anchor)) return false;
  }
  bool is_bridge = anchor >= sides->cuts.anchor_count - sides->cuts.bridge_count;
  return !is_bridge || !IS_NEGATED(lit) || after_leaving_bridge(s, colour);
}

void undo_sides(Learner *s, Lit lit) {
  Sides *sides = &s->sides;
  if (VAR(lit) < sides->first_side_var) {
    undo_own_bit(s, lit);
    return;
  }
  Bits *bits = &sides->bits[anchor_of(sides, lit)];
  bits->known &= ~COLOUR(colour_of_side(sides, lit));
  bits->ones &= bits->known;
  bits->checked &= bits->known;
}

/* Setting up */

/* The border's bits are known from the start, so no cut need hear of them. */
static Keys anchors_of(const Learner *s, int32_t index, int32_t keys[2]) {
  int32_t count = 0;
  for (int32_t end = 0; end < 2; end++) {
    keys[count] = s->sides.rooms[index].gap.anchors[end];
    count += keys[count] != border_anchor(s->board);
  }
  return (Keys){keys, count};
}

static Keys own_bits_of(const Learner *s, int32_t index, int32_t keys[2]) {
  int32_t count = 0;
  for (int32_t end = 0; end < 2; end++) {
    Lit own = s->sides.rooms[index].gap.own[end];
    if (own != NONE) keys[count++] = VAR(own) - s->sides.first_var;
  }
  return (Keys){keys, count};
}

static Keys chain_of(const Learner *s, int32_t index, int32_t spare[2]) {
  (void)spare;
  return (Keys){s->sides.cuts.items[index].chain, s->sides.cuts.items[index].length};
}

/* A tight search is faster without them if it must fill, or if its paths are short. */
static bool are_worth_it(const Learner *s) {
  bool has_long_paths = s->board->node_count >= 8 * s->board->pair_count;
  return !must_be_tight(s->goal) || (!s->goal.fill && has_long_paths);
}

void survey_sides(Learner *s) {
  const Board *board = s->board;
  Sides *sides = &s->sides;
  *sides =
      (Sides){.colour_count = MIN(board->pair_count, MAX_COLOURS), .tracked = COLOUR(board->pair_count) - 1};
  while (1 << sides->shift < sides->colour_count) sides->shift++;
  if (are_worth_it(s) && colours_name_pairs(s)) sides->plane = draw_plane(board);
  if (sides->plane) sides->cuts = find_cuts(sides->plane, 4 * board->node_count);
}

/* A cut from a face to itself is crossed just if it is flipped, as one from the border to itself is. */
static Room empty_room(const Learner *s, const Cut *cut) {
  Room room = {.gap.flipped = cut->flipped, .open = cut->length};
  for (int32_t end = 0; end < 2; end++) {
    room.gap.anchors[end] = cut->anchors[0] == cut->anchors[1] ? border_anchor(s->board) : cut->anchors[end];
    room.gap.own[end] = own_bit(s, room.gap.anchors[end], cut->starts[end]);
  }
  return room;
}

int32_t plan_sides(Learner *s, int32_t first_var) {
  Sides *sides = &s->sides;
  const Cuts *cuts = &sides->cuts;
  int32_t own_count = plan_exits(s, first_var), nodes = s->board->node_count;
  sides->first_var = first_var;
  sides->first_side_var = first_var + own_count;
  sides->bits = NEW(Bits, cuts->anchor_count);
  sides->rooms = NEW_UNSET(Room, cuts->count);
  for (int32_t index = 0; index < cuts->count; index++)
    sides->rooms[index] = empty_room(s, &cuts->items[index]);
  sides->ending = list_by_key(s, cuts->count, cuts->anchor_count, anchors_of);
  sides->leaving = list_by_key(s, cuts->count, own_count, own_bits_of);
  sides->through = list_by_key(s, cuts->count, nodes, chain_of);
  sides->present_before = NEW_UNSET(Colours, sides->through.first[nodes]);
  sides->closed_by = NEW_UNSET(Lit, nodes);
  SET_NONE(sides->closed_by, nodes);
  return own_count + (cuts->anchor_count << sides->shift);
}

/* Decide the bits of anchors with narrow cuts first, and all before any link. */
static void offer_bits(Learner *s, int32_t anchor) {
  const Sides *sides = &s->sides;
  float narrowness = 0;
  for (int32_t i = sides->ending.first[anchor]; i < sides->ending.first[anchor + 1]; i++) {
    int32_t span = 1 + sides->cuts.items[sides->ending.items[i]].length;
    narrowness += 1 / (float)(span * span);
  }
  if (narrowness == 0) return;
  FOR_COLOURS(colour, sides->tracked & ~(is_dot(s->board, anchor) ? COLOUR(anchor / 2) : 0)) {
    int32_t var = VAR(side_lit(sides, anchor, colour));
    s->order.activity[var] = 1e-3f * narrowness;
    order_insert(&s->order, var);
  }
}

static void tie_lanes(Learner *s, int32_t bridge) {
  const Cut *cut = &s->sides.cuts.items[bridge];
  FOR_COLOURS(colour, s->sides.tracked) {
    for (int32_t lane = 0; lane < cut->length; lane++)
      CLAUSE(s, NOT(colour_lit(s, cut->chain[lane], colour)), uses_bridge_lit(&s->sides, bridge, colour));
  }
}

void start_sides(Learner *s) {
  Sides *sides = &s->sides;
  if (!sides->plane) return;
  FOR_COLOURS(colour, sides->tracked)
    assign(s, NOT(side_lit(sides, border_anchor(s->board), colour)), NO_REASON);
  sides->bits[border_anchor(s->board)].known = sides->tracked;
  for (int32_t anchor = 0; anchor < sides->cuts.anchor_count; anchor++) offer_bits(s, anchor);
  for (int32_t bridge = 0; bridge < sides->cuts.bridge_count; bridge++) tie_lanes(s, bridge);
  for (int32_t dot = 0; dot < 2 * sides->colour_count; dot++) tie_corners(s, dot);
  for (int32_t index = 0; index < sides->cuts.count; index++) s->exhausted |= !check_room(s, index);
}
