/* What the core's files share. Hosts see only flowlink.h.
 *
 * Words used throughout:
 *   tight      No path runs alongside itself: two nodes of one path that are neighbours are linked by it.
 *   loosening  Another solution that differs in the route of one path alone.
 *   taut       Tight, and no bend could be flipped onto an empty node that comes later in the tactic's order.
 *   step       The unit of work, about ten nanoseconds.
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
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COPY(to, from, count) __builtin_memcpy(to, from, (size_t)(count) * sizeof *(to))
#define CLEAR(array, count) __builtin_memset(array, 0, (size_t)(count) * sizeof *(array))
#define SET_NONE(array, count) __builtin_memset(array, 0xff, (size_t)(count) * sizeof *(array))
extern int knob[16]; // TUNE

/* memory.c: everything lives until the next board, so nothing is freed alone. */

void *take(size_t bytes); /* Zeroed. */
void release_all(void);
size_t memory_left(void); /* Whoever is about to grow without bound asks first. */

#define NEW(type, count) ((type *)take(sizeof(type) * (size_t)(count)))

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
const Grid *square_grid(Board *board); /* Null for hexes, bridges and warps. */
int32_t link_between(const Board *board, int32_t a, int32_t b); /* Or NONE. */

/* paths.c: a path for each pair, laid out as fl_output gives it. */

typedef int32_t Paths;

#define FOR_PATHS(path, paths) \
  for (const int32_t *path = (paths) + 1; path <= (paths) + (paths)[0]; path += path[0] + 1)

Paths *new_paths(const Board *board);
void trace_links(const Board *board, const uint8_t *link_is_on, Paths *paths);
bool covers_board(const Board *board, const Paths *paths);
bool same_paths(const Paths *a, const Paths *b);

/* A tactic is one way of searching. Its run function spends from *steps and stops once none are left. */

typedef enum { WORKING, FOUND, EXHAUSTED, OUT_OF_MEMORY } Outcome;
typedef Outcome Run(void *state, int64_t *steps, Paths *found);

/* loosen.c */

/* If one path of these could take another route through empty nodes, write that solution and return true. */
bool loosen(const Board *board, const Paths *paths, Paths *loosened);

/* Which solutions a tactic looks for. */
typedef struct {
  bool fill, taut;
  int32_t variant; /* Tactics of one kind differ by this: an orientation, or a seed. */
} Goal;

typedef void *Create(Board *board, Goal goal); /* Null if the tactic does not suit the board. */

/* learn.c: clause learning on any graph. It finds every solution of its goal. */
Create new_learner;
Run run_learner;

/* sweep.c: cell by cell across a square grid. */
Create new_sweep;
Run run_sweep;

#endif
