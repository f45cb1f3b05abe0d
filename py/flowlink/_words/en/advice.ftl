### What a hint, a check or an explanation says besides the coach's moves. $place is name-place or name-cell.

advice-solved = The board is solved.
advice-unknown = The solver ran out of time on this board, so it can't tell what is right.
advice-unchecked = The solver ran out of time before it could check your pipes.
advice-bad-until = until must be "idea", "drawable" or "pipe", not { $given }.

## A step that the rules forbid

advice-step-hole = A pipe can't cross a hole.
advice-step-wall = A pipe can't go through a wall.
advice-step-jump = A pipe can't jump between squares.
advice-step-bridge = A pipe can't turn on a bridge.
advice-step-back = A pipe can't turn back on itself.

## A mistake, or a move, for which no reason was found

advice-unexplained = No short reason shows it, but the solver has proven that no solution goes this way.
advice-unexplained-together = No short reason shows it, but the solver has proven that no solution goes this way together with your other pipes.
advice-unexplained-mark = No short reason shows it, but the solver has proven that a pipe must cross this mark.
advice-stuck-time = The search for a reason reached its time limit.
advice-stuck-search = The rules find no next step here. The board has one solution, but only a search finds it.
advice-stuck-several = The rules find no next step here. The board has more than one solution, and no reason can choose between them.
advice-stuck-undecided = The rules find no next step here. The solver ran out of time before it could tell whether the board has exactly one solution.
advice-from-the-solution = The move comes from the solver's solution.
advice-from-a-solution = The move comes from one solution that fits your pipes.

## Check

advice-wrong-pipes =
    { $count ->
        [1] One pipe goes wrong, at { $place }.
       *[other] { $count } pipes go wrong, the first at { $place }.
    }
advice-wrong-marks =
    { $count ->
        [1] One mark is wrong, at { $place }.
       *[other] { $count } marks are wrong, the first at { $place }.
    }
advice-partly-checked = No mistake was found, but some of the pipes could not be checked.
advice-nothing-drawn = No pipes are drawn yet.
advice-right = Everything drawn so far is right.

## How an explanation ends. $count is a number of moves.

advice-solved-in =
    { $count ->
        [one] Solved in { $count } move.
       *[other] Solved in { $count } moves.
    }
advice-revealed =
    { $count ->
        [one] { $count } move is taken from the solution.
       *[other] { $count } moves are taken from the solution.
    }
advice-fills = The solver proved that this puzzle fills the board, and the moves use that.
advice-out-of-time =
    { $count ->
        [0] The time ran out at once.
        [one] The time ran out after { $count } move.
       *[other] The time ran out after { $count } moves.
    }
advice-out-of-reasons =
    { $count ->
        [0] The reasons run out at once.
        [one] The reasons run out after { $count } move.
       *[other] The reasons run out after { $count } moves.
    }
advice-several = The board has more than one solution.
# One of the faults in coach.ftl follows.
advice-contradiction = There is no solution, whatever is drawn.

## In a review, at the place of a wrong turn.

advice-look-again = Look again at the ring.
advice-other-way = A solution goes this way instead.
