"""Facts, then words: logic makes a `Message`, and the catalogue beside this file words it on demand.

`site/words/` is the same for the site, and reads the same files.
"""

import json
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

Value: TypeAlias = "str | float | Message | Sequence[Value]"

ENGLISH = "en"
CATALOGUE = Path(__file__).parent
_CAPITALISED = re.compile(r"\{ CAP\(\$(\w+)\) \}")
_VARIABLE = re.compile(r"\{ (?:NUMBER\()?\$(\w+)(?:, useGrouping: 0\))? \}")
_CHOICE = re.compile(r"\s*\{ \$(\w+) ->((?:\n +\*?\[\w+\] .*)+)\n +\}")
_VARIANT = re.compile(r"(\*?)\[(\w+)\] (.*)")


@dataclass(frozen=True, init=False, slots=True)
class Message:
    """A sentence or a name of the catalogue, and the values of its variables. `str` words it in English."""

    id: str
    values: Mapping[str, Any]

    def __init__(self, id: str, /, **values: Value) -> None:
        object.__setattr__(self, "id", id)
        object.__setattr__(self, "values", {k: tuple(v) if type(v) is list else v for k, v in values.items()})

    def __hash__(self) -> int:
        return hash((self.id, frozenset(self.values.items())))

    def __str__(self) -> str:
        return self.say()

    def say(self, language: str = ENGLISH) -> str:
        """In a browser the page words it, in the page's language."""
        if sys.platform == "emscripten":
            import flowlink_host

            return str(flowlink_host.say(json.dumps(self, default=Message.to_json)))
        if language == ENGLISH and (text := _filled_in(self)) is not None:
            return text
        from flowlink._words.speaker import speaker

        return speaker(language).say(self)

    def to_json(self) -> dict[str, Any]:
        """For the `default` of `json.dumps`."""
        return {"id": self.id, "values": self.values} if self.values else {"id": self.id}


class English(str):
    """A public string, which remembers the message that it words."""

    def __init__(self, said: Message | str) -> None:
        self.said = plain(said)


def plain(text: Message | str) -> Message:
    """As a message. Any string but an `English` is taken to be the same in every language."""
    if isinstance(text, English):
        return text.said
    return text if isinstance(text, Message) else Message("words-plain", text=text)


def sentences(*parts: Message | str) -> Message:
    """Whole sentences, one after another."""
    return plain(parts[0]) if len(parts) == 1 else Message("words-sentences", parts=tuple(map(plain, parts)))


def message_of(error: BaseException) -> Message:
    """What an error was raised with."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else plain(str(error))


def worded(data: Any, language: str = ENGLISH) -> Any:
    """JSON that holds messages, with a string in place of each."""
    if isinstance(data, dict):
        return {key: worded(value, language) for key, value in data.items()}
    if type(data) in (list, tuple):
        return type(data)(worded(item, language) for item in data)
    return data.say(language) if isinstance(data, Message) else data


@cache
def english(id: str) -> str:
    """A message's pattern, cut from the file that its id starts with."""
    source = (CATALOGUE / ENGLISH / f"{id.partition('-')[0]}.ftl").read_text("utf-8")
    if found := re.search(rf"^{id} =(.*(?:\n+[ }}].*)*)", source, re.MULTILINE):
        return found[1]
    raise LookupError(f"There is no message {id}.")


@cache
def _template(pattern: str) -> str | None:
    return None if re.search("[{\n]", _VARIABLE.sub("", pattern)) else _VARIABLE.sub(r"{\1}", pattern.strip())


def _chosen(pattern: str, values: Mapping[str, object]) -> str:
    """A pattern that is one choice, by a variable that is given, becomes its variant."""
    if not (choice := _CHOICE.fullmatch(pattern)) or isinstance(
        value := values.get(choice[1]), Message | None
    ):
        return pattern
    keys = {str(value), "one" if value == 1 else "other"} if type(value) is int else {value}
    variants: list[tuple[str, str, str]] = _VARIANT.findall(choice[2])
    default = next(text for star, _, text in variants if star)
    return next((text for _, key, text in variants if key in keys), default)


def _filled_in(message: Message) -> str | None:
    """English with one choice at most. Fluent takes longer to load than a board to solve."""
    if message.id == "words-sentences":
        return " ".join(map(str, message.values["parts"]))
    values = {name: str(v).lower() if type(v) is bool else v for name, v in message.values.items()}
    simple = all(type(v) in (str, Message) or (type(v) is int and abs(v) < 1000) for v in values.values())
    template = simple and _template(_chosen(english(message.id), values))
    return template.format_map(values) if template else None
