/* Sides and cuts as propagators (see cuts.h). They follow from the rules, but the learner could not find
 * them: they settle which way round each dot every path goes before any link is drawn.
 *
 * Difference: a path crosses a cut an odd number of times exactly when the anchors' sides differ.
 * Room: the paths that cross a cut need a cell of its chain each.
 * No crossing: walk along path A from dot to dot. The side of B changes only below B's dots, and how often
 * the walk passes below those is given by their sides of A. So the four bits have a fixed parity: that of the
 * ways to pick a dot of A that comes before a dot of B, by column and then row.
 */
#include "learn.h"

#define MAX_CUT_VARS 200000

/* Each anchor and each cut has a row of variables, one a colour, padded to a power of two. */
static Lit side_lit(const Sides *sides, int32_t anchor, int32_t colour) {
  return 2 * (sides->first_var + (anchor << sides->shift) + colour);
}

static Lit crosses_lit(const Sides *sides, int32_t cut, int32_t colour) {
  return side_lit(sides, sides->cuts.anchor_count + cut, colour);
}

static Lit false_form(const Learner *s, Lit lit) { return lit ^ (s->value[lit] > 0); }

/* Difference. `known` is true; of `known`, `a` and `b`, an odd number are true exactly if `odd`. */
static inline bool complete_parity(Learner *s, Lit known, Lit a, Lit b, bool odd) {
  int32_t sign = odd ^ !IS_NEGATED(known) ? -1 : 1;
  /* Both are open, or both are set and agree. */
  if (s->value[a] == sign * s->value[b]) return true;
  if (s->value[a] == 0) {
    Lit open = a;
    a = b;
    b = open;
  }
  return force(s, b ^ (sign * s->value[a] < 0), (Reason){NOT(known), false_form(s, a)});
}

/* No crossing */

/* The four bits: each pair's two dots against the other's path. */
static Lit mutual_side(const Learner *s, int32_t a, int32_t b, int32_t i) {
  return i < 2 ? side_lit(&s->sides, 2 * a + i, b) : side_lit(&s->sides, 2 * b + i - 2, a);
}

static bool forbid_crossing(Learner *s, int32_t a, int32_t b) {
  const int32_t *rank = s->sides.dot_rank;
  bool mismatch = false; /* With an open bit taken as 0. */
  Lit open = NONE;
  for (int32_t i = 0; i < 4; i++) {
    Lit lit = mutual_side(s, a, b, i);
    if (s->value[lit] == 0 && open != NONE) return true;
    if (s->value[lit] == 0) open = lit;
    mismatch ^= (s->value[lit] > 0) ^ (rank[2 * a + i / 2] < rank[2 * b + i % 2]);
  }
  Reason reason = {BY_CROSSING, a * s->board->pair_count + b};
  if (open != NONE) return force(s, open ^ !mismatch, reason);
  return !mismatch || force(s, false_form(s, mutual_side(s, a, b, 0)), reason);
}

static int32_t explain_crossing(Learner *s, Lit forced, int32_t a, int32_t b) {
  int32_t size = 0;
  for (int32_t i = 0; i < 4; i++) {
    Lit lit = mutual_side(s, a, b, i);
    if (VAR(lit) != VAR(forced)) s->explanation[size++] = false_form(s, lit);
  }
  return size;
}

/* Room */

static Colours colour_on(const Learner *s, int32_t node) {
  return COLOUR((s->colour_of[node] - colour_lit(s, node, 0)) / 2);
}

static bool check_room(Learner *s, int32_t index) {
  Sides *sides = &s->sides;
  const Cut *cut = &sides->cuts.items[index];
  Colours present = 0;
  int32_t open = 0, last_open = NONE;
  s->ticks += 2 + cut->length;
  for (int32_t i = 0; i < cut->length; i++) {
    int32_t node = cut->chain[i];
    if (s->colour_of[node] != NONE) {
      present |= colour_on(s, node);
    } else if (s->value[used_lit(s, node)] >= 0) {
      open++;
      last_open = node;
    }
  }
  Colours missing = sides->crossing[index] & ~present;
  int32_t spare = open - __builtin_popcountll(missing);
  if (spare > 0) return true;
  Reason reason = {BY_ROOM, index};
  if (spare < 0) return force(s, NOT(crosses_lit(sides, index, __builtin_ctzll(missing))), reason);
  for (Colours rest = cut->tracked & ~present & ~missing & ~sides->clear[index]; rest; rest &= rest - 1) {
    if (!force(s, NOT(crosses_lit(sides, index, __builtin_ctzll(rest))), reason)) return false;
  }
  return open != 1 || force(s, colour_lit(s, last_open, __builtin_ctzll(missing)), reason);
}

