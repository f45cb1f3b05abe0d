"""The SAT encoding, solved by our own solver: it needs nothing but Python."""

from functools import partial

from flowlink._solve.sat.cdcl import Cdcl
from flowlink._solve.sat.search import solutions

search = partial(solutions, Cdcl)
