"""The verdict on a move, across the worlds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache, lru_cache, reduce
from typing import Any

from casus.base.terms import formulas_in
from casus.packs.circuit import FALSE, Circuit, not_
from casus.packs.templates import filled
from casus.referee import amounts, diagrams, theory
from casus.referee.diagrams import Branch, Condition, Variable, both, either, negate
from casus.referee.evaluator import ALWAYS, NEVER, Evaluator, typed_variable
from casus.referee.position import Position
from casus.referee.staleness import readers_of


class Verdict(StrEnum):
    LEGAL = "legal"
    ILLEGAL = "illegal"
    CONFLICT = "conflict"
    DEPENDS = "depends"


Cuts = dict[str, set[int]]
"""The listed moves after which some are left out, each with the places of the numbers that go on."""


class _Listing:
    """Shared between positions, and told apart by identity."""

    def __init__(self, moves: dict[amounts.Numbers, tuple[str, Verdict]], cuts: Cuts) -> None:
        self.by_numbers = moves
        self.moves = [*moves.values()]
        self.cuts = cuts


def verdict_of(legal: Condition, playable: Condition) -> Verdict:
    """`playable` holds where the move is legal or a conflict."""
    if legal is True:
        return Verdict.LEGAL
    if playable is False:
        return Verdict.ILLEGAL
    possibly = diagrams.for_some_dispute
    torn = either(possibly(both(playable, negate(legal))), both(possibly(legal), possibly(negate(playable))))
    return Verdict.CONFLICT if torn is True else Verdict.DEPENDS


def conditions(evaluator: Evaluator, move: str) -> tuple[Condition, Condition]:
    """Where a move is legal, and where it is playable."""
    evaluator, move = evaluator.on_move(move)
    legal, playable = evaluator.circuit.moves.get(move, (FALSE, FALSE))
    return evaluator.holds(legal), evaluator.holds(playable)


def is_owed(evaluator: Evaluator, move: str) -> bool:
    """Whether it is a way to meet a duty that is certainly owed."""
    evaluator, move = evaluator.on_move(move)
    owed = evaluator.circuit.table("owed")
    return any(
        evaluator.holds(owed[duty][0][0]) is True and evaluator.holds(literal) is not False
        for duty, _, literal in evaluator.circuit.duties.get(move, ())
    )


def owed_moves(evaluator: Evaluator) -> set[str]:
    """The ways to meet the duties that are certainly owed. Of those that take numbers, the ones that are options."""
    circuit, found = evaluator.circuit, set[str]()
    for duty, [[literal]] in circuit.table("owed").items():
        if (owed := evaluator.holds(literal)) is not False:
            for way in dict.fromkeys(row[0] for row in circuit.table("duty")[duty] if evaluator.holds(row[-1])):
                if way in circuit.templates:
                    found.update(_owed_instances(evaluator, way))
                elif owed is True:
                    found.add(way)
    return found


def _owed_instances(evaluator: Evaluator, template: str) -> Iterator[str]:
    circuit, listed = evaluator.circuit, _listing(evaluator, template).by_numbers.items()
    duties = [
        (evaluator.holds(circuit.table("owed")[duty][0][0]), evaluator.holds(way))
        for duty, _, way in circuit.duties[template]
    ]

    for numbers, (move, _) in listed:
        # Mostly a duty's runs of the first number tell, and the move need not be worked out.
        own = [(_at(circuit, duty, numbers[0]), _at(circuit, way, numbers[0])) for duty, way in duties if duty and way]
        if (True, True) in own or (any(map(all, own)) and is_owed(evaluator, move)):
            yield move


def _at(circuit: Circuit, condition: Condition, first: int) -> Condition:
    """What is left of it, if it starts by testing a move's first number."""
    if isinstance(condition, Branch) and condition.variable is typed_variable(circuit.gates[1]):
        return condition.at(first)
    return condition


def clauses_granting(evaluator: Evaluator, move: str) -> list[str]:
    """Those that oblige or allow it in some world. It must be an option."""
    circuit = evaluator.circuit
    subject, numbers = circuit.template(move)
    rows = _grants(circuit, subject)
    if numbers and not circuit.cut_offs and len({row[-2] for row in rows}) == 1:
        return [rows[0][-2]]
    if numbers:
        loosely = [_at(circuit, evaluator.holds(row[-1]), int(numbers[0])) for row in rows]
        if not circuit.cut_offs and all(isinstance(each, bool) for each in loosely):
            return [*dict.fromkeys(row[-2] for row, holds in zip(rows, loosely, strict=True) if holds)]
        evaluator, subject = evaluator.on_move(move)
        rows = _grants(evaluator.circuit, subject)
    return [*dict.fromkeys(row[-2] for row in rows if evaluator.holds(row[-1]) is not False)]


def _grants(circuit: Circuit, subject: str) -> list[Sequence[Any]]:
    return [*circuit.duties.get(subject, ()), *circuit.table("allows").get(subject, ())]


def judge(position: Position, move: str) -> tuple[Verdict, bool]:
    """The verdict, and whether the move is owed."""
    evaluator = position.evaluator()
    verdict = verdict_of(*conditions(evaluator, move))
    return verdict, verdict is not Verdict.ILLEGAL and is_owed(evaluator, move)


