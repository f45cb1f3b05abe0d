## Example boards. Most are named by a kind- message.

gallery-examples = Examples
gallery-first = First steps
gallery-big = Big
gallery-mixed = Mixed

## Recent boards, each named by how it came and its size.

gallery-recents = Recent boards
gallery-recent-made = Made { $size }
gallery-recent-started = Started { $size }
gallery-recent-opened = Opened { $size }
gallery-none = Boards that you make or open will be kept here, with their pipes.
