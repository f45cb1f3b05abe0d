## The direction of a step, as in "Red must go down-left".

way-up = up
way-down = down
way-left = left
way-right = right
way-up-left = up-left
way-up-right = up-right
way-down-left = down-left
way-down-right = down-right
# Where two neighbours lie the same way.
way-to = { $way } to { $place }
way-through-warp = { $way } through the warp
way-through-warp-to = through the warp to { $place }
