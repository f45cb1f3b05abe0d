## What is read before any script runs. The build writes these in, so each is one line, with no variable or straight quote.

html-description = Solve, play and make Flow Free and Numberlink puzzles, with hints and a proof that the answer is the only one. Works offline.
html-preview-title = Flowlink: a new puzzle every day
html-no-script = Flowlink solves boards on your own device, so it needs JavaScript.
html-embed-title = Flowlink puzzle
# index.html, opened from disk.
html-disk-title = This page needs a web server
html-disk-why = Browsers do not let a page opened from disk load the files beside it.
html-disk-file = <a>Open flowlink.html</a> instead: it is all of Flowlink in one file, and works from disk.
html-disk-host = Or put this folder on any static host, or run “flowlink serve”.
