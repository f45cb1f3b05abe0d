## The studio.

studio-title = Make a puzzle
studio-generate = Generate
studio-pack =
    { $count ->
        [0] Pack
       *[other] Pack · { $count }
    }
studio-open-hint = A grid, a link, a file or a picture
studio-rating = { CAP($tier) } · { $score }
# The board has one solution only because every square must be filled.
studio-needs-fill = Only with fill
studio-fill = Fill it with pairs
studio-solution = Solution
studio-solutions = Solutions
studio-toggle-pipes = Hide or show the pipes
studio-why-not = Why not?
studio-unique = Make it unique
studio-add = Add to the pack
studio-added = In the pack

## A draft's solutions, or the pairs that clash.

studio-findings = Findings
studio-findings-close = Close findings
studio-only = The solution
studio-shared = In every solution
studio-numbered = Solution { $number } of { $count }
studio-numbered-at-least = Solution { $number } of { $count } or more
studio-not-sure = Not sure
studio-move-dot = Drag one of the marked dots, or go back and remove a pair.
studio-add-pairs = “Make it unique” adds pairs, which may fill it.
studio-back = Back to the draft
studio-previous = Previous solution
studio-next = Next solution
studio-shared-note = The shared links are drawn. A new pair is needed where there are none.

## "Make it unique".

studio-unique-done = Each has one solution. New and moved dots are marked.
studio-unique-done-rerouted = Each has one solution. New and moved dots are marked. Shifts and cuts keep your routes; added pairs may change them, as shown.
studio-unique-asymmetric = No symmetry
studio-unique-added =
    { $count ->
        [one] { $count } pair added
       *[other] { $count } pairs added
    }
studio-unique-shifted =
    { $count ->
        [one] { $count } end shifted
       *[other] { $count } ends shifted
    }
studio-unique-cut =
    { $count ->
        [one] One path cut in two
       *[other] { $count } more pairs, with cuts
    }
studio-unique-searching = Searching
studio-unique-looking = Looking for the smallest change. Choose a result at any time.

## An order for new boards.

studio-order-one = Generate a board
studio-order-many = Generate puzzles
studio-order-variant = Kind
studio-order-tier = Difficulty
studio-order-any-tier = Any
studio-order-graded = Easy to expert
studio-order-sizes = Sizes
studio-order-one-size = All the same
# The last puzzles have $count more rows and columns than the first.
studio-order-growing = Growing by { $count }
studio-order-pairs = Pairs
studio-order-any-pairs = Any
studio-order-symmetry = Symmetry
studio-order-asymmetric = None
studio-order-half = Half turn
studio-order-mirror = Mirror
studio-order-stop = Stop
studio-order-progress = Making puzzle { $number } of { $count }…
studio-order-exhausted = After { $count }, no more different boards turned up.
studio-order-own-shape = This board’s shape
studio-order-making = Making puzzles
studio-order-looking = Looking for such a board…

## Other setters' tools.

studio-elsewhere = puzz.link and Penpa+
# The name of a bookmark.
studio-bookmark = To Flowlink
studio-bookmark-about = To bring a draft here, drag this button to your bookmarks, or copy it as a bookmark's address. Then choose that bookmark in puzz.link or Penpa+.
studio-bookmark-drag = Drag this button to your bookmarks bar.

## The book.

studio-book-author = Author
studio-book-copyright = Copyright page
# Stands in that field while it is empty.
studio-book-no-copyright = None
studio-book-thick = At least 24 pages
studio-book-thick-about = Print on demand binds no fewer. Turn it off to save paper.
studio-book-size = Size
studio-book-page = Page
studio-paper-other = Another size
studio-book-per-page = Puzzles a page
studio-book-style = Style
studio-book-most = As many as fit
studio-paper-a4 = A4
studio-paper-a5 = A5
studio-paper-letter = Letter
studio-paper-6x9in = 6 × 9 in
studio-style-colour = Colour
studio-style-numbers = Numbers, in black
# $why is a sentence.
studio-book-left-out = Board { $number } is left out. { $why }
studio-book-summary =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    } on { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }. For a print shop, save as PDF at a scale of 100%.
studio-book-print = Print or save as PDF
studio-book-checking = Checking the boards
