## When the browser's storage fails.

storage-blocked = This browser is not letting Flowlink save. Everything works, but your work ends with this tab.
storage-full = This browser's storage is full, so your latest work is not saved. Export your progress, or make room, before you leave this page.
storage-damaged = Some saved work could not be read. It has been left untouched, and new work is saved beside it.
storage-newer = Some saved work is from a newer Flowlink. It has been left untouched, and new work is saved beside it.
