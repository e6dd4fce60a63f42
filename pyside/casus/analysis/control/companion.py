"""Runs part of a search in a second process.

multiprocessing would import the caller's script again, or else fork a server with its threads.
"""

from __future__ import annotations

import gc
import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Generic, Self, TypeVar

from casus.analysis.control.budget import Budget
from casus.base.processes import command_for
from casus.table.live_game import LiveGame

Result = TypeVar("Result")

_WORTH_A_PROCESS = 5_000
"""The gates of a step that takes longer to search than Python takes to start."""
_POLL_SECONDS = 0.05
_SECONDS_TO_ANSWER = 1.5


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Companion(Generic[Result]):
    """One task, which is a module's function or a partial of one. Leaving the `with` block ends its process."""

    def __init__(self, task: Callable[[LiveGame, Budget], Result], game: LiveGame, budget: Budget) -> None:
        self.answered = threading.Event()
        """Set once the process has a result other than None."""
        self._task, self._game, self._budget = task, game, budget
        self._process: subprocess.Popen[bytes] | None = None
        self._resources = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def start(self) -> bool:
        """Starts the process, once, if the rules are large and there are two cores. Tells whether it is at work."""
        if self._process is None and _cores() > 1 and len(self._game.rulebook.step.gates) >= _WORTH_A_PROCESS:
            with suppress(OSError):
                self._process = self.spawn()
                threading.Thread(target=self._watch, args=[self._process], daemon=True).start()
        return self._process is not None and self._process.returncode is None

    def _watch(self, process: subprocess.Popen[bytes]) -> None:
        if process.wait() == 0:
            self.answered.set()

    def spawn(self) -> subprocess.Popen[bytes]:
        record, keep = self._game.record, self._resources.enter_context
        self._answer = keep(tempfile.TemporaryFile())  # noqa: SIM115
        process = subprocess.Popen(
            command_for(__name__),
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=self._answer,
            stderr=subprocess.DEVNULL,
        )
        keep(process)
        self._resources.callback(process.kill)
        assert process.stdin
        pickle.dump((self._task, record.text(), record.base, self._budget.left), process.stdin)
        return process

    def answer(self) -> Result | None:
        """Waits for the process, which is told to stop when the budget ends. None if there is none, or it failed."""
        process, told = self._process, None
        while process and process.stdin and process.returncode is None:
            if told is None and not self._budget.left:
                process.stdin.close()
                told = time.monotonic()
            if told is not None and time.monotonic() > told + _SECONDS_TO_ANSWER:
                return None
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_SECONDS)
        if process is None or process.returncode:
            return None
        self._answer.seek(0)
        result: Result = pickle.load(self._answer)
        return result

    def result(self) -> Result:
        """The process's answer, or else that of the task done here."""
        answer = self.answer()
        return self._task(self._game, self._budget) if answer is None else answer


def collect_seldom() -> None:
    """For a process that only searches. Its old objects are gates that stay, and its young ones large positions."""
    gc.set_threshold(2_000, 20, 10)


def main() -> None:
    collect_seldom()
    task, text, base, seconds = pickle.load(sys.stdin.buffer)
    budget = Budget().part(seconds)
    # On Windows, loading a library can wait for a read of the standard input to end.
    from_parent = os.dup(sys.stdin.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())

    def stop_when_input_closes() -> None:
        os.read(from_parent, 1)
        budget.stop()

    threading.Thread(target=stop_when_input_closes, daemon=True).start()
    result = task(LiveGame.read(text, "", base), budget)
    pickle.dump(result, sys.stdout.buffer)
    sys.stdout.flush()
    # Freeing the solvers' terms one by one would take seconds.
    os._exit(result is None)
