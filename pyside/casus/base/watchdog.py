"""Ends a child process from within, once its parent is gone or it has passed its limits.

A thread does it, since clingo cannot be interrupted and only Linux has resource limits that hold.
"""

from __future__ import annotations

import contextlib
import math
import os
import threading
import time
from collections.abc import Iterator
from importlib import import_module

ENDED = 75
"""The exit status of a process that was ended here."""
_POLL_SECONDS = 0.1
_FIRST_SECONDS = 0.3
"""Most children are done sooner, and are spared the import of psutil."""

_processor_deadline = _most_bytes = math.inf


def start(parent_id: int) -> None:
    threading.Thread(target=_watch, args=[parent_id], daemon=True).start()


def limit(seconds: float, memory_bytes: int) -> None:
    """Bound this process's processor time and memory."""
    global _processor_deadline, _most_bytes
    # Beside busy Python code, the watching thread would need seconds for this import.
    import_module("psutil")
    _processor_deadline, _most_bytes = seconds, memory_bytes


def is_limited() -> bool:
    return _processor_deadline < math.inf


@contextlib.contextmanager
def at_most(seconds: float) -> Iterator[None]:
    """A tighter bound on one piece of work, if this process is bounded at all."""
    global _processor_deadline
    before = _processor_deadline
    if is_limited():
        _processor_deadline = min(before, time.process_time() + seconds)
    try:
        yield
    finally:
        _processor_deadline = before


def _watch(parent_id: int) -> None:
    time.sleep(_FIRST_SECONDS)
    import psutil

    with contextlib.suppress(psutil.NoSuchProcess, MemoryError):
        parent, child = psutil.Process(parent_id), psutil.Process()
        while parent.is_running() and time.process_time() < _processor_deadline:
            if child.memory_info().rss > _most_bytes or (psutil.POSIX and parent.status() == psutil.STATUS_ZOMBIE):
                break
            time.sleep(_POLL_SECONDS)
    os._exit(ENDED)
