### Directions that a player carries to the game, and what they did there. $pair and $pairs are as in coach.ftl.

## $start and $dot are these. $colour is a colour, with its letter if it needs one, or else only the letter or number.

route-dot =
    { $which ->
        [upper] the upper { $colour } dot
        [lower] the lower { $colour } dot
        [left] the left { $colour } dot
       *[right] the right { $colour } dot
    }
route-end = the end of the { $colour } pipe
route-end-from = the end of the pipe from { $dot }

## $legs are these, or one of the warps in way.ftl. $way is from way.ftl, and $count is a number of steps.

route-leg = { $way } { $count }
route-leg-bridge =
    { $bridges ->
        [one] { $way } { $count } across the bridge
       *[other] { $way } { $count } across the bridges
    }
# One step, where two neighbours lie the same way.
route-clock = towards { $hour } o'clock
route-warp = through the warp
# Two legs that repeat three times or more.
route-zigzag = { $count } times ({ JOIN($legs, ", ") })

## Directions

route-look = Look at { $start }.
route-from = From { $start }: { JOIN($legs, ", ") }.
route-joins = That joins { $pair }.

## The next screenshot

route-copied-right = You copied it correctly.
route-copied-not = This picture doesn't have that change yet.
route-copied-partly = You copied some of it. Still to do: { $pairs }.
route-copied-wrong =
    { $count ->
        [one] { CAP($pairs) } went a different way from the hint.
       *[other] { CAP($pairs) } went different ways from the hint.
    }
route-unchanged = No pipe has changed.
route-change-joined = Newly joined: { $pairs }.
route-change-longer = Extended: { $pairs }.
route-change-redrawn = Redrawn: { $pairs }.
route-change-shorter = Cut back: { $pairs }.
route-change-erased = Erased: { $pairs }.
