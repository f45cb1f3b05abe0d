"""An instance of core.wasm in wasmtime, for CPython."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import wasmtime
from wasmtime import _bindings as c_api
from wasmtime._managed import Managed

_MOST_MEMORY = 256 << 20  # what the module may grow to; see tools/core.py
_PAGE = 64 << 10
_MOST_ARGUMENTS = 2


class _LeftAtExit(Managed[Any]):
    """At exit the bindings that would free it may be gone, and a thread may still be using it."""

    def __del__(self, is_exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_exiting():
            self.close()


class _Engine(_LeftAtExit, wasmtime.Engine): ...


class _Module(_LeftAtExit, wasmtime.Module): ...


class _Store(_LeftAtExit, wasmtime.Store): ...


def _address_space_is_capped() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


def _settings() -> wasmtime.Config:
    """By default wasmtime reserves over 4 GB of addresses an instance, which spares it checking each access.

    Under ``ulimit -v`` that fails, or leaves too little for the rest. So do its compiler's threads.
    """
    config = wasmtime.Config()
    if _address_space_is_capped():
        config.memory_reservation = _MOST_MEMORY
        config.memory_guard_size = _PAGE
        config.parallel_compilation = False
    else:
        # Compiling takes as long as 400 levels. With no folder to write in, it is done each time.
        with suppress(wasmtime.WasmtimeError):
            config.cache = True
    return config


@cache
def _compiled() -> tuple[_Engine, _Module]:
    engine = _Engine(_settings())
    return engine, _Module(engine, Path(__file__).with_name("core.wasm").read_bytes())


class Instance:
    """It calls through wasmtime's C API, since a `Func` checks types for longer than a level takes.

    So it relies on core/flowlink.h, where every function takes and gives 32-bit words.
    """

    def __init__(self) -> None:
        engine, module = _compiled()
        self._store = _Store(engine)
        self._context = self._store._context()
        exports: dict[str, Any] = dict(wasmtime.Instance(self._store, module, []).exports(self._store))
        self._memory = exports.pop("memory")
        self._functions = {name: ctypes.pointer(function._func) for name, function in exports.items()}
        self._values = (c_api.wasmtime_val_raw_t * _MOST_ARGUMENTS)()
        self._slots = list(self._values)
        self._trap = ctypes.pointer(ctypes.POINTER(c_api.wasm_trap_t)())
        self._words = memoryview(b"")

    def call(self, name: str, *arguments: int) -> int:
        for slot, argument in zip(self._slots, arguments, strict=False):
            slot.i32 = argument
        if error := c_api.wasmtime_func_call_unchecked(
            self._context, self._functions[name], self._values, _MOST_ARGUMENTS, self._trap
        ):
            raise wasmtime.WasmtimeError._from_ptr(error)
        if trap := self._trap[0]:
            raise wasmtime.Trap._from_ptr(trap)
        return int(self._slots[0].i32)

    def words(self) -> memoryview:
        """The memory, until the next call. It can move only by growing."""
        if self._words.nbytes != self._memory.data_len(self._store):
            self._words = memoryview(self._memory.get_buffer_ptr(self._store)).cast("B").cast("i")
        return self._words
