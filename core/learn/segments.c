/* Find the segments of a board, and the triangles that they make (see segments.h). */
#include "segments.h"

#define WALLS 4 /* North, east, south and west. As ends of segments they are numbered on from the dots. */

typedef struct {
  int32_t x, y;
} Point;

typedef struct {
  const Plane *plane;
  int32_t width, height, dot_count;
  Point *dots;
  int32_t *between; /* By dot and other end: the segment, or NONE. */
  Segments found;
} Chart;

static int32_t distance(Point a, Point b) {
  return MAX(MAX(a.x - b.x, b.x - a.x), MAX(a.y - b.y, b.y - a.y));
}
static bool is_wall(const Chart *chart, int32_t end) { return end >= chart->dot_count; }

static int32_t *between(const Chart *chart, int32_t dot, int32_t end) {
  return &chart->between[dot * (chart->dot_count + WALLS) + end];
}

/* Where a segment from the dot ends. A wall lies one step beyond the outermost cells. */
static Point far_point(const Chart *chart, int32_t dot, int32_t end) {
  Point from = chart->dots[dot];
  Point feet[WALLS] = {{from.x, -1}, {chart->width, from.y}, {from.x, chart->height}, {-1, from.y}};
  return is_wall(chart, end) ? feet[end - chart->dot_count] : chart->dots[end];
}

static int32_t room_between(const Chart *chart, int32_t dot, int32_t end) {
  return distance(chart->dots[dot], far_point(chart, dot, end)) - 1;
}

/* 1 or -1 for the two ways in which a, b, c can turn, and 0 if they are in line. */
static int32_t turn(Point a, Point b, Point c) {
  int32_t area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  return (area > 0) - (area < 0);
}

/* Whether a convex figure has no dot within it or on it, but at its corners. A corner may be repeated. */
static bool is_clear(const Chart *chart, const Point *corners, int32_t count) {
  for (const Point *dot = chart->dots; dot < chart->dots + chart->dot_count; dot++) {
    bool is_corner = false, left = false, right = false;
    for (int32_t i = 0; i < count; i++) {
      int32_t way = turn(corners[i], corners[(i + 1) % count], *dot);
      is_corner |= distance(corners[i], *dot) == 0;
      left |= way > 0;
      right |= way < 0;
    }
    if (!is_corner && !(left && right)) return false;
  }
  return true;
}

/* Segments */

/* The cell nearest to the point that lies so many steps along the line. */
static int32_t cell_along(const Chart *chart, Point from, Point to, int32_t step) {
  int32_t steps = distance(from, to);
  int32_t x = (2 * (from.x * steps + (to.x - from.x) * step) + steps) / (2 * steps);
  int32_t y = (2 * (from.y * steps + (to.y - from.y) * step) + steps) / (2 * steps);
  return y * chart->width + x;
}

static const Corner *corner_in(const Plane *plane, int32_t cell, int32_t face) {
  FOR_CORNERS(corner, plane, cell) {
    if (corner->face == face) return corner;
  }
  return NULL;
}

/* The flips on the way from a cell to one of the eight round it, through a face that they share. */
static Colours flips_of_step(const Plane *plane, int32_t cell, int32_t next) {
  for (const Corner *from = plane->corners + plane->cells[cell].first_corner;; from++) {
    const Corner *to = plane->face_size[from->face] == 4 ? corner_in(plane, next, from->face) : NULL;
    if (to) return from->flips ^ to->flips;
  }
}

/* Unless a dot is on one of the cells between. */
static void add_segment(Chart *chart, int32_t dot, int32_t end) {
  const Plane *plane = chart->plane;
  Segment segment = {0, {dot, MIN(end, chart->dot_count)}, room_between(chart, dot, end)};
  if (chart->found.count == SEGMENTS_A_DOT * chart->dot_count) return;
  int32_t cell = plane->board->dots[dot];
  for (int32_t step = 1; step <= segment.room; step++) {
    int32_t next = cell_along(chart, chart->dots[dot], far_point(chart, dot, end), step);
    if (plane->board->pair_at[next] != NONE) return;
    segment.flipped ^= flips_of_step(plane, cell, next);
    cell = next;
  }
  segment.flipped ^= is_wall(chart, end) ? corner_in(plane, cell, largest_face(plane))->flips
                                         : flips_of_step(plane, cell, plane->board->dots[end]);
  *between(chart, dot, end) = chart->found.count;
  if (!is_wall(chart, end)) *between(chart, end, dot) = chart->found.count;
  chart->found.items[chart->found.count++] = segment;
}

