### A reason, one fact a tap. Each message is shown beside the marks that it names, with a key to those that are new.
### A step is up to four of these in a row, and must fit a phone's card: about 30 words of English.
### $unit is coach-unit-square or coach-unit-cell, and $pair, $pairs, $first and $second are as in coach.ftl.

## The key: what a mark stands for. Several share a line, so keep them very short.

step-key-spot = look here
step-key-end = this end
step-key-ends = ends to join
step-key-entrant = can get in
step-key-half = counts half
step-key-way = open way
step-key-shut = ruled out
step-key-supposed = supposed
step-key-forced = then forced
step-key-certain = must be drawn
step-key-culprit = your pipe
step-key-touching = would touch
step-key-fault = the problem
step-key-no-dot = no dot here
step-key-diagonal = diagonal
step-key-route = a route
step-key-wall = the wall
step-key-edge = no way through
step-key-rim = can't be crossed
step-key-reach = in reach
step-key-area = the area
step-key-opening = the opening
step-key-gap = the gap
step-key-counted = ends
step-key-order = order along the line
step-key-ignored = left out here
step-key-light = light
step-key-dark = dark

## $end is one of these. A loose piece touches no dot yet.

step-end = the ringed end of { $pair }
step-loose-end = the ringed end of the loose piece

## Why a way that looks open is shut. $count is the number of crosses.

step-shut-colours =
    { $count ->
        [one] The crossed way would join two colours.
       *[other] The crossed ways would join two colours.
    }
step-shut-loop =
    { $count ->
        [one] The crossed way would close a loop.
       *[other] The crossed ways would close a loop.
    }
step-shut-dead-end =
    { $count ->
        [one] The crossed way leads into a dead end.
       *[other] The crossed ways lead into dead ends.
    }
step-shut-known =
    { $count ->
        [one] The crossed way has been ruled out already.
       *[other] The crossed ways have been ruled out already.
    }
step-shut-bend =
    { $count ->
        [one] The crossed way would make a U-turn, and no pipe here runs alongside itself.
       *[other] The crossed ways would make U-turns, and no pipe here runs alongside itself.
    }
step-shut-alongside = No pipe here runs alongside itself. The crossed way would put both shaded { FORM($unit, "plural") } in one pipe, side by side.
step-shut-other-half = No pipe here runs alongside itself. By the crossed way, { $pair } would brush past its own other half at the shaded { FORM($unit, "plural") }.

## What is forced

step-one-way = { CAP($end) } has only one way left.
step-runs-on = After that it has no choice either.
step-runs-on-past = After that it has no choice either: a crossed way would join two colours.
step-two-sides = The marked { $unit } must be filled. It has only two sides left, so a pipe uses both.
step-two-sides-each = Each marked { $unit } must be filled. It has only two sides left, so a pipe uses both.
step-touch = The ringed ends of { $pair } are side by side. No pipe here runs alongside itself, so they join here.
step-nest =
    { $count ->
        [one] The marked { $unit } is inside that new bend. It can't join it without a U-turn (crossed), so it has to bend too.
       *[other] Each marked { $unit } is inside the bend before it. It can't join that bend without a U-turn (crossed), so it has to bend too.
    }
# What follows from a move's idea. $faults are the five after these.
step-rest = The rest is forced.
step-rest-crosses = A crossed way would { OR($faults) }.
step-rest-squares = A marked { $unit } has only two sides left.
step-rest-touch = Matching ends that touch join.
step-would-colours = join two colours
step-would-loop = close a loop
step-would-dead-end = enter a dead end
step-would-known = go where no pipe can
step-would-alongside = lay a pipe alongside itself

## Either-or. In the first two, $count is 2 or more.

step-ways = { CAP($end) } has { $count } ways to go: the arrows.
step-sides = The marked { $unit } must be filled. Its pipe uses two of the { $count } sides with arrows.
step-suppose = Suppose the pipe goes the dashed way, marked "?".
step-suppose-instead = So that fails. Suppose it goes the way marked "?" instead.
step-suppose-unused = Suppose no pipe goes the crossed way.
# In place of a whole argument like the one just told.
step-same-again = The same again: if { $end } goes to "?", bends follow along the dotted diagonal, and no dot ends them.
step-way-left =
    { $count ->
        [one] So the way we tried (crossed) fails. That leaves { $end } only one way.
       *[other] So the ways we tried (crossed) all fail. That leaves { $end } only one way.
    }
