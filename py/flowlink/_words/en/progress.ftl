## The dialog that exports and imports everything a person has made.

progress-title = Your progress
progress-import = Import
progress-export = Export
progress-about = Your work is kept in this browser alone, and some browsers clear sites that have not been visited for a while. Export one file with your games, lessons, boards, packs, picture corrections and settings, to keep it safe or to carry it to another device. An import adds to what is here.
# "Share" and "Add to Home Screen" are as Safari names them.
progress-about-ios = Safari clears a site after seven days without a visit, unless it is on your Home Screen. Export first, then tap Share and “Add to Home Screen”. It starts empty there, so import the file.
progress-solved =
    Solved: { $levels ->
        [one] { $levels } Journey level
       *[other] { $levels } Journey levels
    }, { $dailies ->
        [one] { $dailies } daily puzzle
       *[other] { $dailies } daily puzzles
    } and { $others ->
        [one] { $others } other board
       *[other] { $others } other boards
    }.
progress-lessons = Lessons finished: { $lessons }.

## What an import did. Several of these may follow one another.

progress-new-results =
    { $count ->
        [one] Merged in { $count } result.
       *[other] Merged in { $count } results.
    }
progress-new-games =
    { $count ->
        [one] Merged in { $count } game under way.
       *[other] Merged in { $count } games under way.
    }
progress-new-boards =
    { $count ->
        [one] Added { $count } board to Recent boards, on the Solve page.
       *[other] Added { $count } boards to Recent boards, on the Solve page.
    }
progress-new-book = Your pack now holds the file’s puzzles.
progress-new-packs =
    { $count ->
        [one] Added { $count } pack that you have played.
       *[other] Added { $count } packs that you have played.
    }
progress-new-corrections =
    { $count ->
        [one] Added the corrections to { $count } picture, which apply when you open it again.
       *[other] Added the corrections to { $count } pictures, which apply when you open them again.
    }
progress-new-levels =
    { $count ->
        [one] Added { $count } level that you were stuck on.
       *[other] Added { $count } levels that you were stuck on.
    }
progress-new-settings = Its settings now apply.
progress-new-copies =
    { $count ->
        [one] { $count } thing has two different copies. Both are kept: see “Other copies” below.
       *[other] { $count } things have two different copies. Both are kept: see “Other copies” below.
    }
progress-new-little = The file was merged in. It held no results, games under way or boards of your own that were not here.
progress-new-none = Everything in that file was here already.
progress-new-unsaved = This browser could not save all of it, so it lasts only as long as this tab. Keep the file.

## Why a file was refused.

# $name is the file's. $reason is one of the sentences below, in which "it" is the file.
progress-refused = “{ $name }” was not imported, and nothing has changed. { $reason }
progress-file-large = It is far too large to be a Flowlink progress file.
progress-file-cut = It is not a Flowlink progress file, or it was cut short.
progress-file-foreign = It is not a Flowlink progress file.
progress-file-newer = It comes from a newer Flowlink. Update this one and try again.
# $place is the JSON keys that lead to the fault.
progress-file-flawed = It has no valid “{ JOIN($place, " › ") }”.
progress-no-room = This browser cannot save both copies of something that differs. Its storage is full or blocked.

## Copies that conflict with the one in use.

progress-copies = Other copies
progress-copies-about = Choose one, and it changes places with the copy in use.
progress-copy-use = Use this copy
progress-copy-book =
    { $count ->
        [one] Pack “{ $title }”, { $count } puzzle
       *[other] Pack “{ $title }”, { $count } puzzles
    }
progress-copy-untitled =
    { $count ->
        [one] Pack with no title, { $count } puzzle
       *[other] Pack with no title, { $count } puzzles
    }
progress-copy-corrections = Corrections to a picture, { $width }×{ $height }
# $name is one of the three names above.
progress-copy-in-use = Now in use: { $name }
progress-discard = Discard
progress-discard-title = Discard this copy?
progress-discard-text = The copy in use stays as it is.

## The list of unfinished games.

progress-games = Games under way
progress-games-more = Show more
progress-games-stay = A game stays here until you finish or restart it.
progress-games-none = None just now. Any game that you leave unfinished waits for you here.
progress-games-unlisted =
    { $count ->
        [one] Not listed: { $count } older game that you can resume from the board’s link.
       *[other] Not listed: { $count } older games that you can resume from the board’s link.
    }
progress-game-daily =
    { $track ->
        [gentle] Gentle daily, { $date }
        [variant] Variant daily, { $date }
       *[classic] Daily, { $date }
    }
progress-game-journey = Journey, level { $level }
# $tier is "easy" or the like, and $kind "classic" or "bridges".
progress-game-free = Free play, { CAP($tier) } { CAP($kind) }
# $size is "7×7", and $date when it was last played.
progress-game-details = { $size } · { $percent }% filled · { $date }
progress-game-lost = This game’s board did not open

## Said once on an iPhone or iPad, after a win.

progress-advice = Safari forgets progress after a week away. Add Flowlink to your Home Screen, or export it.
progress-advice-how = How