def open_moves(evaluator: Evaluator, cuts: Cuts | None = None) -> list[tuple[str, Verdict]]:
    """Every move that is not illegal, but of a long run of numbers only the first few. `cuts` is told of those."""
    marks, settle, templates = evaluator.marks, evaluator.settle, evaluator.circuit.templates
    found: list[tuple[str, Verdict]] = []
    for move, legal, _ in moves_in_reach(evaluator):
        if move in templates:
            listing = _listing(evaluator, move)
            found += listing.moves
            if cuts is not None:
                cuts.update(listing.cuts)
        elif (marks[legal] or settle(legal)) == ALWAYS:
            found.append((move, Verdict.LEGAL))
        else:
            found.append((move, verdict_of(*conditions(evaluator, move))))
    return found


def moves_in_reach(evaluator: Evaluator) -> list[tuple[str, int, int]]:
    """The moves and templates that are playable in some world, each with its two literals."""
    readers_of(evaluator.circuit).note_listing()
    marks, settle, found = evaluator.marks, evaluator.settle, []
    for guards, moves in evaluator.circuit.move_groups:
        for guard in guards:
            if (marks[guard] or settle(guard)) == NEVER:
                break
        else:
            found += [each for each in moves if (marks[each[2]] or settle(each[2])) != NEVER]
    return found


def _listing(evaluator: Evaluator, template: str) -> _Listing:
    """The moves of a template that are not illegal. Each duty's are listed by themselves, so that no cut hides one."""
    whole = _listing_where(evaluator, template, (), ())
    if not whole.cuts:
        return whole
    duties = {own: None for _, _, own in evaluator.circuit.duties.get(template, ()) if evaluator.holds(own)}
    if not duties:
        return whole
    parts = [_listing_where(evaluator, template, (duty,), ()) for duty in duties]
    parts.append(_listing_where(evaluator, template, (), tuple(duties)))
    return _together(*parts)


@lru_cache(maxsize=64)
def _together(*parts: _Listing) -> _Listing:
    moves = {numbers: move for part in parts for numbers, move in part.by_numbers.items()}
    return _Listing(dict(sorted(moves.items())), {move: own for part in parts for move, own in part.cuts.items()})


def _listing_where(evaluator: Evaluator, template: str, holding: tuple[int, ...], failing: tuple[int, ...]) -> _Listing:
    legal, playable = evaluator.circuit.moves.get(template, (FALSE, FALSE))
    placeholders = tuple(typed_variable(evaluator.circuit.gates[place]) for place in formulas_in(template))

    def conditions_for(given: amounts.Numbers) -> amounts.Conditions:
        holds = evaluator.carrying(given).holds
        if not holding and not failing:
            return holds(legal), holds(playable)
        wanted = reduce(both, map(holds, (playable, *holding, *map(not_, failing))))
        return holds(legal), holds(playable), wanted

    loosely = conditions_for(())
    if any(diagrams.turns_on(each, diagrams.UNDECIDED) for each in loosely):
        return _spelt(template, amounts.listed(conditions_for, placeholders))
    return _listing_of(template, placeholders, loosely)


@lru_cache(maxsize=256)
def _listing_of(template: str, placeholders: tuple[Variable, ...], loosely: amounts.Conditions) -> _Listing:
    """Most lines leave a template's conditions as they were."""
    return _spelt(template, _amounts_of(placeholders, loosely))


@lru_cache(maxsize=256)
def _amounts_of(placeholders: tuple[Variable, ...], loosely: amounts.Conditions) -> amounts.Amounts:
    is_plain = all(each.kind in (diagrams.TYPED, diagrams.ARITHMETIC) for each in diagrams.variables(loosely))

    def conditions_for(given: amounts.Numbers) -> amounts.Conditions:
        fixed = dict(zip(placeholders, given, strict=False))
        if len(given) == len(placeholders) and is_plain:
            return tuple(map(theory.Trial(fixed).holds, loosely))
        narrowed = {each: theory.given(each, fixed) if given else each for each in dict.fromkeys(loosely)}
        return tuple(narrowed[each] for each in loosely)

    return amounts.listed(conditions_for, placeholders)


def _spelt(template: str, found: amounts.Amounts) -> _Listing:
    verdict, form = cache(verdict_of), filled(template.replace("%", "%%"), ["%d"] * len(formulas_in(template)))
    return _Listing(
        {numbers: (form % numbers, verdict(*where[:2])) for numbers, where in found.instances},
        {form % numbers: places for numbers, places in found.cuts.items()},
    )


def ways(evaluator: Evaluator, duty: str) -> list[tuple[str, str]]:
    """The moves that a duty may call for, each with the clause. Of those that take numbers, only options."""
    rows = [row for row in evaluator.circuit.table("duty")[duty] if evaluator.holds(row[-1]) is not False]
    return [
        (move, clause)
        for way, clause, owed in rows
        for move in (dict(_listing(evaluator, way).moves) if way in evaluator.circuit.templates else [way])
        if evaluator.on_move(move)[0].holds(owed) is not False
    ]
