"""The consistency check, and what it answers. The solvers load only when it runs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from casus.game import FilePath, Game
from casus.packs.sources import BUNDLED, locate

DEFAULT_TIMEOUT = 300.0
KINDS = ("contradiction", "deadlock", "mismatch", "gap", "dead", "suspicious")


class Finding(NamedTuple):
    kind: str
    """contradiction, deadlock, mismatch, gap, dead or suspicious."""
    subject: str
    """The move, key, duty or clause."""
    clauses: Sequence[str]
    text: str
    witness: str | None = None
    """A whole game file that ends where the fault shows. A dead clause has none."""
    cure: str = ""
    """The `ruling` line for a game, or else the `overrides` line for a pack, that settles it."""


class Claim(NamedTuple):
    """A property that the check sets out to prove."""

    name: str
    status: str
    """proved (for games of any length), refuted or unknown."""
    text: str
    depth: int | None = None
    """If unknown: no game of fewer events than this breaks it."""


class CheckResult(NamedTuple):
    findings: Sequence[Finding]
    properties: Sequence[Claim]
    undecided: Sequence[str] = ()
    """Each question that was left open, in words."""


def game_for_witnesses(*packs: FilePath | Sequence[FilePath]) -> Game:
    """A new game that names each folder in full, so that it replays from anywhere."""
    record = Game.new(*packs)._record
    homes = {pack: locate(pack, record.base).resolve() for pack in record.header.packs}
    return Game.new([pack if home == (BUNDLED / pack).resolve() else home for pack, home in homes.items()])


def check(
    *packs: FilePath | Sequence[FilePath],
    as_written: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
    progress: Callable[[str], None] | None = None,
) -> CheckResult:
    """Search every game that these packs allow for faults in the rules, and prove where there are none.

    `as_written` switches off the rulings that settle contradictions and mismatches. After `timeout` seconds, or Ctrl-C,
    the answer holds what is known by then. `progress` is told in words what is being searched.
    """
    from casus.analysis.budget import Budget
    from casus.analysis.checks.whole import check_game

    budget = Budget(timeout, progress)
    game = game_for_witnesses(*packs)
    if as_written:
        game.do("rulings as-written")
    return check_game(game, budget)
