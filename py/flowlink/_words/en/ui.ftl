## Dialogs and toasts.

ui-close = Close
ui-cancel = Cancel
ui-dismiss = Dismiss

## A number, and the buttons that step it.

ui-count-rows = Rows
ui-fewer-rows = Fewer rows
ui-more-rows = More rows
ui-count-columns = Columns
ui-fewer-columns = Fewer columns
ui-more-columns = More columns
ui-count-puzzles = Puzzles
ui-fewer-puzzles = Fewer puzzles
ui-more-puzzles = More puzzles

## The clipboard.

ui-copied = Copied.
# The title of a dialog.
ui-copy = Copy
ui-copy-box = Text to copy
ui-copy-refused = This browser does not let the page copy. Copy the text from here.

## In place of a page.

ui-page-failed = This page did not load
ui-try-again = Try again
