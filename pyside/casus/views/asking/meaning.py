"""Decides what a question means: a line, a key or a topic. In doubt it offers choices."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from casus.base.courtesy import give_way
from casus.base.errors import InputError
from casus.base.terms import Value, arguments_of, name_of, split
from casus.base.text import listed, near_misses, quoted, without_cures
from casus.notation.lines import Clock, Move
from casus.referee.values import certain
from casus.table.live_game import LiveGame
from casus.views.asking import english
from casus.views.asking.english import Mood
from casus.views.asking.glossary import glossary_for
from casus.views.asking.printed import printed_sentences
from casus.views.asking.question import Question
from casus.views.asking.ranking import Candidate, as_choices, ranked
from casus.views.asking.search import clause_index
from casus.views.asking.stems import words_in
from casus.views.cross_reference import Subject, cross_reference
from casus.views.moment import clock_lines
from casus.views.options import grouped_options
from casus.views.sentences import describe

LONGEST = 300
_MOST_CHOICES, _MOST_CLAUSES, _MOST_SLIPS = 8, 20, 2
_MOST_ALIKE, _LONGEST_LINE = 3, 5
_LEAD, _WIDE_LEAD = 6, 100
"""An answer is this many times as likely as any other move or key, and as one with a word that it passes over."""
_SURE, _WORTH_OFFERING = 0.8, 0.02
"""The chances that suffice for an answer, and for a choice."""


class Meaning(NamedTuple):
    """A line or a key. With neither, the words are a topic or are in doubt."""

    text: str
    """How the words were read."""
    line: str | None = None
    key: str | None = None
    value: Value | None = None
    """A value of the key that the words name."""
    clauses: Sequence[str] = ()
    choices: Sequence[str] = ()
    """Moves and keys as they are typed, or else examples of what to ask."""
    notes: str = ""
    """The end of `text`: what the reading changed or left out."""


def understand(game: LiveGame, text: str) -> Meaning:
    if not isinstance(text, str):
        raise InputError("Give the question as text.")
    if len(text) > LONGEST:
        return _examples(game, f"That is longer than {LONGEST} characters.")
    if not words_in(text):
        return _examples(game, "Ask about a move, a value or a topic.")
    return _as_written(game, text) or _Reader(game, text).meaning()


def _as_written(game: LiveGame, text: str) -> Meaning | None:
    """A sentence that casus prints, or a line or key in the game file's own notation."""
    text = text.strip().rstrip("?")
    printed = printed_sentences(game.rulebook)
    if found := printed.read(text) or printed.read(text.rpartition(":")[0]):
        subjects = [Subject(shape.kind == "move", term) for shape, term in found]
        return _one(game, subjects[0]) if len(subjects) == 1 else _unsure(game, subjects)
    if english.OPENS_A_QUESTION.match(text):
        return None
    words = words_in(text)
    for line in clock_lines(game.position) if words[:1] in (["go"], ["end"]) else ():
        if [word for word in words_in(describe(game, line)) if word != "the"] == [w for w in words if w != "the"]:
            return Meaning(f"Read as: {describe(game, line)}", game.writer.event(line))
    with contextlib.suppress(InputError), without_cures():
        if (parsed := game.parse(text)) and parsed.events and isinstance(parsed.events[0], Move | Clock):
            return Meaning(f"Read as: {' '.join(describe(game, event) for event in parsed.events)}", text)
    give_way()
    with contextlib.suppress(InputError), without_cures():
        return _one(game, Subject(False, game.reader.key(text)))
    return None


def _one(game: LiveGame, subject: Subject, value: Value | None = None) -> Meaning:
    writer = game.writer
    if subject.is_move:
        return Meaning(f"Read as: {writer.describe_move(subject.term)}", writer.move(subject.term))
    return Meaning(f"Read as: {writer.describe_key(subject.term)}.", key=writer.key(subject.term), value=value)


