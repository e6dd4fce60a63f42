"""Shares work among copies of a worker process, where the system can make them."""

from __future__ import annotations

import os
import pickle
import signal
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import BinaryIO, TypeVar

from casus.base import watchdog
from casus.base.errors import CasusError

Result = TypeVar("Result")
_FEWEST_RULES = 1_000


def pay_off(rules: int) -> bool:
    """For work on so many rules. Only a worker is known to have no thread that a copy would miss."""
    return rules >= _FEWEST_RULES and watchdog.is_limited() and hasattr(os, "fork") and (os.cpu_count() or 1) > 1


def side_by_side(tasks: Sequence[Callable[[], Result]], rules: int) -> list[Result]:
    """The first task runs here, and its error comes first. A copy that passes its limits takes this process with it."""
    with ExitStack() as copies:
        pipes = [_started(task, copies) if pay_off(rules) else None for task in tasks[1:]]
        results = [tasks[0]()]
        for task, pipe in zip(tasks[1:], pipes, strict=True):
            results.append(_received(pipe) if pipe else task())
        return results


def _started(task: Callable[[], object], copies: ExitStack) -> BinaryIO | None:
    reading, writing = os.pipe()
    parent, pipe = os.getpid(), copies.enter_context(open(reading, "rb"))  # noqa: SIM115
    with open(writing, "wb") as own_end:
        try:
            copy = os.fork()
        except OSError:
            return None
        if not copy:
            try:
                watchdog.start(parent)
                own_end.write(pickle.dumps(_outcome(task)))
                own_end.flush()
            finally:
                os._exit(0)
    copies.callback(os.waitpid, copy, 0)
    copies.callback(os.kill, copy, signal.SIGKILL)
    return pipe


def _outcome(task: Callable[[], object]) -> object:
    try:
        return task()
    except CasusError as error:
        return error
    except (MemoryError, RecursionError):
        raise
    except Exception as error:
        return RuntimeError(repr(error))


def _received(pipe: BinaryIO) -> Result:  # type: ignore[type-var]
    try:
        outcome = pickle.load(pipe)
    except (EOFError, pickle.UnpicklingError):
        raise MemoryError from None
    if isinstance(outcome, Exception):
        raise outcome
    result: Result = outcome
    return result
