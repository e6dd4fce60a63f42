"""The options, dealt out to the powers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from casus.base.terms import arguments_of, split
from casus.referee.answers import LineAnswer
from casus.referee.position import Position
from casus.referee.verdicts import Verdict
from casus.table.live_game import LiveGame
from casus.views import folding
from casus.views.options import OptionGroup, OptionLine, grouped_options
from casus.views.reports import refused_by_reports
from casus.web.seats import Seat
from casus.web.words import sentence_start


class Offer(NamedTuple):
    """One move, or a family whose objects are left to choose."""

    text: str
    described: bool
    """Whether the text is the pack's sentence for one move."""
    verdict: str
    actor: str
    moves: list[tuple[str, str]]
    """Each move as it is typed, and what sets it apart from the others."""
    goes_on: bool
    """Whether larger numbers than those listed are open too."""


class Hand(NamedTuple):
    actor: str
    own: bool
    topics: dict[str, list[Offer]]


def deal(game: LiveGame, seat: Seat) -> tuple[list[Offer], list[Hand]]:
    """What is owed, and the other moves of each power. The seat's own come first, then those that have the move."""
    owed: list[Offer] = []
    hands: dict[str, Hand] = {}
    for group, offers in _offers(game, game.position):
        for offer in offers:
            if group.kind == "owed":
                owed.append(offer)
            else:
                hand = hands.setdefault(offer.actor, Hand(offer.actor, seat.plays(offer.actor), {}))
                hand.topics.setdefault(group.title, []).append(offer)
    active = game.position.value("active")
    names = game.rulebook.vocabulary.names
    seated = [actor for _, actor in game.rulebook.vocabulary.facts("seated")]

    def place(hand: Hand) -> tuple[bool, bool, bool, int]:
        own = hand.actor in (seat.powers or ())
        return not own, hand.actor != active, hand.actor not in seated, names.index(hand.actor)

    return owed, sorted(hands.values(), key=place)


@lru_cache(maxsize=4)
def _offers(game: LiveGame, _: Position) -> list[tuple[OptionGroup, list[Offer]]]:
    """Kept for a position, which every seat's page and every question shows again."""
    groups = [*grouped_options(game), OptionGroup("refused", "Refused by a report", list(_refused_lines(game)))]
    return [(group, [_offer(game, line) for line in group.lines]) for group in groups]


def _refused_lines(game: LiveGame) -> Iterator[OptionLine]:
    """A move that a report has shut stays in view, since the report may be wrong or out of date."""
    answers = {_term(answer): answer for answer in refused_by_reports(game)}
    for family in folding.families(sorted(answers), lambda _: None):
        sentence = game.writer.describe_move(family[0]) if len(family) == 1 else ""
        yield OptionLine("", "", "", [], Verdict.ILLEGAL, sentence, [], [answers[move] for move in family])


def _term(answer: LineAnswer) -> str:
    return str(answer.event[0])


def _with_gaps(game: LiveGame, moves: list[str]) -> str:
    """The pack's sentence for a family of moves, with dots for what differs among them."""
    name, first = split(moves[0])
    shapes = [shape for shape in game.rulebook.vocabulary.moves[name] if shape.fits(first) and shape.text]
    if not shapes or len({len(arguments_of(move)) for move in moves}) > 1:
        return f"{game.writer.label(first[0])} {name.replace('_', ' ')}"
    places = zip(*map(arguments_of, moves), strict=True)
    text = game.writer.filled(shapes[-1], [v[0] if len(set(v)) == 1 else '"…"' for v in places])
    return text.rstrip(".").replace(" …", "\N{NO-BREAK SPACE}…")


def _offer(game: LiveGame, line: OptionLine) -> Offer:
    writer, first = game.writer, _term(line.answers[0])
    answers = sorted(line.answers, key=lambda a: [(isinstance(v, str), v) for v in arguments_of(_term(a))])
    objects = [arguments_of(_term(answer)) for answer in answers]
    shared = [len(set(place)) == 1 for place in zip_longest(*objects)]
    labels = [" · ".join(writer.label(v) for v, same in zip(own, shared, strict=False) if not same) for own in objects]
    moves = [(answer.move, label) for answer, label in zip(answers, labels, strict=True)]
    text = line.description or _with_gaps(game, list(map(_term, answers)))
    actor, goes_on = str(arguments_of(first)[0]), bool(line.more)
    return Offer(sentence_start(text), bool(line.description), line.verdict, actor, moves, goes_on)
