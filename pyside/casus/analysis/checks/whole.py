"""One whole check."""

from __future__ import annotations

from casus.analysis.budget import Budget
from casus.analysis.checks.parts import advice, proofs
from casus.analysis.companion import Companion
from casus.checking import KINDS, CheckResult, Finding
from casus.game import Game


def check_game(game: Game, budget: Budget) -> CheckResult:
    """Check every game that goes on from this one, which has no events yet."""
    with budget.interruptible(), Companion(advice, game, budget) as adviser:
        adviser.start()
        proved = proofs(game, budget)
        budget.say("dead clauses and repeatable gains")
        advised = adviser.result()
    findings = _in_order([*proved.findings, *advised.findings])
    return CheckResult(findings, proved.properties, [*proved.undecided, *advised.undecided])


def _in_order(findings: list[Finding]) -> list[Finding]:
    """By kind, with each subject's findings together and the shortest game first."""
    subjects = [finding.subject for finding in findings]
    return sorted(
        findings,
        key=lambda each: (KINDS.index(each.kind), subjects.index(each.subject), (each.witness or "").count("\n")),
    )
