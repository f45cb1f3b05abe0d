/* Gaps as the search sees them: which paths cross one, by the bits at its ends (lemma 5).
 *
 * A crossing is no variable, for each bit would set a dozen. A gap works out all its colours at once.
 */
#ifndef FLOWLINK_GAPS_H
#define FLOWLINK_GAPS_H

#include "learn.h"

#define TICKS_A_GAP 2

HOT Colours known_at(const Sides *sides, const Gap *gap, int32_t end) {
  return sides->bits[gap->anchors[end]].known | gap->own_known[end];
}

/* The sum of the flips and of the bits that are known. */
HOT Colours sum_so_far(const Sides *sides, const Gap *gap) {
  return gap->flipped ^ sides->bits[gap->anchors[0]].ones ^ sides->bits[gap->anchors[1]].ones;
}

HOT Colours crossing(const Sides *sides, const Gap *gap) {
  return sum_so_far(sides, gap) & known_at(sides, gap, 0) & known_at(sides, gap, 1);
}

static inline Colours known_at_one_end(const Sides *sides, const Gap *gap) {
  return known_at(sides, gap, 0) ^ known_at(sides, gap, 1);
}

/* A dot's bit against its own path is the gap's to keep, for it differs from one gap to the next. */
HOT Lit bit_at(const Sides *sides, const Gap *gap, int32_t end, int32_t colour) {
  bool is_own = gap->own[end] != NONE && gap->anchors[end] / 2 == colour;
  return is_own ? gap->own[end] : side_lit(sides, gap->anchors[end], colour);
}

static inline void note_bit(Bits *bits, int32_t colour, bool value) {
  bits->known |= (Colours)1 << colour;
  bits->ones |= (Colours)value << colour;
}

/* Note that the true literal `own` has been propagated, or take that back. */
static inline void toggle_own_bit(Gap *gap, int32_t end, Lit own) {
  gap->own_known[end] ^= COLOUR(gap->anchors[end] / 2);
  if (!IS_NEGATED(own)) gap->flipped ^= COLOUR(gap->anchors[end] / 2);
}

/* gaps.c. The reasons that these give have `other` set to twice the colour, plus the end of the bit. */
bool keep_out(Learner *s, const Gap *gap, Colours unwanted, Reason reason); /* Each is known at one end. */
bool refuse_crossing(Learner *s, const Gap *gap, int32_t colour, Reason reason); /* Always a conflict. */

static inline int32_t colour_kept_out(Reason reason) { return reason.other / 2; }

Colours crossed_before(const Learner *s, const Gap *gap, int32_t position);

/* Each appends to s->explanation, which has `size` literals, and returns its new size. */
int32_t cite_crossings(Learner *s, const Gap *gap, Colours cited, int32_t size);
int32_t cite_other_end(Learner *s, const Gap *gap, Reason reason, int32_t size);

#endif
