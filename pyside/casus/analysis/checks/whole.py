"""One whole check."""

from __future__ import annotations

from casus.analysis.budget import Budget
from casus.analysis.checks.companion import advice_meanwhile
from casus.analysis.checks.parts import proofs
from casus.checking import KINDS, CheckResult
from casus.game import Game


def check_game(game: Game, budget: Budget) -> CheckResult:
    """Check every game that goes on from this one, which has no events yet."""
    with budget.interruptible(), advice_meanwhile(game, budget) as wait_for_advice:
        proved, advised = proofs(game, budget), wait_for_advice()
    findings = sorted([*proved.findings, *advised.findings], key=lambda finding: KINDS.index(finding.kind))
    return CheckResult(findings, proved.properties, [*proved.undecided, *advised.undecided])
