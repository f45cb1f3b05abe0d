## Opening a board

files-drop = Drop a board or a screenshot
files-open-title = Open a board
files-open = Open
files-pick = Choose a file or a screenshot
files-or-drop = or drop it here
files-box = Board as text or a link
# A small grid follows.
files-paste = Paste a link, JSON or a grid:
files-help = Flowlink reads letter and number grids, CSV, JSON, puzz.link, Penpa+, pzprv3, Janko, ADC and the game's level packs. Nothing leaves this device.
files-reading = Reading
files-rule = Fill rule
files-own-rule = As its format says
files-fill = Fill every square
files-no-fill = Squares may stay empty
files-summary =
    { $count ->
        [one] { $size }, { $count } pair
       *[other] { $size }, { $count } pairs
    }
files-is-this = Is this your board?
files-other-readings = Or is it one of these?
# Names one of the ways in which a text can be read as a board.
files-nth-reading = Option { $number }
files-pick-reading = If you see your board here, choose it.
files-are-these = Are these your boards?
files-guessed = They had to be guessed from the text. Choose one to look closer.
# A button: go on without the boards that were guessed, whether one or many.
files-leave-out = Leave out

## An input of many boards

# Stands for a file's name.
files-pasted = Pasted boards
files-choose =
    { $count ->
        [one] { $count } board. Choose one.
       *[other] { $count } boards. Choose one.
    }
files-not-a-board = Not a board
files-earlier = Earlier boards
files-later = Later boards
files-first = First board shown
# <first/> is a field with the number of the first board shown.
files-range = <first/> to { NUMBER($last, useGrouping: 0) } of { $total }
files-range-of-many = <first/> to { NUMBER($last, useGrouping: 0) } of many
files-gone = This browser no longer has “{ $name }”. Open it again.

## Sharing a board

files-share-title = Share this board
files-way = Way to share
files-tab-link = Link
files-tab-download = File
files-tab-print = Print
files-link = Link
files-mode = Opens the board
files-mode-play = To play
files-mode-solve = With its solution
files-mode-edit = In the editor
files-link-whole = Everything is in the link itself. Nothing is uploaded.
files-link-long = This link has { $count } characters, and some apps cut a link that is so long.
files-link-local = This copy is on your device, so others open the link by pasting it into their own Flowlink.
files-copy-link = Copy link
files-link-copied = Link copied.
files-copy-embed = Copy embed code
files-embed-copied = Embed code copied.
files-send = Send

## As a file

files-format = Format
files-json = JSON
files-text = Text grid
files-puzzlink = puzz.link address
files-puzzlink-visit = Open in puzz.link
files-penpa = Penpa+ link
files-penpa-visit = Open in Penpa+
files-pzprv3 = pzprv3
files-adc = ADC
files-svg = SVG drawing
files-png = PNG picture
files-with-solution = With the solution
files-writing = Writing
files-image = The board as it will be saved
files-content = The file's text
files-copy = Copy
files-download = Download
files-no-png = This browser cannot make the PNG. The SVG drawing holds the same picture.

## On paper

files-print = Print
files-print-solution = Print the solution too
files-own-page = On a page of its own
files-print-fill = Join each pair. Fill every square.
files-print-no-fill = Join each pair. Squares may stay empty.
files-solution = Solution
