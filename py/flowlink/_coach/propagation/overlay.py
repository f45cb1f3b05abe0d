"""A list's stand-in that costs only as much as is written to it."""

from collections.abc import Iterator


class Overlay(dict[int, int]):
    """Reads through to a list, which must not change meanwhile. A dict, so that a write costs no call."""

    __slots__ = ("_base",)

    def __init__(self, base: "list[int] | Overlay") -> None:
        if isinstance(base, Overlay):
            super().__init__(base.items())
        self._base: list[int] = base._base if isinstance(base, Overlay) else base

    def __missing__(self, index: int) -> int:
        return self._base[index]

    def __len__(self) -> int:
        return len(self._base)

    def __iter__(self) -> Iterator[int]:
        return iter(self.copy())

    def __contains__(self, value: object) -> bool:
        return value in self.copy()

    def copy(self) -> list[int]:  # type: ignore[override]
        """As a list."""
        values = self._base.copy()
        for index, value in self.items():
            values[index] = value
        return values
