/* The learner: conflict-driven clause learning in which the puzzle's rules propagate directly.
 *
 * Its variables say that a link is on, that a node is used, which two links a node takes (turns.c), which
 * colour it has (colours.c), on which side of each path an anchor lies (sides.c, exits.c, room.c), and how
 * often paths cross a segment (counts.c). The links alone are the solution; the rest follow from them, and
 * are there to make lessons short and general.
 *
 * Most rules are never written out as clauses. They give one only when the analysis asks for a reason.
 */
#ifndef FLOWLINK_LEARN_H
#define FLOWLINK_LEARN_H

#include "cuts.h"
#include "segments.h"

typedef int32_t Lit; /* Twice the variable, plus one if negated. */

#define NOT(lit) ((lit) ^ 1)
#define VAR(lit) ((lit) >> 1)
#define IS_NEGATED(lit) ((lit) & 1)

/* Why a literal is true, and what the reason's subject is. */
typedef enum {
  DECIDED,     /* Or a fact at level 0. It has no subject. */
  BY_LITERALS, /* A false literal. `other` is a second one, or NONE. */
  BY_CLAUSE,   /* A place in the store. */
  BY_DEGREE,   /* A node. */
  BY_PATH,     /* The link that joined two fragments. */
  BY_CROSSING, /* A pair. `other` is the pair that it must not cross. */
  BY_ROOM,     /* A cut. For a bit, `other` is as gaps.h has it. */
  BY_COUNT,    /* A segment. Likewise. */
  BY_BALANCE,  /* Whether it is the terms that fail that have reached their limit. */
} ReasonKind;

/* Two words, for one is written with every assignment. No count in 256 MB needs more than 28 bits. */
typedef struct {
  uint32_t kind : 4, subject : 28;
  int32_t other;
} Reason;

#define NO_REASON ((Reason){DECIDED, 0, NONE})

static inline Reason by_false(Lit lit, Lit other) { return (Reason){BY_LITERALS, (uint32_t)lit, other}; }
static inline Reason by_rule(ReasonKind kind, int32_t subject) {
  return (Reason){kind, (uint32_t)subject, NONE};
}

typedef struct {
  Reason reason;
  int32_t level, position; /* On the trail. */
} Assignment;

typedef struct {
  Lit blocker;    /* While this is true the clause needs no visit. */
  int32_t clause; /* NONE for a binary clause, which is just its blocker. */
} Watch;

typedef struct {
  Watch *items;
  int32_t size, capacity;
} Watches;

typedef struct {
  int32_t size;
  uint16_t glue; /* Decision levels spanned when learnt; 0 for a clause that is never forgotten. */
  uint16_t used;
  Lit lits[];
} Clause;

typedef struct {
  const Lit *lits;
  int32_t size;
} Lits;

/* The variables by activity, as a heap. */
typedef struct {
  float *activity, increment, decay;
  int32_t *heap, *slot, size, count;
} Order;

typedef struct {
  int32_t *first, *items; /* A key's items run up to the next key's first. */
} Lists;

/* An anchor's bits that are set. One may be missing until it is propagated. */
typedef struct {
  Colours known, ones;
  Colours checked; /* Those that its gaps have heard of. One look at a gap does for all that are known. */
} Bits;

/* What a cut and a segment share: two anchors that paths may pass between (gaps.h). */
typedef struct {
  Colours flipped;      /* With the own bits added, once they have been propagated. */
  Colours own_known[2]; /* By end: the dot's own colour if its bit has been propagated. */
  int32_t anchors[2];
  Lit own[2]; /* By end: the dot's bit against its own path, or NONE. */
} Gap;

/* A cut during the search. */
typedef struct {
  Gap gap;
  Colours present; /* On its chain. */
  int32_t open;    /* Nodes of its chain. */
} Room;

typedef struct {
  const Plane *plane;
  Cuts cuts;
  int32_t first_var, first_side_var; /* The corners' own bits come before the sides. */
  int32_t colour_count, shift;
  Colours tracked;
  int32_t *own_var;               /* By dot: the first of its corners' own bits. */
  uint8_t *own_is_noted;          /* By own bit: whether the gaps have it. */
  Bits *bits;                     /* By anchor. */
  Room *rooms;                    /* By cut. */
  Lists ending, leaving, through; /* The cuts by anchor, by own bit and by node. */
  Lit *closed_by;                 /* By node: the literal that made it empty or gave it a colour, or NONE. */
  Colours *present_before;        /* By item of `through`: to put back when the node is open again. */
} Sides;

typedef struct {
  bool are_due; /* They suit the board, and have not been started. */
  int32_t first_var;
  Segments segments;
  Gap *gaps;    /* By segment. */
  Lists ending; /* The segments at each anchor. */
} Counts;

typedef struct {
  Lit *terms;
  uint8_t *is_term; /* By link. */
  int32_t count, wanted;
} Balance;

#define MAX_ASSUMED 2

/* Where the leader of a divided search stands. */
typedef struct {
  Lit guess, runner_up; /* Or NONE. */
  int32_t halvings;     /* The guesses that have been settled. */
} Split;

