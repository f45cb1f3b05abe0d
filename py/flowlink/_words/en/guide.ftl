## The field guide. A section is one message, with a paragraph on each line. Its tags are HTML's,
## but <go> is a button that leads to another page, and a tag that closes itself is a figure.

guide-title = Field guide
guide-about = The rules, the controls and the solver. To get better at the puzzle, take <a>the lessons</a>.
guide-contents = Contents

guide-rules-title = The rules
guide-rules =
    <p>Join each dot to its partner with a pipe. Pipes go from square to square, never diagonally, and no two share a square.</p>
    <go>Try it on a first board</go>
    <h3>With and without fill</h3>
    <p>Flow Free adds the <strong>fill rule</strong>: every square must end up with a pipe in it. Classic Numberlink does not ask for that. The same dots can have one solution under one rule and many under the other, so tell the solver which you mean. Under both, a pipe may run alongside itself, though on a well-made board none does.</p>
    <fill/>
    <h3>Other kinds of board</h3>
    <kinds/>

guide-playing-title = Playing
guide-playing =
    <ul>
    <li><strong>Drag</strong> from a dot, or from any point of a pipe. Drag back to take it back. You can work from both dots: the halves join when they meet.</li>
    <li><strong>Drag from an empty square</strong> to draw a piece of pipe whose colour you don’t know yet. It joins any pipe that meets its end.</li>
    <li><strong>Tap a dot</strong> to clear its pipe. If the pipe was finished, that costs no move, and nor does drawing it again as it was.</li>
    <li><strong>Crossing a pipe cuts it.</strong> It comes back if you retreat before you lift your finger.</li>
    <li><strong>At a warp</strong>, drag off the edge, or lift and carry on from the square where it comes out.</li>
    <li><strong>Pinch</strong> to zoom in on a large board, and use two fingers to move it.</li>
    <li><strong>A move</strong> is all that you draw in one colour before changing to another. One move a pair, with no help on that board, is a <strong>perfect</strong> game, and earns a star.</li>
    </ul>
    <h3>Notes and trials</h3>
    <p><strong>Notes</strong>, under the board, has three ways to think with your finger. None counts as help.</p>
    <notes/>
    <h3>Keys</h3>
    <table>
    <thead><tr><th>Key</th><th>On the board</th></tr></thead>
    <tbody>
    <tr><th>Arrows</th><td>Move the cursor, or draw with a pipe in hand</td></tr>
    <tr><th><kbd>Enter</kbd> <kbd>Space</kbd></th><td>Pick a pipe up or put it down</td></tr>
    <tr><th><kbd>Esc</kbd></th><td>Drop it and change nothing</td></tr>
    <tr><th><kbd>Backspace</kbd></th><td>Go back a square, or clear the pipe under the cursor</td></tr>
    <tr><th><kbd>N</kbd></th><td>Jump to the next loose end</td></tr>
    <tr><th><kbd>Q</kbd> <kbd>W</kbd> <kbd>E</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd></th><td>The six directions on hexes</td></tr>
    <tr><th><kbd>X</kbd>, then an arrow</th><td>Mark a side where no pipe goes</td></tr>
    <tr><th><kbd>J</kbd></th><td>Go through a warp</td></tr>
    <tr><th><kbd>Z</kbd> <kbd>Y</kbd> <kbd>H</kbd></th><td>Undo, redo and hint</td></tr>
    </tbody>
    </table>
    <p>Every board in Free play, the Daily and the Journey is proven to have one solution, which logic alone can find. Your games are saved in this browser after every move. The game’s menu exports them as a file, and can put letters along the pipes.</p>
    <go>Play a board</go>

guide-hints-title = Hints
guide-hints =
    <p>A hint looks at the pipes that you have drawn. If one is wrong, it says that first. Otherwise it finds the next move, and gives it in three stages, so you can stop as soon as you see it:</p>
    <ol>
    <li><strong>Where</strong> to look.</li>
    <li><strong>Why</strong> only one thing can happen there.</li>
    <li><strong>The move</strong> itself.</li>
    </ol>
    <p>Each move has a named technique, and a link to its lesson.</p>
    <p><strong>Check</strong> marks any pipe that is wrong, and gives nothing else away. On the solver page, <strong>Explain</strong> goes on from your pipes to the end, one move at a time. If the rules run out on somebody else’s board, it says so and does not pass the answer off as a reason.</p>
    <go>Learn the techniques</go>

