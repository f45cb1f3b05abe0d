## The game screen's counters.

screen-count-pairs = Pairs
screen-count-moves = Moves
screen-count-filled = Filled
screen-count-time = Time
screen-percent = { $percent }%

## Its toolbar: six buttons share a phone's width.

screen-tool-undo = Undo
screen-tool-redo = Redo
screen-tool-restart = Restart
screen-tool-edit = Notes
screen-tool-check = Check
screen-tool-hint = Hint

## How the game stands.

screen-solved = Solved!
screen-perfect = Perfect!
screen-gaps-title = Almost there
screen-gaps =
    { $count ->
        [one] Every pair is joined, but { $count } square is still empty.
       *[other] Every pair is joined, but { $count } squares are still empty.
    }
screen-solution-title = The solution
screen-solution = Your own pipes are kept.
screen-solution-leave = Back to my pipes

## Notes. What is drawn in a trial can be kept or taken back at once.

screen-notes = Notes
screen-no-pipe = No pipe
screen-prompt-piece = Drag on empty squares to draw a piece of pipe.
screen-prompt-cross = Tap between two squares: no pipe goes there.
screen-prompt-trial = Dotted pipes are only on trial.
screen-trial-begin = Start a trial
screen-trial-drop = Take back
screen-trial-keep = Keep

## Said only to screen readers.

screen-trial-begun = What you draw now is on trial.
screen-trial-dropped = The board is as it was before the trial.
screen-trial-kept = The trial’s pipes are kept.
screen-undone = Undone.
screen-redone = Redone.
screen-cleared = The board is clear. Undo brings your pipes back.
screen-pieces-changed = The pieces of pipe have changed.
screen-sides-marked =
    { $count ->
        [one] { $count } side marked.
       *[other] { $count } sides marked.
    }
screen-joined = { $pair } is joined. Pairs joined: { $joined } of { $pairs }.
screen-not-joined = { $pair } is not joined. Pairs joined: { $joined } of { $pairs }.
screen-solution-shown = The solution is on the board.
screen-solution-left = Your own pipes are back.
screen-which-side = Which side has no pipe? Press an arrow, or choose the square behind it.
screen-no-such-side = No pipe could go that way.
screen-holding = Holding { $pair }. Arrows draw, Enter lets go.
screen-holding-piece = Holding a piece of pipe. Arrows draw, Enter lets go.
screen-blocked = The pipe cannot go that way.
