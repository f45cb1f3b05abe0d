"""Brute force: every solution of a small board, with no shortcut that could share an engine's mistake."""

from itertools import islice

from flowlink._board.board import ends, graph


def all_solutions(board):
    """Yield every solution, by trying every path of each pair in turn."""
    net, pairs = graph(board), ends(board)
    taken = {node for pair in pairs for node in pair}
    paths = [[first] for first, _ in pairs]

    def extend(pair):
        if pair == len(pairs):
            if not board.fill or len(taken) == len(net.cells):
                yield tuple(map(net.path_of, paths))
            return
        for node in net.neighbours[paths[pair][-1]]:
            paths[pair].append(node)
            if node == pairs[pair][1]:
                yield from extend(pair + 1)
            elif node not in taken:
                taken.add(node)
                yield from extend(pair)
                taken.remove(node)
            paths[pair].pop()

    return extend(0)


def truth(board):
    """(status, unique), as a verdict must give them."""
    count = len(list(islice(all_solutions(board), 2)))
    return ("solved", count == 1) if count else ("impossible", None)
