"""The verdict on a move, across the worlds."""

from __future__ import annotations

from enum import StrEnum

from casus.packs.circuit import FALSE
from casus.referee import worlds
from casus.referee.position import Position
from casus.referee.view import ALWAYS, NEVER, View
from casus.referee.worlds import Condition, both, either, negate
from casus.terms import arguments_of


class Verdict(StrEnum):
    LEGAL = "legal"
    ILLEGAL = "illegal"
    CONFLICT = "conflict"
    DEPENDS = "depends"


def verdict_of(legal: Condition, playable: Condition) -> Verdict:
    """`playable` holds where the move is legal or a conflict."""
    if legal is True:
        return Verdict.LEGAL
    if playable is False:
        return Verdict.ILLEGAL
    possibly = worlds.for_some_dispute
    torn = either(possibly(both(playable, negate(legal))), both(possibly(legal), possibly(negate(playable))))
    return Verdict.CONFLICT if torn is True else Verdict.DEPENDS


def conditions(view: View, move: str) -> tuple[Condition, Condition]:
    """Where a move is legal, and where it is playable."""
    legal, playable = view.circuit.moves.get(move, (FALSE, FALSE))
    return view.holds(legal), view.holds(playable)


def view_for(position: Position, move: str) -> View:
    """A view whose step was ground for the numbers that the move carries."""
    view = position.view()
    if move in view.circuit.moves:
        return view
    shapes = [shape for shape in position.vocabulary.moves[move.partition("(")[0]] if shape.fits(arguments_of(move))]
    numbers = [n for shape in shapes for slot, n in zip(shape.slots, arguments_of(move), strict=True) if slot.numeric]
    return position.view(move) if any(number not in view.circuit.amounts for number in numbers) else view


def owed_moves(view: View) -> set[str]:
    """The ways to meet the duties that are certainly owed."""
    duties = view.circuit.table("duty")
    return {
        move
        for duty, rows in view.circuit.table("owed").items()
        if view.holds(rows[0][0]) is True
        for move, _, literal in duties[duty]
        if view.holds(literal) is not False
    }


def judge(position: Position, move: str) -> tuple[Verdict, bool]:
    """The verdict, and whether the move is owed."""
    view = view_for(position, move)
    verdict = verdict_of(*conditions(view, move))
    return verdict, verdict is not Verdict.ILLEGAL and move in owed_moves(view)


def open_moves(view: View) -> list[tuple[str, Verdict]]:
    """Every move that is not illegal."""
    marks, settle = view.marks, view.settle
    found = []
    for guards, moves in view.circuit.move_groups:
        for guard in guards:
            if (marks[guard] or settle(guard)) == NEVER:
                break
        else:
            for move, legal, playable in moves:
                if (marks[playable] or settle(playable)) != NEVER:
                    certainly = (marks[legal] or settle(legal)) == ALWAYS
                    found.append((move, Verdict.LEGAL if certainly else verdict_of(*conditions(view, move))))
    return found
