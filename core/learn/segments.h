/* Segments: straight lines from a dot to another, or squarely to a wall, on a plain rectangle of squares.
 *
 * Paths that are pulled tight round the dots cross each segment as seldom as they can (lemma 8). Which
 * segments and triangles are listed affects only speed.
 */
#ifndef FLOWLINK_SEGMENTS_H
#define FLOWLINK_SEGMENTS_H

#include "plane.h"

typedef struct {
  Colours flipped; /* As a cut's. */
  int32_t anchors[2];
  int32_t room; /* The cells between its ends. */
} Segment;

/* Three segments round no dot. With two to a wall, a stretch of the wall closes it. */
typedef struct {
  int32_t dot, arms[2], base; /* The arms meet at the dot. */
} Triangle;

typedef struct {
  int32_t count, triangle_count;
  Segment *items; /* The narrowest first. */
  Triangle *triangles;
} Segments;

#define WIDEST_SEGMENT 6 /* Its room. */
#define SEGMENTS_A_DOT 12
#define TRIANGLES_A_DOT 64

bool suits_segments(Board *board);
Segments find_segments(const Plane *plane);

#endif
