## Strengths, on the list of lessons. $title is a technique's name.

practice-strengths = Your strengths
practice-weakest = Practise your weakest: { $title }
practice-unseen = Practise the longest unseen: { $title }
practice-standing-weak = Weak
practice-standing-fair = Growing
practice-standing-strong = Strong
practice-counts = Right: { $right } · Hints: { $hints } · Mistakes: { $mistakes }
practice-about = From games, drills and screenshots: the last { $count } times for each technique. The latest count most.

## Positions without end. $size is play-size.

practice-name = Practice
practice-close = Close practice
practice-stage-ringed = Ringed · { $size }
practice-stage-unmarked = Unmarked · { $size }
practice-stage-mixed = Mixed · { $size }
practice-mixed = Any technique
# After the technique's idea.
practice-find = Find a place for it, and draw the move.
practice-find-any = This time the technique is not named. Find the next move, and draw it.
# After the technique's idea.
practice-not-passed = It counts as a pass when you find it with no help and no slip.
