"""Which moves and keys each clause speaks of, and whether it holds in a position."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from casus.base.terms import Value, arguments_of, holds_formula, name_of
from casus.packs.rulebook import Rulebook
from casus.packs.sources import KERNEL
from casus.referee import values
from casus.referee.position import Position
from casus.referee.repeals import repealed

_WORD = re.compile(r"(?<![A-Za-z0-9])[a-z]\w*")
_CONCLUSION = re.compile(r"\w+\(([a-z]\w*)")
_MOST_LINKS = 3
_ON_MOVES = {"allows": True, "bans": True, "stops": True, "permit": False}
_ON_KEYS = {"agrees": True, "adds": True, "sets": False, "changes": False}
"""The step's tables that cite clauses, and whether a row that holds means that its clause does."""


class Subject(NamedTuple):
    is_move: bool
    term: str


class Standing(NamedTuple):
    word: str
    """repealed, holds now, may hold, has taken effect, not now, on request, or reminder."""
    subjects: list[Subject]
    names: list[str]
    """The keys that it works out only for given arguments, by name."""


class CrossReference:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        vocabulary = rulebook.vocabulary
        declared = {*vocabulary.moves, *vocabulary.keys}
        known = declared | {*vocabulary.names, *rulebook.rulings}
        self.concluded: dict[str, dict[str, None]] = {}
        """By clause: the verbs and key names on which it concludes."""
        self.mentioned: dict[str, set[str]] = {}
        """By clause: the verbs, key names, names and rulings in its rules."""
        for statement in rulebook.program.statements:
            cited = [clause for clause in statement.clauses if clause in rulebook.clauses]
            if cited and statement.pack != KERNEL and statement.head != "overrides":
                words = known.intersection(_WORD.findall(re.sub(r'"[^"]*"', "", statement.text)))
                head = _CONCLUSION.match(statement.text)
                for clause in cited:
                    self.mentioned.setdefault(clause, set()).update(words)
                    if head and head[1] in declared:
                        self.concluded.setdefault(clause, {})[head[1]] = None

    def clauses_about(self, subject: Subject) -> list[str]:
        """The clauses that can allow a move, or give a key its value."""
        step, name = self._rulebook.step, name_of(subject.term)
        tables, term = (("permit",), step.template(subject.term)[0]) if subject.is_move else (_ON_KEYS, subject.term)
        own = [row[-2] for table in tables for row in step.table(table).get(term, ())]
        return list(dict.fromkeys(own)) or [clause for clause, names in self.concluded.items() if name in names]

    def is_set(self, position: Position, key: str) -> bool:
        """Whether a key has other than its fallback, as far as that is known without grounding."""
        shape = position.vocabulary.declared(key)
        cheap = shape.kind != "derived" or key in self._rulebook.step.table("candidate")
        return cheap and values.certain(values.spread(position, key)) not in (None, shape.start)

    def clauses_with(self, word: str) -> list[str]:
        """The clauses whose rules have a verb, key name or ruling."""
        return [clause for clause, words in self.mentioned.items() if word in words]

    def topic_of(self, word: str, pack: str) -> str:
        """The title of the section of a pack that speaks most of a key name or ruling."""
        rulebook = self._rulebook
        clauses = [rulebook.clauses[clause] for clause in self.clauses_with(word)]
        titles = Counter(map(rulebook.section_title, [each for each in clauses if each.pack == pack] or clauses))
        return titles.most_common(1)[0][0] if titles else "Other"

    @cached_property
    def rows(self) -> dict[str, list[tuple[Subject, int | None]]]:
        """By clause: each subject, with the literal under which the clause speaks of it now."""
        found: dict[str, list[tuple[Subject, int | None]]] = {}
        for clause, subject, literal in self._table_rows():
            found.setdefault(clause, []).append((subject, literal))
        return found

    def _table_rows(self) -> Iterator[tuple[str, Subject, int | None]]:
        step, vocabulary = self._rulebook.step, self._rulebook.vocabulary
        for ways in step.table("duty").values():
            yield from ((clause, Subject(True, move), literal) for move, clause, literal in ways)
        for table, speaks in (_ON_MOVES | _ON_KEYS).items():
            for term, rows in step.table(table).items():
                subject = Subject(table in _ON_MOVES, term)
                if term in step.moves if subject.is_move else holds_formula(term) or vocabulary.shape_of(term):
                    yield from ((row[-2], subject, row[-1] if speaks else None) for row in rows)
        for key, (_, clause) in self._rulebook.vocabulary.initial.items():
            yield clause, Subject(False, key), None

    def standing(self, position: Position, clause: str, names: Collection[Value] = ()) -> Standing:
        """Of many subjects it links those that have these names, and of those the ones on which it speaks now."""
        evaluator, every = position.evaluator(), self.rows.get(clause, [])
        rows = [row for row in every if not holds_formula(row[0].term)]
        numbered = dict.fromkeys(subject for subject, _ in every if holds_formula(subject.term))
        # A wider step numbers its literals otherwise.
        usual = evaluator.circuit is self._rulebook.step
        speaking = [(subject, evaluator.holds(literal)) for subject, literal in rows if literal is not None and usual]
        initial = position.vocabulary.initial
        live = {subject: where for subject, where in speaking if where is not False}
        written = [key for key, sources in position.sources.items() if clause in sources]
        written += (s.term for s, _ in rows if s.term not in position.sources and clause in initial.get(s.term, ()))
        subjects = sorted(
            dict.fromkeys(subject for subject, _ in rows),
            key=lambda s: (-len(set(names) & set(arguments_of(s.term))), s not in live and s.term not in written),
        )
        apart = [name for name in self.concluded.get(clause, ()) if self._worked_out_apart(name)]
        apart += (name for is_move, term in numbered if not is_move and (name := name_of(term)) not in apart)
        examples = [Subject(True, self._examples[term]) for _, term in numbered if term in self._examples]
        repeals = [row for own in evaluator.circuit.table("repealed").values() for row in own if row[0] == clause]
        repealing = evaluator.any_row(repeals)
        if clause in repealed(position):
            word = "repealed"
        elif repealing is True or any(where is True for _, where in speaking):
            word = "holds now"
        elif written:
            word = "has taken effect"
        elif repealing or live or examples or not usual:
            word = "may hold"
        else:
            word = "on request" if apart else "not now" if rows or repeals else "reminder"
        return Standing(word, [*subjects, *examples[:1]][:_MOST_LINKS], apart[:_MOST_LINKS])

    @cached_property
    def _examples(self) -> dict[str, str]:
        """For each move that takes numbers, one that can be typed."""
        return {self._rulebook.step.template(move)[0]: move for move in self._rulebook.example_moves}

    def _worked_out_apart(self, name: str) -> bool:
        shapes = self._rulebook.vocabulary.keys.get(name, [])
        return any(shape.kind == "derived" for shape in shapes) and name not in self._rulebook.step.derived


cross_reference = lru_cache(maxsize=8)(CrossReference)
