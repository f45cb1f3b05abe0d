## The Solve page, and the buttons under its board.

solve-title = Solve a board
solve-screenshot = From a screenshot
solve-no-spoilers = No spoilers
solve-solve = Solve
solve-solving = Solving…
solve-edit = Edit
solve-edit-board = Edit the board
solve-example = Try an example
solve-hint = Give me a hint
solve-again = Try again
solve-limits = Change limits
solve-reading = Reading…
solve-reading-board = Reading the board…
solve-cancel = Cancel
solve-cancelled = Cancelled.
solve-cancelled-unknown = Cancelled. Nothing is known about this board yet.
solve-live-waiting = Waiting for whole pairs
solve-live-loose-checking = Fill off: checking…
# $verdict is a verdict's badge.
solve-live-loose = Fill off: { $verdict }

## A link.

solve-no-engine = There is no engine “{ $asked }”. Choose from { JOIN($engines, ", ") }.
# $why is a sentence.
solve-link-refused = The link was not opened. { $why }
solve-link-correct = Correct it

## A file of many boards.

# $why is a sentence.
solve-file-skipped = Board { $number } was skipped. { $why }
solve-file-end = The file has no more boards that way.

## A search, and its verdict.

solve-joining = Looking for a way to join every pair.
solve-proving = Checking whether it is the only one…
solve-ruled-out = { $percent }% of the cases are ruled out.
solve-by-engine = The engine “{ $engine }” searched for { $time }.
# What a screen reader says: a verdict's title, then its sentences.
solve-spoken = { $title }. { $text }
solve-check-dots = Nearly every published level has only one, so check the dots.
solve-by-parity = The chessboard check decided this board, with no search.
solve-how = How the solver works
solve-details = Details
solve-failed = The search could not run
solve-found = Found a solution
solve-solution = Solution
solve-first = First solution
solve-second = Second solution
solve-copy = Copy solution
solve-copied = The solution is copied as a letter grid.
solve-tap-dot = Tap a dot to see its pipe.
solve-colours-shown = Colours shown
solve-replay = Replay
solve-colours-count = { $count } of { $total }
solve-pair-shown = { $name } is shown.
solve-pair-hidden = { $name } is hidden.

## The same board, where squares may stay empty.

solve-loose-solves = It solves if squares may stay empty, as in Numberlink.
solve-loose-accept = Turn fill off
solve-loose-ask = Unique with fill off too?
solve-loose-checking = Checking with fill off…
solve-loose-unique = Yes: it is the only solution with fill off too.
solve-loose-undecided = With fill off, the search ended undecided.
solve-loose-several = No: the pairs can also be joined leaving squares empty.
solve-loose-solution = With fill off

## "Did you mean". Where there are several repairs, each has a number on the board.

solve-repair-numbered = { $number }. { $question }
solve-repair-compare = Compare with your level, and fix what fits.
solve-repair-shared = Several use that square; tap a number.
solve-repair-looking = Looking for a dot that is misplaced or missing…
solve-repair-none = No misplaced or missing dot turned up. Compare with your level, and drag any dot that is off.
solve-repair-other = Or…
solve-repair-accept = Fix it
solve-repair-decline = My board is right

## Settings.

solve-letters-dots = On dots
solve-letters-pipes = Along pipes too
solve-letters-numbers = Numbers, black on white
solve-engine-auto = Automatic
solve-engine-core = core (fastest)
solve-engine-pysat = pysat (python-sat)
solve-engine-cdcl = cdcl (SAT in Python)
solve-engine-astar = astar (best-first)
solve-engine-grow = grow (fewest moves)
solve-limit-none = None
solve-limit-seconds = { $count } s
solve-limit-minutes = { $count } min
solve-limit-steps = { $count }
solve-setting-board = Board
solve-setting-letters = Letters
solve-setting-shading = Chessboard shading
solve-setting-shading-hint = Helps to count squares. Only on a square grid.
solve-setting-live = Check while editing
solve-setting-live-hint = Says after each edit whether there is one solution.
solve-setting-search = Search
solve-setting-engine = Engine
solve-setting-timeout = Time limit
solve-setting-steps = Step limit
