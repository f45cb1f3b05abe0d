/* Sides and cuts as propagators (see cuts.h). They follow from the rules, but the learner could not find
 * them: they settle which way round each dot every path goes before any link is drawn.
 *
 * Difference: a path crosses a cut exactly when the anchors' bits differ, or agree if it is flipped (lemma
 * 5). No crossing: two pairs' dots have four bits against each other's path, and their parity is fixed unless
 * the paths share a bridge (lemma 6). Room, in room.c, ties both to the nodes.
 */
#include "learn.h"

#define MAX_CUT_VARS 200000
#define MUTUAL_BITS 4

/* The anchor that a side's literal speaks of. For a crossing's, that number goes on past the anchors. */
static int32_t row_of(const Sides *sides, Lit lit) { return (VAR(lit) - sides->first_var) >> sides->shift; }

/* The cut that a crossing's literal speaks of. Negative for a side's. */
static int32_t cut_of(const Sides *sides, Lit lit) { return row_of(sides, lit) - sides->cuts.anchor_count; }

static Lit lit_saying(Lit positive, bool value) { return positive ^ !value; }

/* Of a variable that is set. */
static Lit false_form(const Learner *s, Lit positive) { return lit_saying(positive, s->value[positive] < 0); }

/* Difference */

static bool is_flipped(const Cut *cut, int32_t colour) { return has_colour(cut->flipped, colour); }
/* Or none, if it is a bridge. */
static bool has_one_anchor(const Cut *cut) { return cut->anchors[0] == cut->anchors[1]; }

/* `known` is true. Of its variable, `a` and `b`, an odd number are true exactly if `odd`. */
static inline bool complete_parity(Learner *s, Lit known, Lit a, Lit b, bool odd) {
  bool must_differ = odd ^ !IS_NEGATED(known);
  bool both_open_or_right = s->value[a] == (must_differ ? -s->value[b] : s->value[b]);
  if (both_open_or_right) return true;
  Lit set = s->value[a] != 0 ? a : b, rest = s->value[a] != 0 ? b : a;
  Lit follows = lit_saying(rest, (s->value[set] > 0) ^ must_differ);
  return force(s, follows, by_false(NOT(known), false_form(s, set)));
}

/* No crossing */

/* The four bits: a's two dots against b's path, then b's two against a's. */
static Lit mutual_side(const Learner *s, int32_t a, int32_t b, int32_t i) {
  return i < 2 ? side_lit(&s->sides, 2 * a + i, b) : side_lit(&s->sides, 2 * b + i - 2, a);
}

