"""Which English messages each of the site's modules needs. The catalogue is py/flowlink/_words/."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from tools.files import PACKAGE, ROOT

ENGLISH = PACKAGE / "_words" / "en"

BLANK = re.compile(r"\{ (html-[\w-]+) \}")
_MESSAGE = re.compile(r"^([a-z][\w-]*) =(.*(?:\n+[ }].*)*)", re.MULTILINE)
# A whole id in quotes, or the start of one that a template completes.
_MENTION = re.compile(r"""["'`]([a-z]+-[a-z0-9-]*)(?:["'`]|(?<=-)(\$?\{))""")


@cache
def catalogue() -> Mapping[str, str]:
    """Each message's pattern."""
    files = sorted(ENGLISH.glob("*.ftl"))
    return dict(found for file in files for found in _MESSAGE.findall(file.read_text("utf-8")))


def translations() -> dict[str, bytes]:
    """Each other language's Fluent, without its comments, by the name that the site knows it by."""
    return {
        f"words-{file.stem}": re.sub(rb"(?m)^(#.*)?\n", b"", file.read_bytes())
        for file in sorted(ENGLISH.parent.glob("*.ftl"))
    }


def filled(text: str) -> str:
    """With the English of each ``{ html-... }``, for what is read before any script runs."""
    return BLANK.sub(lambda found: catalogue()[found[1]].strip(), text)


def mentioned(*modules: Path) -> set[str]:
    mentions = {found for module in modules for found in _MENTION.findall(module.read_text("utf-8"))}
    starts = tuple(start for start, template in mentions if template)
    return {id for id in catalogue() if (id, "") in mentions or id.startswith(starts)}


def _source(ids: Iterable[str]) -> str:
    return re.sub("\n +", "\n ", "\n".join(f"{id}={catalogue()[id]}" for id in sorted(ids)))


@cache
def sources() -> Mapping[str, str]:
    """Fluent by module: a file's path, "words:AREA" for a whole file, and "words:python" for all Python's."""
    python = (path for path in PACKAGE.rglob("*.py") if "_cli" not in path.relative_to(PACKAGE).parts)
    needs = {str(path): mentioned(path) for top in ("site", "workers") for path in (ROOT / top).rglob("*.ts")}
    for id in catalogue():
        needs.setdefault(f"words:{id.partition('-')[0]}", set()).add(id)
    needs["words:python"] = mentioned(*python)
    return {module: _source(ids) for module, ids in needs.items() if ids}
