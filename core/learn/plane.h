/* The board drawn in the plane, and what that says of any solution, whatever the fill rule.
 *
 * Here a cell is one point, however many lanes it has. Its links part the plane into faces, and it has a
 * corner in a face before each link, clockwise. Each pair has a guide: a fixed route between its dots. The
 * guide and the pair's path together are closed, so each face is on one side of them or the other (lemma 4).
 */
#ifndef FLOWLINK_PLANE_H
#define FLOWLINK_PLANE_H

#include "../core.h"

typedef uint64_t Colours; /* A set of pairs. Leaving out those past the 64th only weakens the rules. */
#define MAX_COLOURS 64
#define COLOUR(pair) ((uint32_t)(pair) < MAX_COLOURS ? (Colours)1 << (pair) : 0)

static inline bool has_colour(Colours set, int32_t pair) { return set >> pair & 1; } /* Of the first 64. */
static inline int32_t count_colours(Colours set) { return __builtin_popcountll(set); }
static inline int32_t first_colour(Colours set) { return __builtin_ctzll(set); }

/* Two loops, to declare both the set and its member, so `break` acts as `continue`. */
#define FOR_COLOURS(colour, set) \
  for (Colours colour##_rest = (set); colour##_rest; colour##_rest &= colour##_rest - 1) \
    for (int32_t colour = first_colour(colour##_rest); colour != NONE; colour = NONE)

typedef struct {
  Colours flips; /* The guides that take an odd number of the cell's earlier links. */
  int32_t cell, link, face;
  int32_t onward; /* The next corner of the face, at the link's other end. */
} Corner;

typedef struct {
  int32_t first_node, first_corner; /* Both run up to the next cell's first. */
} Cell;

typedef struct {
  const Board *board;
  int32_t cell_count, face_count;
  Cell *cells;
  int32_t *cell_of; /* By node. */
  Corner *corners;
  int32_t *face_size;
  Colours *tangled; /* By pair: the pairs with which its four bits have an odd sum (lemma 6). */
} Plane;

#define FOR_CORNERS(corner, plane, cell) \
  for (const Corner *corner = (plane)->corners + (plane)->cells[cell].first_corner, \
                    *corner##_end = (plane)->corners + (plane)->cells[(cell) + 1].first_corner; \
       corner < corner##_end; corner++)

static inline int32_t lane_count(const Plane *plane, int32_t cell) {
  return plane->cells[cell + 1].first_node - plane->cells[cell].first_node;
}

static inline int32_t corner_count(const Plane *plane, int32_t cell) {
  return plane->cells[cell + 1].first_corner - plane->cells[cell].first_corner;
}

static inline int32_t largest_face(const Plane *plane) {
  int32_t largest = 0;
  for (int32_t face = 0; face < plane->face_count; face++) {
    if (plane->face_size[face] > plane->face_size[largest]) largest = face;
  }
  return largest;
}

/* Null if links would cross, as warps in both directions do. */
const Plane *draw_plane(const Board *board);

#endif
