"""JSON in, JSON out: all that a worker calls.

The method ``"area.name"`` is the function ``name`` in the module ``area`` of this package, listed in that
module's ``__all__``. It takes its parameters as keywords, and returns JSON or a task that does. A
`Message` anywhere in it is sent as it is, for the page to word.
"""

import json
import sys
from collections.abc import Generator, Iterator
from functools import partial
from importlib import import_module
from typing import Any

from flowlink._board.board import BoardError
from flowlink._solve.engines import EngineError
from flowlink._solve.task import Need, Task
from flowlink._words import Message, message_of

_dumps = partial(json.dumps, default=Message.to_json)


def _run(method: str, params: dict[str, Any]) -> Task[object]:
    area, name = method.split(".")
    module = import_module(f"{__name__}.{area}")
    if name not in module.__all__:
        raise LookupError(f"There is no method {method}.")
    result = getattr(module, name)(**params)
    return (yield from result) if isinstance(result, Generator) else result


def _run_whole(method: str, params: dict[str, Any]) -> Task[object]:
    """The site boots without the modules that the standard library imports only now and then."""
    try:
        return (yield from _run(method, params))
    except ImportError as error:
        if (error.name or "").partition(".")[0] not in sys.stdlib_module_names:
            raise
    yield Need("stdlib")
    return (yield from _run(method, params))  # Calls have no side effects.


def call(method: str, params: str, data: bytes | None = None) -> Iterator[str]:
    """Run a method in slices. ``data``, if given, is passed as the parameter of that name.

    Each item is ``""`` (a pause) or a JSON object with one key: ``need`` (install this package, then go
    on), ``progress``, and at the end ``result`` or ``error`` (with ``message`` and ``cells``).
    """
    task = _run_whole(method, json.loads(params) | ({} if data is None else {"data": data}))
    try:
        while True:
            event = next(task)
            if event is None:
                yield ""
            else:
                yield _dumps({"need": event.package} if isinstance(event, Need) else {"progress": event})
    except StopIteration as stop:
        yield _dumps({"result": stop.value})
    except (BoardError, EngineError) as error:
        yield _dumps({"error": {"message": message_of(error), "cells": getattr(error, "cells", ())}})
    finally:
        task.close()
