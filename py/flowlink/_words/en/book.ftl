## The printed book. A tier is a tier- message.

book-title = Flowlink Puzzles
book-one-tier =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } { $tier } puzzle
       *[other] { NUMBER($count, useGrouping: 0) } { $tier } puzzles
    }
# $count is 2 or more.
book-many-tiers = { NUMBER($count, useGrouping: 0) } puzzles, from { $easiest } to { $hardest }
book-how-to-play = How to play
book-solutions = Solutions
# Headings: of puzzles in no order of grade, and of an empty, ruled page.
book-all-puzzles = Puzzles
book-notes = Notes
book-puzzle = puzzle { NUMBER($first, useGrouping: 0) }
book-puzzles = puzzles { NUMBER($first, useGrouping: 0) } to { NUMBER($last, useGrouping: 0) }
book-page = page { NUMBER($page, useGrouping: 0) }
# Names a page for a screen reader.
book-page-title = Page { NUMBER($page, useGrouping: 0) }
# Above a puzzle: the longest of these that fits.
book-caption = { CAP($tier) } · { $size }
book-caption-short = { CAP($tier) }
book-size = { $width }×{ $height }

## Its rules

book-rule-colour = Join each pair of matching dots with one line. A line steps from cell to cell, across a shared side.
book-rule-numbers = Join each pair of equal numbers with one line. A line steps from cell to cell, across a shared side.
book-rule-apart = Lines never branch, and no two share a cell.
book-rule-apart-but-bridges = Lines never branch, and no two share a cell, except on a bridge.
book-rule-fill = Every cell must be used.
book-rule-fill-mostly = Every cell must be used, but in a puzzle marked * cells may stay empty.
book-rule-no-fill = Cells may stay empty.
book-rule-walls = No line crosses a thick edge, be it a wall or the rim of a gap.
book-rule-bridges = A cell with two rails is a bridge: lines go straight over or under it, never turning.
book-rule-bridges-filled = A cell with two rails is a bridge: lines go straight over or under it, never turning. Where every cell must be used, so must every way across.
book-rule-warps = A line that leaves by an arrow comes back by the arrow at the far end of its row or column, or by the one with the same small number.
book-rule-corners = Whatever their shape, cells that meet only at a corner are not neighbours.
book-rule-unique = Every puzzle has exactly one solution.

## To whoever makes it. $board is a board's name or number.

book-unfit-impossible = { $board } has no solution, so it is left out.
book-unfit-ambiguous = { $board } has more than one solution, so it is left out.
book-unfit-unproven = { $board } was not proven unique in time, so it is left out.
book-unfit-late = { $board } was not rated in time, so it is left out.
book-repeated = { $board } is the same puzzle as { $first }, so it is left out.
book-empty = There is no board to put in the book.
book-long-title = The title has { NUMBER($count, useGrouping: 0) } characters; the most is { $most }.
book-long-author = The author's name has { NUMBER($count, useGrouping: 0) } characters; the most is { $most }.
book-long-copyright = The copyright page has { NUMBER($count, useGrouping: 0) } characters; the most is { $most }.
book-tall-copyright = The copyright page has more lines than fit on it.
book-bad-page = A page is { $names }, or a size such as 6x9in or 170x240mm, not { $given }.
book-bad-page-size = A page's sides must be from 100 to 1200 mm (4 to 47 in), not { $given }.
book-cramped = The smallest cells are { NUMBER($mm, minimumFractionDigits: 1) } mm wide. A larger page, or fewer puzzles on each, gives them room.
book-small-type = The smallest type is { NUMBER($points, minimumFractionDigits: 1) } pt, and print on demand needs 7. A larger page gives it room.
# $count is 4 or more.
book-thin = This book has { $count } pages, and print on demand needs { $least }. Add puzzles to have it bound.

## A PDF's letters. $code is a letter's number, such as U+0627, and $cause stays English.

book-bad-font = The font { $file } cannot be used; it must be a TrueType file. ({ $cause })
book-needs-shaping = "{ $text }" cannot be set in this PDF, because of its { $code }: joined and right-to-left scripts need a browser. The site's Make page prints a book in any script.
book-no-letter = No font was found with "{ $letter }" ({ $code }), which "{ $text }" needs. Name a TrueType font that has it, with --font FILE.ttf (font= in Python): IPAexGothic for Japanese, say, or WenQuanYi Micro Hei for Chinese. Noto Sans CJK is not TrueType.

## From Python, which leaves no board out.

book-refused = Board { NUMBER($number, useGrouping: 0) }: { $problem }
book-refused-named = Board { NUMBER($number, useGrouping: 0) } ({ $name }): { $problem }
