## Kinds of board, as they stand in the middle of a sentence: first by feature, then by figure.

kind-plain = classic
kind-holes = holes
kind-walls = walls
kind-bridges = bridges
kind-warps = warps
kind-hexes = hexes
kind-cube = cube
kind-stack = stack
kind-rings = rings
kind-mosaic = mosaic
