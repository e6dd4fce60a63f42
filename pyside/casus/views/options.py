"""The moves that are not illegal, grouped for reading."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from casus.base.optional import only_if
from casus.base.terms import arguments_of
from casus.packs.rulebook import Rulebook
from casus.packs.sources import KERNEL
from casus.referee.answers import LineAnswer, Need, Reason
from casus.referee.evaluator import Evaluator
from casus.referee.explanations import Explainer
from casus.referee.verdicts import Verdict, clauses_granting
from casus.referee.waiting import options_apart, waiting
from casus.table.live_game import LiveGame
from casus.views import folding

MORE = " and more"
_MOST_UNFOLDED = 3
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class OptionLine(NamedTuple):
    """One move, or several of one actor, verb and verdict."""

    text: str
    """The move, or the moves folded: `germany declare-war belgium | denmark`."""
    actor: str
    head: str
    """The actor and the verb."""
    choices: list[str]
    verdict: Verdict
    description: str
    """The pack's sentence for the move; empty where there are several."""
    clauses: list[str]
    answers: list[LineAnswer]
    more: str = ""
    """The end of `text`, which says that larger numbers are left out."""


class OptionGroup(NamedTuple):
    kind: str
    """owed, topic or ordinary."""
    title: str
    lines: list[OptionLine]


class Awaited(NamedTuple):
    """The triggers that wait for a report and could open or close a move, and the reports."""

    reasons: list[Reason]
    needs: list[Need]


def awaited(game: LiveGame) -> Awaited:
    triggers, explainer = waiting(game.position, None, options_apart), Explainer(game.position, game.writer)
    facts = dict.fromkeys(key for each in triggers for key in each.facts)
    return Awaited(explainer.awaited(triggers), list(map(explainer.need, facts)))


def options_document(game: LiveGame, power: str | None) -> dict[str, Any]:
    return {"options": game.options(power), **awaited(game)._asdict()}


def grouped_options(game: LiveGame, power: str | None = None) -> list[OptionGroup]:
    """What is owed, then what the house rules offer by topic, then the moves of the game that they build on."""
    return groups_of(game, game.options(power))


def groups_of(game: LiveGame, options: list[LineAnswer]) -> list[OptionGroup]:
    rulebook, writer = game.rulebook, game.writer
    answers = {answer.event[0]: answer for answer in options}
    granting = granting_clauses(list(answers), game.position.evaluator())
    base = _base_pack(rulebook)
    own = {move: [c for c in clauses if rulebook.clauses[c].pack != base] for move, clauses in granting.items()}

    duties = {move for move, answer in answers.items() if answer.must and move in rulebook.step.table("duty")}

    def lines(moves: list[str], ordinary: bool = False) -> Iterator[OptionLine]:
        for family in folding.families(moves, lambda move: (answers[move].verdict, *own[move])):
            together = ordinary or len(family) > _MOST_UNFOLDED or len(folding.choices(family, writer)) < len(family)
            # Several duties on one line would read as a choice between them.
            together = together and not all(move in duties for move in family)
            for part in [family] if together else [[move] for move in family]:
                more = _left_out(game, [answers[move] for move in part])
                yield OptionLine(
                    folding.folded(part, writer) + more,
                    writer.word(arguments_of(part[0])[0]),
                    folding.head(part[0], writer),
                    folding.choices(part, writer),
                    answers[part[0]].verdict,
                    writer.describe_move(part[0]) if len(part) == 1 else "",
                    own[part[0]] or list(dict.fromkeys(clause for move in part for clause in granting[move])),
                    [answers[move] for move in part],
                    more,
                )

    moves = sorted(answers)
    free = [move for move in moves if not answers[move].must]
    topics: dict[str, list[str]] = {title: [] for pack in rulebook.packs for title in pack.sections.values()}
    for move in free:
        if own[move]:
            topics.setdefault(rulebook.section_title(rulebook.clauses[own[move][0]]), []).append(move)
    ordinary = sorted(lines([move for move in free if not own[move]], ordinary=True), key=lambda line: line.head)
    groups = [
        OptionGroup("owed", "Owed now", list(lines([move for move in moves if answers[move].must]))),
        *(OptionGroup("topic", title, list(lines(offered))) for title, offered in topics.items()),
        OptionGroup("ordinary", "Ordinary moves", ordinary),
    ]
    return [group for group in groups if group.lines]


def _left_out(game: LiveGame, answers: list[LineAnswer]) -> str:
    """Says so if a run of numbers was too long to list to its end, and of which of a move's numbers."""
    ends, several = dict[int, int](), False
    for answer in (answer for answer in answers if answer.more):
        numbers = game.position.evaluator().circuit.template(answer.event[0])[1]
        several |= len(numbers) > 1
        for place in answer.going_on:
            ends[place] = min(int(numbers[place]), ends.get(place, int(numbers[place])))
    which = ", ".join(f"the {word} number can be above {ends[at]}" for at, word in enumerate(_ORDINALS) if at in ends)
    return only_if(ends, f"{MORE} ({which})" if several and which else MORE)


def granting_clauses(moves: list[str], evaluator: Evaluator) -> dict[str, list[str]]:
    """For each move, the clauses that oblige or allow it in some world."""
    return {move: clauses_granting(evaluator, move) for move in moves}


def _base_pack(rulebook: Rulebook) -> str:
    """The pack that starts the game, if others build on it."""
    packs = [pack for pack in rulebook.packs if pack.name != KERNEL]
    return packs[0].name if len(packs) > 1 else ""
