"""The catalogue as Fluent's own parser reads it, and the places where code asks for a message."""

import ast
import re
from functools import cache
from typing import NamedTuple

from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from tools.files import PACKAGE, ROOT

PYTHON = sorted(PACKAGE.rglob("*.py"))
TYPESCRIPT = sorted(path for top in ("site", "workers") for path in (ROOT / top).rglob("*.ts"))

_COMMENT = r"//[^\n]*|/\*.*?\*/"
_QUOTED = r'"(?:[^"\\\n]|\\.)*"' + r"|'(?:[^'\\\n]|\\.)*'"
_TEMPLATE = r"`(?:[^`\\$]|\\.|\$\{(?:[^{}`]|`[^`]*`|\{[^{}]*\})*\}|\$)*`"
_PATTERN = r"(?:(?<=[(=:,|&] )|(?<=[(!]))/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n])+/"
TOKEN = re.compile(f"{_COMMENT}|{_PATTERN}|(?P<text>{_QUOTED}|{_TEMPLATE})|[][(){{}},]", re.DOTALL)


def parse(source):
    return FluentParser(with_spans=False).parse(source).body


def within(node, *kinds):
    """Each node of these kinds, at any depth."""
    if isinstance(node, kinds):
        yield node
    parts = vars(node).values() if isinstance(node, ftl.BaseNode) else node if isinstance(node, list) else ()
    for part in parts:
        yield from within(part, *kinds)


def variables(node):
    return {found.id.name for found in within(node, ftl.VariableReference)} - {"form"}


@cache
def english_files():
    return {file.stem: parse(file.read_text("utf-8")) for file in (PACKAGE / "_words" / "en").glob("*.ftl")}


@cache
def english():
    entries = (entry for body in english_files().values() for entry in body)
    return {entry.id.name: entry for entry in entries if isinstance(entry, ftl.Message)}


class Use(NamedTuple):
    id: str  # with `*` for each part that a template fills in
    given: set[str] | None  # the names of its values, where the call shows them all


def _python_ids(node):
    if isinstance(node, ast.IfExp):
        return _python_ids(node.body) + _python_ids(node.orelse)
    if isinstance(node, ast.JoinedStr):
        return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)]
    return [node.value] if isinstance(node, ast.Constant) else []


def python_uses(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Message" and call.args:
            given = {keyword.arg for keyword in call.keywords}
            yield from (Use(id, None if None in given else given) for id in _python_ids(call.args[0]))


def _items(source, start):
    """What stands between the commas of the bracket that opens at ``start``."""
    depth, items, begun = 0, [], start + 1
    for token in TOKEN.finditer(source, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth == 0 or (depth, token[0]) == (1, ","):
            items.append(source[begun : token.start()].strip())
            begun = token.end()
        if depth == 0:
            break
    return [item for item in items if item]


def typescript_uses(source):
    for call in re.finditer(r"(?<![\w.#])(say|message|rich)\(", source):
        first, values, *_ = (*_items(source, call.end() - 1), "{}", "{}")
        given = None
        if call[1] == "rich":
            given = set()
        elif values.startswith("{"):
            keys = [re.match(r"\w*", item)[0] for item in _items(values, 0)]
            given = set(keys) if all(keys) else None
        # A call within the first argument is found in its own turn.
        while (shorter := re.sub(r"\$\{[^{}]*\}|\w\([^()]*\)", "*", first)) != first:
            first = shorter
        ids = re.findall(r'(?:^|[?:]\s+)["`]([a-z]+-[\w*-]+)["`]', first)
        yield from (Use(id, given) for id in ids)


# Errors for a programmer who has misused the API, and the causes of an engine's failure.
_FOR_PROGRAMMERS = re.compile(
    "(Type|Value|Lookup|Attribute|Import|Timeout|Runtime|Engine|OutOfMemory)Error|warnings.warn"
)


def _is_for_programmers(node):
    if isinstance(node, ast.Call):
        return _FOR_PROGRAMMERS.fullmatch(ast.unparse(node.func))
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Assert)


def python_texts(source):
    """Each string, but for documentation and what only a programmer reads."""
    waiting = [ast.parse(source)]
    for node in waiting:
        if isinstance(node, ast.JoinedStr):
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
        elif isinstance(node, ast.Constant):
            yield from [node.value] * isinstance(node.value, str)
        elif not _is_for_programmers(node):
            waiting += ast.iter_child_nodes(node)


def typescript_texts(source):
    for token in TOKEN.finditer(source):
        before = source[max(0, token.start() - 20) : token.start()]
        if token["text"] and not re.search(r"(console\.\w+|RangeError|TypeError)\($", before):
            yield re.sub(r"\$\{[^{}]*\}", "{}", token["text"][1:-1])
