"""Writing files so that a failure leaves the earlier ones whole."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from flowlink._cli.output import CommandError


def _draft(path: Path, content: bytes, stack: ExitStack) -> Path:
    """It lies beside the file, as only a rename within one disk is all or nothing."""
    draft = Path(stack.enter_context(TemporaryDirectory(prefix=".flowlink-", dir=path.parent)), "draft")
    with draft.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    if path.exists():
        if not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        shutil.copymode(path, draft)
    return draft


def write_files(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all the new ones are on the disk. A link stays, and its target is written."""
    with ExitStack() as stack:
        drafts = {}
        for path, content in files.items():
            try:
                if path.exists() and not path.is_file():  # A pipe or a device has no earlier content.
                    path.write_bytes(content)
                else:
                    drafts[path.resolve()] = _draft(path.resolve(), content, stack)
            except OSError as error:
                raise CommandError(
                    f"{path} cannot be written: {error.strerror}. Nothing was replaced."
                ) from None
        for path, draft in drafts.items():
            draft.replace(path)
