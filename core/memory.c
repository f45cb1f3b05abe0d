/* One arena, emptied for each board. */
#include "core.h"

/* The module may grow to 256 MB. The rest is room for work that does not ask first. */
#define SOFT_CAP ((size_t)208 << 20)

static size_t used, cap = SOFT_CAP;

size_t memory_left(void) { return used < cap ? cap - used : 0; }

#ifdef __wasm__

#define PAGE ((size_t)65536)

extern unsigned char __heap_base;

static void *take_from_arena(size_t bytes) {
  size_t start = ((size_t)&__heap_base + used + 15) & ~(size_t)15;
  size_t have = __builtin_wasm_memory_size(0) * PAGE;
  /* A trap reaches the host as a failed engine, never as a verdict. */
  if (start + bytes > have && __builtin_wasm_memory_grow(0, (start + bytes - have) / PAGE + 4) == SIZE_MAX) {
    __builtin_trap();
  }
  used = start + bytes - (size_t)&__heap_base;
  return (void *)start;
}

void release_all(void) { used = 0; }

#else

/* Natively each block is its own allocation, so that a sanitizer sees its bounds, and starts as junk. */
#include <stdlib.h>

typedef struct Block {
  struct Block *previous;
  max_align_t data[];
} Block;

static Block *latest;

void cap_memory(size_t bytes) { cap = MIN(bytes, SOFT_CAP); }

static void *take_from_arena(size_t bytes) {
  Block *block = malloc(sizeof(Block) + bytes);
  if (!block) abort();
  block->previous = latest;
  latest = block;
  used += (bytes + 15) & ~(size_t)15;
  return __builtin_memset(block->data, 0xa5, bytes);
}

void release_all(void) {
  while (latest) {
    Block *previous = latest->previous;
    free(latest);
    latest = previous;
  }
  used = 0;
}

#endif

static Scratch *scratch;

void use_scratch(Scratch *given) { scratch = given; }

void *take(size_t bytes) {
  if (!scratch) return take_from_arena(bytes);
  size_t start = scratch->used;
  scratch->used += (bytes + 15) & ~(size_t)15;
  return scratch->used <= scratch->size ? scratch->start + start : take_from_arena(bytes);
}
