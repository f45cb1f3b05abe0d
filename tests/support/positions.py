"""What stuck players draw, and a judge of the hints that they get. It shares no code with the coach."""

from itertools import pairwise

from flowlink._board.board import ends, graph
from flowlink._board.graph import ordered


def _shortest(net, start, goal, taken, rng):
    before, reached = {start: start}, [start]
    for node in reached:
        if goal in net.neighbours[node]:
            route = [goal, node]
            while route[-1] != start:
                route.append(before[route[-1]])
            return route[::-1]
        ahead = [to for to in net.neighbours[node] if to not in before and to not in taken]
        rng.shuffle(ahead)
        before |= dict.fromkeys(ahead, node)
        reached += ahead
    return None


def messy(rng, board):
    """Near pairs joined first, each by a shortest free route, for as long as there is one."""
    net, waiting, pipes = graph(board), list(ends(board)), []
    taken = {dot for pair in waiting for dot in pair}
    while routes := [route for pair in waiting if (route := _shortest(net, *pair, taken, rng))]:
        route = min(routes, key=lambda route: (len(route), rng.random()))
        waiting = [(other[0], other[-1]) for other in routes if other is not route]
        taken.update(route)
        pipes.append(net.path_of(route))
    return pipes


def _wander(rng, net, cell, most):
    """It minds no other pipe, and may turn on a bridge."""
    pipe = [cell]
    for _ in range(rng.randint(1, most)):
        beside = (net.cells[to] for node in net.nodes_at[pipe[-1]] for to in net.neighbours[node])
        if ahead := [cell for cell in beside if cell not in pipe]:
            pipe.append(rng.choice(ahead))
    return tuple(pipe)


def scribbled(rng, board):
    """Pipes that wander from some of the dots, over each other and round on bridges."""
    dots = [dot for pair in board.pairs for dot in pair]
    starts = rng.sample(dots, rng.randint(1, len(dots) // 2))
    return [_wander(rng, graph(board), dot, max(4, board.height)) for dot in starts]


def _stretch(rng, path, start):
    return tuple(path[start : rng.randint(start, len(path))])


def part_way(rng, solution):
    """Right pipes only: some from each dot, and pieces from between them."""
    ways = [way for path in solution for way in (path, path[::-1]) if rng.random() < 0.5]
    return [_stretch(rng, way, rng.choice((0, 0, rng.randrange(len(way))))) for way in ways]


def position(rng, board, solution):
    """(pipes, marks): messy, scribbled or part way, and often with stray pieces and marks anywhere."""
    net, kind = graph(board), rng.random()
    pipes = messy(rng, board) if kind < 0.4 else scribbled(rng, board) if kind < 0.7 else []
    if pipes and rng.random() < 0.5:
        pipes = rng.sample(pipes, rng.randint(1, len(pipes)))
    if not pipes or rng.random() < 0.2:
        pipes += part_way(rng, solution)
    pipes += [_wander(rng, net, rng.choice(net.cells), 3) for _ in range(rng.choice((0, 0, 0, 1, 2)))]
    return pipes, [net.path_of(rng.choice(net.links)) for _ in range(rng.choice((0, 0, 1, 3)))]


def links(runs):
    return {ordered(*step) for run in runs for step in pairwise(run)}


def _turns_on_a_bridge(net, pipe):
    steps = [set(net.links[net.link_numbers[step]]) for step in pairwise(pipe)]
    return any(a.isdisjoint(b) for a, b in pairwise(steps))


def misjudged(board, solutions, pipes, marks, hint):
    """What is untrue in a hint, or None. `solutions` are all that the board has, each as its `links`."""
    drawn, crossed, after = links(pipes), links(marks), links(hint.pipes)
    illegal = any(_turns_on_a_bridge(graph(board), pipe) for pipe in pipes)
    holding = [] if illegal else [one for one in solutions if drawn <= one]
    fitting = [one for one in holding if not crossed & one]
    if drawn in holding:
        return None if hint.kind == "solved" else "a solved board is not called solved"
    if hint.kind not in (("step", "reveal") if fitting else ("wrong",)):
        return f"the hint is {hint.kind}, and {len(fitting)} solutions fit"
    if not (hint.where and hint.why and hint.move):
        return "a stage is empty"
    if hint.kind != "wrong":
        on, off = links(hint.on), links(hint.coach.off)
        agreeing = [one for one in fitting if on <= one and not off & one]
        if not on or on & drawn or after != drawn | on:
            return "the pipes after the move are not those before it and the move"
        is_true = agreeing == fitting if hint.kind == "step" else agreeing
        return None if is_true else "the move does not hold"
    if holding:
        gone = links(hint.unmark)
        if len(gone) != 1 or not gone <= crossed or after != drawn:
            return "the pipes are right, and no one mark is taken back"
        is_needed = any(gone <= one for one in holding)
        return None if is_needed else "a mark that no pipe crosses is called wrong"
    if not (hint.off and links(hint.off) <= drawn and after <= drawn):
        return "no drawn link is taken back"
    if not illegal and all(links(hint.off) <= one for one in solutions):
        return "a link of every solution is called wrong"
    return None
