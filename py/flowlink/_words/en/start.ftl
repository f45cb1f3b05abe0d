## The first screen.

# $date is a day in words, as in "Saturday 2 January".
start-daily-text = { $date }. The same for everyone.
start-daily = Today’s puzzle
start-stuck = Stuck on a level?
start-stuck-text = Get a hint with its reason, or the whole answer.
start-learn = Learn to play
start-learn-text = The rules in a minute, then how experts think.
start-name = Flowlink
start-tagline = Join the dots. Fill the board.
start-kinds = For Flow Free and Numberlink puzzles
start-bring = Bring your level
start-screenshot = From a screenshot
start-screenshot-hint = It stays on this device
start-tap = Tap in the dots
start-tap-hint = On an empty board
start-open = Paste or open
start-open-hint = A grid, a link or a file
start-resume = Go on with my last level
# Labels a choice among help-amount-mistakes-count, -one and -all.
start-mistakes = Show my wrong pipes
