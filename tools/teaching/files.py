"""JSON that a diff can show: one entry a line."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

_WORTH_SHARING = 12  # characters


def write_lists(path: Path, lists: Mapping[str, Iterable[object]], between: str = ",\n") -> None:
    def spelled(entries: Iterable[object]) -> str:
        return between.join(json.dumps(entry, separators=(",", ":")) for entry in entries)

    body = ",\n".join(f'"{name}":[\n{spelled(entries)}\n]' for name, entries in lists.items())
    path.write_text(f"{{{body}}}\n", "utf-8")


def packed(lists: Mapping[str, list[Any]]) -> dict[str, list[Any]]:
    """With each value that recurs stored once, in the list "shared". "#7" stands for its item 7."""
    uses, numbers, shared = Counter[str](), dict[str, int](), list[Any]()

    def count(value: Any) -> None:
        uses[key := json.dumps(value)] += 1
        if uses[key] == 1 and isinstance(value, dict | list):
            for part in value.values() if isinstance(value, dict) else value:
                count(part)

    def pack(value: Any) -> Any:
        if (key := json.dumps(value)) not in numbers:
            if isinstance(value, dict):
                value = {name: pack(part) for name, part in value.items()}
            elif isinstance(value, list):
                value = list(map(pack, value))
            if uses[key] == 1 or len(key) < _WORTH_SHARING:
                return value
            numbers[key] = len(shared)
            shared.append(value)
        return f"#{numbers[key]}"

    count(list(lists.values()))
    return {name: list(map(pack, entries)) for name, entries in lists.items()} | {"shared": shared}


def unpacked(path: Path) -> dict[str, list[Any]]:
    """The lists of a file that was `packed`."""
    lists = json.loads(path.read_bytes())
    shared = lists.pop("shared")

    def unpack(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: unpack(part) for name, part in value.items()}
        if isinstance(value, list):
            return list(map(unpack, value))
        return unpack(shared[int(value[1:])]) if str(value).startswith("#") else value

    return dict(unpack(lists))
