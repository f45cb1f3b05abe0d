## A board in somebody else's page.

embed-open = Open in Flowlink
embed-no-puzzle = No puzzle was given.
embed-reading = Reading the puzzle…
embed-solving = Solving…

## The choice of what the board shows.

embed-show = Show
embed-puzzle = Puzzle
embed-solution = Solution
embed-one-solution = One solution
embed-another = Another
