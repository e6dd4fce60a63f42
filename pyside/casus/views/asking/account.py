"""How one reading accounts for the words of a question, and whether it would be safe to answer by it."""

from __future__ import annotations

from functools import cached_property

from casus.views.asking import english
from casus.views.asking.english import Mood
from casus.views.asking.glossary import Glossary
from casus.views.asking.headwords import Phrasing, share
from casus.views.asking.question import Question
from casus.views.asking.readings import Reading
from casus.views.asking.utterance import Mention

LIKE = 0.7
"""A word that fits less well than this fits loosely."""
_HALF = 0.5


class Account:
    def __init__(self, glossary: Glossary, said: Question, reading: Reading) -> None:
        self._glossary, self._said, self.reading = glossary, said, reading
        self.headword = headword = reading.headword
        self.kind = "move" if headword.shape.kind == "move" else "key"
        self.given = [mention for mention in reading.cast if mention]
        self.taken = {place for mention in self.given for place in mention.places}
        self.had: Phrasing = {}
        """The subject's stems that the question has, each with how surely."""
        self.told: dict[int, float] = {}
        """The places of the words that give them."""
        self._match_words()
        self.value = self._named_value()
        accounted = self.taken.union(self.told, self.value.places if self.value else ())
        names = {each.value for each in self.given if isinstance(each.value, str) and all(reading.cast)}
        accounted.update(place for each in said.mentions if each.value in names for place in each.places)
        # `Site` in `site 3` only says what the argument is.
        accounted.update(place for place, stem in enumerate(said.stems) if stem in headword.sorts and self.given)
        self.accounted = accounted - said.remarked
        self.left = sorted(said.weighty - accounted)
        """The places of the words that the reading does not account for."""
        self.own = {place for place, weight in self.told.items() if weight == 1} & said.weighty
        """The places of the words that the subject has as they are."""
        loose = {place for place, weight in self.told.items() if weight < LIKE} - self.taken
        self.sure = (accounted - loose) & (said.weighty | (said.remarked - said.idle))
        """The places of the words that it accounts for by more than a loose likeness."""
        self.unsaid = headword.name_parts - {*self.had, *said.stems}
        """The parts of its name that the question lacks."""
        titles = [list(title) for title in headword.titles if len(title) > 1 and title.keys() <= self.had.keys()]
        runs = ((title, range(at, at + len(title))) for title in titles for at in range(len(said.stems)))
        self.title = {place for title, run in runs if said.stems[run.start : run.stop] == title for place in run}
        """The places where the question has one of its longer titles word for word."""

    def _match_words(self) -> None:
        headword, said = self.headword, self._said
        # A thing's name may be one of the subject's own words as well: `air` in `air missions of an air action`.
        players = {place for each in self.given if self._glossary.is_player(each.value) for place in each.places}
        found = [
            (sense.places, sense.stems, sense.weight)
            for sense in said.senses
            if sense.stems <= headword.stems and (players if sense.weight == 1 else self.taken).isdisjoint(sense.places)
        ]
        choices = [slot for slot in headword.shape.slots[1:] if self.kind == "move" and len(slot.members) > 1]
        found += (
            (each.places, headword.names[each.value], 1)
            for each in said.mentions
            if each.value in headword.names and self.taken.isdisjoint(each.places)
            if not any(slot.holds(each.value) for slot in choices)
        )
        for places, stems, weight in found:
            self.told |= {place: max(weight, self.told.get(place, 0)) for place in places}
            self.had |= {stem: max(weight, self.had.get(stem, 0)) for stem in stems}

    def _named_value(self) -> Mention | None:
        """`Does A hold B?` asks for the holder of B, and names one."""
        said, values = self._said, self.headword.shape.values
        if self.kind == "move" or said.mood not in (Mood.YES_OR_NO, Mood.BARE, Mood.LEAVE):
            return None
        spare = [each for each in said.mentions if self.taken.isdisjoint(each.places) and values.holds(each.value)]
        spare = [each for each in spare if not each.places <= self.told.keys() | said.remarked]
        spare = [each for each in spare if said.mood is Mood.YES_OR_NO or not isinstance(each.value, int)]
        return max(spare, key=lambda mention: len(mention.places), default=None)

    def is_backwards(self) -> bool:
        """In `Who holds {1}` the argument is the verb's object. `What does A hold?` has A as its subject."""
        words, first = self._said.words, min(self.taken, default=None)
        if self.headword.words[0] != "who" or first is None or words[-1] in english.PREPOSITIONS:
            return False
        if self.value:
            return first < self._said.lead < min(self.value.places) and not self.value.preposition
        return any(word in ("do", "does", "did") for word in words[:first])

    def is_special_case_of(self, other: Account) -> bool:
        """Whether its name is the other's and a word more, which the question lacks: `land-again` beside `land`."""
        plainer = other.headword.name_parts < self.headword.name_parts and other.unsaid < self.unsaid
        plainer &= share(self.headword.sentence, self.had) < 1
        return (
            plainer
            and self.sure <= other.sure
            and self.told.keys() <= other.told.keys()
            and len(other.reading.subjects) == 1
        )

    def gives_way_to(self, other: Account) -> bool:
        """To the plainer subject with the same arguments, or to the move that it only says may be made."""
        if other.kind == "move" and self._said.may_mean_a_move and "leave" in self.headword.traits:
            twins = (
                self.headword.name_parts - set(self._glossary.names.stems(["may", "can"])) == other.headword.name_parts
            )
            certain = other.reading.known and len(other.reading.subjects) == 1 and not other.is_a_guess
            return twins and certain and self.taken <= other.taken
        return self.is_special_case_of(other) and other.reading.cast == self.reading.cast

    @cached_property
    def is_a_guess(self) -> bool:
        """Whether the question may well have another verb or actor, or ask for another thing."""
        return self._is_a_guessed_move() if self.kind == "move" else self._is_a_guessed_key()

    def _is_a_guessed_key(self) -> bool:
        said, headword = self._said, self.headword
        is_flag = "a flag" in headword.traits
        ill_suited = said.form == "outcome" if is_flag else said.mood is Mood.LEAVE and not headword.is_modal
        nouns = {*list(headword.sentence)[:1]}.union(*headword.titles)
        unnamed = nouns.isdisjoint(self.had) and share(headword.sentence, self.had) < _HALF
        return ill_suited or (not self.value and (unnamed or (bool(self.left) and not self.own)))

    def _is_a_guessed_move(self) -> bool:
        said, (actor, *objects), verbs = self._said, self.reading.cast, self.headword.verbs
        slots = self.headword.shape.slots[1:]
        if said.wants_a_value:
            return True
        if not actor and not said.has_speaker:
            another_acts = said.doer is not None and all(each.value != said.doer for each in self.given)
            if another_acts or (said.lead in self.left and said.words[0] in english.MODALS):
                return True
        if self.left and not all(each or len(slot.members) == 1 for each, slot in zip(objects, slots, strict=True)):
            return True
        # In `Can A attack?` the name is no object.
        is_active = (
            said.mood is Mood.LEAVE and not said.is_passive and not verbs.isdisjoint(said.stems[said.lead :][:1])
        )
        if is_active and not actor and any(max(each.places) < said.lead for each in self.given):
            return True
        # `Attack the fleet of A` is not the move for which `attack A` loosely stands.
        owners = [max(each.places) for each in objects if each and self._glossary.is_player(each.value)]
        if not self.own and any(place + 1 in self.left for place in owners):
            return True
        if said.lead in self.left and said.stems[said.lead] in self._glossary.verbs:
            return True
        leading = [each for each in said.senses if said.lead in each.places and each.weight > LIKE]
        other_verb = said.lead in self.left or any(each.stems & self._glossary.verbs for each in leading)
        spoken = (each for each in said.senses if each.places.isdisjoint(said.remarked))
        has_its_own = any(each.stems & verbs and each.stems <= self.had.keys() for each in spoken)
        return other_verb and not has_its_own