/* With no dot in the corner of the board between them, tight paths cross both segments or neither. So the
 * shorter stands for both. */
static void join_round_corner(Chart *chart, int32_t dot, int32_t wall, int32_t next_wall) {
  Point from = chart->dots[dot], a = far_point(chart, dot, wall), b = far_point(chart, dot, next_wall);
  Point corners[] = {from, a, {a.x + b.x - from.x, a.y + b.y - from.y}, b};
  bool first_is_shorter = distance(from, a) <= distance(from, b);
  int32_t shorter = *between(chart, dot, first_is_shorter ? wall : next_wall);
  if (shorter == NONE || !is_clear(chart, corners, 4)) return;
  *between(chart, dot, first_is_shorter ? next_wall : wall) = shorter;
}

/* Triangles */

static void add_triangle(Chart *chart, int32_t dot, int32_t other, int32_t end) {
  Triangle triangle = {
      dot, {*between(chart, dot, other), *between(chart, dot, end)}, *between(chart, other, end)};
  if (triangle.arms[1] == NONE || triangle.base == NONE) return;
  if (other / 2 == dot / 2 || end / 2 == dot / 2) return; /* The dot's path might end without leaving it. */
  Point corners[] = {chart->dots[dot], chart->dots[other], far_point(chart, other, end),
                     far_point(chart, dot, end)};
  if (turn(corners[0], corners[1], corners[2]) == 0 || !is_clear(chart, corners, 4)) return;
  if (chart->found.triangle_count == TRIANGLES_A_DOT * chart->dot_count) return;
  chart->found.triangles[chart->found.triangle_count++] = triangle;
}

static void add_segments(Chart *chart, int32_t room) {
  for (int32_t dot = 0; dot < chart->dot_count; dot++) {
    for (int32_t end = dot + 1; end < chart->dot_count + WALLS; end++) {
      if (room_between(chart, dot, end) == room) add_segment(chart, dot, end);
    }
  }
}

static void add_triangles(Chart *chart, int32_t dot) {
  for (int32_t other = 0; other < chart->dot_count; other++) {
    if (*between(chart, dot, other) == NONE) continue;
    for (int32_t end = other + 1; end < chart->dot_count + WALLS; end++) add_triangle(chart, dot, other, end);
  }
}

bool suits_segments(Board *board) {
  int32_t width = board->width, height = board->height;
  bool is_whole = board->link_count == 2 * width * height - width - height;
  return is_whole && MIN(width, height) >= 3 && board->pair_count <= MAX_COLOURS && square_grid(board);
}

Segments find_segments(const Plane *plane) {
  const Board *board = plane->board;
  int32_t dots = 2 * board->pair_count;
  Chart chart = {.plane = plane,
                 .width = board->width,
                 .height = board->height,
                 .dot_count = dots,
                 .dots = NEW_UNSET(Point, dots),
                 .between = NEW_UNSET(int32_t, dots *(dots + WALLS)),
                 .found = {.items = NEW_UNSET(Segment, SEGMENTS_A_DOT * dots),
                           .triangles = NEW_UNSET(Triangle, TRIANGLES_A_DOT * dots)}};
  SET_NONE(chart.between, dots * (dots + WALLS));
  for (int32_t dot = 0; dot < dots; dot++) {
    chart.dots[dot] = (Point){board->dots[dot] % board->width, board->dots[dot] / board->width};
  }
  for (int32_t room = 0; room <= WIDEST_SEGMENT; room++) add_segments(&chart, room);
  for (int32_t dot = 0; dot < dots; dot++) {
    for (int32_t i = 0; i < WALLS; i++) join_round_corner(&chart, dot, dots + i, dots + (i + 1) % WALLS);
  }
  for (int32_t dot = 0; dot < dots; dot++) add_triangles(&chart, dot);
  return chart.found;
}
