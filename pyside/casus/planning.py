"""What `plan` and `prove` answer. The solvers load only when one of them is called."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from casus.checking import DEFAULT_TIMEOUT, game_for_witnesses
from casus.game import FilePath

PlanStatus = Literal["found", "impossible", "unknown"]
PropertyStatus = Literal["proved", "refuted", "unknown"]


class PlanStep(NamedTuple):
    line: str
    consent: str | None
    """The other power that has to choose this move, if any."""
    die: bool
    """A die has to fall as the line says, or an open one has to have fallen well."""
    board: bool
    """The board has to show it."""
    text: str
    """All this in words."""


class Plan(NamedTuple):
    status: PlanStatus
    lines: list[str]
    steps: list[PlanStep]
    """One for each line."""
    text: str


class Property(NamedTuple):
    name: str
    status: PropertyStatus
    answer: bool | list[int] | list[str] | None
    witnesses: list[str]
    """Each is the text of a whole game file."""
    statement: str
    text: str
    """The answer in words, and how far it is proved."""
    repeatable: list[str]
    """For a total: the clauses that a game can incur again, and that it counts once."""


class Proofs(NamedTuple):
    properties: list[Property]


def prove(
    *packs: FilePath | Sequence[FilePath],
    timeout: float | None = DEFAULT_TIMEOUT,
    progress: Callable[[str], None] | None = None,
) -> Proofs:
    """Answer each property that these packs declare. What is open at the timeout, or at Ctrl-C, is `unknown`."""
    from casus.analysis.budget import Budget
    from casus.analysis.prover import prove_all

    budget = Budget(timeout, progress)
    return prove_all(game_for_witnesses(*packs), budget)
