/* What the core's files share. Hosts see only flowlink.h.
 *
 * The lemmas that comments cite are proved in docs/internals/core.md. Words used throughout:
 *   tight      No path runs alongside itself: two nodes of one path that are neighbours are linked by it.
 *   loosening  Another solution that differs in the route of one path alone.
 *   taut       Tight, and no bend could be flipped onto an empty node that comes later in the tactic's order.
 *   census     A search that lists every taut solution without fill.
 */
#ifndef FLOWLINK_CORE_H
#define FLOWLINK_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "flowlink.h"

#ifdef NDEBUG
#define ASSERT(condition) ((void)0)
#else
#include <assert.h>
#define ASSERT(condition) assert(condition)
#endif

#define NONE (-1)

/* For the innermost loops, where a build for size would make a call. */
#define HOT static inline __attribute__((always_inline))

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COPY(to, from, count) __builtin_memcpy(to, from, (size_t)(count) * sizeof *(to))
#define CLEAR(array, count) __builtin_memset(array, 0, (size_t)(count) * sizeof *(array))
#define SET_NONE(array, count) __builtin_memset(array, 0xff, (size_t)(count) * sizeof *(array))

static inline uint32_t next_random(uint32_t *state) {
  *state = *state * 1664525u + 1013904223u;
  return *state >> 8;
}

static inline int32_t roll(uint32_t *state, int32_t count) {
  return (int32_t)(next_random(state) % (uint32_t)count);
}

/* memory.c: everything lives until the next board, so nothing is freed alone. */

void *take(size_t bytes); /* Holds anything. */
void release_all(void);
size_t memory_left(void); /* Whoever is about to grow without bound asks first. */
#ifndef __wasm__
void cap_memory(size_t bytes); /* Lets tests run out early. */
#endif

/* Room for one short-lived search after another. While it is in use, `take` draws on it as long as it lasts.
 */
typedef struct {
  unsigned char *start;
  size_t size, used;
} Scratch;

void use_scratch(Scratch *scratch); /* Null to stop. */

static inline void *take_zeroed(size_t bytes) { return __builtin_memset(take(bytes), 0, bytes); }

#define NEW(type, count) ((type *)take_zeroed(sizeof(type) * (size_t)(count)))
#define NEW_UNSET(type, count) ((type *)take(sizeof(type) * (size_t)(count)))

/* board.c */

typedef struct {
  int32_t node, link;
} Arc;

enum { NORTH = 1, WEST = 2, EAST = 4, SOUTH = 8 };

/* The board by cell, if all its links join side-by-side squares. */
typedef struct {
  bool is_square;
  uint8_t *open; /* The sides that have a link. */
  int32_t *node; /* NONE for a hole. */
} Grid;

typedef struct {
  int32_t width, height, node_count, link_count, pair_count;
  bool fill;
  const int32_t *cell;  /* Of each node. */
  const int32_t *links; /* Two nodes a link. */
  const int32_t *dots;  /* Two nodes a pair. */
  int32_t *pair_at;     /* The pair whose dot is on a node, or NONE. */
  int32_t *first_arc;   /* A node's arcs run up to the next node's first. Null until connect_board. */
  Arc *arcs;
  Grid *grid; /* Null until square_grid. */
} Board;