typedef struct {
  Lit assumed[MAX_ASSUMED]; /* The case in hand. Each has a decision level of its own. */
  int32_t depth;
  Split split;       /* The leader's, or as a helper last heard of it. */
  int64_t guess_at;  /* Conflicts. */
  int32_t *mentions; /* By variable: in the leader's lessons, halved at each guess. */
} Cases;

typedef struct {
  const Board *board;
  Goal goal;
  Cases cases;
  int32_t *lessons, lesson_words; /* A note in the making, if the search is divided. */
  bool exhausted;
  int64_t ticks; /* Work done in this turn. */

  /* Variables: links, nodes, turns, colours, sides, counts. Pairs share colours only on huge boards. */
  int32_t var_count, first_turn_var, first_colour_var, colour_count, colour_shift;
  int32_t *turn_var; /* Each node's first. */
  Sides sides;
  Counts counts;
  Balance balance;
  int8_t *value; /* By literal: 1, -1, or 0 while open. */
  Assignment *assigned;
  uint8_t *phase;  /* By variable: whether it was last true. */
  int8_t *leaning; /* By variable: the value to try whatever its phase, or 0. */
  Order order;
  Lit *trail;
  int32_t trail_size, propagated, level, *level_start;

  /* The rules' view of the propagated part of the trail. */
  Lit *colour_of;   /* A node's true colour literal, or NONE. */
  int32_t *far_end; /* For a node at the end of a fragment of path, the other end. */
  int32_t *undo;    /* For each link that is on, the two ends that its fragment got. */
  uint8_t *link_is_on;

  uint8_t *is_watched; /* By literal. Most never are, and this saves a trip to a much larger array. */
  Watches *watches;    /* By literal, if it is watched: the clauses to visit when it becomes false. */
  int32_t *store, store_size, store_capacity;
  Lits conflict;

  /* Scratch for the analysis. */
  Lit *learnt, *explanation, *stack, *marked;
  int32_t learnt_size, marked_size;
  uint8_t *mark;
  int64_t *level_stamp;

  int64_t conflicts, restart_at, reduce_at, reductions;
  float fast_glue, slow_glue;
} Learner;

/* A census that lasts is likely to end in a proof, and searches as suits one. */
static inline bool is_long_census(const Learner *s) {
  return s->goal.tension == TAUT && (s->reductions > 0 || s->goal.is_eager);
}

static inline bool colours_name_pairs(const Learner *s) { return s->colour_count == s->board->pair_count; }

static inline Lit link_lit(int32_t link) { return 2 * link; }
static inline Lit used_lit(const Learner *s, int32_t node) { return 2 * (s->board->link_count + node); }
static inline Lit colour_lit(const Learner *s, int32_t node, int32_t colour) {
  return 2 * (s->first_colour_var + (node << s->colour_shift) + colour);
}
static inline int32_t node_of_colour(const Learner *s, Lit lit) {
  return (VAR(lit) - s->first_colour_var) >> s->colour_shift;
}
static inline int32_t colour_of_lit(const Learner *s, Lit lit) {
  return (VAR(lit) - s->first_colour_var) & ((1 << s->colour_shift) - 1);
}

/* Each anchor has a row of variables, one a colour, padded to a power of two. */
static inline Lit side_lit(const Sides *sides, int32_t anchor, int32_t colour) {
  return 2 * (sides->first_side_var + (anchor << sides->shift) + colour);
}
static inline Lit uses_bridge_lit(const Sides *sides, int32_t bridge, int32_t colour) {
  return side_lit(sides, sides->cuts.items[bridge].anchors[0], colour);
}

static inline Lit lit_saying(Lit positive, bool value) { return positive ^ !value; }

/* Of a variable that is set. */
static inline Lit false_form(const Learner *s, Lit positive) { return positive ^ (s->value[positive] > 0); }

static inline Clause *clause_at(const Learner *s, int32_t at) { return (Clause *)(s->store + at); }

static inline bool holds_before(const Learner *s, Lit lit, int32_t position) {
  return lit != NONE && s->value[lit] > 0 && s->assigned[VAR(lit)].position < position;
}

HOT void assign(Learner *s, Lit lit, Reason reason) {
  ASSERT(s->value[lit] == 0);
  s->value[lit] = 1;
  s->value[NOT(lit)] = -1;
  s->assigned[VAR(lit)] = (Assignment){reason, s->level, s->trail_size};
  s->trail[s->trail_size++] = lit;
}

#define CLAUSE(s, ...) add_rule_clause(s, (Lit[]){__VA_ARGS__}, sizeof((Lit[]){__VA_ARGS__}) / sizeof(Lit))

/* search.c */
void backtrack(Learner *s, int32_t level);
bool value_to_try(const Learner *s, int32_t var);

/* cases.c */
void start_cases(Learner *s);
void note_mentions(Learner *s); /* Of s->learnt. */
bool should_guess(const Learner *s);
void guess(Learner *s);
void follow_split(Learner *s, Split split);  /* At level 0. */
void close_case(Learner *s, int32_t failed); /* Those before it decide that assumption. */

