## The page that explains scores. Its tags are those of guide.ftl, and <term> is a part that stays on one line.

scale-title = How boards are rated
scale-about = Every score is measured on the finished board, from 1 to 100, against boards of its size. A hard 6×6 is usually still quicker than a medium 14×14.

scale-tiers =
    <h2>Four tiers</h2>
    <tiers/>
# Under a tier's sample. Only screen readers say what is <unseen>.
scale-sample =
    { $tier ->
        [easy] Scores { $score } · Play<unseen> this easy board</unseen>
        [medium] Scores { $score } · Play<unseen> this medium board</unseen>
        [hard] Scores { $score } · Play<unseen> this hard board</unseen>
       *[expert] Scores { $score } · Play<unseen> this expert board</unseen>
    }

scale-wrong-turns =
    <h2>Counting wrong turns</h2>
    <p>A <strong>wrong turn</strong> is a step off a pipe of the solution that a careful player cannot rule out at sight. Flowlink makes that player's quick checks, and counts the wrong turns that survive them, three times over.</p>
    <ol>
    <li><strong>At a glance.</strong> A pipe with one way out takes it, no square is left stranded, two colours never meet, and no loop closes. Count the wrong turns left on every pipe.</li>
    <li><strong>On a look.</strong> Add one more check: a pipe never runs alongside itself. Count again.</li>
    <li><strong>On the way.</strong> Walk the solution pipe by pipe. Take the pipe with the fewest wrong turns, count them, draw it, and check again, until the board is done.</li>
    </ol>
    <p>Pipes that tie are drawn together, so turning, mirroring or recolouring a board never changes its score. A check that the board's solution does not obey is left out.</p>

scale-formula =
    <h2>The formula</h2>
    <formula>
    <term><var>score</var> = 10</term>
    <term>+ 20 × <var>confusion</var></term>
    <term>+ 30 × <var>sparsity</var></term>
    <term>+ 2 × <var>length</var></term>
    <term>− 6 × <var>size</var></term>
    </formula>
    <p>The result is rounded down and held between 1 and 100. <strong>Side</strong> is the square root of the number of squares.</p>
    <table>
    <thead><tr><th>Term</th><th>What it is</th></tr></thead>
    <tbody>
    <tr><th>confusion</th><td>The wrong turns at a glance, plus those on a look, plus ten times those on the way, divided by the number of links between squares that the solution leaves unused.</td></tr>
    <tr><th>sparsity</th><td>Side divided by the number of pairs, at most 2. Fewer dots give fewer clues.</td></tr>
    <tr><th>length</th><td>The squares in the longest pipe divided by side, at most 5.</td></tr>
    <tr><th>size</th><td>Side, held between 5 and 18. A larger board must be more confusing to earn the same score.</td></tr>
    </tbody>
    </table>

scale-promise =
    <h2>What Flowlink's own boards promise</h2>
    <ul>
    <li><strong>One solution,</strong> proven, even if squares were allowed to stay empty.</li>
    <li><strong>A reason for every move.</strong> The techniques behind the hints finish every board, and its badge names the hardest that it needs.</li>
    <li><strong>No guessing,</strong> wherever the badge says so: the board needs no what-if that is too long to hold in your head.</li>
    <li><strong>An advanced technique</strong> in every expert board that is newly generated: one of the patterns, or a what-if.</li>
    <li><strong>An honest label.</strong> A board made for hard that measures easy is called easy, and the search goes on.</li>
    </ul>
    <p>The classic daily is always hard or expert: gentlest on Monday, and hardest on Sunday. A stored board, such as a daily or a Journey level, has its tier from its score alone, so even an expert one may need only the basics. Its badge says so.</p>
