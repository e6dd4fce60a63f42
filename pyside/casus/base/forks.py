"""Gives a task to a copy of a worker process, where the system can make one."""

from __future__ import annotations

import os
import pickle
import signal
import threading
from collections.abc import Callable
from typing import NoReturn, TypeVar

from casus.base import watchdog
from casus.base.errors import CasusError

First = TypeVar("First")
Second = TypeVar("Second")
_FEWEST_RULES = 1_000


def pay_off(rules: int) -> bool:
    """For work on so many rules. Only a worker is known to have no thread that a copy would miss."""
    return rules >= _FEWEST_RULES and watchdog.is_limited() and hasattr(os, "fork") and (os.cpu_count() or 1) > 1


def side_by_side(first: Callable[[], First], second: Callable[[], Second], rules: int) -> tuple[First, Second]:
    """The first task's error comes first. A copy that passes its limits counts as a MemoryError here."""
    reading, writing = os.pipe()
    with open(reading, "rb") as pipe:
        try:
            copy = _copy(second, writing) if pay_off(rules) else None
        finally:
            os.close(writing)
        if copy is None:
            return first(), second()
        try:
            own, sent = first(), pipe.read()
        finally:
            os.kill(copy, signal.SIGKILL)
            # Its memory takes a while to be freed.
            threading.Thread(target=os.waitpid, args=(copy, 0), daemon=True).start()
    if not sent:
        raise MemoryError
    if isinstance(other := pickle.loads(sent), Exception):
        raise other
    return own, other


def _copy(task: Callable[[], object], pipe: int) -> int | None:
    """Its process id."""
    parent = os.getpid()
    try:
        return os.fork() or _perform(task, pipe, parent)
    except OSError:
        return None


def _perform(task: Callable[[], object], pipe: int, parent: int) -> NoReturn:
    try:
        watchdog.start(parent)
        try:
            outcome = task()
        except (CasusError, MemoryError, RecursionError) as error:
            outcome = error
        except Exception as error:
            outcome = RuntimeError(repr(error))
        with open(pipe, "wb") as file:
            file.write(pickle.dumps(outcome))
    finally:
        os._exit(0)
