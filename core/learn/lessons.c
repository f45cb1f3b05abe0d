/* Learners that divide a search tell each other their best clauses, or each would have to learn them anew.
 *
 * A note holds each clause as its size, its glue and its literals.
 */
#include "learn.h"

#define SHARED_GLUE 6

void note_lesson(Learner *s, int32_t glue) {
  if (s->goal.division == UNDIVIDED || glue > SHARED_GLUE) return;
  if (s->lesson_words + 2 + s->learnt_size > LESSON_WORDS) return;
  if (!s->lessons) s->lessons = NEW_UNSET(int32_t, 1 + LESSON_WORDS);
  int32_t *lesson = s->lessons + 1 + s->lesson_words;
  lesson[0] = s->learnt_size;
  lesson[1] = glue;
  COPY(lesson + 2, s->learnt, s->learnt_size);
  s->lesson_words += 2 + s->learnt_size;
}

const int32_t *give_lessons(void *learner) {
  Learner *s = learner;
  if (s->lesson_words == 0) return NULL;
  s->lessons[0] = s->lesson_words;
  s->lesson_words = 0;
  return s->lessons;
}

void take_lessons(void *learner, const int32_t *note) {
  Learner *s = learner;
  backtrack(s, 0);
  for (const int32_t *lesson = note + 1; lesson <= note + note[0]; lesson += 2 + lesson[0]) {
    COPY(s->learnt, lesson + 2, lesson[0]);
    add_clause(s, s->learnt, lesson[0], lesson[1]);
  }
}
