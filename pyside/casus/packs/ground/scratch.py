"""The folder in which clingo writes a ground program."""

from __future__ import annotations

from tempfile import TemporaryDirectory

from casus.base.errors import PackError

NO_ROOM = "The disk has no room to ground the rules. Free some space, or set TMPDIR to a folder on another disk."


def scratch_folder() -> TemporaryDirectory[str]:
    try:
        return TemporaryDirectory(prefix="casus-", ignore_cleanup_errors=True)
    except OSError:
        raise PackError(NO_ROOM) from None
