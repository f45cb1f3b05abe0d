## Names that other messages take in. $label is the letter or number on a pair's dots.

name-dot = { $label } ({ $colour })
name-place = row { $row }, column { $column }
# On a board of polygons, whose cells are numbered.
name-cell = cell { NUMBER($number, useGrouping: 0) }
name-size = { $width }x{ $height }
name-size-in-cells = { NUMBER($cells, useGrouping: 0) } cells
# A line of a solution as text. $cells are numbers.
name-path = { $label }: cells { $cells }
