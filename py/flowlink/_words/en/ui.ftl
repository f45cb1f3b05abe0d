## Dialogs and toasts.

ui-close = Close
ui-cancel = Cancel
ui-dismiss = Dismiss

## The clipboard.

ui-copied = Copied.
# The title of a dialog.
ui-copy = Copy
ui-copy-box = Text to copy
ui-copy-refused = This browser does not let the page copy. Copy the text from here.

## In place of a page.

ui-page-failed = This page did not load
ui-try-again = Try again
