/* Draw the board in the plane.
 *
 * Positions only suggest the order of the links round each cell. Euler's formula then decides whether that
 * order is a drawing with no crossing, and nothing else is assumed (lemma 4).
 */
#include "plane.h"

static int32_t sign(int32_t value) { return (value > 0) - (value < 0); }

/* Clockwise from north. Hexes are squares with some diagonals, and a warp leaves away from its other end. */
static int32_t heading(const Board *board, int32_t from, int32_t to) {
  static const int8_t HEADINGS[3][3] = {{7, 0, 1}, {6, 0, 2}, {5, 4, 3}};
  int32_t down = board->cell[to] / board->width - board->cell[from] / board->width;
  int32_t right = board->cell[to] % board->width - board->cell[from] % board->width;
  int32_t way = down == sign(down) && right == sign(right) ? 1 : -1;
  return HEADINGS[1 + way * sign(down)][1 + way * sign(right)];
}

static void gather_lanes(Plane *plane) {
  const Board *board = plane->board;
  for (int32_t node = 0; node < board->node_count; node++) {
    bool is_first_lane = node == 0 || board->cell[node] != board->cell[node - 1];
    if (is_first_lane) plane->cells[plane->cell_count++] = (Cell){node, board->first_arc[node]};
    plane->cell_of[node] = plane->cell_count - 1;
  }
  plane->cells[plane->cell_count] = (Cell){board->node_count, 2 * board->link_count};
}

static bool has_dot_on_bridge(const Plane *plane) {
  for (int32_t dot = 0; dot < 2 * plane->board->pair_count; dot++) {
    if (lane_count(plane, plane->cell_of[plane->board->dots[dot]]) > 1) return true;
  }
  return false;
}

/* Give each cell a corner for each link, by an insertion sort on their headings. */
static void place_corners(Plane *plane) {
  const Board *board = plane->board;
  int32_t *headings = NEW_UNSET(int32_t, 2 * board->link_count);
  for (int32_t node = 0; node < board->node_count; node++) {
    int32_t cell = plane->cell_of[node];
    FOR_ARCS(arc, board, node) {
      int32_t at = (int32_t)(arc - board->arcs), way = heading(board, node, arc->node);
      for (; at > plane->cells[cell].first_corner && headings[at - 1] > way; at--) {
        headings[at] = headings[at - 1];
        plane->corners[at] = plane->corners[at - 1];
      }
      headings[at] = way;
      plane->corners[at] = (Corner){0, cell, arc->link, NONE, NONE};
    }
  }
}

static int32_t next_clockwise(const Plane *plane, int32_t corner) {
  const Cell *cell = &plane->cells[plane->corners[corner].cell];
  return corner + 1 < cell[1].first_corner ? corner + 1 : cell->first_corner;
}

/* For each corner, the one before the same link at its other end. */
static int32_t *find_twins(const Plane *plane) {
  int32_t count = 2 * plane->board->link_count;
  int32_t *twin = NEW_UNSET(int32_t, count), *seen_at = NEW_UNSET(int32_t, count / 2);
  SET_NONE(seen_at, count / 2);
  for (int32_t corner = 0; corner < count; corner++) {
    int32_t *seen = &seen_at[plane->corners[corner].link];
    if (*seen != NONE) twin[twin[corner] = *seen] = corner;
    *seen = corner;
  }
  return twin;
}

/* The face before a link at one end is the face after it at the other. */
static void trace_faces(Plane *plane, const int32_t *twin) {
  Corner *corners = plane->corners;
  for (int32_t first = 0; first < 2 * plane->board->link_count; first++) {
    if (corners[first].face != NONE) continue;
    for (int32_t corner = first; corners[corner].face == NONE; corner = corners[corner].onward) {
      corners[corner].face = plane->face_count;
      corners[corner].onward = next_clockwise(plane, twin[corner]);
      plane->face_size[plane->face_count]++;
    }
    plane->face_count++;
  }
}

