"""``--lang`` changes words, and never keys, moves or what can be read back."""

import json
from random import Random

import pytest

from flowlink import journey
from flowlink._cli import main
from flowlink._words import CATALOGUE, Message
from tests.support.positions import messy

TAGS = sorted(file.stem for file in CATALOGUE.glob("*.ftl"))
BOARDS = [journey(level).board for level in (3, 45, 90, 130)]
WORDS = [
    "message",
    "summary",
    "title",
    "text",
    "spoken",
    "action",
    "note",
    "cases",
    "where",
    "why",
    "move",
    "look",
]


def without_words(data):
    if isinstance(data, dict):
        return {key: key in WORDS or without_words(value) for key, value in data.items() if "ms" not in key}
    return list(map(without_words, data)) if isinstance(data, list) else data


@pytest.fixture
def run(capsys, tmp_path):
    stuck = [board.to_json() | {"paths": messy(Random(1), board)} for board in BOARDS]
    (boards := tmp_path / "boards.jsonl").write_text("\n".join(map(json.dumps, stuck)))

    def printed(command, *flags, source=boards):
        assert main([command, str(source), *flags]) == 0
        return capsys.readouterr().out

    return printed


def test_there_are_six_more_languages():
    assert set(TAGS) >= {"ja", "zh-Hans", "es", "pt-BR", "de", "fr"}


@pytest.mark.parametrize("command", [("solve",), ("explain",), ("explain", "--until=pipe")], ids=" ".join)
def test_only_the_words_differ(run, command):
    english = list(map(json.loads, run(*command, "--json").splitlines()))
    for tag in TAGS:
        other = list(map(json.loads, run(*command, "--json", "--lang", tag).splitlines()))
        assert without_words(other) == without_words(english)
        said = next(key for key in ("message", "why") if key in english[0])
        assert all(theirs[said] != ours[said] for theirs, ours in zip(other, english, strict=True))


@pytest.mark.parametrize("tag", TAGS)
def test_what_solve_prints_is_in_the_language_and_still_verifies(run, tmp_path, tag):
    printed = run("solve", "--lang", tag.upper())
    assert printed.count(Message("verdict-one").say(tag)) == len(BOARDS)
    (answers := tmp_path / "answers.txt").write_text(printed, "utf-8")
    assert len(run("verify", "--json", source=answers).splitlines()) == len(BOARDS)


@pytest.mark.parametrize("tag", ["ja", "zh-Hans"])
def test_no_line_starts_with_a_stop_and_wrapping_loses_nothing(run, monkeypatch, tag):
    texts = set()
    for columns in ("40", "47", "80"):
        monkeypatch.setenv("COLUMNS", columns)
        printed = run("explain", "--until=pipe", "--lang", tag)
        assert not [
            line for line in printed.splitlines() if line.lstrip().startswith(tuple("。、\uff0c\uff09"))
        ]
        texts.add("".join(printed.split()))
    assert len(texts) == 1
