/* No link closes a loop, or joins the dots of two pairs. The links that are on form fragments of path. */
#include "learn.h"

static bool is_bad_join(const Learner *s, int32_t a, int32_t b) {
  int32_t pair_a = s->board->pair_at[s->far_end[a]], pair_b = s->board->pair_at[s->far_end[b]];
  return s->far_end[a] == b || (pair_a != NONE && pair_b != NONE && pair_a != pair_b);
}

/* The degree rule has passed the link, so both its nodes end fragments. A lone node is its own far end. */
bool join_fragments(Learner *s, int32_t link) {
  int32_t a = s->board->links[2 * link], b = s->board->links[2 * link + 1];
  if (is_bad_join(s, a, b)) return force(s, NOT(link_lit(link)), by_rule(BY_PATH, link));
  int32_t x = s->undo[2 * link] = s->far_end[a], y = s->undo[2 * link + 1] = s->far_end[b];
  s->far_end[x] = y;
  s->far_end[y] = x;
  s->link_is_on[link] = true;
  int32_t closing = link_between(s->board, x, y);
  if (closing != NONE && s->value[link_lit(closing)] == 0) {
    assign(s, NOT(link_lit(closing)), by_rule(BY_PATH, link));
  }
  return true;
}

void split_fragments(Learner *s, int32_t link) {
  s->link_is_on[link] = false;
  s->far_end[s->undo[2 * link]] = s->board->links[2 * link];
  s->far_end[s->undo[2 * link + 1]] = s->board->links[2 * link + 1];
}

static const Arc *next_arc(const Learner *s, int32_t node, int32_t previous, int32_t position) {
  FOR_ARCS(arc, s->board, node) {
    if (s->link_is_on[arc->link] && arc->node != previous && s->assigned[arc->link].position < position)
      return arc;
  }
  return NULL;
}

/* Append the links of the fragment that ended at `node` before `position`. Returns its other end. */
static int32_t explain_fragment(Learner *s, int32_t node, int32_t position, int32_t *size) {
  int32_t previous = NONE;
  for (const Arc *arc; (arc = next_arc(s, node, previous, position)) != NULL; node = arc->node) {
    s->explanation[(*size)++] = NOT(link_lit(arc->link));
    previous = node;
  }
  return node;
}

/* The fragments as they were when `link` joined them: links join in the order of the trail. */
int32_t explain_join(Learner *s, Lit forced, int32_t link) {
  int32_t a = s->board->links[2 * link], b = s->board->links[2 * link + 1];
  int32_t size = 0, position = s->assigned[link].position;
  if (VAR(forced) != link) s->explanation[size++] = NOT(link_lit(link));
  if (explain_fragment(s, a, position, &size) != b) explain_fragment(s, b, position, &size);
  return size;
}