guide-entering-title = Entering a level
guide-entering =
    <p>Stuck on a level somewhere else? There are three ways to bring it to the Solve page.</p>
    <h3>From a screenshot</h3>
    <p>Choose <strong>From a screenshot</strong>, or paste or drop the picture. It needs to show the whole board, with no menu over it; pipes that you have drawn come along. You then see which pipes to keep, and get a hint to copy into your game. If the board differs from your picture, choose <strong>Misread?</strong> and tap the square. The picture never leaves your device.</p>
    <h3>By tapping</h3>
    <ol>
    <li>Set the rows and columns.</li>
    <li>Tap the two squares of a colour. The next colour is then ready. Tap a dot to remove it.</li>
    <li>Add holes, walls, bridges or warps if the level has them.</li>
    <li>Choose <strong>Solve</strong>, or <strong>Give me a hint</strong> if you would rather not see the answer.</li>
    </ol>
    <h3>By pasting</h3>
    <p>Paste a puzz.link address, a puzzle file, or rows of letters with a full stop for each empty square:</p>
    <rows/>
    <go>Open this board in the solver</go>

guide-result-title = Reading the result
guide-result =
    <table>
    <thead><tr><th>Result</th><th>What it means</th></tr></thead>
    <tbody>
    <tr><th>Solved</th><td>And proven to be the only solution. Nearly every published level ends here.</td></tr>
    <tr><th>Solved, but not uniquely</th><td>You see two, and where they differ. Look for a missing pair or wall, or the wrong fill rule. If the board matches your level, it is one of the few with several, and either will do.</td></tr>
    <tr><th>Solved, proof unfinished</th><td>The answer is right, but the search stopped before it could rule out a second.</td></tr>
    <tr><th>No solution</th><td>Proven. Usually a dot is one square off, or a pair is missing. The solver marks the repairs that it finds: compare them with your level.</td></tr>
    <tr><th>No answer yet</th><td>The search reached its limit, so nothing is known. Raise the limit and try again.</td></tr>
    </tbody>
    </table>
    <two/>

guide-solver-title = How the solver works
guide-solver =
    <ol>
    <li><strong>It counts.</strong> The chessboard check, below, refutes many mistyped boards without trying a single pipe.</li>
    <li><strong>It looks for a neat answer.</strong> In published levels no pipe runs alongside itself, and a sweep across the board finds such an answer very quickly.</li>
    <li><strong>It proves.</strong> A complete search covers every other possibility, until it has a second solution or knows that there is none.</li>
    <li><strong>It checks.</strong> Separate code, which knows only the rules, tests every answer before you see it.</li>
    </ol>
    <p>All of this runs on your own device, and works offline after one visit.</p>
    <boards/>
    <h3>Why filling makes it hard</h3>
    <p>One pair is easy: take the shortest way. But pairs compete for squares, and with fill the right pipe may be a long detour, whose reason lies across the board. With fill or without, the puzzle is NP-complete: no known method is fast on every board. <strong>Compare engines</strong>, on the Solve page, races three other approaches against the one above.</p>
    <detours/>
    <h3>SAT: turn it into logic</h3>
    <p>Each link between two squares is a yes-or-no question, and so is each colour of each square. The rules become <strong>clauses</strong>: a dot has one link, any other square two, and linked squares share a colour. The solver guesses, and follows what is forced. At a conflict it <strong>learns</strong> a new clause, and never repeats that mistake.</p>
    <sat/>
    <h3>A*: one pair at a time</h3>
    <p>A* tries one pair’s routes, shortest first, guided by the distance still to go. After each square it <strong>looks ahead</strong>: can every pair still meet, and can every square still be filled? When a pair runs out of routes, the pair before it tries its next.</p>
    <astar/>
    <h3>Growing: the fewest moves first</h3>
    <p>All pipes grow together, a square at a time, and the one with the fewest moves goes next. Most moves are then <strong>forced</strong>. A guess is taken back as soon as it leaves a <strong>dead end</strong> or a <strong>stranded region</strong>.</p>
    <grow/>

guide-chessboard-title = The chessboard check
guide-chessboard =
    <p>Shade the board like a chessboard. A pipe steps from light to dark and back, so if both its dots are on light it covers one extra light square. If both are on dark it covers one extra dark, and otherwise as many of each.</p>
    <p>To fill the board, those extras must add up: <strong>pairs on light minus pairs on dark equals light squares minus dark squares.</strong> A 5×5 board has 13 light squares and 12 dark, so the difference must be 1. Moving any dot by one square breaks it.</p>
    <count/>
    <p>Passing the check does not mean that there is a solution. It does not apply without fill, on hexes, or where a warp joins two squares of one shade.</p>

