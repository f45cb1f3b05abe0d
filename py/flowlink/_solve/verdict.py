"""The one way to a verdict: the chessboard check, an engine, its fallbacks, and verification."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any, Literal

from flowlink._board.board import Board, BoardLike, as_board, graph
from flowlink._board.graph import Link, Solution, ordered
from flowlink._board.notebook import about, scene
from flowlink._solve.engines import ENGINES, FALLBACK, EngineError, check_answer, failure
from flowlink._solve.listing import Links, link_numbers, search_holding
from flowlink._solve.parity import chessboard_mismatch
from flowlink._solve.task import Budget, Need, Task, finish
from flowlink._words import English, Message, plain, sentences

Status = Literal["solved", "impossible", "timeout"]
Reason = Literal["parity", "search"]
Limit = Literal["time", "steps", "memory"]


@dataclass(frozen=True)
class Verdict:
    """What is known about a board. ``unique`` is None when it was not decided."""

    status: Status
    unique: bool | None
    paths: Solution | None
    second: Solution | None
    engine: str  # the one that answered, or "parity" if the chessboard check made a search needless
    message: str
    ms: float  # searching and verifying
    load_ms: float = 0.0  # loading engines
    steps: int = 0
    reason: Reason | None = None  # what proves an impossible board so
    limit: Limit | None = None  # what ended the search before it had an answer or a proof
    failures: tuple[str, ...] = ()  # a sentence on each engine that failed; `message` ends with them
    fills: bool | None = None  # whether `paths` cover every square, as with fill they must

    @property
    def said(self) -> Message:
        return plain(self.message)

    def facts(self) -> dict[str, Any]:
        """For the site, which words it."""
        return vars(self) | {"message": self.said, "failures": list(map(plain, self.failures))}

    def to_json(self) -> dict[str, Any]:
        """The verdict as a JSON object."""
        data = vars(self) | {"message": str(self.message), "failures": list(map(str, self.failures))}
        for key in ("paths", "second"):
            data[key] = data[key] and [[list(cell) for cell in path] for path in data[key]]
        return data

    def _repr_html_(self) -> str:
        return scene(self, [paths for paths in (self.paths, self.second) if paths] or [()], self.message)


def fills(board: Board, solution: Solution) -> bool:
    """A path names a bridge once for each lane that it takes."""
    return sum(map(len, solution)) == len(graph(board).cells)


def links_of(solution: Solution) -> frozenset[Link]:
    """Two solutions differ when these do."""
    return frozenset(ordered(a, b) for path in solution for a, b in pairwise(path))


@dataclass
class _Findings:
    """What the engines have established so far. It outlives an engine that fails."""

    board: Board
    first: bool
    budget: Budget
    given: frozenset[int] = frozenset()  # links that a solution must hold
    engine: str = ""
    solutions: list[Solution] = field(default_factory=list)
    complete: bool = False
    limit: Limit | None = None
    failures: list[Message] = field(default_factory=list)
    started: float = field(default_factory=time.perf_counter)
    loading: float = 0.0

    def add(self, solution: Solution) -> None:
        check_answer(self.board, solution)
        if not self.solutions or links_of(solution) != links_of(self.solutions[0]):
            self.solutions.append(solution)

    @property
    def enough(self) -> bool:
        return len(self.solutions) >= (1 if self.first else 2)

    def verdict(self, mismatch: Message | None = None) -> Verdict:
        """`mismatch` is the chessboard check's account of a board that it refutes."""
        paths, second = [*self.solutions, None, None][:2]
        status: Status = "solved" if paths else "impossible" if self.complete else "timeout"
        unique = False if second else True if paths and self.complete else None
        # Before the wording, which may have to load Fluent.
        seconds = time.perf_counter() - self.started - self.loading
        return Verdict(
            status,
            unique,
            paths,
            second,
            self.engine,
            English(sentences(mismatch or self._sentence(status, unique), *self.failures)),
            ms=round(seconds * 1000, 3),
            load_ms=round(self.loading * 1000, 3),
            steps=self.budget.steps,
            reason=None if status != "impossible" else "parity" if mismatch else "search",
            limit=self.limit,
            failures=tuple(map(English, self.failures)),
            fills=None if paths is None else fills(self.board, paths),
        )

    def _sentence(self, status: Status, unique: bool | None) -> Message:
        if status == "impossible":
            if self.given:
                return Message("verdict-none-holding", fill=self.board.fill)
            return Message("verdict-none-filling" if self.board.fill else "verdict-none")
        limit = self.limit or "none"
        if status == "timeout":
            return Message("verdict-undecided", limit=limit)
        if unique is not None:
            return Message(
                "verdict-solved-and", detail=Message("verdict-one" if unique else "verdict-several")
            )
        unproven = Message("verdict-unproven", limit=limit)
        return Message("verdict-solved") if self.first else Message("verdict-solved-and", detail=unproven)


