"""The site's types for what Python sends, checked by tsc against what Python does send.

Each `call<Result, Progress>("area.name"` in the site is found, and real replies are assigned to those types.
"""

import json
import pkgutil
import re
import shutil
import subprocess
from importlib import import_module
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from flowlink import Board, Explanation, Hint, Verdict, _bridge
from flowlink._coach.check import Check
from flowlink._picture.reading import Reading
from tests.support.pictures.painter import paint
from tests.support.pictures.style import Style
from tests.support.typescript import ROOT
from tools.environment import program

ROWS = Board(5, 5, [((row, 0), (row, 4)) for row in range(5)])
OPEN = Board(3, 3, [((0, 0), (2, 2))])
SLIPPED = Board(4, 2, [((0, 0), (0, 2)), ((1, 0), (1, 3))])
BOARDS = [{"board": board.to_json()} for board in (ROWS, OPEN, SLIPPED)]
ASTRAY = BOARDS[0] | {"pipes": [[[0, 0], [0, 1], [1, 1]]]}
PICTURE = paint(ROWS, Style()).image().convert("RGBA").reduce(3)

REQUESTS = {
    "module.read": [BOARDS[0], {"text": "1 0 1\n2 0 2"}],
    "module.generate": [{"width": 5, "height": 5, "seed": 1}],
    "module.hint": [ASTRAY, BOARDS[0] | {"until": "pipe"}],
    "book.pages": [
        {
            "boards": [one["board"] for one in BOARDS],
            "title": "",
            "page": "a5",
            "style": "colour",
            "perPage": 1,
        }
    ],
    "design.diagnose": BOARDS,
    "design.unique": [BOARDS[1] | {"count": 1, "symmetry": None, "seed": "1"}],
    "formats.read": [
        {"text": "AAA\nBBB\n\n\nA.\n..\n\n\nA.A", "count": 2, "total": True},
        {"text": "4 4\nR###\nB--#\n#--R\n###B"},
    ],
    "formats.write": [BOARDS[0] | {"format": "puzzlink"}],
    "generator.generate": [{"width": 5, "height": 5, "tier": "medium", "variant": "walls", "seed": 1}],
    "generator.position": [{"technique": "corner", "size": 5, "seed": 1}],
    "generator.rate": BOARDS,
    "hints.check": [*BOARDS, ASTRAY],
    "hints.explain": BOARDS,
    "hints.hint": [*BOARDS, ASTRAY],
    "hints.needs": BOARDS,
    "hints.turn": [*BOARDS, ASTRAY],
    "picture.read": [
        {"width": PICTURE.width, "height": PICTURE.height, "data": PICTURE.tobytes()},
        {"width": 64, "height": 64, "data": bytes(64 * 64 * 4)},
    ],
    "repair.suggest": BOARDS[2:],
    "solver.confirm": [BOARDS[2] | {"solutions": [], "complete": True}],
    "solver.recall": BOARDS,
    "solver.solve": BOARDS,
    "stuck.changes": [
        ASTRAY | {"before": [], "advised": advised} for advised in (None, [[[0, 0], [0, 1], [0, 2]]])
    ],
    "stuck.hint": [*BOARDS, ASTRAY],
    "stuck.mistake": [ASTRAY | {"index": 0}],
    "stuck.triage": [*BOARDS, ASTRAY],
}
# A few replies cannot show every value of a field such as `kind`, so those are taken from these classes.
CLASSES = {
    "hints.check": Check,
    "hints.explain": Explanation,
    "hints.hint": Hint,
    "picture.read": Reading,
    "solver.solve": Verdict,
}
TYPED_CALL = re.compile(r'\b(?:call|ask)<([^()]+?)>\(\s*(?:(?:(?:say\()?"[^".]*"\)?|\w+),\s*)?"(\w+\.\w+)"')
FROZEN = """type Frozen<T> = T extends { readonly id: string; readonly values?: infer _ }
    ? "values" extends keyof T ? T : Fields<T> : T extends object ? Fields<T> : T;
    type Fields<T> = { readonly [Key in keyof T]: Frozen<T[Key]> };"""


def choices(annotation):
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [None] * (annotation is type(None)) + [c for part in get_args(annotation) for c in choices(part)]


def replies(method):
    """A method's results, and its progress reports."""
    events = []
    for request in REQUESTS[method]:
        params = json.dumps({key: value for key, value in request.items() if key != "data"})
        events += map(json.loads, filter(None, _bridge.call(method, params, request.get("data"))))
    results = [event["result"] for event in events if "result" in event]
    assert len(results) == len(REQUESTS[method]), events
    for name, annotation in get_type_hints(CLASSES.get(method, object)).items():
        if any(values := choices(annotation)):
            results += [results[0] | {name: value} for value in values]
    return results, [event["progress"] for event in events if "progress" in event][:3]


def assignments(types, sent):
    """The site may leave a key out of its type, but never add one or mistake its values."""
    for position, values in enumerate(sent):
        for value in values:
            wanted = f"[{types}, unknown][{position}]"
            yield f"{{ const [sent] = [{json.dumps(value)}] as const; sent satisfies Frozen<{wanted}>; }}"


@pytest.fixture
def project(tmp_path):
    """A copy of the site that tsc can check."""
    for folder in ("site", "workers", "py/flowlink/_library"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules", target_is_directory=True)
    return tmp_path


def test_every_method_has_a_request_here():
    areas = [area.name for area in pkgutil.iter_modules(_bridge.__path__)]
    methods = {
        f"{area}.{name}" for area in areas for name in import_module(f"flowlink._bridge.{area}").__all__
    }
    assert methods == set(REQUESTS)


def test_pythons_replies_have_the_types_that_the_site_expects(project):
    sent = {method: replies(method) for method in REQUESTS}
    called, callers = set(), []
    for source in (project / "site").rglob("*.ts"):
        text = source.read_text("utf-8")
        if calls := TYPED_CALL.findall(text):
            checks = [line for types, method in calls for line in assignments(types, sent[method])]
            source.write_text("\n".join([text, FROZEN, *checks]), "utf-8")
            called |= {method for _, method in calls}
            callers.append(source)
    assert called == set(REQUESTS)
    # Host pages get a verdict whole, so there the site's type must have every key too.
    verdict = json.dumps(sent["solver.solve"][0][0])
    exact = project / "site" / "exact.ts"
    exact.write_text(f'import type {{ Verdict }} from "./puzzle/board.ts";\n({verdict}) satisfies Verdict;')
    roots = [*callers, exact, *project.glob("*/*.d.ts"), project / "site" / "runtime" / "early.ts"]
    config = {"extends": str(ROOT / "tsconfig.json"), "include": [], "files": list(map(str, roots))}
    (project / "tsconfig.json").write_text(json.dumps(config))
    tsc = [program("node"), ROOT / "node_modules/typescript/bin/tsc", "-p", project]
    checked = subprocess.run(tsc, capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout + checked.stderr
