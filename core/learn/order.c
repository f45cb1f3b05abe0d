/* Which variable the learner decides next: the one most active in recent conflicts. */
#include "learn.h"

#define RESCALE_ABOVE 1e30f

void start_order(Order *order, int32_t count, float decay) {
  *order =
      (Order){NEW(float, count), 1, decay, NEW_UNSET(int32_t, count), NEW_UNSET(int32_t, count), 0, count};
  SET_NONE(order->slot, count);
}

static void put(Order *order, int32_t var, int32_t slot) {
  order->heap[slot] = var;
  order->slot[var] = slot;
}

static void sift_up(Order *order, int32_t var, int32_t slot) {
  for (; slot > 0; slot = (slot - 1) / 2) {
    int32_t parent = order->heap[(slot - 1) / 2];
    if (order->activity[parent] >= order->activity[var]) break;
    put(order, parent, slot);
  }
  put(order, var, slot);
}

void order_insert(Order *order, int32_t var) {
  if (order->slot[var] == NONE) sift_up(order, var, order->size++);
}

int32_t order_pop(Order *order) {
  if (order->size == 0) return NONE;
  const float *activity = order->activity;
  const int32_t *heap = order->heap;
  int32_t top = heap[0], last = heap[--order->size], slot = 0;
  for (int32_t child = 1; child < order->size; child = 2 * slot + 1) {
    child += child + 1 < order->size && activity[heap[child + 1]] > activity[heap[child]];
    if (activity[heap[child]] <= activity[last]) break;
    put(order, heap[child], slot);
    slot = child;
  }
  put(order, last, slot);
  order->slot[top] = NONE;
  return top;
}

void order_bump(Order *order, int32_t var) {
  order->activity[var] += order->increment;
  if (order->slot[var] != NONE) sift_up(order, var, order->slot[var]);
}

void order_decay(Order *order) {
  order->increment /= order->decay;
  if (order->increment < RESCALE_ABOVE) return;
  for (int32_t var = 0; var < order->count; var++) {
    /* Denormal numbers are slow. */
    order->activity[var] = order->activity[var] < 1 ? 0 : order->activity[var] / RESCALE_ABOVE;
  }
  order->increment /= RESCALE_ABOVE;
}
