## Reading any input. $text is the user's own, in quotation marks. $problem is a whole sentence.

format-on-line = Line { NUMBER($line, useGrouping: 0) }: { $problem }
format-how = Type a row a line, such as "R..R", with "." for an empty square.
format-several = The text holds more than this one board. Give one at a time.
format-empty = The input is empty: there is no board in it.
format-none-found = No board was found. Line { NUMBER($line, useGrouping: 0) }: { $problem }
format-unknown = { $text } is not a board in any known format. { $how }
format-unknown-link = { $text } is not a puzz.link, pzv.jp, Kanpen, Penpa+ or Flowlink link. Links are never downloaded.
format-too-long = The input is over { $megabytes } MB, the most that is read at once.
format-binary = This is neither text nor a picture of a kind that can be read.
format-zip = This is a spreadsheet, a document or a zip archive. Save the board as CSV or plain text.
format-office = This is an Office file. Save the board as CSV or plain text.
format-rtf = This is rich text (RTF). Save the board as plain text.
format-pdf = This is a PDF. Take a screenshot of the board instead.
format-gzip = This file is compressed with gzip. Unpack it first.
format-web-page = This is a web page or a drawing, with no puzzle data in it. Try a screenshot.
# Ends a list that is cut short: "1, 4, 6 and 3 more".
format-more = { NUMBER($count, useGrouping: 0) } more

## Dots that are not in pairs. $count is 3 or more; $rows, $columns and $lines list numbers.

format-once = { $label } appears only once: { $place }.
format-once-on-line = { $label } appears only once: { $place } (line { NUMBER($line, useGrouping: 0) }).
format-often = { $label } appears { NUMBER($count, useGrouping: 0) } times: rows { $rows } (columns { $columns }).
format-often-on-lines = { $label } appears { NUMBER($count, useGrouping: 0) } times: rows { $rows } (columns { $columns }; lines { $lines }).
format-unpaired = In all, { NUMBER($count, useGrouping: 0) } labels are not in pairs.
format-two-dots = Each label needs exactly two dots.

## JSON

format-json-unused = The key { $text } is not known, and may change the board. Give a shape by "holes", "walls", "bridges", "warps" or "hex", and put other data under "meta".
format-json-open-array = The JSON array is never closed, so the input may have been cut short.
format-json-open = Line { NUMBER($line, useGrouping: 0) }: the JSON that starts here is never closed.
format-json-deep = The JSON is nested more than { $most } deep, which no board is.
format-json-large = One JSON value is far larger than the largest board, 100x100.
format-json-number = A number has thousands of digits.
# $reason is the parser's own, and stays English.
format-json-invalid = Line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }: this is not valid JSON: { $reason } at { $text }.
format-json-quotes = JSON takes only straight double quotes (").
format-json-comma = JSON allows no comma after the last item.

## Links, and the files of puzz.link's editor

format-damaged-link = This share link is damaged or cut short. Copy the whole link again.
format-newer-link = This share link was made by a newer version of Flowlink. Update to open it.
format-penpa-damaged = This Penpa+ link is damaged or cut short. Copy the whole link again.
format-penpa-grid = This Penpa+ link has a { $text } grid. Only square grids can be read.
format-penpa-shaded = Dark squares were read as holes.
format-penpa-marks = This Penpa+ drawing has marks that were left out, so its rules may differ from the usual ones.
format-penpa-rules = This puzzle states its own rules. It was read under the usual ones, and squares may stay empty.
format-penpa-filled = This puzzle states its own rules. It was read under the usual ones, and every square must be filled.
format-kanpen = This Kanpen link should have { $height } rows of { $width } squares. It may be cut short.
format-link-no-size = This link ends before the board's size. It may be cut short.
format-variant = This puzzle is marked as having variant rules. It was read under the usual ones.
format-other-kind = This is a { $text } puzzle, not Numberlink or Arukone.
format-not-a-size = { $text } stands where the board's size should be.
format-unknown-dot = The dot at { $place } is a "?", so its partner is not known.
format-pzprv3-no-grid = This pzprv3 file ends before its grid.
format-pzprv3-rows = This pzprv3 file should have { $height } rows, but has { $count }.
format-pzprv3-row =
    { $count ->
        [one] Line { NUMBER($line, useGrouping: 0) } has { NUMBER($count, useGrouping: 0) } square, but the grid is { $width } wide.
       *[other] Line { NUMBER($line, useGrouping: 0) } has { NUMBER($count, useGrouping: 0) } squares, but the grid is { $width } wide.
    }
format-pzprv3-left-out = Saved lines that fork, or that do not lead from a dot, were left out.

## ADC and Janko

format-adc-size = { $text } should look like "SIZE 10X10".
format-adc-layers = This board has { $layers } layers, and layered boards are not supported.
format-adc-line = Line { NUMBER($line, useGrouping: 0) }: { $text } should look like "LINE#1 (0,0)-(4,2)".
format-adc-outside = Line { NUMBER($line, useGrouping: 0) }: the point ({ $x },{ $y }) is outside the { $width }x{ $height } board.
format-adc-twice = Line { NUMBER($line, useGrouping: 0) }: LINE#{ $label } is given twice.
format-adc-count = Line { NUMBER($line, useGrouping: 0) }: LINE_NUM is { NUMBER($promised, useGrouping: 0) }, but there are { NUMBER($count, useGrouping: 0) } LINE# lines.
format-janko-kind = Line { NUMBER($line, useGrouping: 0) }: this is another kind of puzzle, not Arukone.
format-janko-no-problem = This Janko puzzle has no "problem" section.

## The game's level packs. $part is one of the four messages after it.

format-pack-square = { $part } has { $text } where a square from 0 to { NUMBER($last, useGrouping: 0) } belongs.
format-pack-pipe = Pipe { NUMBER($number, useGrouping: 0) }
format-pack-holes = The list of holes
format-pack-bridges = The list of bridges
format-pack-walls = The list of walls
format-pack-count = The level should have { $promised } pipes, but lists { NUMBER($count, useGrouping: 0) }.
format-pack-wall = A wall must be two squares with "|" between them.
format-pack-wrong = The solution on this line is wrong, so it may be damaged. { $problem }

## A drawing from Flowlink's command line

format-drawing-size = This drawing was read as { $width }x{ $height }.
format-drawing-warps = This drawing does not show where each warp leads. Use the board's JSON or link.
format-drawing-stray = Line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }: { $text } is out of place in this drawing.
format-drawing-gap = Line { NUMBER($line, useGrouping: 0) }: this drawing has no square in column { NUMBER($column, useGrouping: 0) }.
format-drawing-unread = { $text } seems to be a drawn board, but cannot be read as one.

