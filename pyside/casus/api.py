"""The public functions, and `Game`. The solvers and the views load only when a call needs them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING

from casus.analysis.results.differences import Diff
from casus.analysis.results.findings import DEFAULT_TIMEOUT, CheckResult
from casus.analysis.results.plans import Plan, Proofs
from casus.referee.answers import Answer, Reading, ReportSets
from casus.referee.values import PublicValue
from casus.table.live_game import FilePath, LiveGame

if TYPE_CHECKING:
    from fractions import Fraction

    from casus.views.asking.reply import Reply
    from casus.views.log import LogEntry
    from casus.views.rows import Sheet


class Game:
    """Start one with `new`, `load` or `loads`."""

    def __init__(self, live: LiveGame) -> None:
        self._live = live

    @classmethod
    def new(cls, *packs: FilePath | Sequence[FilePath]) -> Game:
        """Start a game under these packs, each a name or a folder."""
        return cls(LiveGame.new(*packs))

    @classmethod
    def loads(cls, text: str | bytes) -> Game:
        return cls(LiveGame.loads(text))

    @classmethod
    def load(cls, path: FilePath, progress: Callable[[int, int], None] | None = None) -> Game:
        """Open a game file. `progress` is told now and then how many lines are read, and of how many."""
        return cls(LiveGame.load(path, progress))

    @property
    def warnings(self) -> list[str]:
        """What is doubtful in the game as loaded, such as lines that the rules now refuse."""
        return self._live.warnings

    def dumps(self) -> str:
        return self._live.dumps()

    def save(self, path: FilePath) -> None:
        """Write the game. A pack's relative path is rewritten to go from the file's folder."""
        self._live.save(path)

    def copy(self) -> Game:
        return type(self)(self._live.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def do(self, line: str) -> None:
        """Play one line. If it is refused or cannot be read, the game stays as it was."""
        self._live.do(line)

    def undo(self) -> str:
        """Take back the last line, and return it. Comments on lines of their own stay."""
        return self._live.undo()

    def can(self, line: str) -> Answer:
        """The verdict on a move or a clock line. For several actors, it is that of the move which fares worst."""
        return self._live.can(line)

    def options(self, power: str | None = None, clock: bool = False) -> list[Answer]:
        """An answer for every move that is not illegal, those that are owed first, and on request for the clock."""
        return [*self._live.options(power), *(self._live.clock_options() if clock else ())]

    def outcomes(self, line: str) -> list[tuple[Fraction, Game]]:
        """A new game for each position that the line's dice can lead to, with its chance. This game stays as it is."""
        from casus.table.branches import outcomes

        return [(chance, type(self)(game)) for chance, game in outcomes(self._live, line)]

    def position_key(self) -> Hashable:
        """Equal for games in the same position under the same rules, whatever lines led there."""
        from casus.referee.identity import position_key

        return position_key(self._live.position)

    def ask(self, question: str) -> Reply:
        """Answer a question about a move, a value or a topic, in plain words. It never plays."""
        from casus.views.asking.reply import ask

        return ask(self._live, question)

    def get(self, key: str) -> PublicValue | None:
        """A key's value, or None if it is unknown or disputed."""
        return self._live.get(key)

    def explain(self, key: str) -> Reading:
        """A key's value, with the clauses that give it and the reports that it lacks."""
        return self._live.explain(key)

    def odds(self, key: str, after: str | None = None) -> dict[PublicValue, Fraction] | None:
        """A key's exact odds over the open dice, now or after a line. None if it hinges on the board or is disputed."""
        return self._live.odds(key, after)

    def needs(self, goal: str) -> ReportSets:
        """Each minimal set of `set` lines that makes `KEY = VALUE` so. If it is so already, the one set is empty."""
        return self._live.needs(goal)

    def plan(
        self,
        *goals: str,
        by: str | int | None = None,
        timeout: float | None = 60,
        progress: Callable[[str], None] | None = None,
    ) -> Plan:
        """Lines that make every `KEY = VALUE` so, by the end of a turn if one is named. The game stays as it is."""
        from casus.analysis.planner import plan

        return plan(self._live.record, goals, by, timeout, progress)

    def sheet(self, name: str) -> Sheet:
        """One of the packs' sheets, or `coming`, filled in as far as the reports go."""
        from casus.views.sheets import sheet

        return sheet(self._live, name)

    def log(self) -> list[LogEntry]:
        """Each event so far, with what it changed and why."""
        from casus.views.log import log

        return log(self._live)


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
    from casus.analysis.checks.whole import check_game
    from casus.analysis.control.budget import Budget

    budget = Budget(timeout, progress)
    game = LiveGame.portable(*packs)
    if as_written:
        game.do("rulings as-written")
    return check_game(game, budget)


def prove(
    *packs: FilePath | Sequence[FilePath],
    timeout: float | None = DEFAULT_TIMEOUT,
    progress: Callable[[str], None] | None = None,
    property: str | None = None,
) -> Proofs:
    """Answer each property that these packs declare, or the one named. What is open at the timeout is `unknown`."""
    from casus.analysis.control.budget import Budget
    from casus.analysis.proofs.properties import prove_all

    budget = Budget(timeout, progress)
    return prove_all(LiveGame.portable(*packs), budget, property)


def diff(
    old: FilePath | Game | Sequence[FilePath],
    new: FilePath | Game | Sequence[FilePath],
    timeout: float | None = DEFAULT_TIMEOUT,
    progress: Callable[[str], None] | None = None,
) -> Diff:
    """The moves and keys on which two sets of rules can differ, each with a game, or the proof that there are none.

    Each set is packs, or a game or its file for its packs and rulings, and any words of the form RULING=CHOICE.
    """
    from casus.analysis.control.budget import Budget
    from casus.analysis.diff.comparison import compare
    from casus.analysis.diff.rule_sets import start_of

    budget = Budget(timeout, progress)
    first, second = (start_of(each._live if isinstance(each, Game) else each) for each in (old, new))  # noqa: SLF001
    return compare(first.position, second.position, budget)
