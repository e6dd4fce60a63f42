"""Says what each line of a plan needs besides the will of the power whose plan it is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from casus.analysis.witnesses import Accept, Play
from casus.notation.lines import Dice, Move, Report
from casus.notation.writer import Writer
from casus.planning import PlanStep
from casus.referee import verdicts, worlds
from casus.referee.play import Played, play
from casus.referee.position import Position
from casus.referee.verdicts import Verdict
from casus.terms import Value, arguments_of, name_of


def played_from(position: Position, lines: Sequence[Play]) -> Iterator[Played]:
    for line in lines:
        played = play(position, *line)
        position = played.after
        yield played


def without_needless_dice(start: Position, lines: Sequence[Play], accept: Accept) -> list[Play]:
    """A die on which nothing hangs is left to the table."""
    kept = list(lines)
    game = list(played_from(start, kept))
    for index in reversed(range(len(kept))):
        if kept[index].dice:
            trial = [kept[index]._replace(dice=Dice()), *kept[index + 1 :]]
            rest = list(played_from(game[index].before, trial))
            if _verdicts(rest) == _verdicts(game[index:]) and accept(rest[-1].after):
                kept[index:], game[index:] = trial, rest
    return kept


def _verdicts(game: Sequence[Played]) -> list[tuple[Verdict, list[str], int]]:
    return [(played.verdict, played.hinges, played.surplus) for played in game]


def described(start: Position, lines: Sequence[Play], named: Sequence[Value], writer: Writer) -> list[PlanStep]:
    """The plan is that of the first of `named` to be an actor of some move, or else of whoever first moves freely."""
    game = list(played_from(start, lines))
    choosers = list(map(_chooser, game))
    actors = {arguments_of(move)[0] for move in start.rulebook.step.moves}
    owner = next((name for name in (*named, *choosers) if name in actors), None)
    return [_step(played, None if by == owner else by, writer) for played, by in zip(game, choosers, strict=True)]


def _chooser(played: Played) -> Value | None:
    """The actor of a move, unless it is the only way to meet a duty."""
    if not isinstance(played.event, Move):
        return None
    view, move = played.before.view(), played.event.term
    for rows in view.circuit.table("duty").values():
        ways = {way for way, _, owed in rows if view.holds(owed) is True and verdicts.conditions(view, way)[1]}
        if ways == {move}:
            return None
    return arguments_of(move)[0]


def _step(played: Played, other: Value | None, writer: Writer) -> PlanStep:
    event, die, board = played.event, bool(played.dice), isinstance(played.event, Report)
    if isinstance(event, Move):
        legal = verdicts.conditions(played.before.view(), event.term)[0]
        die |= worlds.turns_on(legal, worlds.DIE)
        board = [name_of(event.term)] in played.before.vocabulary.facts("on_board")
        board |= worlds.turns_on(legal, worlds.BOARD)
    needs = [f"the consent of {writer.label(other)}"] if other else []
    needs += ["this roll" if played.dice else "an open die to have fallen well"] * die + [
        "the board to show it"
    ] * board
    sentences = [f"Needs {' and '.join(needs)}."] * bool(needs)
    sentences += ["The rules give both answers on it."] * (played.verdict is Verdict.CONFLICT)
    consent = writer.word(other) if other else None
    return PlanStep(writer.line(event, played.dice), consent, die, board, " ".join(sentences))
