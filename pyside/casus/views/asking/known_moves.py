"""The moves that some clause can allow, found by some of their arguments."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice, product

from casus.base.terms import Value, arguments_of, compose, name_of
from casus.packs.rulebook import Rulebook
from casus.packs.vocabulary import Shape

_NUMBERS_OFFERED, _MOST = 4, 100
_Moves = dict[str, tuple[Value, ...]]


class KnownMoves:
    def __init__(self, rulebook: Rulebook) -> None:
        self._step = rulebook.step
        self.by_verb: dict[str, _Moves] = {}
        """Each move with its arguments."""
        for move in rulebook.example_moves:
            self.by_verb.setdefault(name_of(move), {})[move] = arguments_of(move)
        self.actors = {own[0] for moves in self.by_verb.values() for own in moves.values()}

    def like(self, shape: Shape, given: Sequence[Value | None]) -> list[str]:
        """Those of a shape with these arguments. None stands for any."""
        moves, step = self.by_verb.get(shape.name, {}), self._step
        numbers = {place: n for place, n in enumerate(given) if n is not None and shape.slots[place].numeric}
        for place, value in enumerate(given):
            if value is not None and place not in numbers:
                moves = {move: own for move, own in moves.items() if len(own) > place and own[place] == value}
        if numbers:
            # The examples have the least numbers, and stand for all.
            filled = [tuple(numbers.get(place, each) for place, each in enumerate(own)) for own in moves.values()]
            named = {compose(shape.name, own): own for own in filled}
            moves = {move: own for move, own in named.items() if step.template(move)[0] in step.moves}
        for place, slot in enumerate(shape.slots):
            if slot.numeric and given[place] is None:
                moves = self._with_next_numbers(shape, moves, place)
        return list(islice((move for move, own in moves.items() if shape.fits(own)), _MOST))

    def _with_next_numbers(self, shape: Shape, moves: _Moves, place: int) -> _Moves:
        """A number that was not said is a choice to offer, and the example's least is only one."""
        found, step = dict(moves), self._step
        for own, more in product(moves.values(), range(1, _NUMBERS_OFFERED)):
            if place < len(own) and isinstance(number := own[place], int):
                other = (*own[:place], number + more, *own[place + 1 :])
                if step.template(move := compose(shape.name, other))[0] in step.templates:
                    found[move] = other
        return found
