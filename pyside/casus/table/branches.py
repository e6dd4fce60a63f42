"""The ways in which the dice of a line can fall, with rolls that come to the same taken together."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress
from fractions import Fraction
from math import prod

from casus.base.errors import InputError
from casus.base.text import quoted
from casus.notation.lines import Choice, Clock, Dice, Line, Move, Report
from casus.referee import diagrams
from casus.referee.diagrams import Condition
from casus.referee.events import Happening
from casus.referee.identity import position_key
from casus.referee.position import Position
from casus.table.live_game import LiveGame
from casus.table.record import play_line

MOST_BRANCHES = 1_000
_Faces = tuple[int, ...]
_Way = tuple[Fraction, dict[str, int]]
"""A chance, and a face for each die."""


def outcomes(start: LiveGame, text: str) -> list[tuple[Fraction, LiveGame]]:
    """The game after the line, for each position that its dice can lead to, with the chance of it."""
    parsed = start.parse(text)
    if not (parsed and parsed.events and isinstance(parsed.events[0], Move | Clock | Report | Choice)):
        raise InputError(f"{quoted(text)} is not a move, a clock line or a report.")
    parsed, first = parsed._replace(dice=parsed.dice._replace(roll=False)), start.copy()
    results = first.play(parsed)
    if parsed.dice.outcome or results[-1].after.open_dice == start.position.open_dice:
        return [(Fraction(1), first)]
    found: dict[Hashable, tuple[Fraction, LiveGame]] = {}
    for chance, faces in rolls(start.position, parsed):
        game = start.copy()
        game.play(parsed._replace(dice=Dice(faces)))
        so_far, game = found.get(key := position_key(game.position), (Fraction(0), game))
        found[key] = so_far + chance, game
    return list(found.values())


def rolls(position: Position, line: Line) -> list[tuple[Fraction, _Faces]]:
    """Each chance, with faces that stand for it. Those that the line gives already come first in each."""
    found: list[tuple[Fraction, _Faces]] = []
    waiting = [(Fraction(1), line.dice.faces)]
    while waiting:
        chance, faces = waiting.pop()
        rolling = _rolling(position, _happenings(position, line, faces))
        if not rolling:
            found.append((chance, faces))
            continue
        _check(len(found) + len(waiting) + prod(len(ways) for _, ways in rolling))
        place, ways = rolling[0]
        waiting += ((chance * share, _needed(position, line, faces, place, thrown)) for share, thrown in ways[::-1])
    return found


def _rolling(position: Position, happenings: list[Happening]) -> list[tuple[int, list[_Way]]]:
    """The place of each certain happening that leaves dice open, and the ways in which they can fall."""
    found, number = [], position.open_dice + 1
    for place, happening in enumerate(happenings):
        if dice := [die for die, face in happening.dice if face is None]:
            if happening.is_certain:
                found.append((place, _ways(position, happening, dict(enumerate(dice, number)))))
            number += len(dice)
    return found


def _check(branches: int) -> None:
    if branches > MOST_BRANCHES:
        raise InputError(
            f"The dice of this line can fall in more than {MOST_BRANCHES:,} ways that matter. "
            "Give its first dice, play it in shorter steps, or ask for the odds of one key."
        )


def _happenings(position: Position, line: Line, faces: _Faces) -> list[Happening]:
    results = play_line(position, line._replace(dice=Dice(faces)))
    return [happening for played in results for happening in played.happenings]


def _ways(position: Position, happening: Happening, dice: dict[int, str]) -> list[_Way]:
    """The chance of each set of values that these open dice can write, with the first faces that do."""
    written = [when for write in happening.writes if isinstance(write.after, dict) for when in write.after.values()]
    # A key that has become unknown no longer shows which faces it turned on, so each face then counts.
    apart = [
        when
        for number, die in dice.items()
        if happening.hinges
        for when in diagrams.spread_of(_variable(number, position.vocabulary.dice[die])).values()
    ]
    ways: dict[tuple[Condition, ...], _Way] = {(*written, *apart): (Fraction(1), {})}
    # The newest die is on top of each diagram.
    for number, die in reversed(dice.items()):
        sides, before, ways = position.vocabulary.dice[die], ways, {}
        for conditions, (chance, thrown) in before.items():
            for face in range(1, sides + 1):
                left = tuple(_given(when, number, face) for when in conditions)
                so_far, first = ways.get(left, (Fraction(0), {die: face} | thrown))
                ways[left] = so_far + chance / sides, first
            _check(len(ways))
    return list(ways.values())


def _variable(number: int, sides: int) -> diagrams.Variable:
    return diagrams.variable(diagrams.DIE, str(number), tuple(range(1, sides + 1)))


def _given(condition: Condition, number: int, face: int) -> Condition:
    if isinstance(condition, bool) or condition.variable.kind != diagrams.DIE:
        return condition
    return condition.kids[face - 1] if condition.variable.subject == str(number) else condition


def _needed(position: Position, line: Line, faces: _Faces, place: int, thrown: dict[str, int]) -> _Faces:
    """The faces so far, and those of the thrown dice that are called for: one die may decide whether another is."""
    whole = (*faces, *thrown.values())
    with suppress(InputError):
        if len(thrown) == 1 or thrown.items() <= {*_happenings(position, line, whole)[place].dice}:
            return whole
    while dice := [die for die, face in _happenings(position, line, faces)[place].dice if face is None]:
        faces += (thrown[dice[0]],)
    return faces
