## The sides of a cell, as in "Wall at the lower left".

side-down = bottom
side-up = top
side-down-right = lower right
side-down-left = lower left
side-up-left = upper left
side-up-right = upper right
side-left = left
side-right = right
