"""The minimal sets of board reports that give a key a value."""

from __future__ import annotations

from casus import limits
from casus.errors import InputError
from casus.packs.vocabulary import UNKNOWN
from casus.referee import values, worlds
from casus.referee.events import Cup, happen
from casus.referee.position import Position
from casus.referee.view import View
from casus.referee.worlds import Branch, Condition
from casus.terms import Value

Reports = frozenset[tuple[str, Value]]
_TRIGGER_ROUNDS = 3


def minimal_reports(position: Position, key: str, wanted: Value) -> list[Reports]:
    if values.certain(values.spread(position, key)) == wanted:
        return [frozenset()]
    if position.vocabulary.declared(key).kind == "board":
        return [frozenset({(key, wanted)})]
    if key in position.pins:
        return []
    explored = _after_triggers(position.explored(), key)

    def search(view: View) -> list[Reports]:
        found = _Search(position, view).sets(values.spread_in(view, key).get(wanted, False))
        return _least_numbers(found, view)

    return sorted(
        values.ask_about(explored, key, search), key=lambda reports: (len(reports), sorted(map(str, reports)))
    )


def _after_triggers(position: Position, key: str) -> Position:
    """Let each trigger that bears on the key fire in the worlds where reports would make it."""
    step = position.rulebook.step

    def read_by_key(view: View) -> set[str]:
        return view.circuit.keys_read(row[-1] for row in view.circuit.table("candidate").get(key, []))

    bearing = {key, *values.ask_about(position, key, read_by_key)}
    triggers: list[str] = []
    for _ in range(_TRIGGER_ROUNDS):
        triggers = sorted(
            e for e in step.table("trigger") if bearing.intersection([*step.reach(e)[0], *step.reach(e)[1]])
        )
        bearing |= step.keys_read(row[-1] for event in triggers for row in step.table("trigger")[event])
    for event in triggers * _TRIGGER_ROUNDS:
        view = position.view()
        if where := view.any_row(view.circuit.table("trigger")[event]):
            position = happen(position, event, Cup(), where)[0]
    return position


class _Search:
    def __init__(self, position: Position, view: View) -> None:
        self._position = position
        self._view = view
        self._found: dict[Condition, list[Reports]] = {True: [frozenset()], False: []}

    def sets(self, goal: Condition) -> list[Reports]:
        if goal not in self._found:
            assert isinstance(goal, Branch)
            self._found[goal] = self._below(goal)
        return self._found[goal]

    def _below(self, goal: Branch) -> list[Reports]:
        key, possible = goal.variable.subject, goal.variable.values
        reportable = goal.variable.kind == worlds.BOARD and self._position.vocabulary.declared(key).kind == "board"
        now = values.certain(self._position.value(key)) if reportable else None
        if now is not None and now != UNKNOWN:
            unreported = goal.kids[possible.index(self._view.standing_for(key, now))]
        else:
            unreported = worlds.negate(worlds.union(map(worlds.negate, goal.kids)))
        silent = self.sets(unreported)
        found = list(silent)
        for value, kid in zip(possible, goal.kids, strict=True) if reportable else ():
            if kid is not unreported:
                found += (rest | {(key, value)} for rest in self.sets(kid) if not any(map(rest.issuperset, silent)))
        if len(found) > limits.MINIMAL_SETS:
            raise InputError(f"There are more than {limits.MINIMAL_SETS:,} ways. Report some of the board first.")
        return found


def _least_numbers(found: list[Reports], view: View) -> list[Reports]:
    """Of sets that differ only in one number counting up, keep the first: 2 corps, and not also 3 and 4."""
    known = set(found)

    def follows_another(reports: Reports) -> bool:
        for key, value in reports:
            lower = [
                n
                for n in view.circuit.windows.get(key.partition("(")[0], ())
                if isinstance(n, int) and isinstance(value, int) and n < value
            ]
            if lower and reports - {(key, value)} | {(key, max(lower))} in known:
                return True
        return False

    return [reports for reports in found if not follows_another(reports)]
