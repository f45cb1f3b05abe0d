## The daily puzzles. There are three a day, each on its own track. A $date is worded already.

daily-track-gentle = Gentle
daily-track-classic = Classic
daily-track-variant = Variant
daily-track-label = Daily
# $track is one of the three names above.
daily-choose = { $track }: choose a daily
daily-today = Today’s puzzle
daily-todays = Today’s puzzles
daily-of-year = Daily · { $year }
daily-countdown =
    { $hours ->
        [0] Next in { $minutes } min
       *[other] Next in { $hours } h
    }
daily-size-and-tier = { $size } { $tier }
# $kind is "bridges" or the like.
daily-size-and-kind = { $size } with { $kind }
# $board is its size and tier. It needs no advanced technique.
daily-basic = { $board }, basics only
daily-streak-label =
    { $count ->
        [one] Streak: { $count } day. Calendar
       *[other] Streak: { $count } days. Calendar
    }
daily-next-today = Next: today’s
daily-next-gentle = Next: gentle
daily-next-classic = Next: classic
daily-next-variant = Next: variant
daily-next-free = Next: free play
daily-changed = The date has changed, and so has the daily puzzle.
daily-play-it = Play it
daily-play-today = Play today’s
daily-no-track = No such daily
# $tracks are the names that an address may have, which are not translated.
daily-no-track-why = There is no track “{ $asked }”. Choose from { JOIN($tracks, ", ") }.
daily-not-yet = No puzzle here yet
daily-opens = It opens on { $date }.
daily-not-a-date = “{ $asked }” is not a date such as { $example }.

## Par is a time to aim for, as in golf. $par, $yours and $theirs are times such as "4:07".

daily-par = Estimated par: { $par }
daily-par-under = Under the estimated par of { $par }
# A -short message labels the clock, in about twelve letters.
daily-par-short = Par ≈ { $par }
daily-par-about = Par is an estimate from the reasoning that a board takes, not from players’ times.
# $board is its size, with its tier or kind.
daily-with-par = { $board } · par ≈ { $par }
daily-beat-short = Beat { $theirs }
daily-beat =
    { $hints ->
        [0] A friend solved this in { $theirs }. Can you beat that?
        [one] A friend solved this in { $theirs }, with { $hints } hint. Can you beat that?
       *[other] A friend solved this in { $theirs }, with { $hints } hints. Can you beat that?
    }
daily-beat-ahead = Your { $yours } beats your friend’s { $theirs }
daily-beat-level = A tie with your friend, at { $theirs }
daily-beat-behind = Your friend’s { $theirs } beats your { $yours }
daily-beat-void = Your friend took { $theirs }

## The card, and the lines of the text that a player shares.

daily-result = Your result
daily-result-save = Save card
daily-result-copy = Copy text
daily-result-send = Send
daily-share-beat = Beat my time: { $link }
daily-share = Share
daily-share-title =
    { $track ->
        [gentle] Flowlink Gentle daily, { $date }
        [variant] Flowlink Variant daily, { $date }
       *[classic] Flowlink Daily, { $date }
    }
daily-share-perfect = { $size } { CAP($tier) } · ⭐ Perfect
daily-share-solved = { $size } { CAP($tier) } · ✅ Solved
# $count is at least 2.
daily-share-run = 🔥 { $count } days in a row
daily-share-copied = Result copied. It gives nothing away.

## The calendar.

daily-calendar = Calendar
daily-calendar-gentle = Gentle dailies
daily-calendar-classic = Classic dailies
daily-calendar-variant = Variant dailies
daily-earlier = Earlier month
daily-later = Later month
daily-current = Streak
daily-longest = Best streak
daily-solved = Solved
# $mark is a play-mark- message.
daily-day = { $date }, { $mark }
daily-day-late = { $date }, { $mark }, on a later day
daily-rule = A streak counts each puzzle solved on its own day, unless its solution was shown.
daily-about-gentle = These are small, and take a minute or two.
daily-about-classic = These are smallest on Monday and largest on Sunday.
daily-about-variant = Bridges, walls, warps, holes and hexes take turns.

## The player's times.

daily-times = Your times
daily-times-none =
    { $track ->
        [gentle] Solve a gentle daily, and its time is kept here.
        [variant] Solve a variant daily, and its time is kept here.
       *[classic] Solve a classic daily, and its time is kept here.
    }
daily-times-best = Best
daily-times-typical = Typical
daily-times-hollow = A hollow bar is a game with help, which sets no record.
