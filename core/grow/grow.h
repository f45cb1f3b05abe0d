/* The grower: extend paths from both their dots, a node at a time, depth first. */
#ifndef FLOWLINK_GROW_H
#define FLOWLINK_GROW_H

#include "../core.h"

/* Each dot grows a stub, whose tip is its head. Heads are numbered as dots are, so `head ^ 1` is the partner.
 */
typedef struct {
  int32_t head, from; /* The head that moved, and the node that it left. */
  int32_t tried;      /* How many of its moves from there have been taken, or NONE if there is no other. */
} Move;

typedef struct {
  const Board *board;
  Goal goal;
  int32_t *tip;     /* By head: its node. */
  int32_t *head_at; /* By node: the head on it, or NONE. A joined pair has no heads. */
  int32_t *owner;   /* By node: its pair, or NONE while it is free. */
  uint8_t *link_is_on;
  Move *moves;
  int32_t move_count, free_count, open_pairs;
  bool stuck; /* The position is dead or has been reported, so the next thing to do is to take a move back. */
  int64_t work;

  const Arc **options;
  /* Scratch for the survey of the free nodes. */
  int32_t *entered, *low, *region, *stack, *next_arc;
  uint8_t *served;
} Grower;

static inline bool is_open(const Grower *g, int32_t head) { return g->head_at[g->tip[head]] == head; }

/* prune.c */
bool is_dead_end(const Grower *g, int32_t node);
bool regions_are_hopeless(Grower *g);

#endif
