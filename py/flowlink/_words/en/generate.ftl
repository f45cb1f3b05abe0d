## Orders that are refused.

generate-bad-size = Boards are generated from { $least }x{ $least } to { $most }x{ $most }, not { $width }x{ $height }.
generate-large-shape = The shape has { NUMBER($cells, useGrouping: 0) } cells; boards are made with up to { $most }.

## Orders that were not met. $order names the board that was asked for, from the parts below.

generate-no-room = There is no { $order }: a pipe takes at least { $cells } cells, so there is room for { $pairs }.
generate-no-image = There is no { $order }: no cell of the shape lands on another.
generate-no-bridge = There is no { $order }: that takes a board with bridges.
generate-odd-pipes = There is no { $order }: pipes that fill it must be odd in number.
generate-even-pipes = There is no { $order }: pipes that fill it must be even in number.
generate-missed = No { $order } turned up; there may be none.
generate-missed-tier = No { $order } turned up; there may be none. The nearest is { $tier }, with a score of { $score }.
generate-late = The time limit came before any { $order } turned up.

## $order, such as "hard 9x9 board with bridges and 7 pairs".

generate-board =
    { $kind ->
        [shape] board of this shape
        [cube] { $size } cube
        [stack] { $size } stack
        [rings] { $size } rings
        [mosaic] { $size } mosaic
       *[other] { $size } board
    }
generate-board-of-tier = { $tier } { $board }
generate-board-with = { $board } with { $features }
# $technique is the title of a lesson.
generate-board-needing = { $board } that needs “{ $technique }”
generate-with-holes = holes
generate-with-walls = walls
generate-with-bridges = bridges
generate-with-warps = warps
generate-with-hexes = hexes
generate-pairs =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } pair
       *[other] { NUMBER($count, useGrouping: 0) } pairs
    }
generate-symmetry-half = half-turn symmetry
generate-symmetry-mirror = mirror symmetry

## Adding pairs to a draft, until it has one solution.

generate-large-draft = The draft has { NUMBER($cells, useGrouping: 0) } cells; pairs are added on up to { $most }.
generate-nowhere-to-land = For { $symmetry }, the dot at { $place } has nowhere to land.
generate-unjoinable = The draft's pairs cannot all be joined, and more pairs cannot mend that.
generate-unjoinable-symmetric = The draft's pairs cannot all be joined around the dots that the symmetry needs, and more pairs cannot mend that.
generate-none-added = No added pairs turned up that leave the draft one solution; there may be none. Try moving a dot.
generate-none-added-in-time = The time limit came before any added pairs turned up that leave the draft one solution.

## Orders that contradict themselves

generate-shape-and-variant = A given shape cannot also be of the variant { $variant }.
generate-shape-and-size = The given shape is { $width }x{ $height }, so leave out the size.
generate-has-more-pairs = The draft already has { $count } pairs, which is more than { $wanted }.
generate-has-less-room = The draft has room for { $count } pairs, which is fewer than { $wanted }.
# $name is a parameter, and $choices are its values as they are typed.
generate-unknown = Unknown { $name } { $given }; choose from { JOIN($choices, ", ") }.
generate-not-whole = { $name } must be a whole number from 1, not { $given }.