/* Why one node of the chain has a colour: that colour crosses, and the other nodes are empty or taken. */
static int32_t explain_last_place(Learner *s, int32_t index, Lit forced, int32_t position) {
  const Cut *cut = &s->sides.cuts.items[index];
  int32_t size = 0, offset = VAR(forced) - s->first_colour_var;
  s->explanation[size++] = NOT(crosses_lit(&s->sides, index, offset & ((1 << s->colour_shift) - 1)));
  for (int32_t i = 0; i < cut->length; i++) {
    int32_t node = cut->chain[i];
    if (node == offset >> s->colour_shift) continue;
    Lit empty = NOT(used_lit(s, node));
    s->explanation[size++] = NOT(holds_before(s, empty, position) ? empty : s->colour_of[node]);
  }
  return size;
}

/* Why a colour cannot cross: others fill the chain. Crossings make more general reasons than nodes do. */
static int32_t explain_no_room(Learner *s, int32_t index, int32_t colour, int32_t position) {
  const Sides *sides = &s->sides;
  const Cut *cut = &sides->cuts.items[index];
  Colours crossing = 0, present = 0, twice = 0;
  int32_t size = 0;
  for (Colours rest = sides->crossing[index] & ~COLOUR(colour); rest; rest &= rest - 1) {
    if (holds_before(s, crosses_lit(sides, index, __builtin_ctzll(rest)), position)) crossing |= rest & -rest;
  }
  for (int32_t i = 0; i < cut->length; i++) {
    if (!holds_before(s, s->colour_of[cut->chain[i]], position)) continue;
    twice |= present & colour_on(s, cut->chain[i]);
    present |= colour_on(s, cut->chain[i]);
  }
  crossing &= ~twice;
  for (int32_t i = 0; i < cut->length; i++) {
    int32_t node = cut->chain[i];
    if (holds_before(s, NOT(used_lit(s, node)), position)) {
      s->explanation[size++] = used_lit(s, node);
    } else if (holds_before(s, s->colour_of[node], position) &&
               !(colour_on(s, node) & (crossing | COLOUR(colour)))) {
      s->explanation[size++] = NOT(s->colour_of[node]);
    }
  }
  for (; crossing; crossing &= crossing - 1) {
    s->explanation[size++] = NOT(crosses_lit(sides, index, __builtin_ctzll(crossing)));
  }
  ASSERT(size >= cut->length);
  return size;
}

/* The learner's side */

int32_t explain_sides(Learner *s, Lit lit, Reason reason, int32_t position) {
  int32_t pairs = s->board->pair_count;
  if (reason.kind == BY_CROSSING)
    return explain_crossing(s, lit, reason.detail / pairs, reason.detail % pairs);
  if (VAR(lit) < s->sides.first_var) return explain_last_place(s, reason.detail, lit, position);
  return explain_no_room(s, reason.detail, VAR(lit) - VAR(crosses_lit(&s->sides, reason.detail, 0)),
                         position);
}

bool check_cuts_through(Learner *s, int32_t node) {
  const Lists *through = &s->sides.through;
  for (int32_t i = through->first[node]; i < through->first[node + 1]; i++) {
    if (!check_room(s, through->items[i])) return false;
  }
  return true;
}

static bool after_side(Learner *s, Lit lit, int32_t anchor, int32_t colour) {
  const Sides *sides = &s->sides;
  s->ticks += 2 * (sides->ending.first[anchor + 1] - sides->ending.first[anchor]);
  for (int32_t i = sides->ending.first[anchor]; i < sides->ending.first[anchor + 1]; i++) {
    int32_t index = sides->ending.items[i];
    const Cut *cut = &sides->cuts.items[index];
    Lit other = side_lit(sides, cut->anchors[0] + cut->anchors[1] - anchor, colour);
    if (!(cut->tracked >> colour & 1)) continue;
    if (!complete_parity(s, lit, crosses_lit(sides, index, colour), other, cut->flipped >> colour & 1))
      return false;
  }
  return anchor / 2 >= sides->colour_count || forbid_crossing(s, anchor / 2, colour);
}