#define FOR_ARCS(arc, board, from) \
  for (const Arc *arc = (board)->arcs + (board)->first_arc[from], \
                 *arc##_end = (board)->arcs + (board)->first_arc[(from) + 1]; \
       arc < arc##_end; arc++)

bool read_board(Board *board, const int32_t *words, int32_t count);
void connect_board(Board *board);
const Grid *square_grid(Board *board);                          /* Null for hexes, bridges and warps. */
int32_t link_between(const Board *board, int32_t a, int32_t b); /* Or NONE. */

enum { LIGHT = 1, DARK = -1 };

/* The shade of a node's cell on a chessboard. The count holds for any shading, so this need be no geometry.
 */
static inline int8_t shade_of(const Board *board, int32_t node) {
  return (board->cell[node] / board->width + board->cell[node] % board->width) % 2 ? DARK : LIGHT;
}

/* How many boards of ordinary size, 20x20, it would make. At least 1. */
static inline int32_t bulk_of(const Board *board) { return MAX(1, board->node_count / 400); }

/* How many of a used node's links are on. */
static inline int32_t ends_at(const Board *board, int32_t node) {
  return board->pair_at[node] == NONE ? 2 : 1;
}

/* paths.c: a path for each pair, laid out as the output of an FlTurn. */

typedef int32_t Paths;

/* The indices of one path's nodes among the words. The word before them is its length. */
typedef struct {
  int32_t first, last;
} Span;

static inline int32_t word_count(const Paths *paths) { return 1 + paths[0]; }

static inline Span span_after(const Paths *paths, int32_t index) {
  return index == paths[0] ? (Span){NONE, NONE} : (Span){index + 2, index + 1 + paths[index + 1]};
}

#define FOR_PATHS(path, paths) \
  for (Span path = span_after(paths, 0); path.first != NONE; path = span_after(paths, path.last))

Paths *new_paths(const Board *board);
void trace_links(const Board *board, const uint8_t *link_is_on, Paths *paths);
bool covers_board(const Board *board, const Paths *paths);
bool same_paths(const Paths *a, const Paths *b);

/* A tactic is one way of searching. Its run function spends from *steps and stops once none are left. It is
 * EXHAUSTED when it has found all that it can, and GAVE_UP when it stops short of that. */

typedef enum { WORKING, FOUND, EXHAUSTED, GAVE_UP } Outcome;
typedef Outcome Run(void *state, int64_t *steps, Paths *found);

/* loosen.c */

typedef struct Flood Flood; /* Scratch space. */
Flood *new_flood(Board *board);

/* If one path of these could take another route through empty nodes, write that solution and return true. */
bool loosen(Flood *flood, const Paths *paths, Paths *loosened);

/* Each admits fewer solutions than the one before. With fill no node is empty, so tight is also taut. */
typedef enum { SLACK, TIGHT, TAUT } Tension;

/* Learners that divide a search must have the same goal but for this, their variant and their start. */
typedef enum { UNDIVIDED, LEADS, HELPS } Division;

/* Which solutions a tactic looks for. */
typedef struct {
  bool fill;
  Tension tension;
  Division division;
  int32_t variant; /* Tactics of one kind differ by this: an orientation, or a seed. */
  bool is_draft; /* Without fill, but with the links within a shade that a filling needs. For finders only. */
  bool is_eager; /* It counts and splits from the start, as otherwise only a long search does. */
  const Paths *start; /* The draft or the solution that the tactic starts from, if it needs one. */
} Goal;

static inline bool must_be_tight(Goal goal) { return goal.tension != SLACK; }

typedef void *Create(Board *board, Goal goal); /* Null if the tactic does not suit the board. */

/* learn/: clause learning on any graph. It finds every solution of its goal, and perhaps slacker ones. */
Create new_learner;
Run run_learner;
void lean_towards(void *learner, const Paths *known); /* As one does that is created with a start. */

/* learn/cases.c */
int32_t weight_settled(const void *learner);

/* learn/lessons.c. A note is a count and at most LESSON_WORDS words. */
#define LESSON_WORDS 8192
const int32_t *give_lessons(void *learner); /* Those since the last call, or null. They last until it runs. */
void take_lessons(void *learner, const int32_t *note);

/* sweep/: cell by cell across a square grid. With fill only. */
Create new_sweep;
Run run_sweep;

/* reroute.c: negotiate between overlapping paths. Without fill only. */
Create new_router;
Run run_router;

/* inflate.c: bulge the paths of a draft, which is a solution but for its gaps, until they fill the board. */
typedef struct Inflater Inflater;
Inflater *new_inflater(const Board *board, uint32_t seed);
void load_draft(Inflater *inflater, const Paths *draft);
Outcome run_inflater(Inflater *inflater, int64_t *steps, Paths *found);
void write_inflated(const Inflater *inflater, Paths *paths);
int32_t count_gaps(const Inflater *inflater);
int32_t any_gap(Inflater *inflater); /* Or NONE. */

/* fill.c: inflate a draft, and mend it or make another where that is not enough. With fill only. */
Create new_filler;
Run run_filler;

/* nearby.c: solve one part of a known solution afresh, and then another, until one comes out differently.
 * With fill only. */
Create new_nearby;
Run run_nearby;

/* parity.c: runs out at once if the board cannot be filled for its chessboard count, and else gives up. */
Create new_parity;
Run run_parity;
bool is_out_of_balance(Board *board);

/* grow/: extend the path with the fewest moves. It finds every solution of a SLACK or TIGHT goal. */
Create new_grower;
Run run_grower;

/* arrange.c: no tactic, for it solves nothing. It makes the paths of a new board, and finds one cover or
 * none. */
typedef struct Arranger Arranger;
Arranger *new_arranger(int32_t *words, int32_t count, Paths **room); /* Null if the words do not add up. */
Run run_arranger;

/* lineup.c: who races, and how hard. */

/* What it proves when a tactic is EXHAUSTED. One that GAVE_UP proves nothing, whatever its role. */
typedef enum {
  FINDER,  /* Nothing: it may miss solutions. */
  REFUTER, /* That there is no solution. It never looks for one. */
  CENSUS,  /* That all are known, for it leaves the race as soon as one can be loosened (lemma 2). */
  EXACT,   /* That all are known, for it finds every one. */
} Role;

typedef struct {
  Create *create;
  Run *run;
  Role role;
  Goal goal;
  int32_t share; /* Of the steps, out of FULL_SHARE. */
  int64_t clock; /* Steps over share, plus a head start given to the others. The lowest goes next. */
  void *state;   /* Null until its first turn. */
  int64_t fade;  /* If not 0, its steps count once more on the clock for each so many that it has spent. */
  int64_t spent;
} Tactic;

#define FULL_SHARE 64
#define MAX_TACTICS 24

typedef struct {
  Tactic tactics[MAX_TACTICS];
  int32_t count, seat;
  bool wants_draft, wants_solution;
} Lineup;

void line_up(Lineup *lineup, const Board *board, FlMethod method, int32_t seat);
void promote_exact(Lineup *lineup, int64_t clock);
void charge(Tactic *tactic, int64_t steps);
void offer_solution(Lineup *lineup, const Board *board, const Paths *known, int64_t clock);
void offer_draft(Lineup *lineup, const Board *board, const Paths *draft, int64_t clock);

#endif
