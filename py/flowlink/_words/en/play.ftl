## What every game says. $size is play-size or play-size-cells, $tier a tier- and $kind a kind- message.

play-size = { $width }×{ $height }
play-size-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
play-goal-drag = Drag from each dot to its partner.
play-goal-bridges = Pipes go straight over bridges.
play-goal-warps = Drag off the edge at a warp.
play-goal-fill = Fill every square.
play-goal-no-fill = Squares may stay empty.
play-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
play-hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }
play-peeked = solution seen
# $time is "4:07", $moves is play-moves, and $help is play-hints or play-peeked.
play-effort-timed = { $time } · { $moves } · { $help }
play-effort = { $moves } · { $help }
# $effort is one of the two above.
play-solved-before = Solved before: { $effort }
play-keys = Keyboard: Tab to the board, Enter picks up a pipe, arrows draw.
play-next = Next puzzle
play-size-and-tier = { $size } { CAP($tier) }

## How far a player has got with a board, in the middle of a sentence.

play-mark-perfect = perfect
play-mark-solved = solved
play-mark-begun = begun

## Free play.

play-free = Free play
play-free-kind = Free play · { CAP($kind) }
play-change = Change
play-new = New board
play-start = Play
play-size-label = Size
play-tier-label = Difficulty
play-kind-label = Kind
# In place of a difficulty.
play-needs-label = Or a technique
play-needs-none = None
play-free-needs = Free play · { $technique }
play-nearest = No new { $wanted } board turned up at this size. This is the nearest, and measures { $tier }.
play-none-new = Only boards that you have already had turned up. Try again, or choose a larger size.
play-retry = Try again
play-empty = An empty board
play-making-bar = Making a board
play-making = Making a new board…
play-making-ready = Each one is proven and measured first.
play-making-loading = Getting ready. Only the first time takes a while.
play-making-tries =
    { $count ->
        [one] { $count } board tried so far.
       *[other] { $count } boards tried so far.
    }
play-kept = That game is kept, in “Games under way”.
play-go-back = Go back

## A board from a link, a file or the editor.

play-linked = Your board
play-linked-title =
    { $count ->
        [one] { $size } · { $count } pair
       *[other] { $size } · { $count } pairs
    }
play-reading = Reading the board…
play-reading-bar = Reading
play-unread = This board did not open
play-correct = Correct it
play-edit = Edit

## The game's menu. An id that ends in -hint is the small print under an item.

play-menu = Game
play-menu-open = Game menu
play-solution = Show solution
play-solution-title = Show the solution?
play-solution-text = Your own pipes are kept and you can go back to them, but this board can no longer earn a star or extend a streak.
play-solution-slow = Looking for the solution…
play-solver = Open in the solver
play-share = Share this board
play-games-hint = Go back to one that you left
play-another = Play another board
play-another-hint = From a file, a link or a screenshot
play-book = Make a pack
play-book-hint = To share, or to print as a book
play-settings-title = Settings
play-settings-hint = Letters, timer and sounds
play-progress-hint = Export or import
play-guide = How to play
play-letters-title = Letters
play-letters-hint = To tell pairs apart without colours. Numbers are black on white, as in print.
play-letters-none = None
play-letters-dots = On dots
play-letters-pipes = On pipes
play-letters-numbers = Numbers
play-timer = Show the timer
play-sounds = Sounds
play-sounds-hint = Quiet chimes for a join and a win
play-vibrate = Vibrate
play-vibrate-hint = When a pair is joined

## After a win. Under the button stand the game's turning points or, if it had none, the techniques that the board needed.

play-review = Review my game
play-review-points =
    { $count ->
        [one] { $count } turning point
       *[other] { $count } turning points
    }
play-review-list = { JOIN($techniques, ", ") }
