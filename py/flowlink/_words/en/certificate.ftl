## What has been measured and proven of the board in a game. A short screen leaves out what is <spare>.

certificate-rating = { CAP($tier) } · { $score }/100
# $technique is the hardest that the board needs.
certificate-rating-technique = { CAP($tier) }<spare> · { $score }/100</spare> · { $technique }
certificate-rating-basic = { CAP($tier) }<spare> · { $score }/100</spare> · Basics only
certificate-unique = One solution
certificate-unique-fair = <spare>One solution · </spare>No guessing
certificate-impossible = No solution
certificate-several = More than one solution
certificate-none = No certificate
certificate-checking = Checking this board…

## The dialog. Each claim is a heading, and its -why is the small print.

certificate-title = This board
certificate-score = { CAP($tier) }: { $score } out of 100
certificate-score-why = Measured on this board, against others of its size. <link>How boards are rated</link>
certificate-unique-why = A complete search has proven that there is no second one.
certificate-unique-why-no-fill = A complete search has proven that there is no second one. There is none even if squares may stay empty.
certificate-fair = No guessing
certificate-fair-why = Each move follows from a technique, with no long what-if. Hints give them one at a time.
certificate-what-if = Needs a long what-if
certificate-what-if-why = At some point you must suppose a move, and follow it for a while.
certificate-trial = May need trial and error
certificate-trial-why = The techniques that hints use do not finish this board.
certificate-basic = Beginners’ techniques are enough
certificate-basic-why = Its rating counts the wrong turns that it offers. None of its moves needs an advanced technique.
certificate-hardest = Hardest technique: { $technique }
# $idea is the technique in one sentence.
certificate-hardest-why = { $idea } <link>Take the lesson</link>
certificate-not = Not certified
certificate-checking-why = This board is still being checked.
# $reason is a whole sentence.
certificate-failed-why = This board could not be checked. { $reason }
certificate-doubt = If any of this seems false, copy a report and send it to whoever runs this site. It holds the board and your pipes.
certificate-copy = Copy a report
certificate-copied = Report copied.
# The player writes after its last line.
certificate-report =
    Flowlink certificate report
    Board: { $board }
    Claimed: { $claimed }
    My pipes: { $pipes }
    Browser: { $browser }
    What seems false:{ " " }