step-side-left = So the pipe in the marked { $unit } can't use just the sides we tried. It needs this other side.
step-sides-left = So the ways we tried fail. That leaves one way through the marked { $unit }.
step-used = So that fails, and a pipe does go this way.
step-unused = So that fails, and no pipe goes the crossed way.

## A stretch that was just drawn can't be. $pairs are two.

step-clash-colours = But that joins { $pairs }, two different colours.
step-clash-alongside = But then a pipe runs alongside itself at the shaded { FORM($unit, "plural") }, and none here does.
step-clash-loop = But that closes a loop.
step-clash-shut = But that way is shut.

## Faults

# $count is 0 or 1.
step-stranded =
    { $count ->
        [0] Now the marked { $unit } has no open side, so no pipe can fill it.
       *[other] Now the marked { $unit } has only one open side. A pipe needs two to fill it.
    }
step-trapped = Now { $end } has no way to go on.
step-no-dot = Only a dot could end the dotted diagonal of bends, and there is none.
step-must-join = Now look at { $pair }. Its ringed ends still have to be joined.
step-cut-off = One end of { $pair } can reach only the shaded area, inside the gold edge. The other is outside, so they can never meet.
step-walled-in = One end of { $pair } is shut in by the gold edge, so it can never meet the other.
step-area = Now look at the shaded area. Pipes have to fill it.
step-area-with-piece = Now look at the shaded area. It holds a piece of pipe that has to be joined up.
step-no-entry = The gold edge closes it on all sides, so no pipe can get in.
step-no-exit = Only the ringed ends can get in: { $pairs }. But no pair has both ends here, so a pipe that went in could never finish.
step-sealed-twice = It has two separate parts. Only { $pair } can get in and out of either, and one pipe can't visit both.
step-bystanders = A ringed end can get in ({ $pairs }), but could never reach its other end from there.
step-pocket = Pipes can only get in by the marked { $unit }, and one that did would need it again to get out.
# $count is odd.
step-odd = The gold edge closes it, with an odd number of ends inside: { $count }. Ends join in twos, so one is left over.
step-gap =
    { $count ->
        [one] Now look at the marked { $unit }. It is a gap with room for one pipe.
       *[other] Now look at the { $count } marked { FORM($unit, "plural") }. They are a gap with room for { $count } pipes.
    }
step-needs-gap = { CAP($pair) } needs the gap. Without it, one ringed end can reach only the shaded area, and the other is outside.
step-only-gap = { CAP($pair) } needs the gap: one of its ringed ends has no other way out.
step-overfull = So { $pairs } have to pass through the gap, as the thin lines show. That is one pipe too many.
step-must-both-join = Now look at { $first } and { $second }. Each still has to join its two ringed ends.
# Either or both of the next two may follow the first.
step-barrier = No pipe can cross the gold line. It runs unbroken along walls, pipes and dots, even dots that touch only at a corner.
step-barrier-crosses = Crossed ways are part of it.
step-barrier-pieces = A loose piece blocks the way too.
step-alternate = All four ends stand on that line. Follow it round, and the colours take turns: 1 { $first }, 2 { $second }, 3 { $first }, 4 { $second }.
# One of the first two, then one of the next two. $number and $other are 2 and 4, in either order: the numbers on two ends.
step-route = Say { $first } joins 1 to 3 along the thin line.
step-route-other = Say { $first } goes round the other way.
step-route-shuts-in = Then { $number } is shut in the shaded area, and can't reach { $other }.
step-route-blocks = Then { $number } has no way out, and can't reach { $other }.
step-would-cross = Every route from 1 to 3 does that: it fences 2 off from 4, as the gold line leaves no way round behind. So { $first } and { $second } can't both be joined.
step-shades = The gold edge closes it. Shade its { FORM($unit, "plural") } like a chessboard: a pipe takes light and dark in turn, so they must balance.
# $light and $dark may end in a half.
step-miscounted = A ringed end counts half, as it needs only one more step. Light comes to { $light } and dark to { $dark }, so they don't balance.
