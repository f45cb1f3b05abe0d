## The chessboard check, in three parts: this sentence, a tally of the squares, and what the pipes can reach.

parity-mismatch = The pipes cannot fill every square: check for a dot that is one square off.
parity-tally = { $shading }: { $counted }, so the pipes must cover { $surplus }.
parity-tally-bridges = { $shading }: { $counted }. A bridge is covered once for each way across it, which adds { $light } light and { $dark } dark, so the pipes must cover { $surplus }.
parity-reach = But they step from light to dark and back, so with { $pairs } they always cover { $surplus }.
parity-reach-unwarped = But they step from light to dark and back, so with { $pairs } they cover { $surplus } if they take no warp.
parity-light-warps =
    { $count ->
        [0] A warp between two light squares adds one light square, and the board has no warp like that.
        [one] A warp between two light squares adds one light square, and the board has only { $count } warp like that.
       *[other] A warp between two light squares adds one light square, and the board has only { $count } warps like that.
    }
parity-dark-warps =
    { $count ->
        [0] A warp between two dark squares adds one dark square, and the board has no warp like that.
        [one] A warp between two dark squares adds one dark square, and the board has only { $count } warp like that.
       *[other] A warp between two dark squares adds one dark square, and the board has only { $count } warps like that.
    }

## $shading

parity-chessboard =
    { $whole ->
        [false] Shade the area around { $place } like a chessboard whose top left square is light
       *[true] Shade the board like a chessboard whose top left square is light
    }
parity-from-light =
    { $whole ->
        [false] Shade the area around { $place } so that every step of a pipe changes shade, with { $place } light
       *[true] Shade the board so that every step of a pipe changes shade, with { $place } light
    }
parity-from-dark =
    { $whole ->
        [false] Shade the area around { $place } so that every step of a pipe changes shade, with { $place } dark
       *[true] Shade the board so that every step of a pipe changes shade, with { $place } dark
    }

## $counted

parity-count =
    { $light ->
        [one] it has { $light } light square and { $dark } dark
       *[other] it has { $light } light squares and { $dark } dark
    }

## $pairs

parity-pairs =
    { $light ->
        [one] { $light } pair wholly on light squares and { $dark } wholly on dark
       *[other] { $light } pairs wholly on light squares and { $dark } wholly on dark
    }

## $surplus

parity-even = as many light squares as dark
parity-more-light =
    { $count ->
        [one] { $count } more light square than dark
       *[other] { $count } more light squares than dark
    }
parity-more-dark =
    { $count ->
        [one] { $count } more dark square than light
       *[other] { $count } more dark squares than light
    }
