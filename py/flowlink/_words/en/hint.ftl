### The card that gives hints, checks and explanations. Its buttons share one row of a phone, so keep them short.

hint-name = Hint
hint-close = Close hint
hint-loading = Getting ready. Only the first time takes a while.
hint-thinking = Thinking…
hint-try-again = Try again

## The stages of a hint: where, why, and the move

hint-where = Where to look
hint-wrong-turn = A wrong turn
hint-stage = Stage { $number } of { $count }
# One of the facts of a reason. $title is a technique's name.
hint-step = { $title } ({ $number }/{ $count })
hint-rule-of-thumb = Rule of thumb
hint-why = Why?
hint-go-on = Go on
hint-skip = Skip
hint-show-me = Show me
hint-draw-it = Draw it
hint-take-it-back = Take it back
hint-back = Back
hint-lesson = Lesson
hint-lesson-on = Lesson: { $title }
hint-pick-colour = Pick a colour
hint-which-colour = A hint for which colour?

## Check

hint-check = Check
hint-outcome-right = So far, so good
hint-outcome-wrong = Not quite
hint-outcome-solved = Solved
hint-outcome-impossible = No solution
hint-outcome-unknown = Not sure
hint-wrong-pipe = The pipe marked in red cannot be part of a solution.
hint-wrong-cross = A pipe does pass where your cross has a red disc.
hint-slip = A dot may be in the wrong place. The solver can look for it.
hint-give = Give me a hint
hint-fix = Help me fix it
hint-find-slip = Find the slip
hint-done = Done

## Explain

hint-explain = Explain
hint-explanation = Explanation
hint-close-explanation = Close explanation
hint-set-aside = Your wrong pipes are left out here, and come back when you close this.
hint-previous-step = Previous step
hint-next-step = Next step
# The slider that picks a move, and its values.
hint-slider = Move
hint-slider-at = { $number } of { $count }
hint-slider-end = The end
hint-incomplete = Not by reasons alone
