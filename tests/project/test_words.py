"""The catalogue has each message that the code asks for and no other, and every language has the same."""

import re
import subprocess
import sys
from collections import Counter
from fnmatch import filter as matching

import pytest
from fluent.syntax import ast as ftl

from flowlink import _words
from flowlink._words import CATALOGUE, Message
from flowlink._words.speaker import Speaker
from tests.project.catalogue import (
    PYTHON,
    TYPESCRIPT,
    english,
    english_files,
    parse,
    python_texts,
    python_uses,
    typescript_texts,
    typescript_uses,
    variables,
    within,
)
from tests.support.typescript import evaluate
from tools import words
from tools.files import ROOT

LISTS = {"AND", "OR", "JOIN"}
FUNCTIONS = LISTS | {"CAP", "FORM", "GENDER", "NUMBER", "DATETIME"}
SENTENCE = re.compile(r"^[A-Z][a-z]+,? ([a-z]+\b|\{\})|[a-z},;] [a-z]{2,}( \{\})?[.?!…]( |$)")
# Parts of file formats: a comment in DIMACS, and what marks our own SVG and terminal output for reading back.
FOR_MACHINES = ("c ", "Flowlink board {}", "Another solution:")
PLURALS = {"zero", "one", "two", "few", "many", "other"}


def flaws(entries):
    """What the build, or one of the two libraries, would get wrong."""
    yield from (f"not Fluent: {junk.content}" for junk in within(entries, ftl.Junk))
    ids = Counter(entry.id.name for entry in entries if isinstance(entry, ftl.Message))
    yield from (f"{id} stands twice" for id, count in ids.items() if count > 1)
    called = {call.id.name for call in within(entries, ftl.FunctionReference)}
    yield from (f"no function {name}" for name in called - FUNCTIONS)


def unmet(uses):
    """A template may name messages that another call words, so one of them that fits is enough."""
    for id, given in uses:
        named = matching(english(), id) if "*" in id else english().keys() & {id}
        if not named:
            yield f"no message {id}"
        elif given is not None and not any(variables(english()[one]) <= given for one in named):
            yield f"{id} is given only {sorted(given)}"


def tags(message):
    return {tag for text in within(message, ftl.TextElement) for tag in re.findall(r"</?\w+/?>", text.value)}


def shown(message):
    """The variables that are put in the sentence. Another language may have no need of a selector's."""
    places = [place.expression for place in within(message, ftl.Placeable)]
    return variables([place for place in places if not isinstance(place, ftl.SelectExpression)])


def mismatches(source, wanted):
    entries = parse(source)
    own = {entry.id.name: entry for entry in entries if isinstance(entry, ftl.Message)}
    yield from flaws(entries)
    yield from (f"{id} is missing" for id in wanted.keys() - own.keys())
    yield from (f"{id} is unused" for id in own.keys() - wanted.keys())
    for id in own.keys() & wanted.keys():
        if not shown(wanted[id]) <= variables(own[id]) <= variables(wanted[id]):
            yield f"{id} has other variables"
        if tags(own[id]) != tags(wanted[id]):
            yield f"{id} has other tags"


def test_each_file_is_fluent_and_the_build_cuts_it_as_the_parser_does():
    for area, entries in english_files().items():
        assert list(flaws(entries)) == [], area
        assert not list(within(entries, ftl.MessageReference, ftl.TermReference, ftl.Attribute)), area
        assert {entry.id.name.partition("-")[0] for entry in within(entries, ftl.Message)} == {area}
    assert list(words.catalogue().keys() ^ english().keys()) == []


def test_the_code_asks_only_for_messages_that_there_are_and_gives_their_values():
    faults = [
        f"{path}: {fault}"
        for paths, uses in ((PYTHON, python_uses), (TYPESCRIPT, typescript_uses))
        for path in paths
        for fault in unmet(uses(path.read_text("utf-8")))
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("uses", "source", "count"),
    [
        (
            python_uses,
            'Message("name-place", row=1, column=2), Message(f"way-{way}"), Message("name-dot", **a)',
            0,
        ),
        (python_uses, 'Message("name-place" if a else "name-none", row=1), Message(f"nowhere-{way}")', 3),
        (
            typescript_uses,
            'say("name-place", { row: f(a, ")"), column }); say(`way-${a}`); say("name-dot", b)',
            0,
        ),
        (
            typescript_uses,
            'say(a === "x-y" ? "name-place" : "name-none", { row }); rich("name-dot", { b })',
            3,
        ),
        (typescript_uses, 'say("way-to", { way: message("way-on"), place }); say(`nowhere-${a}`)', 2),
    ],
)
def test_a_wrong_call_is_found(uses, source, count):
    assert len(list(unmet(uses(source)))) == count


def test_every_message_is_used():
    whole = {area for path in TYPESCRIPT for area in re.findall(r'"words:(\w+)"', path.read_text("utf-8"))}
    unused = english().keys() - words.mentioned(*PYTHON, *TYPESCRIPT)
    pages = (*TYPESCRIPT, *(ROOT / "site").rglob("*.html"), *(ROOT / "tools").glob("*.py"))
    unused -= {id for path in pages for id in words.BLANK.findall(path.read_text("utf-8"))}
    assert sorted(id for id in unused if id.partition("-")[0] not in whole) == []


def test_no_sentence_stands_in_the_code():
    """A walk of the screens cannot meet every error."""
    python = [path for path in PYTHON if "_cli" not in path.parts]
    found = [
        f"{path.relative_to(ROOT)}: {text}"
        for paths, texts in ((python, python_texts), (TYPESCRIPT, typescript_texts))
        for path in paths
        for text in texts(path.read_text("utf-8"))
        if SENTENCE.search(text) and not text.startswith(FOR_MACHINES)
    ]
    assert not found, "\n".join(found)


