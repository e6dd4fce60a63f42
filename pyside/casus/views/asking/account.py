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
_UNSUITED = {
    "number": {"a flag", "leave", "a person", "a place", "a state"},
    "time": {"a flag", "leave", "a person", "a place", "a state"},
    "person": {"a flag", "leave", "a number", "a time", "a place"},
    "thing": {"a flag", "leave"},
    "outcome": {"a flag"},
}
"""By the form of a question: the kinds of key that cannot answer it."""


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
        # `Is A red or blue?` names the values to choose from.
        options = [each for each in said.mentions if headword.shape.values.holds(each.value) and "or" in said.words]
        accounted.update(place for each in options for place in each.places if self.kind == "key" and len(options) > 1)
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

    def _is_special_case_of(self, other: Account) -> bool:
        """Whether its name is the other's and a word more, which the question lacks: `land-again` beside `land`."""
        plainer = other.headword.name_parts < self.headword.name_parts and other.unsaid < self.unsaid
        plainer &= share(self.headword.sentence, self.had) < 1
        covered = self.sure <= other.sure and self.told.keys() <= other.told.keys()
        return plainer and covered and len(other.reading.subjects) == 1

    def passes_over_a_slip_for(self, other: Account) -> bool:
        """Whether a word that it leaves may be a misspelt word of a reading that is otherwise as good."""
        resembles, words = self._glossary.slips.resembles, self._said.words
        lacking = (word for word in other.headword.words if word not in self.headword.words)
        return self.sure <= other.sure and any(resembles(words[at], word) for word in lacking for at in self.left)

    def is_contested_by(self, other: Account) -> bool:
        """Whether the other has a word that this passes over. A reading stands by a verb that only it has."""
        said = self._said
        by_its_verb = (self.kind == "move" or said.form == "has") and said.lead in self.own - other.own
        if by_its_verb or all(said.words[place] in english.PHASES for place in other.sure.intersection(self.left)):
            return False
        return (
            other.reading.known and len(other.reading.subjects) == 1 and (other.kind == "key" or not other.is_a_guess)
        )

    def gives_way_to(self, other: Account) -> bool:
        """To the plainer subject with the same arguments, or to the move that it only says may be made."""
        if other.kind == "move" and self._said.may_mean_a_move and "leave" in self.headword.traits:
            deed = self.headword.name_parts - set(self._glossary.names.stems(["may", "can"]))
            certain = other.reading.known and len(other.reading.subjects) == 1 and not other.is_a_guess
            return deed == other.headword.name_parts and certain and self.taken <= other.taken
        return self._is_special_case_of(other) and other.reading.cast == self.reading.cast

    @cached_property
    def is_a_guess(self) -> bool:
        """Whether the question may well have another verb or actor, or ask for another thing."""
        if any(map(self._is_another_number, self.given)):
            return True
        return self._is_a_guessed_move() if self.kind == "move" else self._is_a_guessed_key()

    def _is_another_number(self, mention: Mention) -> bool:
        """In `over 3`, and in `for 3 gold` where no gold is spoken of, the argument is not 3."""
        said, after = self._said, max(mention.places) + 1
        is_a_price = mention.preposition == "for" and after in self.left
        before = said.words[: min(mention.places)][-1:]
        return isinstance(mention.value, int) and (is_a_price or not english.BEYOND.isdisjoint(before))

    def _is_a_guessed_key(self) -> bool:
        said, headword = self._said, self.headword
        # `Can A and B trade?` may ask for the flag `A and B trade`, but not for `A has traded`.
        is_habit = "a flag" in headword.traits and {"is", "has"}.isdisjoint(headword.words)
        ill_suited = said.mood is Mood.LEAVE and not headword.is_modal and not is_habit
        # `How many ships can A build?` does not ask how many it has.
        has_a_verb_left = any(said.stems[place] in self._glossary.verbs for place in self.left)
        ill_suited |= said.is_modal and not headword.is_modal and has_a_verb_left
        ill_suited |= _UNSUITED.get(said.form, set()).issuperset(headword.traits)
        nouns = {*list(headword.sentence)[:1]}.union(*headword.titles)
        unnamed = nouns.isdisjoint(self.had) and share(headword.sentence, self.had) < _HALF
        return ill_suited or (not self.value and (unnamed or (bool(self.left) and not self.own)))

    def _is_a_guessed_move(self) -> bool:
        said, (actor, *objects), verbs = self._said, self.reading.cast, self.headword.verbs
        slots = self.headword.shape.slots[1:]
        counts = "how many" in said.sentence or any(said.words[place] in english.QUANTITIES for place in self.left)
        # `A attacked B` may report the move, or ask whether it was made.
        is_past = said.mood is Mood.BARE and english.PAST.fullmatch("".join(said.words[said.lead :][:1]))
        if said.wants_a_value or counts or is_past:
            return True
        if not actor and not said.has_speaker:
            another_acts = said.doer is not None and all(each.value != said.doer for each in self.given)
            if another_acts or (said.lead in self.left and said.words[0] in english.MODALS):
                return True
        if self.left and not all(each or len(slot.members) == 1 for each, slot in zip(objects, slots, strict=True)):
            return True
        # In `Can A attack?` the name is no object.
        is_active = said.mood is Mood.LEAVE and not said.is_passive and verbs.intersection(said.stems[said.lead :][:1])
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
