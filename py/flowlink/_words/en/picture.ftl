## Why a file cannot be opened as a picture.

picture-file-heavy = The picture is over { $most } MB. A screenshot is much smaller.
picture-file-large = The picture is over { $most } megapixels. A screenshot is much smaller.
picture-file-long = The picture is over { $most } times as long as it is wide. Crop it to the board.
picture-file-unknown = The file is damaged, or not a picture that can be read. Use PNG, JPEG or WebP.
picture-file-heic = HEIC pictures cannot be opened here. Save it as PNG or JPEG.
# $format is a name such as PNG.
picture-file-damaged = The { $format } file is damaged or incomplete, so it cannot be opened.
picture-no-memory = This browser has no memory left for the picture.

## Why no board could be read in a picture.

picture-refused-no-board = No board was found. The picture must show a whole board, with cells 15 pixels wide or more.
picture-refused-no-pairs = A grid was found, but no pairs of dots or numbers could be read in it.
picture-refused-no-dots = No pairs of dots or numbers were found in that grid. Check its corners, rows and columns.
picture-refused-covered = Something covers the board, such as a dialog or a banner. Close it and take another picture.
picture-refused-cut-off = The board is cut off by the edge of the picture. Use a screenshot that shows all of it.
picture-refused-untraced = The board's cells or dots could not be made out. Try a sharper picture, or fewer pipes.
picture-refused-bridges = Some cells hold bridges or other marks that could not be read. Enter this level by hand.
picture-refused-warps = The board's edge has warps that could not be read. Enter this level by hand.
picture-bad-corners = The four corners must go round the board without crossing.

## Notes on a reading that nobody reviews. $places is picture-places.

# $places is a list of name-place or name-cell, and $more counts those left out.
picture-places =
    { $more ->
        [0] { JOIN($places, "; ") }
       *[other] { JOIN($places, "; ") } and { $more } more
    }
picture-lone-dots =
    { $count ->
        [one] The dot at { $places } has no partner. The board may be cut off or partly covered.
       *[other] The dots at { $places } have no partner. The board may be cut off or partly covered.
    }
picture-lone-numbers =
    { $count ->
        [one] The number at { $places } has no partner. The board may be cut off or partly covered.
       *[other] The numbers at { $places } have no partner. The board may be cut off or partly covered.
    }
picture-note-none = As read, the board has no solution. It may be cut off, partly covered or misread.
picture-note-several = As read, the board has more than one solution. Few levels do, so something may be misread.
picture-note-unknown = This reading was too slow to check while the picture was read. Compare it with the picture.
picture-note-unfilled = As read, the board cannot be filled, but its pipes join every pair, so the fill rule is off. The empty squares may be holes.
picture-note-fill = This puzzle has one solution only if every square must be filled. If that is its rule, turn fill on (--fill).
picture-note-relabelled = The printed marks were paired but not recognised, so the pairs have new letters.
picture-unclear = The picture is unclear at { $places }.
picture-unclear-chosen = The picture is unclear at { $places }: this reading was chosen because it has exactly one solution.

## The dialog.

picture-title-reading = Reading the picture
picture-title-refused = This picture can't be read
picture-preview = Your picture
picture-opening = Opening
picture-reading = Reading
picture-finding = Finding the board…
picture-loading = Loading the reader…
picture-private = The picture never leaves this device.
picture-cancel = Cancel
picture-retry = Try again
picture-mark-squares = Mark squares
picture-mark-board = Mark the board
picture-another = Another picture
picture-kept = Your corrections are kept for this picture.
picture-resume = Resume

## Marking a grid by its corners.

picture-mark-how = Drag the four corners to the board's, and set its size.
picture-back = Back
picture-read-grid = Read this grid
picture-title-marking = Mark the board
picture-corner-top-left = Top left corner: drag it, or use the arrow keys
picture-corner-top-right = Top right corner: drag it, or use the arrow keys
picture-corner-bottom-right = Bottom right corner: drag it, or use the arrow keys
picture-corner-bottom-left = Bottom left corner: drag it, or use the arrow keys

## The review. $squares is whether the board's cells are squares, and $name is a dot's, as in name-dot.

picture-title-review = Is this your level?
picture-board = The board as read
picture-pair-list = The pairs as read
picture-show-pairs = Pairs
picture-undo = Undo
picture-adjust = Adjust grid
picture-next-edit = Edit
picture-next-solve = Solve
picture-next-hint = Hint
picture-next-play = Play
picture-count-one = It has exactly one solution.
picture-count-none = It has no solution, so something may be misread.
picture-count-several = It has more than one solution. Few levels do: is a dot or a wall missing?
picture-count-by-design = It has more than one solution.
picture-count-if-filled = It has exactly one solution if every square must be filled.
picture-use-fill = Use that rule
picture-count-unknown = The solver could not confirm it in time.
picture-count-checking = Checking…
picture-no-dots = There are no dots.
picture-tap-extra = Tap the one that is wrong.
picture-no-partner = { $name } has no partner.
# $dots is 3 or more.
picture-many-dots = { $name } has { $dots } dots.
picture-tap-partner =
    { $squares ->
        [false] Tap the cell where it belongs.
       *[true] Tap the square where it belongs.
    }
picture-tap-first =
    { $squares ->
        [false] Tap a cell to add one.
       *[true] Tap a square to add one.
    }
picture-how =
    { $squares ->
        [false] Tap a wrong cell, or redraw a pipe.
       *[true] Tap a wrong square, or redraw a pipe.
    }
picture-check-squares =
    { $count ->
        [one] Check the { $count } square marked “?”.
       *[other] Check the { $count } squares marked “?”.
    }
picture-check-cells =
    { $count ->
        [one] Check the { $count } cell marked “?”.
       *[other] Check the { $count } cells marked “?”.
    }
# $size is such as "7×7" or "48 cells".
picture-level =
    { $pairs ->
        [one] { $size }, { $pairs } pair.
       *[other] { $size }, { $pairs } pairs.
    }
picture-level-played =
    { $size }, { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }, { $pipes ->
        [one] { $pipes } pipe drawn
       *[other] { $pipes } pipes drawn
    }.
# A printed number, by the letter that we give its pair.
picture-number =
    { $doubtful ->
        [true] { $label } at row { $row }, column { $column }, doubtful
       *[false] { $label } at row { $row }, column { $column }
    }

## Correcting one cell. $side is from side.ftl.

picture-tabs = What to correct
picture-tab-pipe = Pipe
picture-tab-walls = Walls
picture-no-pipe = No pipe here
picture-pipe-sides = Comes from
picture-wall-sides = Add or remove
picture-pipe-from = Pipe from the { $side }
picture-wall-at = Wall at the { $side }
picture-dot-known = Dot { $name }
picture-dot-new = New dot { $label }
picture-holds-empty = Empty
picture-holds-hole = Hole
picture-holds-bridge = Bridge
picture-tab-cell =
    { $squares ->
        [false] Cell
       *[true] Square
    }
picture-leave =
    { $squares ->
        [false] Leave this cell as it is
       *[true] Leave this square as it is
    }
