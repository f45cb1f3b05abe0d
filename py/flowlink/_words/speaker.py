"""Wording by Fluent, with the functions that `site/words/say.ts` gives it too."""

import sys
from functools import cache, partial
from typing import Any, Literal

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentType

from flowlink._words import CATALOGUE, ENGLISH, Message, english

# Fluent refuses a long value, for fear of a hostile catalogue. Ours may quote a user's whole line.
resolver.MAX_PART_LENGTH = sys.maxsize


class _Nested(FluentType):
    """A message or a list, which the sentence around it may ask for in another form."""

    def __init__(self, value: Any, speaker: "Speaker") -> None:
        self.value, self.speaker = value, speaker

    def format(self, locale: object) -> str:
        return self.speaker.form(self)


class Speaker:
    """One language. Whatever its ``source`` lacks is said in English."""

    def __init__(self, language: str, source: str = "") -> None:
        self._language = language
        self._english = self._new_bundle(ENGLISH)
        self._bundle = self._new_bundle(language)
        self._bundle.add_resource(FluentResource(source))

    def _new_bundle(self, language: str) -> FluentBundle:
        functions: dict[str, Any] = {
            "FORM": self.form,
            "CAP": self._capitalised,
            "GENDER": self._gender,
            "AND": partial(self._listed, "standard"),
            "OR": partial(self._listed, "or"),
            "JOIN": lambda items, between, form="": between.join(self._items(items, form)),
        }
        return FluentBundle([language], functions, use_isolating=False)

    def say(self, message: Message, form: str = "") -> str:
        bundle = self._bundle if self._bundle.has_message(message.id) else self._english
        if not bundle.has_message(message.id):
            bundle.add_resource(FluentResource(f"{message.id} ={english(message.id)}"))
        pattern: Any = bundle.get_message(message.id).value
        values = {name: self._variable(value) for name, value in message.values.items()}
        text, errors = bundle.format_pattern(pattern, {"form": form} | values)
        if errors:
            raise LookupError(f"{message.id}: {errors}")
        return str(text)

    def _variable(self, value: object) -> object:
        if isinstance(value, bool):
            return str(value).lower()
        return _Nested(value, self) if isinstance(value, Message | tuple) else value

    def form(self, given: Any, form: str = "") -> str:
        value = given.value if isinstance(given, _Nested) else given
        if isinstance(value, tuple):
            return self._listed("standard", given, form)
        return self.say(value, form) if isinstance(value, Message) else str(value)

    def _capitalised(self, given: Any, form: str = "") -> str:
        text = self.form(given, form)
        return text[:1].upper() + text[1:]

    def _gender(self, given: Any) -> str:
        id = getattr(getattr(given, "value", None), "id", "")
        gender = self._bundle.has_message(id) and self._bundle.get_message(id).attributes.get("gender")
        return str(self._bundle.format_pattern(gender)[0]) if gender else "other"

    def _items(self, items: _Nested, form: str) -> list[str]:
        return [self.form(item, form) for item in items.value]

    def _listed(self, style: Literal["standard", "or"], items: _Nested, form: str = "") -> str:
        # Our English is British, with no comma before "and".
        locale = "en_GB" if self._language == ENGLISH else self._language.replace("-", "_")
        return format_list(self._items(items, form), style, locale)


@cache
def speaker(language: str) -> Speaker:
    return Speaker(
        language, "" if language == ENGLISH else (CATALOGUE / f"{language}.ftl").read_text("utf-8")
    )