bool propagate_sides(Learner *s, Lit lit) {
  Sides *sides = &s->sides;
  int32_t offset = VAR(lit) - sides->first_var, colour = offset & ((1 << sides->shift) - 1);
  int32_t index = (offset >> sides->shift) - sides->cuts.anchor_count;
  if (index < 0) return after_side(s, lit, offset >> sides->shift, colour);
  const Cut *cut = &sides->cuts.items[index];
  (IS_NEGATED(lit) ? sides->clear : sides->crossing)[index] |= COLOUR(colour);
  Lit a = side_lit(sides, cut->anchors[0], colour), b = side_lit(sides, cut->anchors[1], colour);
  return (a == b || complete_parity(s, lit, a, b, cut->flipped >> colour & 1)) &&
         (IS_NEGATED(lit) || check_room(s, index));
}

void undo_sides(Learner *s, Lit lit) {
  Sides *sides = &s->sides;
  int32_t offset = VAR(lit) - sides->first_var, index = (offset >> sides->shift) - sides->cuts.anchor_count;
  if (index < 0) return;
  (IS_NEGATED(lit) ? sides->clear : sides->crossing)[index] &= ~COLOUR(offset & ((1 << sides->shift) - 1));
}

/* For each key (an anchor, or else a node), the cuts that have it. */
static Lists index_cuts(const Cuts *cuts, int32_t key_count, bool by_anchor) {
  Lists lists = {NEW(int32_t, key_count + 2), NULL};
  for (int32_t pass = 0; pass < 2; pass++) {
    for (int32_t index = 0; index < cuts->count; index++) {
      const Cut *cut = &cuts->items[index];
      const int32_t *keys = by_anchor ? cut->anchors : cut->chain;
      int32_t count = !by_anchor ? cut->length : keys[0] == keys[1] ? 0 : 2;
      for (int32_t i = 0; i < count; i++) {
        if (pass == 0) lists.first[keys[i] + 2]++;
        if (pass == 1) lists.items[lists.first[keys[i] + 1]++] = index;
      }
    }
    if (pass == 1) break;
    for (int32_t key = 0; key < key_count; key++) lists.first[key + 2] += lists.first[key + 1];
    lists.items = NEW(int32_t, lists.first[key_count + 1]);
  }
  return lists;
}

/* A taut search is faster without them if it must fill, or if its paths are short. */
static bool are_worth_it(const Learner *s) {
  return !s->goal.taut || (!s->goal.fill && s->board->node_count >= 8 * s->board->pair_count);
}

int32_t plan_sides(Learner *s, Board *board, int32_t first_var) {
  Sides *sides = &s->sides;
  *sides = (Sides){.first_var = first_var, .colour_count = MIN(board->pair_count, MAX_COLOURS)};
  while (1 << sides->shift < sides->colour_count) sides->shift++;
  if (are_worth_it(s) && s->colour_count == board->pair_count && square_grid(board)) {
    sides->cuts = find_cuts(board, MIN(MAX_CUT_VARS >> sides->shift, 4 * board->node_count));
  }
  sides->ending = index_cuts(&sides->cuts, sides->cuts.anchor_count, true);
  sides->through = index_cuts(&sides->cuts, board->node_count, false);
  sides->crossing = NEW(Colours, sides->cuts.count);
  sides->clear = NEW(Colours, sides->cuts.count);
  return (sides->cuts.anchor_count + sides->cuts.count) << sides->shift;
}

void start_sides(Learner *s) {
  Sides *sides = &s->sides;
  const Board *board = s->board;
  if (sides->cuts.anchor_count == 0) return;
  sides->dot_rank = NEW(int32_t, 2 * board->pair_count);
  for (int32_t dot = 0; dot < 2 * board->pair_count; dot++) {
    int32_t cell = board->cell[board->dots[dot]];
    sides->dot_rank[dot] = cell % board->width * board->height + cell / board->width;
  }
  for (int32_t colour = 0; colour < sides->colour_count; colour++) {
    assign(s, NOT(side_lit(sides, border_anchor(board), colour)), NO_REASON);
  }
  for (int32_t index = 0; index < sides->cuts.count; index++) {
    const Cut *cut = &sides->cuts.items[index];
    for (Colours rest = cut->tracked; rest; rest &= rest - 1) {
      Lit crosses = crosses_lit(sides, index, __builtin_ctzll(rest));
      if (cut->anchors[0] == cut->anchors[1]) {
        assign(s, crosses ^ !(cut->flipped & rest & -rest), NO_REASON);
      } else {
        /* Narrow cuts first, and all before any link. */
        s->order.activity[VAR(crosses)] = 1e-3f / (float)(1 + cut->length);
        order_insert(&s->order, VAR(crosses));
      }
    }
    if (!check_room(s, index)) s->exhausted = true;
  }
}
