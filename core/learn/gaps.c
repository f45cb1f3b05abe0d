/* Keep paths out of a gap that is full, and cite those that fill it. */
#include "gaps.h"

bool keep_out(Learner *s, const Gap *gap, Colours unwanted, Reason reason) {
  const Sides *sides = &s->sides;
  Colours sum = sum_so_far(sides, gap), known_first = known_at(sides, gap, 0);
  FOR_COLOURS(colour, unwanted) {
    int32_t end = has_colour(known_first, colour);
    reason.other = 2 * colour + end;
    s->ticks += 2;
    Lit bit = bit_at(sides, gap, end, colour);
    if (!force(s, lit_saying(bit, has_colour(sum, colour)), reason)) return false;
    if (bit != gap->own[end]) note_bit(&sides->bits[gap->anchors[end]], colour, has_colour(sum, colour));
  }
  return true;
}

bool refuse_crossing(Learner *s, const Gap *gap, int32_t colour, Reason reason) {
  reason.other = 2 * colour;
  return set_conflict(s, false_form(s, bit_at(&s->sides, gap, 0, colour)), reason);
}

Colours crossed_before(const Learner *s, const Gap *gap, int32_t position) {
  const Sides *sides = &s->sides;
  Colours crossed = 0;
  FOR_COLOURS(colour, crossing(sides, gap)) {
    int32_t first = s->assigned[VAR(bit_at(sides, gap, 0, colour))].position;
    int32_t second = s->assigned[VAR(bit_at(sides, gap, 1, colour))].position;
    crossed |= (Colours)(MAX(first, second) < position) << colour;
  }
  return crossed;
}

int32_t cite_crossings(Learner *s, const Gap *gap, Colours cited, int32_t size) {
  FOR_COLOURS(colour, cited) {
    s->explanation[size++] = false_form(s, bit_at(&s->sides, gap, 0, colour));
    s->explanation[size++] = false_form(s, bit_at(&s->sides, gap, 1, colour));
  }
  return size;
}

int32_t cite_other_end(Learner *s, const Gap *gap, Reason reason, int32_t size) {
  s->explanation[size] = false_form(s, bit_at(&s->sides, gap, 1 - reason.other % 2, colour_kept_out(reason)));
  return size + 1;
}
