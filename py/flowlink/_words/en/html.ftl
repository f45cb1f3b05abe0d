## What is read before any script runs. The build writes these in, so each is one line of plain text.

html-description = Solve, play and make Flow Free and Numberlink puzzles, with hints and a proof that the answer is the only one. Works offline.
html-no-script = Flowlink solves boards on your own device, so it needs JavaScript.
html-embed-title = Flowlink puzzle
