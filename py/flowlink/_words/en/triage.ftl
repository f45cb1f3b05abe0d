### Which of a player's pipes are wrong, and why. $pair, $end, $square, $area and $unit are as in coach.ftl.

## What to do. $pipes are pairs, or one of the first two. $dot, $start and $legs are as in route.ftl; $start may be a place.

triage-piece = the piece at { $place }
triage-pipe-from = the pipe from { $dot }
triage-count =
    { $total ->
        [1] Your pipe is wrong.
       *[other] { $count ->
            [one] { $count } of your { $total } pipes is wrong.
           *[other] { $count } of your { $total } pipes are wrong.
        }
    }
triage-unsure = There was no time to check all the others.
triage-erase = Erase { $pipes }.
triage-cut = Cut back { $pipes }.
triage-keep-part = From { $start }, keep only: { JOIN($legs, ", ") }.
triage-pieces =
    { $count ->
        [one] Take back { $count } piece that touches no dot.
       *[other] Take back { $count } pieces that touch no dot.
    }
triage-keep-rest = Keep the rest.
triage-no-such-mistake = That pipe is not one of the mistakes.

## What shows on the board. $pipes are one wrong pipe or two, and $count says which. $pipe is one: a pair, or coach-this-pipe.

triage-cuts-off =
    { $count ->
        [one] { CAP($pipes) } cuts { $pair } off: no free route is left between its two ends.
       *[other] Together, { $pipes } cut { $pair } off: no free route is left between its two ends.
    }
triage-cuts-itself-off = { CAP($pipe) } has no free route left to its other end.
triage-shuts-in =
    { $count ->
        [one] { CAP($pipes) } shuts in { $end }, which has no way out.
       *[other] Together, { $pipes } shut in { $end }, which has no way out.
    }
triage-trapped = { CAP($end) } has run into a dead end.
triage-strands =
    { $count ->
        [one] { CAP($pipes) } strands { $square }.
       *[other] Together, { $pipes } strand { $square }.
    }
# These two follow triage-strands.
triage-no-side = It must be filled, but no pipe can reach it.
triage-one-side = It must be filled, but has only one open side: a pipe could get in, and not out.
triage-seals =
    { $count ->
        [one] { CAP($pipes) } seals off { $area }.
       *[other] Together, { $pipes } seal off { $area }.
    }
triage-pocket =
    { $count ->
        [one] { CAP($pipes) } leaves { $area } only one opening.
       *[other] Together, { $pipes } leave { $area } only one opening.
    }
# These two follow either of the last two.
triage-to-fill = Pipes have to fill it.
triage-to-join = It holds a piece of pipe that has to be joined up.
# In these two, $pairs are two or more.
triage-squeezes = { CAP($pipe) } leaves too little room for { $pairs }.
triage-tangles = { CAP($pipe) } leaves { $pairs } no way to get past each other.
triage-both = So they can't both stay, and the solver finds both wrong.
triage-alongside = { CAP($pipe) } runs alongside itself where the shaded { FORM($unit, "plural") } touch, and no pipe in this level does.
triage-alongside-at = { CAP($pipe) } runs alongside itself by the { $unit } at { $place }, and no pipe in this level does.
triage-loop = { CAP($pipe) } closes a loop.
triage-blind-alley = { CAP($pipe) } runs into a blind alley.
triage-into-itself = { CAP($pipe) } runs into itself.
# $other is a pair.
triage-taken = { CAP($other) } needs { $square }, so { $pipe } can't go there.
triage-elsewhere = The pipe at { $square } has to go another way, so { $pipe } can't stay as drawn.

## A longer argument. What the pipe forces follows the first. Some moves of the coach come between the other two.

triage-suppose = Suppose { $pipe } stayed as drawn.
triage-without = { CAP($pipe) } is in the way of something that has to happen. To see what, imagine the board without its wrong part.
triage-summed-up = A longer chain of hints, left out here, leads to these pipes.
triage-back = Now imagine { $pipe } as you drew it.
