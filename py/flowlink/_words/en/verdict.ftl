## What is known about a board.

verdict-solved = Solved.
# $detail is one of the three sentences that follow.
verdict-solved-and = Solved. { $detail }
verdict-one = This is the only solution.
verdict-several = There is more than one solution.
verdict-unproven =
    { $limit ->
        [time] The search reached its time limit before it could rule out a second.
        [steps] The search reached its step limit before it could rule out a second.
        [memory] The search ran out of memory before it could rule out a second.
       *[none] The search stopped before it could rule out a second.
    }
verdict-undecided =
    { $limit ->
        [time] The search reached its time limit before it found a solution. There may still be one.
        [steps] The search reached its step limit before it found a solution. There may still be one.
        [memory] The search ran out of memory before it found a solution. There may still be one.
       *[none] The search stopped before it found a solution. There may still be one.
    }
# Of the solution, on a board that need not be filled.
verdict-fills = The solution fills the board.
verdict-leaves-gaps = The solution leaves some squares empty.
verdict-none = There is no solution: no pipes can join every pair.
verdict-none-filling = There is no solution: no pipes can join every pair and fill the board.
verdict-none-holding =
    { $fill ->
        [false] There is no solution: no pipes that use the given links can join every pair.
       *[true] There is no solution: no pipes that use the given links can join every pair and fill the board.
    }

## A title heads a result.

verdict-title-none = No solution
verdict-title-undecided = No answer yet
verdict-title-unproven = Solved, proof unfinished
verdict-title-several = Solved, but not uniquely
verdict-title-one = Solved

## A badge stands alone, beside a board.

verdict-badge-none = No solution
verdict-badge-undecided = Undecided
verdict-badge-unproven = Solvable, not proven unique
verdict-badge-several = Several solutions
verdict-badge-one = One solution
verdict-badge-fills = Fills the board
verdict-badge-leaves-gaps = Leaves empty squares
