"""One whole check."""

from __future__ import annotations

from casus.analysis.budget import Budget
from casus.analysis.checks.parts import advice, proofs
from casus.analysis.companion import Companion
from casus.checking import KINDS, CheckResult
from casus.game import Game


def check_game(game: Game, budget: Budget) -> CheckResult:
    """Check every game that goes on from this one, which has no events yet."""
    with budget.interruptible(), Companion(advice, game, budget) as adviser:
        adviser.start()
        proved = proofs(game, budget)
        budget.say("dead clauses and repeatable gains")
        advised = adviser.result()
    findings = sorted([*proved.findings, *advised.findings], key=lambda finding: KINDS.index(finding.kind))
    return CheckResult(findings, proved.properties, [*proved.undecided, *advised.undecided])
