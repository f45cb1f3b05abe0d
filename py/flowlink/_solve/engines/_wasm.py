"""core.wasm under either host: the browser's own engine in Pyodide, wasmtime in CPython."""

import sys
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from flowlink._solve.engines import EngineError, OutOfMemoryError

# These mirror core/flowlink.h. A step is about ten nanoseconds.
PORTFOLIO, GROW, PROBE, PROVE, ARRANGE, EAGER = range(6)
WORKING, FOUND, FINISHED, FAILED = range(4)
SOLUTION, LESSONS = range(2)
WHOLE = 1 << 30
SLICE = 1_000_000


class _BrowserCore:
    def __init__(self) -> None:
        import flowlink_host
        from pyodide.ffi import to_js

        self._core, self._to_js = flowlink_host.new_core(), to_js

    def start(self, words: "array[int]", method: int) -> None:
        self._core.start(self._to_js(words), method)

    def run(self, steps: int) -> tuple[int, int]:
        return self._core.run(steps), self._core.spent()

    def output(self) -> Sequence[int]:
        return array("i", self._core.output().to_bytes())

    def settled(self) -> int:
        return int(self._core.settled())


def _note(memory: "memoryview", address: int) -> list[int]:
    """The words that follow their count."""
    start = address // 4 + 1
    return memory[start : start + memory[start - 1]].tolist()


class Seat:
    """A `Core` in wasmtime, which may share its search with others."""

    def __init__(self) -> None:
        from flowlink._solve.engines._wasmtime import Instance

        instance = Instance()
        self._call, self._words = instance.call, instance.words
        self._settled, self._lessons, self._output = 0, 0, list[int]()

    def _write(self, address: int, words: "array[int]") -> None:
        self._words()[address // 4 : address // 4 + len(words)] = words

    def start(self, words: "array[int]", method: int, seat: int = 0) -> None:
        if not (address := self._call("fl_input", len(words))):
            raise OutOfMemoryError("it has no memory for this board")
        self._write(address, words)
        self._call("fl_start", method, seat)

    def run(self, steps: int) -> tuple[int, int]:
        """The status, and the steps that were spent."""
        turn, memory = self._call("fl_run", steps) // 4, self._words()
        status, spent, self._settled, output, self._lessons = memory[turn : turn + 5]
        if status == FOUND:
            self._output = _note(memory, output)
        return status, spent

    def output(self) -> Sequence[int]:
        return self._output

    def settled(self) -> int:
        return self._settled

    def lessons(self) -> Sequence[int]:
        return _note(self._words(), self._lessons) if self._lessons else ()

    def take(self, kind: int, note: Sequence[int]) -> None:
        self._write(self._call("fl_inbox"), array("i", (len(note), *note)))
        self._call("fl_take", kind)


# One instance of the module, which runs one search at a time.
Core: TypeAlias = _BrowserCore | Seat
_idle: list[Core] = []


def _new_core() -> Core:
    try:
        return _BrowserCore() if sys.platform == "emscripten" else Seat()
    except Exception as error:  # Each host has errors of its own.
        raise EngineError(f"core.wasm could not be loaded: {' '.join(str(error).split())}") from error


@contextmanager
def borrow() -> Iterator[Core]:
    """An instance that no other search is using. One that has raised is not lent again."""
    try:
        core = _idle.pop()
    except IndexError:
        core = _new_core()
    try:
        yield core
    except GeneratorExit:
        _idle.append(core)
        raise
    _idle.append(core)
