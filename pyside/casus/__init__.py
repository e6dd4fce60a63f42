"""A referee for wargame house rules.

The names exported here are the public interface. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from casus.analysis.results.differences import Diff, Difference
    from casus.analysis.results.findings import CheckResult, Claim, Finding
    from casus.analysis.results.plans import Plan, PlanStep, Proofs, Property
    from casus.api import Game, check, diff, prove
    from casus.base.errors import CasusError, InputError, PackError
    from casus.referee.answers import Answer, Effect, Need, Reading, Reason
    from casus.referee.refusals import IllegalMove, ReportNeeded
    from casus.referee.verdicts import Verdict

__all__ = [
    "Answer",
    "CasusError",
    "CheckResult",
    "Claim",
    "Diff",
    "Difference",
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
    "diff",
    "prove",
]

_HOMES = (
    "base.errors",
    "referee.verdicts",
    "referee.answers",
    "referee.refusals",
    "analysis.results.differences",
    "analysis.results.findings",
    "analysis.results.plans",
    "api",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The names load when first used, since a command needs few of them."""
        for home in _HOMES if name in __all__ else ():
            if found := getattr(import_module(f"casus.{home}"), name, None):
                return globals().setdefault(name, found)
        raise AttributeError(f"module 'casus' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
