/* Learners that divide a search tell each other their best clauses, and the leader its guess too.
 *
 * A note holds a Split, which has no guess but in the leader's, then each clause's size, glue and literals.
 */
#include "learn.h"

#define SHARED_GLUE 9
#define WORDS_FOR_FACTS 256 /* Kept for clauses of one literal, such as settle a case. */
#define SPLIT_WORDS ((int32_t)(sizeof(Split) / sizeof(int32_t)))

void note_lesson(Learner *s, int32_t glue) {
  if (s->goal.division == UNDIVIDED || glue > SHARED_GLUE) return;
  int32_t limit = s->learnt_size == 1 ? LESSON_WORDS : LESSON_WORDS - WORDS_FOR_FACTS;
  if (SPLIT_WORDS + s->lesson_words + 2 + s->learnt_size > limit) return;
  if (!s->lessons) s->lessons = NEW_UNSET(int32_t, 1 + LESSON_WORDS);
  int32_t *lesson = s->lessons + 1 + SPLIT_WORDS + s->lesson_words;
  lesson[0] = s->learnt_size;
  lesson[1] = glue;
  COPY(lesson + 2, s->learnt, s->learnt_size);
  s->lesson_words += 2 + s->learnt_size;
}

const int32_t *give_lessons(void *learner) {
  Learner *s = learner;
  if (s->lesson_words == 0) return NULL;
  s->lessons[0] = SPLIT_WORDS + s->lesson_words;
  *(Split *)(s->lessons + 1) = s->goal.division == LEADS ? s->cases.split : (Split){NONE, NONE, 0};
  s->lesson_words = 0;
  return s->lessons;
}

void take_lessons(void *learner, const int32_t *note) {
  Learner *s = learner;
  backtrack(s, 0);
  start_counts(s); /* The note may speak of them. */
  for (const int32_t *lesson = note + 1 + SPLIT_WORDS; lesson <= note + note[0]; lesson += 2 + lesson[0]) {
    COPY(s->learnt, lesson + 2, lesson[0]);
    add_clause(s, s->learnt, lesson[0], lesson[1]);
  }
  Split split = *(const Split *)(note + 1);
  if (split.guess != NONE) follow_split(s, split);
}
