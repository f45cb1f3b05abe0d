## Boards that were typed or pasted as text. $text is the user's own, in quotation marks, and $how an example.

typed-too-large = The grid is beyond the largest supported, { $most }x{ $most }.
typed-no-dots = The board has no dots. { $how }
typed-no-grid = { $text } gives a size, but no grid follows it. { $how }
typed-impossible = This is another solver's answer, "IMPOSSIBLE", and holds no board.
typed-uneven =
    { $count ->
        [one] Line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }: row { $row } has { NUMBER($count, useGrouping: 0) } square, but the grid is { $width } wide.
       *[other] Line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }: row { $row } has { NUMBER($count, useGrouping: 0) } squares, but the grid is { $width } wide.
    }
typed-walls = Line { NUMBER($line, useGrouping: 0) }: this rule seems to show walls, which text does not hold. Use JSON or the editor.

## Which lines are rows

typed-one-board = The rows on both sides of line { NUMBER($line, useGrouping: 0) } were read as one board. A size line above each would part them.
typed-caption = Line { NUMBER($line, useGrouping: 0) }, { $text }, was taken for a caption, not a row.
typed-remark = Line { NUMBER($line, useGrouping: 0) }, { $text }, was taken for a remark, not a row.
typed-next-heading = Line { NUMBER($line, useGrouping: 0) }, { $text }, was taken for the heading of the next board, not a row.
typed-margin = The row or column of coordinates was left out.
typed-blank-header = Line { NUMBER($line, useGrouping: 0) } was taken for a blank header, not an empty row.
typed-empty-row = Line { NUMBER($line, useGrouping: 0) } was taken for an empty row.
typed-gap = Line { NUMBER($line, useGrouping: 0) } was taken for a gap under the caption, not an empty row.
typed-last-column = Every row ends in a separator, which was read as an empty last column: { $width }x{ $height }.
typed-last-rows = The rows of bare separators at the end were read as empty squares: { $width }x{ $height }.
typed-short-rows = Short rows were filled up with empty squares, to { NUMBER($width, useGrouping: 0) } columns.
typed-staggered = Every other row is indented, as hexes are, but they were read as squares.
typed-one-line = All squares are on one line, so { $text } was read as the width, then the height.

## The lines above a board

typed-wrong-size = Line { NUMBER($line, useGrouping: 0) } gives the size { $text }, but the grid below it is { NUMBER($width, useGrouping: 0) } wide and { NUMBER($height, useGrouping: 0) } high.
typed-title = Line { NUMBER($line, useGrouping: 0) }, { $text }, is not this board's size, and was taken for a title.
typed-not-the-pairs = Line { NUMBER($line, useGrouping: 0) }, { $text }, does not count this board's { NUMBER($pairs, useGrouping: 0) } pairs.
typed-unmet = Line { NUMBER($line, useGrouping: 0) } says { $text }, but the board was read with no such thing.
typed-switch = Line { NUMBER($line, useGrouping: 0) }: { $text } should be "on" or "off".
typed-shape = Line { NUMBER($line, useGrouping: 0) }: { $text } gives a shape that text lacks. A grid can show holes ("#") and bridges ("+"); for anything else, use JSON or the editor.

## What a grid's marks mean

typed-spaces = Spaces were read as empty squares, which makes the board { $width }x{ $height }.
typed-mark-as-label = { $text } appears twice, so it was read as a label.
typed-zero-twice = 0 was read as an empty square, though it appears exactly twice.
typed-zero-often = 0 was read as an empty square too, since it appears so often.
typed-zero-as-pipe = 0 was read as a pipe, not as empty squares.
typed-zero-as-label = 0 counts as a label here, because something else marks the empty squares.
typed-letter-o = O, the only letter among numbers, was read as a pair. Is it meant for 0?
typed-marks-as-empty = Squares marked { $marks } were read as empty.
typed-label-as-empty = { $label } was read as an empty square.
typed-as-holes = Squares marked { $text } were read as holes.
typed-as-bridges = Squares marked { $text } were read as bridges.
typed-one-case = Upper and lower case were read as the same, since only then is every letter in a pair.
typed-solution = This is a pasted solution, so the two ends of each pipe were taken as its dots.
typed-unclear-solution = No square is empty, so this looks like a pasted solution, but its dots cannot be told. Write "." for every square that is not a dot.
typed-full = No square is empty. If this is a pasted solution, every pipe in it is two squares long.

## A program's arrays

typed-array-large = Line { NUMBER($line, useGrouping: 0) }: the array is nested deeper, or is longer, than any board.
typed-array-open = Line { NUMBER($line, useGrouping: 0) }: the bracket that opens here is never closed.
typed-array-stray = This seems to be an array of rows, but { $text } is in no row like "[1, 0, 1]".
typed-array-empty = The array { $text } holds no board. { $how }

## Lists of coordinates

typed-list-how = The size goes first, as in "5 5", and then a pair a line, as in "(0, 0) (4, 1)".
typed-list-unlike = Line { NUMBER($line, useGrouping: 0) }: this seems to be a list of coordinates, but { $text } is neither a dot nor a pair like the others. { $how }
typed-list-unpaired =
    { $count ->
        [1] Line { NUMBER($line, useGrouping: 0) }: in this list of coordinates, { $label } has one dot. { $how }
       *[other] Line { NUMBER($line, useGrouping: 0) }: in this list of coordinates, { $label } has { NUMBER($count, useGrouping: 0) } dots. { $how }
    }
typed-list-taken = Line { NUMBER($line, useGrouping: 0) }: { $point } has a dot already, from line { NUMBER($other, useGrouping: 0) }.
typed-list-wrong-size = Line { NUMBER($line, useGrouping: 0) }: { $text } is not the size of this list of coordinates, which has { NUMBER($pairs, useGrouping: 0) } pairs. { $how }
typed-list-no-size = Line { NUMBER($line, useGrouping: 0) }: no size stands above this list of coordinates, which has { NUMBER($pairs, useGrouping: 0) } pairs. { $how }
typed-list-outside = Line { NUMBER($line, useGrouping: 0) }: { $point } is outside the board of size { $text }.
typed-list-count = Line { NUMBER($line, useGrouping: 0) }: { $text } gives { $promised } pairs, but { NUMBER($pairs, useGrouping: 0) } follow.
typed-list-x-first = Coordinates were read as (x, y), counted from { $base }, on a board { $width } wide and { $height } high.
typed-list-row-first = Coordinates were read as (row, column), counted from { $base }, on a board { $width } wide and { $height } high.

## Solutions drawn with box characters

typed-drawn = This is a drawn solution, so its labels were taken as the dots. It is { $width } wide and { $height } high.
typed-drawn-dead-end = Line { NUMBER($line, useGrouping: 0) }: this seems to be a drawn solution, but the pipe { $text } in column { NUMBER($column, useGrouping: 0) } leads nowhere.
typed-drawn-stray = Line { NUMBER($line, useGrouping: 0) }: { $text } is no part of a drawn solution.
typed-drawn-loose = This seems to be a drawn solution, but not every pipe in it leads from a dot.
