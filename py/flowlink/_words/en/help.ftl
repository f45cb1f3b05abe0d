### The screen for a level that is being played in another app. Up to four buttons share one row of a phone.

help-new-screenshot = New screenshot
help-misread = Misread?
help-edit = Edit
help-menu = This level
help-edit-board = Edit the board
help-edit-board-hint = Its dots, walls and size
help-draw = Draw my pipes
help-draw-hint = Or correct them, with no screenshot
help-play = Play it here
help-checking = Your level
help-less-more = Less or more
# The player has done it in their game, and wants what comes after.
help-next = Done, next

## The player's pipes

help-no-pipes = No pipes yet
help-no-pipes-text = To have your pipes checked, draw them here or bring a screenshot.
help-keep-all = Leave your pipes as they are.
help-legend = Dotted parts go. Tap one to see why.
help-copied-partly = You copied some of it.
help-find-them = Look for a pair that is cut off, or a square that no pipe can reach.
help-show-one = Show me one
help-then-hint = Now a hint
help-amount-mistakes = Wrong pipes: how much to show?
help-amount-mistakes-count = Only how many
help-amount-mistakes-one = One at a time
help-amount-mistakes-all = All of them
help-your-pipes = Your pipes
help-your-pipes-text = Drag from a dot, as in your game. Tap a dot to erase its pipe.
help-check = Check them

## A hint

help-draw-this = Draw this
help-no-reason = No short reason was found for all of it, but the solution goes this way.
help-amount-hint = How big a hint?
help-amount-hint-look = Only where to look
help-amount-hint-stretch = The next stretch of a pipe
help-amount-hint-pipe = A whole pipe
help-colour = A colour that I choose
help-solution = The whole solution
help-solution-text = Tap a pipe to see it alone.
help-one-by-one = One pipe at a time
help-next-pipe = Next pipe
help-another = Stuck on another level? Bring a new screenshot.

## Reasons

help-idea = Idea { $number } of { $count }
# The heading of all the steps against one pipe, whose dot is shown beside it.
help-why-wrong = Why it is wrong
# Between two ideas of one reason.
help-settled = That gives the outlined stretch, which the next step builds on. There is nothing to draw yet.
help-close-reason = Close the reason
help-next-mistake = Next mistake
help-whole-board = Back to the whole board
help-the-move = Show the move

## A board that may be misread or mistyped

help-doubt-none = No solution: is this your level?
help-doubt-several = Several solutions: is this your level?
help-correct-board = Correct the board
help-anyway = Hint anyway
