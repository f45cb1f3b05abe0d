## What `flowlink solve` prints around a verdict. $name is a board's, and $size is name-size or name-size-in-cells.

command-title = { $name } ({ $size })
command-title-without-fill = { $name } ({ $size }, squares may stay empty)
command-another = Another solution:
command-try-no-fill = The pairs can be joined if squares may stay empty, as in Numberlink: try --no-fill.
command-still-proving = Solved, and still looking for a second solution. --first skips that; --timeout limits it.
command-cases = Cases ruled out

## What `flowlink explain` prints. $technique is a name for programs, and $text the move's sentences.

command-move =
    { $proven ->
        [true] [{ $technique }] { $text }
       *[false] [{ $technique }, not proven] { $text }
    }
command-stage-where = Where:
command-stage-why = Why:
command-stage-move = Move:

## A board of polygons, in a terminal. $one and $other are cells' numbers; $cells and $walls list some.

command-pair = { $label } joins cells { NUMBER($one, useGrouping: 0) } and { NUMBER($other, useGrouping: 0) }
command-pipe = { $label } joins cells { NUMBER($one, useGrouping: 0) } and { NUMBER($other, useGrouping: 0) }: { $cells }
command-walls = Walls: { $walls }

## After `flowlink book`. $pages is 3 or more.

command-book =
    { $count ->
        [one] { $file }: { NUMBER($count, useGrouping: 0) } puzzle on { NUMBER($pages, useGrouping: 0) } pages
       *[other] { $file }: { NUMBER($count, useGrouping: 0) } puzzles on { NUMBER($pages, useGrouping: 0) } pages
    }