/* A tree for each connected part that has a link. */
typedef struct {
  int32_t *cells, size; /* Each comes after its parent. */
  int32_t *parent, *link_up;
  int32_t tree_count;
} Forest;

static void grow_tree(const Plane *plane, Forest *forest, int32_t root) {
  forest->tree_count++;
  forest->parent[root] = root;
  forest->cells[forest->size++] = root;
  for (int32_t head = forest->size - 1; head < forest->size; head++) {
    FOR_CORNERS(corner, plane, forest->cells[head]) {
      int32_t child = plane->corners[corner->onward].cell;
      if (forest->parent[child] != NONE) continue;
      forest->parent[child] = corner->cell;
      forest->link_up[child] = corner->link;
      forest->cells[forest->size++] = child;
    }
  }
}

static Forest grow_forest(const Plane *plane) {
  int32_t count = plane->cell_count;
  Forest forest = {NEW_UNSET(int32_t, count), 0, NEW_UNSET(int32_t, count), NEW_UNSET(int32_t, count), 0};
  SET_NONE(forest.parent, count);
  for (int32_t cell = 0; cell < count; cell++) {
    if (forest.parent[cell] == NONE && corner_count(plane, cell) > 0) grow_tree(plane, &forest, cell);
  }
  return forest;
}

static bool obeys_euler(const Plane *plane, const Forest *forest) {
  return forest->size - plane->board->link_count + plane->face_count == 2 * forest->tree_count;
}

/* By link: the guides that take it. Each runs through the forest, so these are the pairs with one dot below
 * it. A pair whose dots are in different parts has no guide, but then there is no solution to lose. */
static Colours *lay_guides(const Plane *plane, const Forest *forest) {
  const Board *board = plane->board;
  Colours *below = NEW(Colours, plane->cell_count), *guides = NEW(Colours, board->link_count);
  for (int32_t dot = 0; dot < 2 * board->pair_count; dot++)
    below[plane->cell_of[board->dots[dot]]] = COLOUR(dot / 2);
  for (int32_t i = forest->size - 1; i >= 0; i--) {
    int32_t cell = forest->cells[i], parent = forest->parent[cell];
    if (parent != cell) below[parent] ^= guides[forest->link_up[cell]] = below[cell];
  }
  return guides;
}

static void add_up_flips(Plane *plane, const Colours *guides) {
  Corner *corners = plane->corners;
  for (int32_t i = 1; i < 2 * plane->board->link_count; i++) {
    const Corner *previous = &corners[i - 1];
    if (previous->cell == corners[i].cell) corners[i].flips = previous->flips ^ guides[previous->link];
  }
}

/* Add up each pair's shifts along every guide (lemma 6). */
static void find_tangles(Plane *plane, const Colours *guides, const int32_t *twin) {
  for (int32_t i = 0; i < 2 * plane->board->link_count; i++) {
    if (twin[i] < i) continue;
    Colours along = guides[plane->corners[i].link];
    Colours shift = plane->corners[i].flips ^ plane->corners[twin[i]].flips ^ along;
    FOR_COLOURS(pair, along) plane->tangled[pair] ^= shift;
  }
}

const Plane *draw_plane(const Board *board) {
  Plane *plane = NEW(Plane, 1);
  *plane = (Plane){.board = board,
                   .cells = NEW_UNSET(Cell, board->node_count + 1),
                   .cell_of = NEW_UNSET(int32_t, board->node_count),
                   .corners = NEW_UNSET(Corner, 2 * board->link_count),
                   .face_size = NEW(int32_t, 2 * board->link_count),
                   .tangled = NEW(Colours, MAX_COLOURS)};
  gather_lanes(plane);
  place_corners(plane);
  const int32_t *twin = find_twins(plane);
  trace_faces(plane, twin);
  Forest forest = grow_forest(plane);
  if (!obeys_euler(plane, &forest) || has_dot_on_bridge(plane)) return NULL;
  const Colours *guides = lay_guides(plane, &forest);
  add_up_flips(plane, guides);
  find_tangles(plane, guides, twin);
  return plane;
}
