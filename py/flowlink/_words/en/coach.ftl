### The coach's moves. Each is told twice: pointing at its picture, and spoken, with places, where there is none.
### A reason is up to three of these messages in a row, and must fit a phone's card: about 45 words of English.

## Names, which the sentences below take in. $unit is one of the first two, and $place is name-place or name-cell.

coach-unit-square =
    { $form ->
        [plural] squares
       *[singular] square
    }
# On hexes and polygons.
coach-unit-cell =
    { $form ->
        [plural] cells
       *[singular] cell
    }

# $pair and $pairs are these three: a pair of dots and its pipe. $label is the letter or number on its dots.
coach-pair = { $colour }
coach-pair-with-label = { $colour } { $label }
coach-pair-by-label = pipe { $label }

# $pipe is a pair, an end or one of these.
coach-a-pipe = a pipe
coach-the-pipe = the pipe
coach-this-pipe = this pipe
coach-pipe-through = the pipe through { $square }

# $end: where a pipe stops for now. A loose one touches no dot.
coach-end = this end of { $pair }
coach-end-at = { $pair } at { $place }
coach-loose-end = this loose end
coach-loose-end-at = the loose end at { $place }

# $square
coach-square-this = this { $unit }
coach-square-marked = the marked { $unit }
coach-square-each = each marked { $unit }
coach-square-faulty = the "!" { $unit }
coach-square-shaded = the shaded { $unit }
coach-square-ring = the red ring
coach-square-corner = this corner
coach-square-at = the { $unit } at { $place }

# $area is a square, or one of these, of two squares or more.
coach-area = the shaded area
coach-area-at = the { $count } { FORM($unit, "plural") } at { $place }

# $obstacle is a pair or one of these.
coach-obstacle-colour = another colour
coach-obstacle-loop = a loop
coach-obstacle-dead-end = a dead end
coach-obstacle-mark = one of your marks
coach-obstacle-taken = a { $unit } that another pipe needs

## Where to look. $spot is an end or a square.

coach-look = Look at { $spot }.
coach-wait = { CAP($pair) } has to wait.

## Reasons that are seen at a glance

coach-one-way = { CAP($end) } has only one way to go.
coach-one-way-left = { CAP($end) } has only one way to go. Any other runs into { OR($obstacles) }.
coach-one-way-each = Each ringed end has only one way to go.
coach-corner = { CAP($square) } must be filled and has only two open sides, so a pipe uses both.
coach-bridge = Every lane of a bridge must be filled, and a pipe can't turn on it.
coach-bridge-at = Every lane of the bridge at { $place } must be filled, and a pipe can't turn on it.
coach-nook = { CAP($square) } has only two open sides left, so { $pipe } must fill it.
coach-touches = { CAP($end) } touches its other end, and no pipe runs alongside itself, so they join.
coach-touches-soon = { CAP($end) } would soon touch its other end, and no pipe runs alongside itself, so they join.
coach-bends-too = { CAP($square) } must bend. The { $unit } inside a bend can't join it without a U-turn, so it bends too.
coach-other-sides = { CAP($square) } can't join the pipe beside it without a U-turn, so it uses its other two sides.
coach-hug = Both ends of { $pair } touch one wall (pipes count as wall), with no end between. A detour would fence { FORM($unit, "plural") } off, so such a pair nearly always follows it.

## A supposition. A fault follows it, at once or after what it forces. $ways are one or two of way.ftl.

coach-suppose = Suppose { $pipe } went this way.
coach-suppose-bend = Suppose { $pipe } bent like this.
coach-suppose-ways = Suppose { $pipe } went { $ways }.
coach-suppose-unused = Suppose no pipe crossed here.
coach-suppose-unused-at = Suppose no pipe went { $ways } from { $place }.
coach-suppose-as-drawn = Suppose the pipe stayed as drawn.
# Before a second supposition along the same pipe.
coach-further = Look further on.
coach-forces =
    { $count ->
        [one] That would force a move.
       *[other] That would force more moves.
    }
coach-forces-bend = That would force a bend.
coach-forces-bends = Bends would nest along the diagonal.

## Faults: what would go wrong

coach-runs-into = It would run into { $obstacle }.
coach-alongside = It would run alongside itself.
coach-u-turn = It would run alongside itself. That leaves one way.
coach-alongside-shown = It would run alongside itself where the red { FORM($unit, "plural") } touch.
coach-loop = That would close a loop.
coach-clash = That would join two colours.
coach-stuck = The pipe would be stuck.
# $but is the only way that is left, if there is one.
coach-no-way-through =
    { $but ->
        [u-turn] There would be no way through { $square } but a U-turn.
        [loop] There would be no way through { $square } but a loop.
       *[none] There would be no way through { $square }.
    }
