## Did you mean. $pair and $other are pairs, as in coach.ftl.

repair-added = Did you forget a pair?
repair-swapped = Did you mean { $pair } and { $other } swapped?
repair-moved = Did you mean { $pair } one square { $way }?
repair-moved-two = Did you mean { $pair } two squares { $way }?
# $then is a second $way.
repair-moved-round = Did you mean { $pair } one square { $way }, then one { $then }?

## Which dots, for a reader who sees no marks. $one and $other are name-place or name-cell.

repair-add = Add dots at { $one } and { $other }.
repair-swap = Swap the dots at { $one } and { $other }.
repair-move = Move the dot at { $one } to { $other }.

## $way

repair-way-up = up
repair-way-down = down
repair-way-left = to the left
repair-way-right = to the right
repair-way-up-left = up and to the left
repair-way-up-right = up and to the right
repair-way-down-left = down and to the left
repair-way-down-right = down and to the right
