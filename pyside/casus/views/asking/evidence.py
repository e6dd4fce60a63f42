"""What speaks for and against each reading of a question. Every sign has a name, by which it finds its weight."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, pairwise
from math import log

from casus.base.terms import arguments_of
from casus.views.asking import english
from casus.views.asking.account import LIKE, Account
from casus.views.asking.glossary import Glossary
from casus.views.asking.headwords import share
from casus.views.asking.question import Question
from casus.views.asking.utterance import Mention
from casus.views.cross_reference import Subject

Signs = dict[str, float]
OPENNESS = {
    f"{kind} {sign}" for kind in ("move", "key") for sign in ("left open", "ways to fill it", "argument unsaid")
}
"""The signs that a reading leaves an argument open."""
_DIRECTIONS = ("from", "to", "by", "against")


class Evidence:
    def __init__(self, glossary: Glossary, said: Question, account: Account, rivals: Sequence[Account]) -> None:
        self._glossary, self._said, self._account = glossary, said, account
        self._reading, self._headword, self._kind = account.reading, account.headword, account.kind
        self._signs: Signs = defaultdict(float)
        found = self._of_kind(), self._of_words(), self._of_arguments(), self._of_leftovers(), self._of_rivals(rivals)
        for name, amount in chain(*found):
            if amount:
                self._signs[name] += amount

    def signs(self, subject: Subject) -> Signs:
        """A word that is left over counts less against a subject whose own clauses have it."""
        said, signs = self._said, defaultdict(float, self._signs)
        context = self._glossary.contexts.of(subject)
        signs[f"{self._kind} has its own clauses"] += context.is_own or self._headword.shape.kind == "board"
        for place in self._account.left:
            names = {each.value for each in said.mentions if place in each.places}
            if names & context.names or names.intersection(arguments_of(subject.term)):
                signs[f"{self._kind} left: a name in its clauses"] += 1
            elif not names and any(each.stems <= context.stems for each in said.senses if place in each.places):
                signs[f"{self._kind} left: a word in its clauses"] += 1
        signs["remark in its clauses"] += any(said.stems[place] in context.stems for place in said.remarked - said.idle)
        return signs

    def _of_rivals(self, rivals: Sequence[Account]) -> Iterator[tuple[str, float]]:
        """Whether another reading accounts for more of the words, or for them better."""
        own = self._account
        others = [each for each in rivals if len(each.reading.subjects) == 1 and each is not own]
        as_good = [each for each in others if own.sure <= each.sure]
        yield f"{own.kind} outdone", any(own.sure < each.sure for each in as_good)
        moves = (each for each in as_good if each.kind == "move" and each.reading.known)
        yield "leave where a move fits as well", "leave" in own.headword.traits and any(moves)
        led = (each for each in others if each.kind == "move" and each.reading.known and not each.is_a_guess)
        led = (each for each in led if self._said.lead in each.own and not each.headword.verbs.isdisjoint(each.had))
        yield "key where a rival move has the verb", own.kind == "key" and self._said.may_mean_a_move and any(led)
        yield "a rival has its very title", not own.title and any(each.title for each in as_good)
        titles = [each.title for each in others if each.title and own.kind == "key"]
        yield "argument in the title of a rival", any(m.places < title for m in own.given for title in titles)

    def _of_kind(self) -> Iterator[tuple[str, float]]:
        """Whether the subject is of the kind that is asked for."""
        said, headword = self._said, self._headword
        yield self._kind, 1
        yield from ((f"{said.form} asks for {trait}", 1 / len(headword.traits)) for trait in headword.traits)
        yield "modal asked of a key without one", self._kind == "key" and said.is_modal and not headword.is_modal
        yield "modal asked of a key with one", self._kind == "key" and said.is_modal and headword.is_modal
        yield "modal in the key alone", not said.is_modal and "leave" in headword.traits
        yield "key prominence", self._kind == "key" and self._glossary.contexts.prominence(headword.shape.name)
        yield "move that no clause allows", not self._reading.known
        if self._account.value:
            yield f"value named in {said.form}", 1
            is_first = min(self._account.value.places) < min(self._account.taken, default=0)
            yield "value before its argument", said.form == "is" and is_first

    def _of_words(self) -> Iterator[tuple[str, float]]:
        """How much of the subject's name and sentence the question has."""
        said, headword, had, kind = self._said, self._headword, self._account.had, self._kind
        titled, told = max(share(title, had) for title in headword.titles), share(headword.sentence, had)
        yield f"{kind} best share", max(titled, told)
        yield f"{kind} named in full", max(titled, told) > 0.99
        yield f"{kind} has only like words", bool(had) and max(had.values()) < 1
        yield f"{kind} words of its name unsaid", min(len(title) * (1 - share(title, had)) for title in headword.titles)
        for place, weight in self._account.told.items():
            if place not in self._account.taken and place not in said.remarked:
                is_own = weight == 1 and said.stems[place] in headword.stems
                how = "own" if is_own else "like" if weight > LIKE else "loose"
                size = "weighty" if place in said.weighty else "light"
                yield f"{kind} {how} word, {size}", 1
                yield "rarity of own words", self._glossary.rarity({said.stems[place]}) if how == "own" else 0
                yield f"{kind} has the lead word, {how}", place == said.lead
        if kind == "move":
            verbs = [each for each in said.senses if each.stems & headword.verbs and each.stems <= headword.stems]
            yield "verb leads", any(said.lead in each.places for each in verbs)
        else:
            rest = {said.stems[place] for place in said.weighty - self._account.taken}
            yield "the very name of a key", any(title.keys() == rest for title in headword.titles)
        rarest = max(map(self._rarity_unsaid, headword.sentence), default=0)
        yield f"{kind} rare word of its sentence unsaid", (1 - titled) * rarest
        by_an_alias = titled == 1 and share(headword.titles[0], had) < 1
        yield f"{kind} parts of its name unsaid", 0 if by_an_alias else len(self._account.unsaid)
        yield f"{kind} words of its sentence unsaid", log(1 + len(headword.sentence.keys() - had.keys()))
        small = english.IDLE.intersection(headword.words) - {"the", "a", "an", "of"}
        yield "small words shared", len(small.intersection(said.words))
        remarked = said.remarked.intersection(self._account.told) - self._account.taken
        yield f"{kind} words from a remark", sum(self._glossary.rarity({said.stems[place]}) for place in remarked)
        account = self._account
        yield "a title and no more, in its order", bool(account.title) and said.weighty <= account.title | account.taken
        yield "words in its order", len(headword.pairs.intersection(pairwise(said.stems)))
        yield f"{kind} its own names said", len(headword.names.keys() & {each.value for each in said.mentions}) > 0
        lost = [said.words[place] for place in said.light - account.accounted]
        yield "another span", not (english.SPANS.isdisjoint(lost) or english.SPANS.isdisjoint(headword.words))

    def _rarity_unsaid(self, stem: str) -> float:
        return 0 if stem in self._account.had else self._glossary.rarity({stem}) * self._headword.sentence[stem]

    def _of_arguments(self) -> Iterator[tuple[str, float]]:
        said, headword, kind, cast = self._said, self._headword, self._kind, self._reading.cast
        several = len(self._reading.subjects) > 1
        yield f"{kind} left open", several
        yield f"{kind} ways to fill it", log(len(self._reading.subjects)) / 3
        marked = {word for word in headword.prepositions if word in _DIRECTIONS}
        for number, (mention, own) in enumerate(zip(cast, headword.prepositions, strict=True)):
            role = "actor" if kind == "move" and number == 0 else f"{kind} argument"
            if not mention:
                yield f"{role} unsaid", 1
                yield "actor is the speaker", role == "actor" and said.has_speaker
                continue
            yield f"{role} said", 1
            yield f"{role} narrowness", self._glossary.narrowness(headword, mention.value)
            yield f"{role} from a remark", mention.places <= said.remarked
            yield "argument named in part", mention.is_partial
            yield "argument is a light word", mention.places.isdisjoint(said.weighty | said.remarked)
            yield "argument is a word of its own", kind == "key" and mention.places <= self._account.told.keys()
            follower = {headword.followers.get(number, "")} - english.IDLE
            after = (each for each in said.senses if min(each.places) == max(mention.places) + 1)
            yield "number before its unit", isinstance(mention.value, int) and any(s.stems == follower for s in after)
            yield "preposition agrees", bool(own) and mention.preposition == own
            yield "preposition contradicts", mention.preposition in marked - {own}
        yield "arguments out of order", self._out_of_order()
        yield "powers out of order", kind == "key" and self._powers_turned()

    def _of_leftovers(self) -> Iterator[tuple[str, float]]:
        said, kind = self._said, self._kind
        yield f"{kind} accounts for every word", not self._account.left
        yield f"{kind} share of words left", len(self._account.left) / (len(said.weighty) or 1)
        yield f"{kind} is a guess", self._account.is_a_guess
        last = max(self._account.accounted, default=0)
        for place in self._account.left:
            mention = max((m for m in said.mentions if place in m.places), key=lambda m: len(m.places), default=None)
            if mention and place - 1 in mention.places and place - 1 in self._account.left:
                continue
            yield f"{kind} left", 1
            yield f"{kind} left: {self._class_of(place, mention)}", 1
            yield f"{kind} left: the lead word", place == said.lead
            yield f"{kind} left: at the end", place > last
            yield f"{kind} left: after a preposition", said.preposition_before(place) != ""
            yield f"{kind} left: beside another", place - 1 in self._account.left
            yield (
                f"{kind} left: before its own word",
                not mention and said.lead != place and place + 1 in self._account.told.keys() - said.remarked,
            )
            yield "left: what is asked for", place > 0 and said.words[place - 1] in english.ASKING
            if mention:
                yield "left: could be an argument", any(s.holds(mention.value) for s in self._headword.shape.slots[1:])

    def _class_of(self, place: int, mention: Mention | None) -> str:
        word, stem, glossary = self._said.words[place], self._said.stems[place], self._glossary
        if mention:
            named = "a power" if glossary.is_player(mention.value) else "a name"
            return "a number" if isinstance(mention.value, int) else named
        for name, words in english.CLASSES.items():
            if word in words:
                return name
        if english.is_adverb(word):
            return "an adverb"
        if any(s.stems & glossary.verbs and s.weight > LIKE for s in self._said.senses if place in s.places):
            return "another verb"
        return "a word of another title" if stem in glossary.title_stems else "a plain word"

    def _out_of_order(self) -> bool:
        """Whether two arguments that could change places stand otherwise than in the sentence, unmarked."""
        headword, cast, slots = self._headword, self._reading.cast, self._headword.shape.slots
        if headword.shape.name in self._glossary.rulebook.vocabulary.symmetric or "between" in self._said.words:
            return False
        for first, second in combinations(headword.order, 2):
            one, other = cast[first], cast[second]
            if one and other and slots[first].holds(other.value) and slots[second].holds(one.value):
                marked = any(
                    mention.preposition in _DIRECTIONS and mention.preposition == headword.prepositions[place]
                    for place, mention in ((first, one), (second, other))
                )
                marked |= self._kind == "move" and first == 0 and one.preposition == "as"
                apart = (one.places <= self._said.remarked) != (other.places <= self._said.remarked)
                if min(one.places) > min(other.places) and not marked and not apart:
                    return True
        return False

    def _powers_turned(self) -> bool:
        """Whether a key's sentence opens with another power than the question does, of those that both name."""
        headword, given = self._headword, [mention.value for mention in self._account.given]
        own = [name for name in (*headword.opening, *given, *headword.names) if self._glossary.is_player(name)]
        shared = [each.value for each in self._said.mentions if each.value in own]
        return bool(headword.names) and len(set(shared)) > 1 and shared[0] != next(n for n in own if n in shared)


def topic_signs(glossary: Glossary, said: Question) -> Signs:
    """For reading the words as a topic of the rules, and as no one move or key."""
    weighty = [said.stems[place] for place in said.weighty]
    titled = max((sum(stem in title for stem in weighty) for title in glossary.contexts.section_titles), default=0)
    players = [each for each in said.mentions if glossary.is_player(each.value) and each.places & said.weighty]
    return {
        "topic": 1,
        f"{said.form} asks for topic": 1,
        "topic share of a section's title": titled / (len(weighty) or 1),
        "topic names a power": bool(players),
        "topic has a number": any(isinstance(each.value, int) and each.places & said.weighty for each in said.mentions),
        "topic says rules": not english.RULES.isdisjoint(said.words),
    }


def doubt_signs(glossary: Glossary, said: Question) -> Signs:
    """For the words asking nothing that these rules can answer."""
    unknown = sum(said.stems[place] not in glossary.contexts.all_stems for place in said.weighty)
    return {
        f"{said.form} is in doubt": 1,
        "doubt: asks for advice": not english.ADVICE.isdisjoint(said.words),
        "doubt: share of unknown words": unknown / (len(said.weighty) or 1),
    }
