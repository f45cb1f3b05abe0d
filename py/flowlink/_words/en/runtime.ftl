## Errors.

runtime-fault = Flowlink hit a fault of its own. Your work is kept: reload the page and try again.
runtime-part-failed = Part of Flowlink failed to load or run. Check your connection and reload: your work is kept.
runtime-not-allowed = The browser did not allow that.
runtime-unreadable = The file could not be read. It may have been moved or changed: choose it again.
runtime-no-webassembly = WebAssembly is turned off in this browser, and solving and hints need it. Lockdown Mode and other strict security settings do that: allow this site there. Flowlink works in Safari 16.4, Chrome or Edge 111, Firefox 121, and later.
runtime-no-simd = This browser’s WebAssembly lacks SIMD, which the fast solver needs. Flowlink works in Safari 16.4, Chrome or Edge 111, Firefox 121, and later.

## Offline use.

runtime-new-version = A new version of Flowlink is ready. Your work is kept.
runtime-update = Update
runtime-stored = Flowlink is ready for offline use.
runtime-not-stored = Flowlink could not be stored for offline use.
runtime-retry = Retry

## The workers. $why is one of the clauses below.

runtime-loading = Getting ready…
runtime-no-python = Python could not be loaded ({ $why }). Check your connection.
# $name is a Python package.
runtime-no-package = { $name } could not be loaded ({ $why }). Solve again to retry.
runtime-search-restarted = The search stopped unexpectedly and has been restarted.
runtime-solver-restarted = The solver stopped unexpectedly and has been restarted. Your board is safe.
runtime-stopped-twice = The solver stopped twice on this task: { $why }.
runtime-why-connection = the connection failed
# $status is an HTTP status, such as 404.
runtime-why-status = the server answered { $status }
runtime-why-stalled = the download stalled
runtime-why-damaged = a file arrived damaged
runtime-why-script = a script could not be fetched
runtime-why-start = it would not start
runtime-why-silent = it stopped answering
runtime-why-ended = it was ended
runtime-why-crashed = it crashed