def _unsure(game: LiveGame, subjects: Iterable[Subject], text: str = "", clauses: Sequence[str] = ()) -> Meaning:
    typed = (game.writer.move(term) if is_move else game.writer.key(term) for is_move, term in subjects)
    choices = list(dict.fromkeys(typed))[:_MOST_CHOICES]
    text = text or ("That can mean several things. Choose one." if len(choices) > 1 else "Do you mean this?")
    return Meaning(text, clauses=clauses, choices=choices)


def _examples(game: LiveGame, lead: str) -> Meaning:
    rulebook, writer = game.rulebook, game.writer
    terms = [answer.event[0] for group in grouped_options(game)[:1] for answer in group.lines[0].answers[:1]]
    moves = [
        " ".join([writer.label(actor), verb.replace("_", " "), *map(writer.label, objects)])
        for verb, (actor, *objects) in map(split, map(str, terms))
    ] or ["we end the turn"]
    keys = [str(key) for _, _, key in rulebook.vocabulary.facts("row") if rulebook.vocabulary.shape_of(str(key))]
    topics = [title for pack in reversed(rulebook.packs) for title in pack.sections.values()]
    asked = [f"Can {moves[0]}?", writer.describe_key([*keys, "turn"][0]), *(f"The rules on: {t}" for t in topics[:1])]
    return Meaning(f"{lead} Try one of these.", choices=asked)


