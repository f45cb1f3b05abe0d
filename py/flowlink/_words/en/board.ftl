## Why some data is not a board. $key is a place in its JSON, such as pairs[2], and $given quotes what stood there.

# Stands for $given.
board-huge-number = a huge number
board-no-dots = The board has no dots.
board-bad-width = The width must be a whole number from 1 to { $most }, not { $given }.
board-bad-height = The height must be a whole number from 1 to { $most }, not { $given }.
board-too-large = The board is { $width }x{ $height }; the largest supported is { $most }x{ $most }.
board-not-object = A board must be a JSON object, not { $given }.
board-missing-keys = The board has no "{ JOIN($keys, "\" and no \"") }".
board-not-list = "{ $key }" must be a list, not { $given }.
board-not-paths = The paths must be a list of paths, each a list of [row, column] cells in whole numbers, not { $given }.
board-not-pipes = The pipes must be a list, each of them a list of cells.
board-not-marks = The marks must be a list, each of them two cells.
board-drawn-outside = { $key }: the cell { $given } is outside the board.
# "pair" is the name of a parameter.
board-no-such-pair = pair must be a whole number from 0 to { $last }, not { $given }.
board-short-path = { $key } must have at least two cells, for its dots.
board-not-cell = { $key }: a cell is [row, column] in whole numbers, not { $given }.
board-outside = { $key }: the cell [{ $row }, { $column }] is outside the board, which has rows 0 to { $bottom } and columns 0 to { $right }.
board-not-link = { $key } must be a list of two cells, not { $given }.
board-not-fill = "fill" must be true or false, not { $given }.
board-not-hex = "hex" must be "even-q" or "odd-q", not { $given }.
board-name-count = "{ $key }" has { $count } entries for { $pairs } pairs.
board-not-label = { $key } must be 1 to { $most } characters, not { $given }.
board-same-label = { $key }: two pairs are labelled { $given }.
board-not-colour = { $key } must look like "#ff0000", not { $given }.
board-damaged-link = This share link is damaged or cut short.

## $place, $one and $other are name-place or name-cell.

board-bridge-on-hole = The bridge at { $place } is on a hole.
board-stray-wall = A wall lies between { $one } and { $other }, which do not touch.
board-warp-to-itself = The warp at { $place } leads to its own square.
board-warp-off-lane = The warp from { $one } to { $other } does not line up with a lane of its bridge.
board-dot-on-hole = The dot { $label } at { $place } is on a hole.
board-dot-on-bridge = The dot { $label } at { $place } is on a bridge.
board-dot-on-dot = The dot { $label } at { $place } is on another dot.
board-no-step = No pipe can step from { $one } to { $other }.

## Boards of polygons. $cell and $other are cells' numbers.

board-not-corner = { $key }: a corner is [x, y] in whole numbers of at most { NUMBER($most, useGrouping: 0) }, not { $given }. Scale the drawing and round it.
board-many-polygons = The board has { NUMBER($count, useGrouping: 0) } polygons; the most supported is { NUMBER($most, useGrouping: 0) }.
board-corner-count = { $key } has { $count } corners; a cell has 3 to { $most }.
board-many-corners = The polygons have { NUMBER($count, useGrouping: 0) } corners in all; the most supported is { NUMBER($most, useGrouping: 0) }.
board-polygons-size = A board of { $count } polygons has a width of { $count } and a height of 1, not { $width } and { $height }.
board-polygons-key = A board of polygons cannot have "{ $key }".
board-cell-flat = Cell { $cell } has no area: it needs three corners that are not in one line.
board-cell-tangled = Cell { $cell } crosses or touches itself: list its corners in order around it.
board-cell-thin = Cell { $cell } is too thin to hold a dot.
board-cell-small = Cell { $cell } is too small beside the others to hold a dot.
board-overlap = Cells { $cell } and { $other } overlap.
board-near-miss = The corner { $corner } of cell { $cell } is on or almost on the outline of cell { $other }. Cells that meet must list the same corners.
