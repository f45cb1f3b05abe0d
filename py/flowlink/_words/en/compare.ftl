## The engines, compared on one board. $engine is a name, such as "core".

compare-title = Compare engines
compare-goal = Goal
compare-prove = Prove
compare-solve = Just solve
compare-limits = Time limit for each engine
compare-limit = { $seconds } s
compare-cancel = Cancel
compare-again = Run again
compare-python = Loading Python
compare-now-loading = Loading { $engine }…
compare-now-running = Running { $engine }…
compare-scales = Bars are logarithmic. Each engine counts its own kind of step.
compare-scales-and-load = Bars are logarithmic. Each engine counts its own kind of step. Python first took { $time } to load.

## An engine's row

compare-about-core = Sweep and proof, in C
compare-about-grow = Fewest moves first, in C
compare-about-pysat = SAT, by CaDiCaL
compare-about-cdcl = SAT, in pure Python
compare-about-astar = Shortest pipes first, in Python
compare-solving = Solving
compare-steps = Steps
compare-loading = Loading
compare-state-waiting = Waiting
compare-state-loading = Loading
compare-state-running = Running
compare-state-cancelled = Cancelled
compare-failed = Could not run
compare-solved = Solved

## $figure is $steps written short, such as "12M".

compare-spent-core =
    { $steps ->
        [one] { $figure } tick
       *[other] { $figure } ticks
    }
compare-spent-grow =
    { $steps ->
        [one] { $figure } tick
       *[other] { $figure } ticks
    }
compare-spent-pysat =
    { $steps ->
        [one] { $figure } conflict
       *[other] { $figure } conflicts
    }
compare-spent-cdcl =
    { $steps ->
        [one] { $figure } conflict
       *[other] { $figure } conflicts
    }
compare-spent-astar =
    { $steps ->
        [one] { $figure } path
       *[other] { $figure } paths
    }

## $time

compare-under-ms = <{ $ms } ms
compare-ms = { $ms } ms
compare-s = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

## The outcome. $count and $total are 2 or more.

compare-cancelled = Cancelled.
compare-parity = The chessboard check shows that this board cannot be filled, so no engine had to search.
compare-disagree = The engines disagree. That is a fault in Flowlink: please report this board.
compare-none = No engine finished.
compare-one = Only { $engine } finished, in { $time }.
compare-some = { $count } of the { $total } engines finished, and agree. The fastest was { $engine }, in { $time }.
compare-all = All { $total } engines finished, and agree. The fastest was { $engine }, in { $time }.
