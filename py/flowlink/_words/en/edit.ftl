## The line that says what to do next. $name is a colour's name, as in "A (red)".

edit-prompt-dot =
    { $placed ->
        [0] Tap two squares for { $name }.
        [1] Tap the other end of { $name }.
       *[2] Tap a square to move { $name } there.
    }
edit-prompt-pipe = Drag to draw a pipe. Its ends become dots.
edit-prompt-hole = Tap squares to cut them out, or to put them back.
edit-prompt-wall = Tap the line between two squares, or both squares.
edit-prompt-bridge = Tap a square where pipes may cross.
edit-prompt-warp = Tap the board’s edge, or two squares to join.
edit-pending-wall = Now tap the square behind the wall.
edit-pending-warp = Now tap the warp’s other end.
edit-lacks-bridge = A board of this shape has no bridges.
edit-lacks-warp = A board of this shape has no warps.

## Why a tap did nothing.

edit-blocked-dot-by-hole = A dot cannot go on a hole.
edit-blocked-dot-by-bridge = A dot cannot go on a bridge.
edit-blocked-hole-by-dot = A hole cannot go on a dot. Take the dot away first.
edit-blocked-hole-by-bridge = A hole cannot go on a bridge. Take the bridge away first.
edit-blocked-hole-by-warp = A hole cannot go on a warp. Take the warp away first.
edit-blocked-bridge-by-dot = A bridge cannot go on a dot. Take the dot away first.
edit-blocked-bridge-by-warp = A bridge cannot go on a warp. Take the warp away first.
edit-is-hole = That square is a hole.
edit-wall-apart = A wall goes between two squares that touch.
edit-warp-touching = Those squares already touch.
edit-warp-askew = A warp must line up with a lane of its bridge.

## What keeps a draft from being a board.

edit-no-dots = The board has no dots yet. Tap two squares for each colour.
edit-lone-dot = { $name } at { $place } has no partner.
edit-lone-dots = { AND($names) } have no partners.
# The last of those names, when there are too many to list.
edit-lone-more = { $count } more

## What a smaller board has no room for. $things lists the messages that follow.

edit-aside = There is no room for { AND($things) }. Change back, and it all returns.
edit-aside-dots =
    { $count ->
        [one] { $count } dot
       *[other] { $count } dots
    }
edit-aside-holes =
    { $count ->
        [one] { $count } hole
       *[other] { $count } holes
    }
edit-aside-walls =
    { $count ->
        [one] { $count } wall
       *[other] { $count } walls
    }
edit-aside-bridges =
    { $count ->
        [one] { $count } bridge
       *[other] { $count } bridges
    }
edit-aside-warps =
    { $count ->
        [one] { $count } warp
       *[other] { $count } warps
    }
edit-aside-pipes = some pipe

## The tools.

edit-colour = Colour
edit-swatch =
    { $placed ->
        [0] { $name }, no dots placed
        [1] { $name }, one dot placed
       *[2] { $name }, both dots placed
    }
edit-tool = Tool
edit-tool-dot = Dots
edit-tool-pipe = Pipes
edit-tool-hole = Holes
edit-tool-wall = Walls
edit-tool-bridge = Bridges
edit-tool-warp = Warps
edit-fill = Fill every square
edit-shape = { $size }: size and shape
edit-undo = Undo
edit-redo = Redo
edit-checking = Checking…
edit-check-failed = The check could not run

## The menu. Each command has a label, and a line under it.

edit-more = More
edit-menu = Board
edit-menu-open = Open
edit-menu-open-hint = Paste a grid or a link, or choose a file
edit-menu-recent = Recent boards
edit-menu-recent-hint = Pick up where you left off
edit-menu-examples = Examples
edit-menu-examples-hint = A board of each kind
edit-menu-share = Share
edit-menu-share-hint = Link, embed code, files and print
edit-menu-play = Play this board
edit-menu-play-hint = Draw the pipes yourself
edit-menu-explain = Explain
edit-menu-explain-hint = Walk through the logic, step by step
edit-menu-compare = Compare
edit-menu-compare-hint = Run every engine on this board
edit-menu-make = Make puzzles
edit-menu-make-hint = Design one, make it unique, print a book
edit-menu-settings = Settings
edit-menu-settings-hint = Engine, limits, shading and live checking
edit-menu-clear = Clear
edit-menu-clear-hint = Take away the pipes, or else everything
edit-cleared = The board is cleared. Undo brings it back.
edit-cleared-pipes = The pipes are cleared; the dots stay.
