/* Counted crossings: how often the paths, pulled tight, cross each segment (lemmas 8 and 9).
 *
 * Sides know only whether a path crosses a gap an odd number of times, so they let two paths cross each
 * other twice. Counts see what it costs to undo that. They are too dear to set up for a short search.
 */
#include "gaps.h"

/* Each segment has a row of variables: "at least k crossings" for each k, and its two dots' own bits.
 * Each triangle has one variable, after the rows. */
#define FIRST_OWN (WIDEST_SEGMENT + 2)
#define ROW (FIRST_OWN + 2)

static Lit in_row(const Counts *counts, int32_t segment, int32_t place) {
  return 2 * (counts->first_var + ROW * segment + place);
}

/* True from the start for 0, and false for more than the room. */
static Lit at_least(const Counts *counts, int32_t segment, int32_t count) {
  return in_row(counts, segment, MIN(count, counts->segments.items[segment].room + 1));
}

int32_t plan_counts(Learner *s, Board *board) {
  Counts *counts = &s->counts;
  counts->first_var = s->var_count;
  counts->are_due = s->sides.plane && suits_segments(board);
  return counts->are_due ? 2 * board->pair_count * (ROW * SEGMENTS_A_DOT + TRIANGLES_A_DOT) : 0;
}

/* Propagation */

HOT bool check_count(Learner *s, int32_t segment) {
  const Counts *counts = &s->counts;
  const Gap *gap = &counts->gaps[segment];
  int32_t count = count_colours(crossing(&s->sides, gap));
  Lit reached = in_row(counts, segment, MIN(count, WIDEST_SEGMENT + 1));
  if (!force(s, reached, by_rule(BY_COUNT, segment))) return false;
  Colours unwanted = s->value[in_row(counts, segment, count + 1)] < 0 ? known_at_one_end(&s->sides, gap) : 0;
  return !unwanted || keep_out(s, gap, unwanted, by_rule(BY_COUNT, segment));
}

bool check_counts_at(Learner *s, int32_t dot) {
  const Lists *ending = &s->counts.ending;
  const int32_t *segment = ending->items + ending->first[dot], *end = ending->items + ending->first[dot + 1];
  s->ticks += TICKS_A_GAP * (end - segment);
  for (; segment < end; segment++) {
    if (!check_count(s, *segment)) return false;
  }
  return true;
}

bool propagate_counts(Learner *s, Lit lit) {
  Counts *counts = &s->counts;
  int32_t segment = (VAR(lit) - counts->first_var) / ROW, place = (VAR(lit) - counts->first_var) % ROW;
  if (segment >= counts->segments.count || (place < FIRST_OWN && !IS_NEGATED(lit))) return true;
  if (place >= FIRST_OWN) toggle_own_bit(&counts->gaps[segment], place - FIRST_OWN, lit);
  return check_count(s, segment);
}

void undo_counts(Learner *s, Lit lit) {
  Counts *counts = &s->counts;
  int32_t segment = (VAR(lit) - counts->first_var) / ROW, place = (VAR(lit) - counts->first_var) % ROW;
  if (segment >= counts->segments.count || place < FIRST_OWN) return;
  Gap *gap = &counts->gaps[segment];
  if (gap->own_known[place - FIRST_OWN]) toggle_own_bit(gap, place - FIRST_OWN, lit);
}

static Colours first_few(Colours set, int32_t count) {
  ASSERT(count_colours(set) >= count);
  while (count_colours(set) > count) set &= set - 1;
  return set;
}

int32_t explain_count(Learner *s, Lit forced, Reason reason, int32_t position) {
  const Counts *counts = &s->counts;
  const Gap *gap = &counts->gaps[reason.subject];
  Colours crossed = crossed_before(s, gap, position);
  if (reason.other == NONE) {
    return cite_crossings(s, gap, first_few(crossed, VAR(forced) - VAR(in_row(counts, reason.subject, 0))),
                          0);
  }
  crossed &= ~COLOUR(colour_kept_out(reason));
  int32_t most = MIN(count_colours(crossed), WIDEST_SEGMENT);
  while (!holds_before(s, NOT(in_row(counts, reason.subject, most + 1)), position)) most--;
  s->explanation[0] = in_row(counts, reason.subject, most + 1);
  return cite_other_end(s, gap, reason, cite_crossings(s, gap, first_few(crossed, most), 1));
}

/* Setting up */

static void start_segment(Learner *s, int32_t index) {
  Counts *counts = &s->counts;
  const Segment *segment = &counts->segments.items[index];
  Gap *gap = &counts->gaps[index];
  gap->flipped = segment->flipped;
  for (int32_t end = 0; end < 2; end++) {
    gap->anchors[end] = segment->anchors[end];
    gap->own[end] = is_dot(s->board, segment->anchors[end]) ? in_row(counts, index, FIRST_OWN + end) : NONE;
  }
  CLAUSE(s, in_row(counts, index, 0));
  for (int32_t count = WIDEST_SEGMENT + 1; count > segment->room; count--)
    CLAUSE(s, NOT(in_row(counts, index, count)));
  for (int32_t count = 1; count < segment->room; count++) {
    CLAUSE(s, in_row(counts, index, count), NOT(in_row(counts, index, count + 1)));
  }
}

/* A path that leaves its dot by a triangle's base lets no other turn round the dot within it (lemma 9). */
static void add_triangle_clauses(Learner *s, const Triangle *triangle) {
  const Counts *counts = &s->counts;
  const Segment *segments = counts->segments.items;
  int32_t a = triangle->arms[0], b = triangle->arms[1];
  Colours flipped = segments[a].flipped ^ segments[b].flipped ^ segments[triangle->base].flipped;
  Lit leaves = 2 * s->var_count++;
  add_sum(s, leaves ^ has_colour(flipped, triangle->dot / 2),
          counts->gaps[a].own[segments[a].anchors[0] != triangle->dot],
          counts->gaps[b].own[segments[b].anchors[0] != triangle->dot]);
  int32_t room = segments[triangle->base].room;
  for (int32_t i = 0; i <= MIN(segments[a].room, room); i++) {
    for (int32_t j = 0; j <= MIN(segments[b].room, room - i); j++) {
      CLAUSE(s, NOT(leaves), NOT(at_least(counts, a, i)), NOT(at_least(counts, b, j)),
             at_least(counts, triangle->base, i + j + 1));
    }
  }
}

static Keys dots_of_segment(const Learner *s, int32_t index, int32_t spare[2]) {
  (void)spare;
  const int32_t *anchors = s->counts.segments.items[index].anchors;
  return (Keys){anchors, is_dot(s->board, anchors[1]) ? 2 : 1};
}

void start_counts(Learner *s) {
  Counts *counts = &s->counts;
  if (!counts->are_due) return;
  counts->are_due = false;
  Segments *segments = &counts->segments;
  *segments = find_segments(s->sides.plane);
  s->var_count += ROW * segments->count;
  counts->gaps = NEW(Gap, segments->count);
  counts->ending = list_by_key(s, segments->count, s->sides.cuts.anchor_count, dots_of_segment);
  for (int32_t i = 0; i < segments->count; i++) start_segment(s, i);
  for (int32_t i = 0; i < segments->triangle_count; i++) add_triangle_clauses(s, &segments->triangles[i]);
}
