## The Journey and its map. $size is "7×7", $tier is "easy" or the like, and $kind "bridges".

journey-title = Journey
journey-level = Level { $level }
journey-eyebrow = Chapter { $chapter } · { $size } { CAP($kind) }
journey-map = Map
journey-next-level = Next level
journey-next-chapter = Next chapter
journey-finished = You have finished the Journey!
journey-no-level = No such level
journey-no-level-why = Levels run from 1 to { $last }, and “{ $asked }” is not one of them.
journey-see-map = See the map
journey-start = Start
journey-tally = { $solved } of { $all } solved · { $stars } perfect
journey-complete = Complete! { $stars } of { $all } perfect
journey-bar = Levels solved
journey-progress = Export or import progress
journey-chapter = Chapter { $chapter } · { $tier }
journey-chapter-rising = Chapter { $chapter } · { $tier } to { $hardest }
journey-chapter-boards = { $size } { CAP($kind) }
journey-stop = Level { $level }, { $tier }
# $mark is a play-mark- message.
journey-stop-marked = Level { $level }, { $tier }, { $mark }
journey-stop-rating = { CAP($tier) } · { $score }
