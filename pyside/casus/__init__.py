"""A referee for wargame house rules.

The names exported here are the public interface. Every submodule is private.
"""

from casus.checking import CheckResult, Claim, Finding, check
from casus.errors import CasusError, IllegalMove, InputError, PackError, ReportNeeded
from casus.game import Game
from casus.planning import Plan, PlanStep, Proofs, Property, prove
from casus.referee.answers import Answer, Effect, Need, Reading, Reason
from casus.referee.verdicts import Verdict

__all__ = [
    "Answer",
    "CasusError",
    "CheckResult",
    "Claim",
    "Effect",
    "Finding",
    "Game",
    "IllegalMove",
    "InputError",
    "Need",
    "PackError",
    "Plan",
    "PlanStep",
    "Proofs",
    "Property",
    "Reading",
    "Reason",
    "ReportNeeded",
    "Verdict",
    "check",
    "prove",
]