## Boards to draw on. Each has a name, on its tab, and a caption.

guide-clear = Clear
guide-show-me = Show me
guide-won = Solved!
guide-gaps = Every pair is joined, but the marked squares are empty.
guide-joined = { $joined } of { $pairs } pairs joined.

guide-fill = Fill rule
guide-name-fill = Fill on
guide-caption-fill = The short way leaves squares empty. Only one long way fills them all.
guide-name-free = Fill off
guide-caption-free = Now any way of joining the pairs wins.

guide-kinds = Kind of board
guide-name-holes = Holes
guide-caption-holes = A hole is not part of the board. Nothing enters it, and it need not be filled.
guide-name-walls = Walls
guide-caption-walls = No pipe goes through a wall.
guide-name-bridges = Bridges
guide-caption-bridges = Pipes cross on a bridge, and go straight on. Both lanes must be filled.
guide-name-warps = Warps
guide-caption-warps = Drag off the edge at a warp, and the pipe comes back on the far side.
guide-name-hexes = Hexes
guide-caption-hexes = A hex has up to six neighbours. The rest is the same.

## The other figures.

guide-two = Two solutions
guide-two-first = First solution
guide-two-second = Second solution
guide-two-caption = This board has two solutions. They differ in the marked squares.

guide-boards = Board to solve
guide-board = Board { $number }
guide-expect = What do you expect?
guide-solve = Solve it
guide-solving = Solving…

guide-count = Chessboard check
guide-mistyped = Mistyped
guide-count-wrong = Pairs wholly on light: { $light }. Wholly on dark: { $dark }. The difference is { $difference }, not { $surplus }, so this board cannot be filled.
guide-corrected = Corrected
guide-count-right = Pairs wholly on light: { $light }. Wholly on dark: { $dark }. The difference is { $difference }, which is right.

## Figures with a tab for each moment. Four tabs share a phone's width, and -told- is the caption.
## A, B and C are the letters on the dots.

guide-moments = Step
guide-run = Run this engine
# $spent is a compare-spent- message, such as "12 paths".
guide-ran = Solved just now on your device, and proven unique. Work done: { $spent }.

guide-moment-piece = Piece
guide-told-piece = Sure of a turn, but not of its colour? Draw it on empty squares. It joins the pipe that reaches it.
guide-moment-cross = No pipe
guide-told-cross = Choose “No pipe”, and tap between two squares to rule that link out.
guide-moment-trial = Trial
guide-told-trial = Start a trial to test a guess. Its pipes are dotted. Keep them, or take them all back, moves included.

guide-moment-direct = Shortest
# $routes is more than 20.
guide-told-direct = There are { $routes } ways to join these two pairs. The shortest leaves the marked squares empty.
guide-moment-detour = Filled
guide-told-detour = Only one of them fills the board, and it goes the long way round.

guide-moment-clauses = Clauses
guide-told-clauses = An empty corner needs two links and has only two, so both are on. So far there is no guess.
guide-moment-conflict = Conflict
guide-told-conflict = Guess that A goes down. Now C has no link left: every neighbour has another colour.
guide-moment-learn = Learn
guide-told-learn = The solver traces the conflict to that link, and learns that it is off. So A must go left.
guide-moment-loop = Loop
guide-told-loop = A stray loop obeys every clause. So the solver adds one: some link must leave these squares.

guide-moment-shortest = Shortest
guide-told-shortest = This shortest route for A cuts C’s dots off from each other, so the lookahead drops it.
guide-moment-longer = Longer
guide-told-longer = This one cuts no pair off, but nothing can fill the marked square.
guide-moment-kept = Kept
guide-told-kept = This one passes both tests. It stays, and the next pair has its turn.

guide-moment-forced = Forced
guide-told-forced = B has only one move, and then one more. That leaves C only one, which leaves A only one.
guide-moment-dead-end = Dead end
guide-told-dead-end = If A now turns down, the corner has a way in but no way out. So A goes straight on.
guide-moment-stranded = Stranded
guide-told-stranded = This route would leave no dead end in the marked region, but no unfinished pair could reach it.
