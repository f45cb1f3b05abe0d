"""In the C core: extend the path with the fewest moves, and prune dead ends, regions and chokepoints."""

from functools import partial

from flowlink._solve.engines import core
from flowlink._solve.engines._wasm import GROW

search = partial(core.search, method=GROW)
