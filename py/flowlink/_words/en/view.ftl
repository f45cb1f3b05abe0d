## A board's buttons.

view-zoom-out = Zoom out
view-zoom-fit = Show the whole board
view-zoom-in = Zoom in

## What screen readers call a board. $name is view-board, or a page's own name for it.

view-board = Board
view-grid =
    { $name }, { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } by { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }
view-polygons =
    { $name }, { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }

## What they say of a cell. $contents is a list of the items below.

view-cell = { CAP($place) }, { JOIN($contents, ", ") }
view-cell-empty = { CAP($place) }, empty

view-hole = hole
view-bridge = bridge
view-dot = dot { $pair }
view-lone = no partner yet
view-pipe = pipe { $pair }
# A pipe that touches no dot.
view-piece = pipe
view-wall = wall at the { $side }
view-warp = warp to { $place }
view-mark-focus = look here
view-mark-evidence = evidence
view-mark-wrong = marked as wrong
view-mark-empty = still to fill
view-mark-difference = differs between the solutions
view-mark-maybe = a what-if pipe
view-mark-cross = a side marked no pipe
view-mark-miscrossed = wrongly marked no pipe
view-mark-trial = on trial
view-mark-erase = a pipe to erase
view-mark-cut = where a pipe is to be cut
