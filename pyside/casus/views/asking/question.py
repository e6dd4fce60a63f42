"""The grammar of a question, roughly: its verb, who acts, and what kind of answer it wants."""

from __future__ import annotations

import re
from collections.abc import Iterator

from casus.base.terms import Value
from casus.base.text import fold
from casus.views.asking import english
from casus.views.asking.english import Mood
from casus.views.asking.glossary import Glossary
from casus.views.asking.utterance import Mention, Utterance


class Question(Utterance):
    def __init__(self, glossary: Glossary, text: str, now: Value | None) -> None:
        super().__init__(glossary, text, now)
        words = self.words
        self._capitalised = {fold(word) for word in re.findall(r"(?<=[a-z] )[A-Z][a-z]+", text)}
        self.hints = list(self._hints())
        takes = glossary.names.arguments
        taken = [each for each in self.mentions if isinstance(each.value, int) or each.value in takes]
        named = {place for each in taken for place in each.places}
        named -= {place for place in named if self.stems[place] in glossary.verbs and self.mood is not Mood.NUMBER}
        named |= self._epithet()
        plain = (place for place in sorted(self.weighty | self.light) if place not in named)
        self.lead = next((p for p in plain if not self.is_force(p) and not english.is_adverb(words[p])), len(words))
        """The place of the first word that is no name: mostly the verb, or the thing asked for."""
        powers = (each for each in self.mentions if glossary.is_player(each.value) and each.places <= self.weighty)
        self.doer = next((each.value for each in powers if max(each.places) < self.lead), None)
        """The first power that is named before it."""
        self.form = self._form(text.rstrip().endswith("?"))
        self.is_modal = not english.MODALS.isdisjoint(words) or self.mood is Mood.LEAVE
        self.has_speaker = not {"i", "we"}.isdisjoint(words)
        self.is_passive = words[self.lead - 1 : self.lead] in (["be"], ["been"])
        self.is_passive &= "".join(words[self.lead : self.lead + 1]).endswith(("ed", "en", "aid"))
        self.wants_a_value = self.form in ("has", "number", "person", "place", "thing", "description", "denial")
        self.may_mean_a_move = self.mood in (Mood.LEAVE, Mood.OUTCOME, Mood.BARE)

    def _hints(self) -> Iterator[Mention]:
        """A word that is no name may be short for the few longer names that have it."""
        named = {place for each in self.mentions for place in each.places}
        for place in sorted(self.weighty - named):
            for name in self._glossary.names.names_with(self.stems[place]):
                yield Mention(frozenset({place}), name, self.preposition_before(place), is_partial=True)

    def _epithet(self) -> set[int]:
        """The place of a word such as `neutral` in `May neutral A attack?`"""
        first = min(self.weighty | self.light, default=0)
        before_a_power = any(min(m.places) == first + 1 and self._glossary.is_player(m.value) for m in self.mentions)
        follows = self.mood is Mood.LEAVE and first and set(self.words[1:first]) <= {"the", "a", "an"}
        return {first} if before_a_power and follows and self.stems[first] not in self._glossary.verbs else set()

    def _form(self, is_asked: bool) -> str:
        """The mood, told more finely."""
        opener, lead = self.words[:1], self.words[self.lead : self.lead + 1]
        if self.mood is Mood.YES_OR_NO:
            return "does" if opener[0] in ("do", "does", "will") else "is" if opener[0] in ("is", "are") else "has"
        if self.mood is Mood.THING and opener in (["how"], ["why"]):
            return "how"
        if self.mood is Mood.OUTCOME and self.words[2:3] == ["to"]:
            return "fate"
        if self.mood is Mood.LEAVE and opener[0] in ("when", "how", "where", "what", "who", "which"):
            return "leave on terms"
        if self.mood is not Mood.BARE:
            return self.mood.name.lower()
        actor = self.doer is not None
        if "not" in self.words[: self.lead] and actor:
            return "denial"
        if {"is", "are"}.intersection(self.words[: self.lead]) and not "".join(lead).endswith("ing"):
            return "description"
        acts = ("".join(lead).endswith(("s", "ing")) and self.lead + 1 < len(self.words)) or any(
            self.lead in each.places and each.stems & self._glossary.verbs for each in self.senses
        )
        past = [place for place, word in enumerate(self.words) if english.PAST.fullmatch(word)]
        since = not {"yet", "already", "ever"}.isdisjoint(self.words) or (is_asked and "has" in self.words)
        if past and (since or (is_asked and past[-1] in (self.lead, len(self.words) - 1))):
            return "has"
        if not english.QUANTITIES.isdisjoint(self.words[self.lead : self.lead + 2]) and (not actor or not acts):
            return "number"
        if acts and (actor or (self.lead == 0 and len(self.words) > 2)):
            return "statement"
        return "query" if is_asked else "phrase"

    def changes_the_question(self, place: int) -> bool:
        """Whether a reading that passed over this word would answer for another time or thing, or the opposite."""
        word, before = self.words[place], self.words[place - 1]
        after = "".join(self.words[place + 1 : place + 2])
        alone = (place + 1 not in self.weighty or after in english.SPANS) and (word, after) != ("next", "to")
        names = [each for each in self.mentions if place == min(each.places)]
        listed = any(self.words[max(each.places) + 1 :][:1] in (["and"], ["or"]) for each in names)
        powers = [each for each in names if self._glossary.is_player(each.value)]
        return (
            self.is_a_date(place)
            or (word in english.OTHER_TIMES and alone)
            or (word in self._capitalised and self._glossary.names.is_foreign(word))
            or (listed and place > self.lead)
            or (bool(names) and before in ("and", "or", "without", "unless"))
            or (self.may_mean_a_move and place <= self.lead and word in english.NEGATIONS | english.REVERSING)
            or (self.may_mean_a_move and any(each.preposition == "for" for each in powers))
        )
