/* A part of the board, cut out of a known solution and filled afresh while the rest stays as it is.
 *
 * Each stretch of path in the part becomes a pair of a smaller board, which gets a learner of its own.
 */
#ifndef FLOWLINK_PART_H
#define FLOWLINK_PART_H

#include "core.h"

typedef enum { WHOLE_PATHS, PATCH } Shape; /* A few paths that touch, or the ground around one node. */

typedef struct {
  const Board *board;
  const Paths *known;
  Span *path_at; /* By node. Its `first` is NONE if the node is empty. */
  uint32_t random;

  uint8_t *is_free;
  int32_t *freed, freed_count;

  Scratch scratch;
  Board small;
  int32_t *inner, *outer; /* A free node's number on the small board, and the reverse. */
  Span *stretches;        /* By pair of the small board. */
  Paths *small_found;
  void *learner;
  int64_t budget;
} Part;

Part *new_part(const Board *board, uint32_t seed); /* Null if memory is short. */
void base_part_on(Part *part, const Paths *known);

/* Free about `size` nodes. */
void choose_part(Part *part, Shape shape, int32_t centre, int32_t size);

/* Begin a search of the free nodes, but for one that is to be `left_empty`, or NONE. Returns false if it
 * would be in vain, and the search then ends at once. */
bool start_part(Part *part, int32_t left_empty, int64_t budget);

/* It finds solutions of the whole board, the known one perhaps among them, and gives up beyond its budget. */
Outcome run_part(Part *part, int64_t *steps, Paths *found);

#endif