class _Reader:
    def __init__(self, game: LiveGame, text: str) -> None:
        self._game, self._text, self._glossary = game, text, glossary_for(game.rulebook)
        self._said = Question(self._glossary, text, certain(game.position.value("turn")))
        self._ranked = ranked(self._glossary, self._said) if self._said.words else []

    def meaning(self) -> Meaning:
        said = self._said
        if clock := self._literal() if self._is_about_the_clock() else None:
            return clock
        if best := self._settled():
            passed_over = [said.words[place] for place in best.left]
            return self._with_notes(_one(self._game, best.subjects[0], best.value), passed_over)
        return self._literal() or self._in_doubt()

    def _is_about_the_clock(self) -> bool:
        said = self._said
        powers = any(self._glossary.is_player(each.value) for each in said.mentions)
        return not powers and any(said.words[place] in english.SPANS for place in said.weighty)

    def _literal(self) -> Meaning | None:
        """A line of the game file with a question around it. Its move may be one that no clause knows."""
        said = self._said
        asked = said.mood in (Mood.LEAVE, Mood.OUTCOME) and 0 < len(said.weighty) <= _LONGEST_LINE
        literal = _as_written(self._game, said.core) if asked else None
        return self._with_notes(literal) if literal and literal.line else None

    def _settled(self) -> Candidate | None:
        """The one subject that is far likelier than all others together."""
        if not self._ranked or not (best := self._ranked[0][1]).may_answer:
            return None
        alike = [each for each in self._ranked[:_MOST_ALIKE] if self._same_deed(best, each[1])]
        best = min((each for chance, each in alike if chance > self._ranked[0][0] / 2), key=lambda c: c.subjects[0])
        chance = sum(chance for chance, _ in alike)
        rivals = (each for each in self._ranked if each[1].subjects and each not in alike)
        bars = (odds * (_WIDE_LEAD if rival.subjects[0] in best.contested_by else _LEAD) for odds, rival in rivals)
        return best if chance >= max([_SURE, *bars]) else None

    def _same_deed(self, one: Candidate, other: Candidate) -> bool:
        """A move that either of its parties can make, to the same end, needs no actor."""
        if one is other or len(other.subjects) != 1 or not one.subjects[0].is_move:
            return one is other
        game, moves = self._game, (one.subjects[0].term, other.subjects[0].term)
        deeds = {(name_of(m), arguments_of(m)[1:], frozenset(game.rulebook.step.reach(m)[0])) for m in moves}
        if len(deeds) > 1:
            return False
        first, second = (game.can(game.writer.move(move)) for move in moves)
        return (first.verdict, first.effects) == (second.verdict, second.effects)

    def _with_notes(self, meaning: Meaning, passed_over: Sequence[str] = ()) -> Meaning:
        notes = [f"Took {quoted(word)} for {quoted(meant)}." for word, meant in self._said.slips.items()]
        notes += [f"Passed over: {listed(map(quoted, passed_over), 'and')}."] if passed_over else []
        notes += ["The answer is for the game as it is recorded."] if self._said.aside else []
        return meaning._replace(text=" ".join([meaning.text, *notes]), notes=" ".join(notes))

    def _topic(self, loosely: bool) -> Meaning | None:
        index = clause_index(self._game.rulebook)
        clauses = index.search(self._text, loosely=loosely)[:_MOST_CLAUSES]
        said, written = self._said, self._glossary.contexts.written
        rare = (said.words[place] for place in sorted(said.weighty) if said.stems[place] not in written)
        lacking = [word for word in rare if clauses and not index.has(word)]
        but = f" No clause has {listed(map(quoted, lacking))}." if lacking else ""
        return Meaning(f"Read as a topic: {quoted(self._said.core)}.{but}", clauses=clauses) if clauses else None

    def _in_doubt(self) -> Meaning:
        game, said = self._game, self._said
        as_topic = sum(chance for chance, each in self._ranked if each.is_topic)
        readings = [(chance, each) for chance, each in self._ranked if each.subjects]
        offers = as_choices([each for _, each in readings]) if readings else []
        near = [each for chance, each in offers if chance >= offers[0][0] * _WORTH_OFFERING]
        has_every_word = bool(near and said.weighty and not near[0].left)
        near = near if has_every_word or (readings and readings[0][0] >= _WORTH_OFFERING) else []
        is_topic = not near or (as_topic >= readings[0][0] and not (said.form == "leave" and has_every_word))
        topic = self._topic(loosely=is_topic)
        if topic and is_topic:
            return self._respelt(to_one_subject=True) or topic
        if not near:
            return self._respelt() or _examples(game, f"Nothing in these rules fits {quoted(self._text.strip())}.")
        left = [said.words[place] for place in near[0].left]
        text = f"No move or value fits {listed(map(quoted, left), 'and')}. These are the nearest." if left else ""
        return _unsure(game, self._offered(near[:_MOST_CHOICES]), text, topic.clauses if topic else ())

    def _offered(self, near: list[Candidate]) -> Iterator[Subject]:
        """A few subjects of each reading, or more where the readings are few."""
        for rank, candidate in enumerate(near):
            yield from self._at_stake(candidate.subjects)[: 2 if rank else max(3, _MOST_CHOICES + 1 - len(near))]

    def _at_stake(self, subjects: Sequence[Subject]) -> Sequence[Subject]:
        game = self._game
        if len(subjects) < 2:
            return subjects
        if subjects[0].is_move:
            moves = {answer.event[0] for answer in game.options()}
            return sorted(subjects, key=lambda subject: subject.term not in moves)
        is_set = cross_reference(game.rulebook).is_set
        return sorted(subjects, key=lambda subject: not is_set(game.position, subject.term))

    def _respelt(self, to_one_subject: bool = False) -> Meaning | None:
        """A near miss that is more than a slip of the finger is offered, and never taken."""
        said, known = self._said, self._glossary.names.stem
        stems = set(known.values())
        slips = [said.words[place] for place in said.weighty if said.stems[place] not in stems]
        slips = [word for word in slips if word.isalpha() and not clause_index(self._game.rulebook).has(word)]
        like = self._glossary.slips.like
        cures = {word: near[0] for word in slips[:_MOST_SLIPS] if (near := near_misses(word, like(word)))}
        if not cures or len(cures) < len(slips):
            return None
        text = " ".join(cures.get(word, word) for word in said.words)
        other = understand(self._game, text)
        if to_one_subject and not (other.line or other.key):
            return None
        choices = [other.line or other.key or text] if not other.choices else other.choices
        typed, meant = listed(map(quoted, cures), "and"), listed(cures.values(), "and")
        return Meaning(f"{typed} is not a known word. Did you mean {meant}?", choices=choices)