/* Why the two do not meet on a bridge: that one of them uses it was false before `position`. Or NONE. */
static Lit kept_apart(const Learner *s, int32_t bridge, int32_t a, int32_t b, int32_t position) {
  Lit has_a = crosses_lit(&s->sides, bridge, a), has_b = crosses_lit(&s->sides, bridge, b);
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

static bool after_side(Learner *s, Lit lit, int32_t anchor, int32_t colour) {
  const Sides *sides = &s->sides;
  const Lists *ending = &sides->ending;
  s->ticks += 2 * (ending->first[anchor + 1] - ending->first[anchor]);
  for (int32_t i = ending->first[anchor]; i < ending->first[anchor + 1]; i++) {
    const Cut *cut = &sides->cuts.items[ending->items[i]];
    if (!has_colour(cut->strangers, colour)) continue;
    int32_t far_anchor = cut->anchors[0] + cut->anchors[1] - anchor;
    Lit crosses = crosses_lit(sides, ending->items[i], colour),
        far_side = side_lit(sides, far_anchor, colour);
    if (!complete_parity(s, lit, crosses, far_side, is_flipped(cut, colour))) return false;
  }
  bool is_a_tracked_dot = anchor < 2 * sides->colour_count;
  return !is_a_tracked_dot || anchor / 2 == colour || forbid_crossing(s, anchor / 2, colour);
}

/* The set that holds a crossing's colour while its literal stands propagated. */
static Colours *tally_of(const Sides *sides, Lit lit, int32_t index) {
  return (IS_NEGATED(lit) ? sides->clear : sides->crossing) + index;
}

static bool after_crossing(Learner *s, Lit lit, int32_t index, int32_t colour) {
  const Sides *sides = &s->sides;
  const Cut *cut = &sides->cuts.items[index];
  *tally_of(sides, lit, index) |= COLOUR(colour);
  if (!has_one_anchor(cut) && has_colour(cut->strangers, colour)) {
    Lit a = side_lit(sides, cut->anchors[0], colour), b = side_lit(sides, cut->anchors[1], colour);
    if (!complete_parity(s, lit, a, b, is_flipped(cut, colour))) return false;
  }
  if (!IS_NEGATED(lit)) return check_room(s, index);
  return index >= sides->cuts.bridge_count || after_leaving_bridge(s, colour);
}

bool propagate_sides(Learner *s, Lit lit) {
  int32_t index = cut_of(&s->sides, lit), colour = colour_in_row(&s->sides, lit);
  return index < 0 ? after_side(s, lit, row_of(&s->sides, lit), colour)
                   : after_crossing(s, lit, index, colour);
}

void undo_sides(Learner *s, Lit lit) {
  int32_t index = cut_of(&s->sides, lit);
  if (index >= 0) *tally_of(&s->sides, lit, index) &= ~COLOUR(colour_in_row(&s->sides, lit));
}

/* Setting up */

typedef struct {
  const int32_t *items;
  int32_t count;
} Keys;

typedef Keys KeysOf(const Cut *cut);

/* With one anchor a cut's crossings are known from the start, so it need not hear of that anchor's bits. */
static Keys anchors_of(const Cut *cut) { return (Keys){cut->anchors, has_one_anchor(cut) ? 0 : 2}; }
static Keys chain_of(const Cut *cut) { return (Keys){cut->chain, cut->length}; }

/* For each key, the cuts that have it: a counting sort. */
static Lists index_cuts(const Cuts *cuts, int32_t key_count, KeysOf *keys_of) {
  int32_t *first = NEW(int32_t, key_count + 2);
  for (int32_t index = 0; index < cuts->count; index++) {
    Keys keys = keys_of(&cuts->items[index]);
    for (int32_t i = 0; i < keys.count; i++) first[keys.items[i] + 2]++;
  }
  for (int32_t key = 0; key < key_count; key++) first[key + 2] += first[key + 1];
  int32_t *items = NEW(int32_t, first[key_count + 1]);
  for (int32_t index = 0; index < cuts->count; index++) {
    Keys keys = keys_of(&cuts->items[index]);
    for (int32_t i = 0; i < keys.count; i++) items[first[keys.items[i] + 1]++] = index;
  }
  return (Lists){first, items};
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
  if (sides->plane)
    sides->cuts = find_cuts(sides->plane, MIN(MAX_CUT_VARS >> sides->shift, 4 * board->node_count));
}

int32_t plan_sides(Learner *s, int32_t first_var) {
  Sides *sides = &s->sides;
  sides->first_var = first_var;
  sides->ending = index_cuts(&sides->cuts, sides->cuts.anchor_count, anchors_of);
  sides->through = index_cuts(&sides->cuts, s->board->node_count, chain_of);
  sides->crossing = NEW(Colours, sides->cuts.count);
  sides->clear = NEW(Colours, sides->cuts.count);
  return (sides->cuts.anchor_count + sides->cuts.count) << sides->shift;
}

/* Decide narrow cuts first, and all before any link. */
static void offer_crossing(Learner *s, int32_t index, int32_t colour) {
  int32_t var = VAR(crosses_lit(&s->sides, index, colour));
  s->order.activity[var] = 1e-3f / (float)(1 + s->sides.cuts.items[index].length);
  order_insert(&s->order, var);
}

static void start_bridge(Learner *s, int32_t index) {
  const Cut *cut = &s->sides.cuts.items[index];
  FOR_COLOURS(colour, s->sides.tracked) {
    offer_crossing(s, index, colour);
    for (int32_t lane = 0; lane < cut->length; lane++)
      CLAUSE(s, NOT(colour_lit(s, cut->chain[lane], colour)), crosses_lit(&s->sides, index, colour));
  }
}

static void start_cut(Learner *s, int32_t index) {
  const Cut *cut = &s->sides.cuts.items[index];
  FOR_COLOURS(colour, cut->strangers) {
    if (has_one_anchor(cut)) {
      assign(s, lit_saying(crosses_lit(&s->sides, index, colour), is_flipped(cut, colour)), NO_REASON);
    } else {
      offer_crossing(s, index, colour);
    }
  }
  if (!check_room(s, index)) s->exhausted = true;
}

void start_sides(Learner *s) {
  Sides *sides = &s->sides;
  if (!sides->plane) return;
  FOR_COLOURS(colour, sides->tracked)
    assign(s, NOT(side_lit(sides, border_anchor(s->board), colour)), NO_REASON);
  for (int32_t index = 0; index < sides->cuts.count; index++)
    (index < sides->cuts.bridge_count ? start_bridge : start_cut)(s, index);
  add_exit_clauses(s);
}
