"""Deductions as steps that a player can read."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from flowlink._board.board import ends, graph
from flowlink._board.graph import Cell, Link, Path
from flowlink._coach.propagation.position import NO_PAIR, ON, Position, members
from flowlink._coach.propagation.reasons import Reason
from flowlink._coach.propagation.regions import Flaw
from flowlink._coach.propagation.rules import Rule
from flowlink._coach.propagation.walk import Deduction, Forced, apply
from flowlink._coach.propagation.words import route, sentence


@dataclass(frozen=True)
class Step:
    """One deduction: links that are `on` and `off` in every solution, and the `cells` that show why."""

    rule: str
    text: str
    on: tuple[Link, ...]
    off: tuple[Link, ...]
    cells: tuple[Cell, ...]

    def to_json(self) -> dict[str, Any]:
        """The step as a JSON object."""
        links = {key: [[list(a), list(b)] for a, b in getattr(self, key)] for key in ("on", "off")}
        return {"rule": self.rule, "text": self.text, **links, "cells": [list(cell) for cell in self.cells]}


def pipes_of(position: Position) -> list[Path]:
    """The piece at each dot, pair by pair. A joined pair is there twice, once from each dot."""
    found = []
    for pair in ends(position.board):
        for dot in pair:
            nodes = [dot]
            while ahead := [
                to
                for link, to in position.around[nodes[-1]]
                if position.state[link] == ON and to not in nodes[-2:]
            ]:
                nodes += ahead
            found.append(graph(position.board).path_of(nodes))
    return found


def contradiction(position: Position, flaw: Flaw) -> str:
    """Why a position has no solution, in a sentence."""
    return sentence(f"whatever is drawn, {Reason(position).flawed(flaw)}")


def _links(position: Position, node: int, links: Iterable[int]) -> tuple[Link, ...]:
    """Links of a node as pairs of cells, the node's first."""
    cells = graph(position.board).cells
    return tuple((cells[node], cells[position.across(link, node)]) for link in links)


def _step(reason: Reason, rule: Rule, node: int, why: str, on: list[int], off: list[int]) -> Step:
    """The step that gives a node the links `on` or, if there are none, denies it the last in `off`."""
    position = reason.position
    cells = graph(position.board).cells
    action = f"must {reason.must(node, on)}" if on else f"can't go {reason.way(node, off[-1])}"
    evidence = tuple(dict.fromkeys(cells[n] for n in (node, *members(reason.nodes))))
    unclear = position.pair[node] == NO_PAIR and rule >= Rule.DEAD_END  # a trial speaks of several pipes
    text = f"{why} So {reason.subject(node) if unclear else reason.name(node)} {action}."
    return Step(rule.label, text, _links(position, node, on), _links(position, node, off), evidence)


class Narrator:
    """Makes deductions in a position, and keeps them as `steps`."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.steps: list[Step] = []
        self._told: set[int] = set()  # links that some step has listed as off
        self._run: list[int] = []  # the nodes of the last step, if it only followed a pipe with one way out
        self._runner = ""  # how that step names the pipe: "red A at row 1, column 2"

    def tell(self, deduction: Deduction) -> None:
        position, reason = self.position, Reason(self.position)
        if isinstance(deduction, Forced):
            node, refuted = deduction.node, []
            on = position.forced(node)
            barred = position.obstacles(node) if position.need[node] == position.free[node] else []
            why = reason.forced(node, deduction.rule, barred)
        else:
            node, link, supposed_on = guess = deduction.guess
            refuted = [link] if supposed_on else []
            on = guess._replace(on=False).made(position).forced(node) if refuted else [link]
            barred = position.obstacles(node) if refuted and on else []
            why = reason.refuted(deduction, barred)
        off = [link for link, _ in barred if link not in self._told] + refuted
        self._told.update(off)
        step = _step(reason, deduction.rule, node, why, on, off)
        run = (
            [node, position.across(on[0], node)] if deduction.rule == Rule.ONLY_WAY_OUT and not barred else []
        )
        if run and self._run[-1:] == run[:1]:
            self._run.append(run[1])
            self._lengthen(reason.name(node))
        else:
            self.steps.append(step)
            self._run, self._runner = run, reason.subject(node)
        apply(position, deduction)

    def _lengthen(self, who: str) -> None:
        last, board = self.steps[-1], self.position.board
        cells = graph(board).path_of(self._run)
        why = sentence(f"{self._runner} has only one way to go for {len(cells) - 1} squares")
        text = f"{why} So {who} must go {route(board, cells)}."
        self.steps[-1] = replace(last, text=text, on=tuple(pairwise(cells)))
