"""Runs the advisory half of a check in a second process."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from casus.analysis.budget import Budget
from casus.analysis.checks.parts import advice
from casus.checking import CheckResult, Finding
from casus.game import Game

_WORTH_A_PROCESS = 5_000
"""The gates of a step that takes longer to check than Python takes to start."""


@contextmanager
def advice_meanwhile(game: Game, budget: Budget) -> Iterator[Callable[[], CheckResult]]:
    """Gives a function that waits for the advice. Closing the process's input tells it to answer with what it has."""
    if (os.cpu_count() or 1) < 2 or len(game._record.rulebook.step.gates) < _WORTH_A_PROCESS:
        yield lambda: advice(game, budget)
        return
    start = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[3])!r}); import {__name__} as c; c.main()"
    with tempfile.TemporaryFile() as answer:
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", start, json.dumps(game.dumps())],
            stdin=subprocess.PIPE,
            stdout=answer,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

        def wait() -> CheckResult:
            assert process.stdin
            budget.say("dead clauses and repeatable gains")
            while process.poll() is None:
                if not budget.left:
                    process.stdin.close()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.1)
            if process.returncode:
                return advice(game, budget)
            answer.seek(0)
            findings, _, undecided = json.load(answer)
            return CheckResult([Finding(*fields) for fields in findings], [], undecided)

        with process:
            try:
                yield wait
            finally:
                process.kill()


def main() -> None:
    budget = Budget()

    def stop_when_told() -> None:
        os.read(sys.stdin.fileno(), 1)
        budget.stop()

    threading.Thread(target=stop_when_told, daemon=True).start()
    json.dump(advice(Game.loads(json.loads(sys.argv[1])), budget), sys.stdout)
