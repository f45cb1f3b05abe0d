## The review of a won game. $title is a technique's name, and $techniques a list of them.

review-name = Review
review-close = Close review
review-title = Your game
review-none = There is no such game to review. This device keeps the last few games that you won on it.
review-point = Turning point { $number } of { $count }
review-moment-wrong = Your first wrong turn
review-moment-shown = You were shown a mistake here
review-moment-hint = You took a hint here
# $idea is the technique's idea, a whole sentence.
review-idea = The idea that applied was “{ $title }”. { $idea }
review-no-idea = The coach knows no short reason here: this spot takes trial and error.
review-skip = Skip
review-find = Find it now
review-found = You found it!
review-end = That was your game
review-ideas = Your turning points came down to: { JOIN($techniques, ", ") }.
review-clean-title = A clean game
review-clean = No wrong turn stayed on the board, and you took no hint.
review-unrecorded = This device recorded no turning point to replay.
review-needed = The board needed: { JOIN($techniques, ", ") }.