def _run(name: str, findings: _Findings) -> Task[None]:
    engine, budget = ENGINES[name], findings.budget
    began = time.perf_counter()
    try:
        if engine.package:
            yield Need(engine.package)
        search = engine.load()
        if findings.given:
            search = partial(search_holding, findings.given, set(), name)
    finally:
        spent = time.perf_counter() - began
        findings.loading += spent
        budget.extend(spent)
    findings.engine, findings.limit = name, None
    found = 0
    running = search(findings.board, budget)
    try:
        for solution in running:
            if solution is None:
                if budget.exhausted:
                    findings.limit = "steps" if budget.out_of_steps else "time"
                    return
                yield None
                continue
            findings.add(solution)
            found += 1
            if findings.enough:
                return
            yield {"first": solution, "engine": name}
    finally:
        running.close()
    if found < len(findings.solutions):
        raise EngineError("it missed a solution that another engine had found")
    findings.complete = True


def solving(
    board: Board,
    *,
    engine: str = "auto",
    first: bool = False,
    budget: Budget,
    given: frozenset[int] = frozenset(),
) -> Task[Verdict]:
    """`solve` as a task. It reports ``{"first": paths, "engine": name}`` while the proof still runs."""
    if engine != "auto" and engine not in ENGINES:
        raise ValueError(f"Unknown engine {engine!r}; choose from auto, {', '.join(ENGINES)}.")
    findings = _Findings(board, first, budget, given)
    if mismatch := chessboard_mismatch(board):
        findings.engine, findings.complete = "parity", True
        return findings.verdict(mismatch)
    for name in FALLBACK if engine == "auto" else (engine,):
        if not ENGINES[name].included:
            findings.failures.append(Message("engine-absent", engine=name))
            continue
        try:
            yield from _run(name, findings)
            break
        except Exception as error:  # Whatever broke an engine, the next one may still answer.
            if isinstance(error, MemoryError):
                findings.limit = "memory"
            findings.failures.append(failure(name, error, started=findings.engine == name))
    if not findings.engine:
        raise EngineError(sentences(*findings.failures))
    return findings.verdict()


def confirm(board: Board, solutions: Iterable[Solution], *, complete: bool, first: bool = False) -> Verdict:
    """The verdict on what the core found outside Python. Raises `EngineError` if a solution is wrong.

    ``complete``, that its search ran to the end, is the core's word, as it is when Python runs the core.
    """
    findings = _Findings(board, first, Budget(), engine="core", complete=complete)
    for solution in solutions:
        findings.add(solution)
    return findings.verdict(chessboard_mismatch(board) if complete and not findings.solutions else None)


def solve(
    board: BoardLike,
    *,
    engine: str = "auto",
    first: bool = False,
    timeout: float | None = None,
    steps: int | None = None,
    links: Links = (),
) -> Verdict:
    """Solve a board and, unless ``first`` is set, decide whether its solution is the only one.

    With ``links``, only the solutions that hold them all count.
    ``timeout`` is in seconds and ``steps`` in the engine's own units. Raises `EngineError` if none loads.
    """
    board, budget = as_board(board), Budget(timeout, steps)
    given = link_numbers(board, links)
    return about(board, finish(solving(board, engine=engine, first=first, budget=budget, given=given)))