/* lessons.c */
void note_lesson(Learner *s, int32_t glue);

/* order.c */
void start_order(Order *order, int32_t count, float decay);
void order_insert(Order *order, int32_t var);
int32_t order_pop(Order *order); /* NONE when empty. */
void order_bump(Order *order, int32_t var);
void order_decay(Order *order);

/* clauses.c */
Reason attach_clause(Learner *s, const Lit *lits, int32_t size, int32_t glue); /* Why lits[0] would hold. */
void add_clause(Learner *s, Lit *lits, int32_t size, int32_t glue);            /* At level 0. */
static inline void add_rule_clause(Learner *s, Lit *lits, int32_t size) { add_clause(s, lits, size, 0); }
void add_sum(Learner *s, Lit sum, Lit a, Lit b); /* `sum` holds just if one of `a` and `b` does. */
bool propagate_clauses(Learner *s, Lit lit);
void forget_clauses(Learner *s); /* At level 0, fully propagated. */

/* rules.c */
void start_rules(Learner *s);
bool propagate_rules(Learner *s, Lit lit);
void undo_rules(Learner *s, Lit lit);
Lits explain_rule(Learner *s, Lit lit, Reason reason); /* The false literals that force `lit`. */

bool set_conflict(Learner *s, Lit lit, Reason reason);

/* Make `lit` true. Returns false, with the conflict set, if it is false. */
HOT bool force(Learner *s, Lit lit, Reason reason) {
  if (s->value[lit] == 0) assign(s, lit, reason);
  return s->value[lit] > 0 || set_conflict(s, lit, reason);
}

/* The rules. Each that returns a bool returns false on a conflict. Each `explain` fills s->explanation with
 * literals that were false before `position` on the trail, and returns how many. */

/* degree.c */
bool take_link(Learner *s, int32_t node, Lit lit);
bool check_degree(Learner *s, int32_t node);
bool leave_empty(Learner *s, int32_t node);
int32_t explain_degree(Learner *s, Lit forced, int32_t node, int32_t position);

/* colours.c */
bool colour_across(Learner *s, int32_t a, int32_t b, Lit link);
bool give_colour(Learner *s, int32_t node, Lit colour);
bool bar_colour(Learner *s, int32_t node, Lit colour);

/* fragments.c */
bool join_fragments(Learner *s, int32_t link);
void split_fragments(Learner *s, int32_t link);
int32_t explain_join(Learner *s, Lit forced, int32_t link);

/* balance.c */
void start_balance(Learner *s);
bool check_balance(Learner *s);
int32_t explain_balance(Learner *s, Lit forced, bool negated, int32_t position);

/* sides.c */
void survey_sides(Learner *s);
int32_t plan_sides(Learner *s, int32_t first_var); /* Returns how many variables they need. */
void start_sides(Learner *s);
bool propagate_sides(Learner *s, Lit lit);
void undo_sides(Learner *s, Lit lit);
int32_t explain_crossing(Learner *s, Lit forced, int32_t a, int32_t b, int32_t position);

/* exits.c */
int32_t plan_exits(Learner *s, int32_t first_var); /* Returns how many variables they need. */
Lit own_bit(const Learner *s, int32_t anchor, const Corner *corner); /* NONE but at a tracked dot. */
void tie_corners(Learner *s, int32_t dot);
bool after_own_bit(Learner *s, Lit lit);
void undo_own_bit(Learner *s, Lit lit);

/* room.c. `lit` is what closes the node. */
bool check_room(Learner *s, int32_t cut);
bool check_rooms(Learner *s, const Lists *lists, int32_t key);
bool close_node(Learner *s, int32_t node, Lit lit);
void reopen_node(Learner *s, int32_t node, Lit lit);
int32_t explain_room(Learner *s, Lit forced, Reason reason, int32_t position);

/* counts.c */
int32_t plan_counts(Learner *s, Board *board); /* Returns how many variables they may add. */
void start_counts(Learner *s);                 /* At level 0, if they are due. */
bool check_counts_at(Learner *s, int32_t anchor);
bool propagate_counts(Learner *s, Lit lit);
void undo_counts(Learner *s, Lit lit);
int32_t explain_count(Learner *s, Lit forced, Reason reason, int32_t position);

/* lists.c */
typedef struct {
  const int32_t *items; /* They may lie in the KeysOf's spare words. */
  int32_t count;
} Keys;

typedef Keys KeysOf(const Learner *s, int32_t item, int32_t spare[2]);
Lists list_by_key(const Learner *s, int32_t item_count, int32_t key_count, KeysOf *keys_of);

/* turns.c */
int32_t plan_turns(Learner *s, int32_t first_var); /* Returns how many variables they need. */
void add_turn_clauses(Learner *s);

/* analyse.c: turn the conflict into s->learnt, asserting literal first and deepest other second. */
int32_t analyse_conflict(Learner *s); /* Returns the glue. */

#endif
