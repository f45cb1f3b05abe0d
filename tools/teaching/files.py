"""JSON that a diff can show: one entry a line."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path


def write_lists(path: Path, lists: Mapping[str, Iterable[object]], between: str = ",\n") -> None:
    def spelled(entries: Iterable[object]) -> str:
        return between.join(json.dumps(entry, separators=(",", ":")) for entry in entries)

    body = ",\n".join(f'"{name}":[\n{spelled(entries)}\n]' for name, entries in lists.items())
    path.write_text(f"{{{body}}}\n", "utf-8")
