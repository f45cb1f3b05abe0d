"""A player in an app that draws only from dots, and a judge of the hints that they carry there.

It shares no code with the coach.
"""

from flowlink import hint
from flowlink._board.board import ends, graph
from tests.support.positions import links


def from_dots(board, drawn):
    """What the app can hold of some links: the pipes that lead on from a dot."""
    net, pipes, ways = graph(board), [], {}
    for u, v in (net.links[net.link_numbers[link]] for link in drawn):
        ways.setdefault(u, []).append(v)
        ways.setdefault(v, []).append(u)
    for dot in (dot for pair in ends(board) for dot in pair):
        nodes = [dot]
        while ways.get(nodes[-1]):
            nodes.append(ways[nodes[-1]].pop())
            ways[nodes[-1]].remove(nodes[-2])
        pipes += [net.path_of(nodes)] if nodes[1:] else []
    return pipes


def joined(board, pipes):
    return {pair for pair, dots in enumerate(board.pairs) for pipe in pipes if {pipe[0], pipe[-1]} == {*dots}}


def longer_halves(board, pipes):
    """What an app with one pipe a pair keeps."""
    own = ([pipe for pipe in pipes if pipe[0] in dots] for dots in board.pairs)
    return [max(halves, key=len) for halves in own if halves]


def carried(board, pipes, until, pair=None, *, halves=False):
    """Each position and its hint, to the end. The player comes back with only what the app holds.

    That is a pipe from each dot if it holds `halves`. If not, it is one a pair, drawn by the directions.
    """
    for _ in range(len(graph(board).links) + 2):
        found = hint(board, pipes, until=until, pair=pair, timeout=None)
        if found.kind == "solved":
            return
        yield pipes, found
        pipes = from_dots(board, links(found.pipes if halves else found.held))
        pipes = pipes if halves else longer_halves(board, pipes)
    raise AssertionError(f"The hints go round in circles on {board}.")


def crosses_a_pipe(board, move):
    """Whether a route or a ghost in a move's picture runs through a solid pipe of another colour."""
    owner = {dot: pair for pair, dots in enumerate(board.pairs) for dot in dots}
    for mark in move.picture:
        if mark["mark"] in ("line", "ghost") and mark["pair"] is not None:
            others = (pipe for pipe in move.over if owner.get(pipe[0], mark["pair"]) != mark["pair"])
            taken = {cell for pipe in others for cell in pipe[:-1]} - set(board.bridges)
            if taken & set(map(tuple, mark["cells"])):
                return True
    return False


def _misjudged_mistakes(solutions, drawn, found):
    kept = links(found.pipes)
    fitting = [one for one in solutions if kept <= one]
    if not (kept <= drawn and fitting and any(not links(found.marks) & one for one in fitting)):
        return "a mistake is left"
    if len(solutions) == 1 and links(found.off) - solutions[0] != drawn - solutions[0]:
        return "a wrong link is not named"
    for move in found.moves:
        if drawn - links(move.over) - links(cells for cells, _ in move.faded):
            return "a pipe is neither solid nor faded"
    return None


def _misjudged_moves(board, solutions, pipes, found, until, pair):
    drawn = so_far = links(pipes)
    before = from_dots(board, drawn)
    has_halves = len(longer_halves(board, before)) < len(before)
    pair = None if pair in joined(board, before) else pair

    def is_reached():
        now = from_dots(board, so_far)
        if until == "pipe":
            new = joined(board, now) - joined(board, before)
            return bool(new) if pair is None else pair in new
        asked = ([one for one in its if pair is None or one[0] in board.pairs[pair]] for its in (before, now))
        old, new = (len(links(its if has_halves else longer_halves(board, its))) for its in asked)
        return new > old

    for move in found.moves:
        fitting = [one for one in solutions if so_far <= one and not links(found.marks) & one]
        agreeing = [one for one in fitting if links(move.on) <= one]
        if is_reached() or not move.on or links(move.on) & so_far or links(move.over) != so_far:
            return "a move is idle, or lies over the wrong pipes"
        if not agreeing or (found.kind == "step" and agreeing != fitting):
            return "a move does not hold"
        so_far = so_far | links(move.on)
    if not is_reached() or links(found.pipes) != so_far:
        return "the hint falls short, or its pipes are not those after its moves"
    held, told = links(found.held), [link for way in found.directions for link in links([way.cells])]
    if not told or sorted(told) != sorted(held - links(before)) or not held <= so_far:
        return "the directions are not the new stretches"
    if links(from_dots(board, held) if has_halves else longer_halves(board, found.held)) != held:
        return "the app can't hold the drawing"
    return None


def miscarried(board, solutions, pipes, found, until, pair=None):
    """What is untrue in a "drawable" or "pipe" hint, or None. `solutions` are all, each as its `links`."""
    if not (found.where and found.why and found.move and found.moves):
        return "a stage is empty"
    shown = [one for move in found.moves for one in (*move.lead, move)]
    if any(crosses_a_pipe(board, move) for move in shown):
        return "a picture runs through a solid pipe"
    if found.kind == "wrong":
        return _misjudged_mistakes(solutions, links(pipes), found)
    return _misjudged_moves(board, solutions, pipes, found, until, pair)
