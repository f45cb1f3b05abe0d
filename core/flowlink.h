/* The search core: graph arrays in, paths out. No I/O, no recursion, at most 256 MB.
 *
 * One search runs at a time. The host fills the buffer from fl_input, calls fl_start, and then calls fl_run
 * until it has what it wants. The same input and the same slices give the same results on every host.
 * A step is about ten nanoseconds of work.
 *
 * The input is 32-bit words:
 *   width, height, node count, link count,
 *   for each node its cell (row * width + column; ascending, and repeated for the lanes of a bridge),
 *   for each link its two nodes (lower first, no link twice),
 *   fill (0 or 1), pair count, for each pair its two nodes.
 * Cells only suggest an order and which shortcuts to try. The links alone say what a solution is.
 */
#ifndef FLOWLINK_H
#define FLOWLINK_H

#include <stdint.h>

#ifdef __wasm__
#define FL_EXPORT(name) __attribute__((export_name(#name))) name
#else
#define FL_EXPORT(name) name
#endif

typedef enum {
  FL_WORKING,  /* The slice is over. */
  FL_FOUND,    /* The output holds a solution that has not been reported before. */
  FL_FINISHED, /* Proven: every solution has been reported. */
  FL_FAILED,   /* Bad input, out of memory, or a probe that gave up. Nothing is proven. */
} FlStatus;

typedef enum {
  FL_PORTFOLIO, /* The fastest tactics, racing in turns. */
  FL_GROW,      /* Extend the pair with the fewest moves. */
  FL_PROBE,     /* Only look for a solution like a published one: tight, and filling. It never finishes. */
  FL_PROVE,     /* The portfolio without its finders, for a host that knows a solution already. */
  FL_ARRANGE,   /* Make paths for a new board. Its input is another, which arrange.c reads and trusts. */
  FL_EAGER,     /* The portfolio, doing at once what only long proofs need, so that small boards test it. */
} FlMethod;

typedef enum {
  FL_SOLUTION, /* From another seat's output. This seat goes on as if it had found it. */
  FL_LESSONS,  /* From another seat's turn. One that is lost only costs time. */
} FlNote;

#define FL_WHOLE (1 << 30)

/* All that a host needs to know after fl_run, since a call can cost it more than a small board's search. */
typedef struct {
  FlStatus status;
  int32_t spent; /* Steps. */
  /* A long proof falls into cases. This is the weight of those that this seat knows to be settled, out of
   * FL_WHOLE. It shows progress, and proves nothing. */
  int32_t settled;
  /* The count of the words that follow, then for each pair the length of its path and its nodes. */
  const int32_t *output;
  const int32_t *lessons; /* A note for every other seat, or null. */
} FlTurn;

/* End any search, and return room for the next input, or null. */
int32_t *FL_EXPORT(fl_input)(int32_t words);

/* Workers that share a board take seats 0, 1, 2 and so on. Each searches differently and is complete alone.
 * If the host passes notes between them, they divide a long proof. When one finishes, the seats have reported
 * every solution between them. */
void FL_EXPORT(fl_start)(FlMethod method, int32_t seat);

/* Search for about this many steps. */
const FlTurn *FL_EXPORT(fl_run)(int32_t steps);

/* The host copies a note here, with its count, and calls fl_take. Notes are trusted. */
int32_t *FL_EXPORT(fl_inbox)(void);
void FL_EXPORT(fl_take)(FlNote kind);

#endif