def test_a_sentence_in_code_is_found_and_one_in_a_comment_is_not():
    python = 'def f():\n "Not this."\n raise BoardError(f"No {a} here.") from TypeError("Not this.")'
    typescript = '/* "Not this." */ f(/"/, "button quiet", `No ${a} here.`); console.warn("Not this.")'
    for texts in (python_texts(python), typescript_texts(typescript)):
        assert list(filter(SENTENCE.search, texts)) == ["No {} here."]


def test_every_language_matches_the_english():
    for file in CATALOGUE.glob("*.ftl"):
        assert sorted(mismatches(file.read_text("utf-8"), english())) == [], file.name


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("a = <b>{ $x }</b>", None),
        ("", "a is missing"),
        ("a = <b>{ $x }</b>\nb = B", "b is unused"),
        ("a = <b>x</b>", "a has other variables"),
        ("a = <b>{ $x }{ $y }</b>", "a has other variables"),
        ("a = { $x }", "a has other tags"),
        ("a = <b>{ UPPER($x) }</b>", "no function UPPER"),
        ("a = <b>{ $x }</b>\na = <b>{ $x }</b>", "a stands twice"),
        ("a = <b>{ $x }</b>\n}", "not Fluent: }"),
    ],
)
def test_a_language_that_differs_is_found(source, fault):
    [wanted] = parse("a = { $n ->\n [one] <b>{ $x }</b>\n *[other] <b>{ $x }</b>s\n }")
    assert list(mismatches(source, {"a": wanted})) == ([fault] if fault else [])


def samples(id):
    """The message with values that reach each variant of each selector."""
    entry, red = english()[id], Message("colour-dark-blue")
    choices = {name: ["<a> {0}", red, 7, 12345] for name in variables(entry)}
    for call in within(entry, ftl.FunctionReference):
        lists = [[red], ["a", red], ["a", "b", red]]
        kind = lists if call.id.name in LISTS else [1, 2.5, 12345] if call.id.name == "NUMBER" else [red]
        choices |= dict.fromkeys(variables(call.arguments.positional[0]), kind)
    for select in within(entry, ftl.SelectExpression):
        keys = [getattr(variant.key, "name", None) or int(variant.key.value) for variant in select.variants]
        named = [{"true": True, "false": False}.get(key, key) for key in keys if key not in PLURALS]
        counts = [1, 2, 3, 11, 12345] if "other" in keys else []
        choices |= dict.fromkeys(variables(select.selector), named + counts)
    for turn in range(max(map(len, choices.values()), default=1)):
        yield Message(id, **{name: values[turn % len(values)] for name, values in choices.items()})


def sent(value):
    if isinstance(value, Message):
        return {"id": value.id, "values": {name: sent(its) for name, its in value.values.items()}}
    return list(map(sent, value)) if isinstance(value, tuple | list) else value


def by_the_site(messages, *language):
    source = "".join(f'import "words:{area}";' for area in english_files())
    source += """
        import { say, speak } from "./site/words/say.ts";
        if (data.language.length) speak(...data.language);
        const result = data.messages.map((message) => say(message));
    """
    return evaluate(source, {"messages": sent(messages), "language": language})


def test_python_and_the_site_word_every_message_alike():
    """Those that only the site says may use what only a browser can format."""
    shared = words.mentioned(*PYTHON)
    messages = [message for id in sorted(shared) for message in samples(id)]
    worded = zip(messages, map(str, messages), by_the_site(messages), strict=True)
    assert [(message.id, ours, theirs) for message, ours, theirs in worded if ours != theirs] == []


GERMAN = """
colour-red = { $form ->
    [dative] roten
   *[other] rot
    }
    .gender = neuter
colour-blue = blau
name-dot = { GENDER($colour) ->
    [neuter] { $label } beim { FORM($colour, "dative") }
   *[other] { $label }: { CAP($colour) }
    }
name-path = { $label }: { OR($cells, "dative") }
"""


def test_both_inflect_and_list_in_another_language_and_fall_back_on_english():
    red, blue = Message("colour-red"), Message("colour-blue")
    said = {
        Message("name-dot", label="A", colour=red): "A beim roten",
        Message("name-dot", label="B", colour=blue): "B: Blau",
        Message("name-path", label=12345, cells=[red, blue, "x"]): "12.345: roten, blau oder x",
        Message("way-through-warp", way=red): "rot through the warp",
    }
    assert list(map(Speaker("de", GERMAN).say, said)) == list(said.values())
    assert by_the_site(list(said), "de", GERMAN) == list(said.values())


def test_english_that_is_worded_without_fluent_is_as_fluent_words_it():
    fluent, chosen = Speaker("en"), 0
    for id, entry in english().items():
        keys = [getattr(variant.key, "name", 0) for variant in within(entry, ftl.Variant)]
        for value in (0, 1, 2, True, False, *set(keys) - PLURALS) if keys else (7,):
            message = Message(id, **dict.fromkeys(variables(entry), value))
            is_a_number = type(value) is int
            if id != "words-sentences" and (is_a_number or "NUMBER" not in _words.english(id)):
                text = _words._filled_in(message)
                assert text is None or text == fluent.say(message), message
                chosen += bool(text and keys)
    assert chosen > 100


def test_a_board_that_parity_refutes_loads_no_fluent():
    script = (
        "import flowlink, sys\n"
        "board = flowlink.Board(4, 2, [((0, 0), (0, 2)), ((1, 0), (1, 3))])\n"
        "assert flowlink.solve(board).reason == 'parity'\n"
        "assert 'fluent' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
