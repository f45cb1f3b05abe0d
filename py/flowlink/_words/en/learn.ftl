### The lessons. Each text must fit a phone's card: about 45 words of English.

## The list of lessons. $title is a lesson's name.

learn-heading = Learn
learn-guide = Field guide
learn-about = How experts solve without guessing. { $done } of { $count } lessons done.
learn-progress = Lessons done
learn-start-with = Start: { $title }
learn-go-on-with = Next: { $title }
learn-unknown = There is no lesson “{ $name }”.
learn-rules = The rules
learn-chapter-0 = At a glance
learn-chapter-1 = Good habits
learn-chapter-2 = Patterns
learn-chapter-3 = When all else fails
learn-standing-begun = begun
learn-standing-done = done
learn-standing-mastered = mastered

## Any lesson

learn-name = Lesson
learn-close = Close lesson
learn-show-me = Show me
learn-done = Done
learn-next-lesson = Next lesson
learn-play = Play a puzzle

## The first lesson. Each board has a title, a task, and a moral for when it is solved.

learn-basics-title = How to play
learn-basics-idea = Join the dots, and fill every square.
learn-board = Board { $number } of { $count }
learn-clear = Clear
learn-next-board = Next board
learn-solved = Solved!
learn-know-the-rules = You know the rules!
learn-gaps-title = Joined, but not full
learn-gaps = The marked squares are empty, and a board is solved only when every square has a pipe. Drag from a dot again, and take a longer way.
learn-first-title-0 = Join the dots
learn-first-task-0 = Press a dot, and drag along the dotted line to the other dot of its colour. Then join the next pair.
learn-first-moral-0 = Each pair has its pipe. Pipes go from square to square, and never cross.
learn-first-title-1 = Fill every square
learn-first-task-1 = Joining the pairs is not enough: every square needs a pipe. To take a pipe back, drag backwards, or tap its dot.
learn-first-moral-1 = That is the fill rule. Blue had a short way, but it would have left two squares empty.
learn-first-title-2 = Now a real one
learn-first-task-2 = Begin with the pairs near the edge, and work inwards. If you draw across a pipe, it gives way.
learn-first-moral-2 = That is the whole game. The next lessons show how to find each move with no guessing.

## A technique's lesson

learn-the-idea = The idea
learn-next = Next
learn-drill = Drill { $number } of { $count }
learn-your-move = Your move
# After the coach has said where to look.
learn-ask = Where must the pipe go? Draw it.
learn-why = Why?
learn-why-not = Why not?
learn-where = Where?
learn-coach = The coach
learn-look-here = Look here
learn-now-draw = Now draw the move
learn-draw-this = Draw this
learn-follow-through = Yes! Follow it through
learn-right-too = That is right too
learn-not-this-move = But it isn’t the move that is asked for.
learn-unjudged = That isn’t the move that is asked for, though this board may allow it.
learn-not-quite = Not quite
learn-cuts = That runs into a pipe that is already right, and no two pipes share a square.
learn-no-short-reason = The board’s one solution does not go that way, for a reason that takes many steps.
learn-not-that-way = The board’s one solution does not go that way.
learn-try-again = Try again
learn-right = Right!
learn-that-is-it = That is the move
# After the technique's idea.
learn-comes-again = You were shown the answer, so this drill will come again.
# After the technique's idea.
learn-find-it = Now find it yourself, on other boards.
learn-practise = Practise
learn-next-drill = Next drill
learn-complete = Lesson complete!
learn-mastered = Mastered, without a slip!

## What each lesson says before its first board. The one on U-turns follows two pictures.

learn-u-turn-title-0 = A U-turn
learn-u-turn-text-0 = Here green runs alongside itself, through the two marked squares. No rule forbids that, yet you will hardly ever see it in a published puzzle. Why not?
learn-u-turn-title-1 = It gives a second solution
learn-u-turn-text-1 = Green could take the short cut, and here red can take over the two squares. Even if it couldn’t, the dots would join up in a second way. A good puzzle has just one, so its maker leaves no U-turn.
learn-idea-forced-run = Don’t ask where a pipe could go. Ask where it must. Walls, dots and other pipes shut its ways, and an end with one way left takes it. Then look again: often the next step is forced too.
learn-idea-corner = Every empty square gets a pipe, which comes in by one side and leaves by another. So a square with only two open sides, such as a corner, must use both. You can draw that piece before you know its colour.
learn-idea-bridge = Two pipes cross on a bridge, and neither may turn there. Both lanes must be filled, so you can draw straight across at once, even before you know the colours.
learn-idea-follow-neighbour = Each pipe that you draw is a new wall, with new corners. A square in such a nook has two open sides, so the pipe next to it must go through. That is how a board fills in, layer by layer.
learn-idea-no-u-turn = So on a good board, a pipe never steps next to a square that it already has. That shuts ways that look open. Before a hint relies on this, the solver proves it for that board.
learn-idea-hug-the-wall = When both ends of a pair touch one wall, with no other end between them, follow that wall. It leaves the most room for the rest. Finished pipes count as walls. This is a rule of thumb: nearly always right, but no proof.
learn-idea-dead-end = Before you take a step, look at what it leaves beside it. An empty square needs two ways in, and a pipe’s end needs one. If one way would take those away, go the other.
learn-idea-diagonal = Look inside a bend. That square can’t join the bend without a U-turn, so it bends the same way, and so does the next, along the diagonal. Only a dot can stop this. No dot on the diagonal, no bend.
learn-idea-cut-off = Pipes can’t cross, so each one is a fence. Before you close a passage, check that every other pair still has a way between its ends.
learn-idea-sealed-area = An empty area is filled only if some colour can get in and out again, which takes both of its ends. Never fence off squares that no pair can use.
learn-idea-chokepoint = Sometimes all of a pair’s routes run through one square. That square is then spoken for. A move that makes two pairs need the same one is wrong.
learn-idea-which-way-round = Walk round the edge of the open area, and note the ends that you pass. If two colours alternate, as red, blue, red, blue, their pipes would have to cross. So a pipe must pass on the side that avoids this.
learn-idea-narrow-gap = A gap of two squares lets two pipes through, and no more. Count the pairs that have an end on each side of it. A move that leaves too few squares for them is wrong.
learn-idea-chessboard = Shade the board like a chessboard. A pipe steps from light to dark and back, and it has two ends. So the shades in a closed area must balance, and its ends must pair up. If they don’t, it can’t be filled.
learn-idea-what-if = When no pattern shows, pick a spot with two ways and suppose one. Follow only the moves that it forces. If they run into a fault, the other way is proven. In a game, a trial lets you draw this and take it back.
