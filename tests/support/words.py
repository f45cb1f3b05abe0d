"""What a message says, for tests that assert facts and not phrases."""

from flowlink._words import Message, plain


def facts(said):
    """The values of a message and of each one within it, by id. A public string gives its message's."""
    return dict(_within(plain(said)))


def _within(value):
    if isinstance(value, Message):
        yield value.id, dict(value.values)
        value = tuple(value.values.values())
    for item in value if isinstance(value, tuple) else ():
        yield from _within(item)


def from_json(value):
    """A message, as the bridge sends it."""
    if isinstance(value, dict):
        return Message(value["id"], **{name: from_json(its) for name, its in value.get("values", {}).items()})
    return list(map(from_json, value)) if isinstance(value, list) else value
