"""The graded table of rules, easiest first. Each comment says why the rule is sound, and on which boards.

All rest on what a solution is in the graph: a dot has one link, any other node two (or none, without fill),
and the links make one path a pair and no loop. A rule holds on every variant, since none looks at geometry.
"""

from enum import IntEnum, auto


class Rule(IntEnum):
    # The end of a path needs one more link, and has one left. Every board.
    ONLY_WAY_OUT = auto()
    # A node needs two links, and the shape gives it only two. With fill.
    CORNER = auto()
    # The same for the lane of a bridge. With fill.
    BRIDGE = auto()
    # A node needs two links, and paths have taken all its other neighbours. With fill.
    STRANDED = auto()
    # A link between the paths of two pairs would put one pair's dot on the other's path. Every board.
    COLOURS_MEET = auto()
    # A link between the two ends of one piece closes a loop, which reaches no dot. Every board.
    NO_LOOP = auto()
    # Neighbours on one path are linked. False in general: it is used only when the caller has proven that the
    # board has one solution and that this solution is tight.
    NEVER_ALONGSIDE = auto()
    # A link would leave some node with fewer open links than it needs. Every board; without fill an unused
    # node needs none, but a path that enters it needs a second.
    DEAD_END = auto()
    # A link would leave a pair's two ends with no free route between them. Every board.
    CUT_OFF = auto()
    # A link would leave nodes that must be covered where no pair can both enter and leave. With fill; without
    # it, only for a region that already holds a piece of path.
    SEALED_REGION = auto()
    # Every route of a pair uses one link, or two pairs would both need one node. Every board.
    CHOKEPOINT = auto()
    # Each link serves two nodes, so a region needs an even number of link ends; if it has a chessboard
    # colouring, as many on light nodes as on dark. With fill. The colouring is found, never assumed.
    PARITY = auto()
    # Supposing a link (or its absence) leads by the rules above to a contradiction. Wherever those hold.
    WHAT_IF = auto()

    @property
    def label(self) -> str:
        """The rule's name in JSON."""
        return self.name.lower().replace("_", "-")


# What one use of a rule adds to a board's effort. A what-if adds `CHAIN_WEIGHT` for each move in its chain.
WEIGHTS = {
    Rule.ONLY_WAY_OUT: 0,
    Rule.CORNER: 1,
    Rule.BRIDGE: 1,
    Rule.STRANDED: 1,
    Rule.COLOURS_MEET: 1,
    Rule.NO_LOOP: 2,
    Rule.NEVER_ALONGSIDE: 3,
    Rule.DEAD_END: 6,
    Rule.CUT_OFF: 8,
    Rule.SEALED_REGION: 8,
    Rule.CHOKEPOINT: 10,
    Rule.PARITY: 12,
    Rule.WHAT_IF: 12,
}
CHAIN_WEIGHT = 2
