/* Gather the corners that border, walls and holes connect into anchors, each corner with its flips (lemma 5).
 */
#include "cuts.h"

int32_t dot_at(const Board *board, int32_t cell) {
  int32_t node = board->grid->node[cell], pair = node == NONE ? NONE : board->pair_at[node];
  return pair == NONE ? NONE : 2 * pair + (board->dots[2 * pair] != node);
}

static Colours *count_dots_above(const Board *board) {
  Colours *above = NEW(Colours, board->width * (board->height + 1));
  for (int32_t cell = 0; cell < board->width * board->height; cell++) {
    int32_t dot = dot_at(board, cell);
    above[cell + board->width] = above[cell] ^ (dot == NONE ? 0 : COLOUR(dot / 2));
  }
  return above;
}

/* The directions in which a grid line leaves a corner with no link across it. */
static uint8_t barriers(const Board *board, int32_t y, int32_t x) {
  const uint8_t *open = board->grid->open;
  uint8_t upper_left = y > 0 && x > 0 ? open[(y - 1) * board->width + x - 1] : 0;
  uint8_t lower_right = y < board->height && x < board->width ? open[y * board->width + x] : 0;
  return (upper_left & EAST ? 0 : NORTH) | (upper_left & SOUTH ? 0 : WEST) |
         (lower_right & NORTH ? 0 : EAST) | (lower_right & WEST ? 0 : SOUTH);
}

bool juts(const Board *board, int32_t y, int32_t x) {
  uint8_t along = barriers(board, y, x);
  bool runs_straight_through = (along & NORTH && along & SOUTH) || (along & WEST && along & EAST);
  return along && !runs_straight_through;
}

/* The corners of the newest anchor. */
typedef struct {
  Point *items;
  int32_t size;
} Queue;

static void claim(Anchors *anchors, Queue *queue, int32_t y, int32_t x, Colours flipped) {
  Corner *corner = corner_at(anchors, y, x);
  if (corner->anchor != NONE) return;
  *corner = (Corner){anchors->count - 1, flipped};
  queue->items[queue->size++] = (Point){(int16_t)y, (int16_t)x};
}

/* The new anchor's bits are the sides of this corner. No path crosses a barrier, so only dots flip them. */
static void flood_anchor(Anchors *anchors, Queue *queue, int32_t first_y, int32_t first_x) {
  const Board *board = anchors->board;
  anchors->count++;
  queue->size = 0;
  claim(anchors, queue, first_y, first_x, 0);
  for (int32_t head = 0; head < queue->size; head++) {
    int32_t y = queue->items[head].y, x = queue->items[head].x;
    Colours flipped = corner_at(anchors, y, x)->flipped;
    uint8_t along = barriers(board, y, x);
    if (along & NORTH && y > 0) claim(anchors, queue, y - 1, x, flipped);
    if (along & SOUTH && y < board->height) claim(anchors, queue, y + 1, x, flipped);
    if (along & WEST && x > 0) claim(anchors, queue, y, x - 1, flipped ^ flips_across(anchors, y, x - 1));
    if (along & EAST && x < board->width)
      claim(anchors, queue, y, x + 1, flipped ^ flips_across(anchors, y, x));
  }
}

/* The first corner is on the border and has nothing above it, so the border's bits are 0. */
Anchors find_anchors(const Board *board) {
  int32_t corner_count = (board->width + 1) * (board->height + 1);
  Anchors anchors = {board, NEW(Corner, corner_count), count_dots_above(board), border_anchor(board)};
  Queue queue = {NEW_UNSET(Point, corner_count), 0};
  for (int32_t corner = 0; corner < corner_count; corner++) anchors.corners[corner].anchor = NONE;
  for (int32_t y = 0; y <= board->height; y++) {
    for (int32_t x = 0; x <= board->width; x++) {
      if (corner_at(&anchors, y, x)->anchor == NONE && barriers(board, y, x))
        flood_anchor(&anchors, &queue, y, x);
    }
  }
  return anchors;
}