## Someone else's answer

format-answer-stray = The line at { $place } is no part of a path.
format-answer-illegible = A drawing's pipes cannot be followed through warps or bridges of hexes. Use JSON.
format-answer-size = The answer is { NUMBER($width, useGrouping: 0) } wide and { NUMBER($height, useGrouping: 0) } high, but the puzzle is { $size }.
format-answer-shared = The dot at { $place } has the colour of another pair.
format-answer-guess = The puzzle that this answers is only a guess, so the answer is not judged. Give the puzzle too.
format-answer-none = No answer came with this board.

## Writing. $format is a format-name- message, and $parts lists format-part- messages.

format-cannot-hold = { $format } cannot hold { $parts }. JSON and share links hold every board.
format-without = { $format } holds this board without { $parts }.
format-unchecked-ambiguous = The link has no answer check, since the board has more than one solution.
format-unchecked-impossible = The link has no answer check, since the board has no solution.
format-unchecked-timeout = The link has no answer check, since no solution was found in time.
format-checked-unproven = The answer check accepts one solution, which was not proven in time to be the only one.
format-name-json = JSON
format-name-text = A text grid
format-name-puzzlink = A puzz.link address
format-name-penpa = A Penpa+ link
format-name-pzprv3 = A pzprv3 file
format-name-adc = An ADC file
format-name-svg = SVG
format-name-dimacs = A DIMACS formula
format-name-share = A share code
format-part-holes = holes
format-part-walls = walls
format-part-bridges = bridges
format-part-warps = warps
format-part-polygons = polygons
format-part-hex = hexes
format-part-fill = the rule that every square is filled
format-part-labels = its labels
format-part-colours = its colours
format-part-paths = the solution

## An SVG drawing's title. $name is the board's, or else format-svg-unnamed.

format-svg-unnamed = Puzzle
format-svg-fill = { $name }, { $size }: fill every square
format-svg-no-fill = { $name }, { $size }: squares may stay empty

## Paths that a program asked to have written. $key is one of them, such as paths[2].

format-path-outside = { $key }: the cell { $cell } is outside the board.
format-path-jumps = { $key } jumps from { $one } to { $other }.
format-path-loose = { $key } neither starts nor ends on a dot.
format-not-a-solution = Only a solution can be excluded. { $problem }
format-large-formula = This board's formula would have over { $most } clauses.
