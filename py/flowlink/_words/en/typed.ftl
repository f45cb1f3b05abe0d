## Boards that were typed or pasted as text. $text is the user's own, in quotation marks, and $how an example.

typed-too-large = The grid is beyond the largest supported, { $most }x{ $most }.
typed-no-grid = Line { NUMBER($line, useGrouping: 0) }: { $text } gives a size, but no grid follows it. { $how }
typed-encoding = Line { NUMBER($line, useGrouping: 0) }: { $text } has bytes that are not UTF-8. Save the file in the UTF-8 encoding.
typed-honeycomb = Line { NUMBER($line, useGrouping: 0) }: from { $text } on, the rows are staggered like hexes, which text does not hold. Use JSON or the editor. If they are squares, indent them alike.
typed-unread =
    { $kind ->
        [json] Line { NUMBER($line, useGrouping: 0) }: this seems to be another program's JSON, with the keys { $text }, in a form that is not read. { $how }
        [list] Line { NUMBER($line, useGrouping: 0) }: { $text } seems to be a program's list, in a form that is not read. { $how }
        [markup] Line { NUMBER($line, useGrouping: 0) }: { $text } seems to be XML or TOML, in a form that is not read. { $how }
       *[row] Line { NUMBER($line, useGrouping: 0) }: { $text } seems to be a board's squares or dots, in a form that is not read. { $how }
    }
typed-impossible = This is another solver's answer, "IMPOSSIBLE", and holds no board.
typed-uneven =
    { $count ->
        [one] Line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }: row { $row } has { NUMBER($count, useGrouping: 0) } square, but the grid is { $width } wide.
       *[other] Line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }: row { $row } has { NUMBER($count, useGrouping: 0) } squares, but the grid is { $width } wide.
    }

## Which lines are rows

typed-caption = Line { NUMBER($line, useGrouping: 0) }, { $text }, was taken for a caption, not a row.
typed-margin = The row or column of coordinates was left out.
typed-short-rows = Short rows were filled up with empty squares, to { NUMBER($width, useGrouping: 0) } columns.

## The lines above a board

typed-wrong-size = Line { NUMBER($line, useGrouping: 0) } gives the size { $text }, but the grid below it is { NUMBER($width, useGrouping: 0) } wide and { NUMBER($height, useGrouping: 0) } high.
typed-title = Line { NUMBER($line, useGrouping: 0) }, { $text }, is not this board's size, and was taken for a title.
typed-not-the-pairs = Line { NUMBER($line, useGrouping: 0) }, { $text }, does not count this board's { NUMBER($pairs, useGrouping: 0) } pairs.
typed-unmet = Line { NUMBER($line, useGrouping: 0) } says { $text }, but the board was read with no such thing.
typed-switch = Line { NUMBER($line, useGrouping: 0) }: { $text } should be "on" or "off".
typed-shape = Line { NUMBER($line, useGrouping: 0) }: { $text } gives a shape that text lacks. A grid can show holes ("#") and bridges ("+"); for anything else, use JSON or the editor.

## What a grid's marks mean

typed-spaces = Each space was read as a square.
typed-as-empty = Squares marked { $text } were read as empty.
typed-as-holes = Squares marked { $text } were read as holes.
typed-as-bridges = Squares marked { $text } were read as bridges.
typed-solution = This is a pasted solution, so the two ends of each pipe were taken as its dots.
typed-unclear-solution = No square is empty, so this looks like a pasted solution, but its dots cannot be told. Write "." for every square that is not a dot.
typed-full = No square is empty. If this is a pasted solution, every pipe in it is two squares long.

## A program's arrays

typed-array-large = Line { NUMBER($line, useGrouping: 0) }: the array is nested deeper, or is longer, than any board.
typed-array-open = Line { NUMBER($line, useGrouping: 0) }: the bracket that opens here is never closed.

## Lists of coordinates

typed-list-how = The size goes first, as in "5 5", and then a pair a line, as in "(0, 0) (4, 1)".
typed-list-unpaired =
    { $count ->
        [1] Line { NUMBER($line, useGrouping: 0) }: { $text } seems to be coordinates, but gives the only dot of { $label }.
       *[other] Line { NUMBER($line, useGrouping: 0) }: { $text } seems to be coordinates, but { $label } has { NUMBER($count, useGrouping: 0) } dots.
    }
typed-list-taken = Line { NUMBER($line, useGrouping: 0) }: in this list of coordinates, { $point } has a dot already.
typed-list-outside = Line { NUMBER($line, useGrouping: 0) }: { $point } is outside the board of this list of coordinates.
typed-list-size = Line { NUMBER($line, useGrouping: 0) }: no size that fits stands above this list of coordinates, which has { NUMBER($pairs, useGrouping: 0) } pairs. { $how }
typed-list-unlike = Line { NUMBER($line, useGrouping: 0) }: this seems to be a list of coordinates, but { $text } is neither a dot nor a pair like the others. { $how }

## Solutions drawn with box characters

typed-drawn = This is a drawn solution, so its labels were taken as the dots. It is { $width } wide and { $height } high.
typed-drawn-dead-end = Line { NUMBER($line, useGrouping: 0) }: this seems to be a drawn solution, but the pipe { $text } in column { NUMBER($column, useGrouping: 0) } leads nowhere.
typed-drawn-stray = Line { NUMBER($line, useGrouping: 0) }: { $text } is no part of a drawn solution.
typed-drawn-loose = This seems to be a drawn solution, but not every pipe in it leads from a dot.

## Guesses. $heading is a line to type, in quotation marks, and stays English. $doubts lists typed-doubt- messages.

typed-guess = This board is a guess. The line { $heading } above it confirms it.
typed-chosen = The input leaves { $doubts } in doubt. Only this reading has exactly one solution. The line { $heading } above it confirms it.
typed-unsolved = This board is a guess, and no solution was found, so it may be misread. If it is right, put the line { $heading } above it. If squares may stay empty, put "# fill: off".
typed-undecided = The input leaves { $doubts } in doubt, and the solver cannot choose. Put one of these lines above the board: { OR($headings) }.
typed-none-solves = No way of reading this input has a solution, so it is probably misread. Only if one of these lines describes it fully, put that above the board: { OR($headings) }.
# Follows sentences that name what was not used.
typed-not-borne-out = Without that, the board was not found to have exactly one solution, so it is probably misread. Only if that is no part of the puzzle, put the line { $heading } above the board.
typed-against-custom = This board has no solution with its marks as they are usually meant, but exactly one if the holes are something else. Write "." for an empty square, "#" for a hole and "+" for a bridge. If it is right as it stands, put the line { $heading } above it.
typed-unused = Line { NUMBER($line, useGrouping: 0) }: { $text } was not used.
typed-stopped = The board is not guessed without it. If it does not matter, put the line { $heading } above the board.
typed-not-so = Line { NUMBER($line, useGrouping: 0) }: the board cannot be read as { $text }.
typed-doubt-size = the size
typed-doubt-base = whether to count from 0 or 1
typed-doubt-marks = which marks are holes
typed-doubt-order = the order of the numbers
typed-doubt-form = whether it is a grid or a list
