## What a draft's solutions share.

diagnosis-undecided = No solution was found in time, but there may be one.
diagnosis-one =
    { $exact ->
        [false] There is at least 1 solution.
       *[true] There is exactly 1 solution.
    }
# $count is 2 or more. $links is one of the two messages that follow.
diagnosis-several =
    { $exact ->
        [false] There are at least { $count } solutions, and all share { $links }.
       *[true] There are exactly { $count } solutions, and all share { $links }.
    }
diagnosis-links =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } link
       *[other] { NUMBER($count, useGrouping: 0) } links
    }
diagnosis-links-at-least =
    { $count ->
        [one] at least { NUMBER($count, useGrouping: 0) } link
       *[other] at least { NUMBER($count, useGrouping: 0) } links
    }

## Why a draft has no solution. $labels lists those of $count pairs.

diagnosis-only-fill = The pairs can all be joined, but not so as to fill the board.
diagnosis-no-cause = There is no solution. Time ran out before the cause was found.
diagnosis-all-clash =
    { $count ->
        [1] { $labels } cannot be joined.
        [2] { $labels } cannot both be joined.
       *[other] { $labels } cannot all be joined.
    }
diagnosis-some-clash =
    { $count ->
        [1] { $labels } cannot be joined, even with the other pairs gone.
        [2] { $labels } cannot both be joined, even with the other pairs gone.
       *[other] { $labels } cannot all be joined, even with the other pairs gone.
    }
diagnosis-maybe-fewer = Time ran out, and fewer pairs may be to blame.
