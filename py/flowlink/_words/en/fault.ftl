## Why some paths are not a solution. $label is on a pair's dots. $place, $one and $other are name-place or name-cell.

fault-path-count = There are { $paths } paths for { $pairs } pairs.
fault-not-joined = The path of { $label } does not join its two dots.
fault-off-board = The path of { $label } leaves the board at { $place }.
fault-jump = The path of { $label } jumps from { $one } to { $other }.
fault-wall = The path of { $label } goes through a wall at { $place }.
fault-turn = The path of { $label } turns on the bridge at { $place }.
fault-used-twice = The square at { $place } is used twice.
fault-gap = The board is not filled: the first gap is at { $place }.