coach-no-way-out =
    { $but ->
        [u-turn] { CAP($pipe) } would have no way out of { $square } but a U-turn.
        [loop] { CAP($pipe) } would have no way out of { $square } but a loop.
       *[none] { CAP($pipe) } would have no way out of { $square }.
    }
# In these three, $square lies inside a bend, and $clash is whether another colour is in the way there.
coach-no-dot-one-way =
    { $clash ->
        [true] The only way left through { $square } would join two colours. Only a dot could sit there.
       *[false] The only way left through { $square } would turn back on itself. Only a dot could sit there.
    }
coach-no-dot-no-way =
    { $clash ->
        [true] No pipe could pass through { $square } without a U-turn or meeting another colour. Only a dot could sit there.
       *[false] No pipe could pass through { $square } without a U-turn inside that bend. Only a dot could sit there.
    }
coach-no-dot-nested =
    { $clash ->
        [true] Bends would nest along the diagonal, but the last, at { $square }, would join two colours. Only a dot could sit there.
       *[false] Bends would nest along the diagonal, but the last, at { $square }, has no room. Only a dot could sit there.
    }
coach-cut-off = The two ends of { $pair } would be cut off from each other.
coach-sealed = { CAP($area) } would be sealed off: no pair could both enter and leave it.
coach-sealed-odd = { CAP($area) } would hold an odd number of ends ({ $count }), and ends join in twos.
coach-sealed-twice = There would be two separate areas that only { $pair } can fill.
coach-sealed-pocket = { CAP($area) } would have one opening, so a pipe could get in but not out.
# $count is the number of $pairs.
coach-sealed-one-way =
    { $count ->
        [one] { CAP($area) } would have a way in but none out, as { $pairs } can't reach its other end that way.
       *[other] { CAP($area) } would have a way in but none out, as { $pairs } can't reach their other ends that way.
    }
# In these three, $pairs are two.
coach-chokepoint = { CAP($pairs) } would both need { $square }.
coach-cross = { CAP($pairs) } would cross, as their ends would alternate along the gold edge.
coach-cross-spoken = { CAP($pairs) } would cross, as their ends would alternate along the edge of the open area.
# $width is 2 or more, and $count is greater.
coach-gap = A gap of { $width } { FORM($unit, "plural") } would have to take { $count } pairs.
coach-gap-at = A gap of { $width } { FORM($unit, "plural") } at { $place } would have to take { $count } pairs.
# $light and $dark may end in a half.
coach-shades = In { $area }, light { FORM($unit, "plural") } would count { $light } but dark ones { $dark } (an end counts half), and pipes use them in turn.

## How a reason ends

coach-all-fail = Each way shown runs into a fault.
coach-all-fail-spoken = Each other way runs into a fault.
coach-all-lack-dots = Each other way for { $pipe } starts a diagonal of bends, one inside another, with no dot to end it.
coach-no-choice = That leaves { $pipe } no choice.
coach-then-same = The same holds further on.
coach-then-repeats = The idea then repeats.
coach-then-more = The right way forces more.
coach-then-forced = Forced steps follow.

## What to draw. $count is the number of pieces that touch no dot.

coach-draw-along = Draw { $pair } along the wall.
coach-finish = Finish { $pairs }.
coach-extend = Extend { $pairs }.
coach-extend-and-draw =
    { $count ->
        [one] Extend { $pairs }, and draw this piece.
       *[other] Extend { $pairs }, and draw these pieces.
    }
coach-draw =
    { $count ->
        [one] Draw this piece. Its colour comes later.
       *[other] Draw these pieces. Their colours come later.
    }
# A straight stretch, as in "down 3". $legs and $last are these.
coach-leg =
    { $count ->
        [1] { $way }
       *[other] { $way } { $count }
    }
coach-route = From { $place }, take { $pipe } { $last }.
coach-route-turning = From { $place }, take { $pipe } { JOIN($legs, ", ") }, then { $last }.

## Small print

coach-note-fill = The solver proved that this puzzle fills the board.
coach-note-tight = The solver proved that no pipe here runs alongside itself.
coach-note-fill-tight = The solver proved that this puzzle fills the board, and that no pipe runs alongside itself.
coach-note-thumb = A rule of thumb, not a proof. The solver confirms it here.

## Mistakes. A mark is a player's note that no pipe crosses between two squares.

coach-wrong = { CAP($pipe) } goes wrong here.
coach-wrong-at = { CAP($pipe) } goes wrong at { $place }.
coach-take-back = Take { $pipe } back to here.
coach-take-back-to = Take { $pipe } back to { $place }.
coach-wrong-from-here = The solver finds it wrong from here on.
coach-goes-elsewhere = The pipe through { $square } already goes another way.
coach-mark-wrong = This mark is wrong.
coach-mark-wrong-at = A mark at { $place } is wrong.
coach-mark-crossed = One of your pipes crosses this mark, and that pipe is right.
coach-mark-remove = Remove the mark.
coach-mark-remove-at = Remove the mark between { $place } and { $other }.
