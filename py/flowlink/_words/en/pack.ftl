## A pack: boards in order, under a title. $size is play-size or play-size-cells.

pack-name = Pack
pack-untitled = Flowlink Puzzles
pack-place = { $number } of { $total }
pack-number = Board { $number }
pack-previous = Previous board
pack-next = Next board
pack-browse = Choose another board of this pack
pack-share = Share
pack-share-title = Share this pack
pack-count =
    { $count ->
        [0] No boards yet
        [one] { $count } board
       *[other] { $count } boards
    }

## Reading one from a file or a link.

pack-part = The pack holds only boards { $first } to { $last } of the file.
# $id names the first of them, and $why is a sentence.
pack-unread = { $count } could not be read. { $id }: { $why }
pack-play-all = Play all as a pack

## Playing one.

pack-solved = { $solved } of { $total } solved
pack-entry = Board { $number }, { $size }
# $mark is a play-mark- message.
pack-entry-marked = Board { $number }, { $size }, { $mark }
pack-next-skipped = Next unsolved puzzle
pack-complete = Pack complete!
pack-tally = { $total } solved · { $perfect } perfect
pack-see = See all the boards
pack-edit = Edit or print
pack-needs-link = Open this pack’s link again to go on with it.

## Making one.

pack-heading = Your pack
pack-back = Studio
pack-title = Title
pack-blank = Generate puzzles, add a file of them, or add your own from the studio.
pack-add-file = Add a file
pack-save = Save the boards as a file
pack-empty = Empty the pack
pack-book = Book
pack-book-heading = The printed book
pack-tile = { $number } · { $size }
pack-sort = Order by effort
pack-sorted = The easiest puzzle is now first.
pack-open = Open board { $number }
pack-remove = Remove board { $number }
pack-move = Move board { $number }
pack-move-first = To the start
pack-move-earlier = One earlier
pack-move-later = One later
pack-move-last = To the end
pack-removed =
    { $count ->
        [one] { $count } board taken out.
       *[other] { $count } boards taken out.
    }
pack-restored =
    { $count ->
        [one] { $count } board put back.
       *[other] { $count } boards put back.
    }
pack-read =
    { $count ->
        [one] { $count } new board from { $file }.
       *[other] { $count } new boards from { $file }.
    }
pack-new = Start another pack
pack-set-aside = Your earlier pack is kept, under “Your other packs”.
pack-others = Your other packs
pack-others-about = Choose one, and it changes places with the pack above.
