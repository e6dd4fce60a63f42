"""The rules as a transition system in Boolean logic, under one position's rulings and starting from it.

A state gives a value to each stored key, and to each board key that a trigger watches. A step has at most one event,
and inputs: the dice, the other board keys (players may report them at any time) the world picked in a dispute, and
the numbers that a move carries.
An event is a move, a step of the clock, a trigger, or `set(KEY)`, which gives a watched key the input `next(KEY)`.
"""

from __future__ import annotations

import copy
import sys
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from casus.analysis.model.aig import AndInverterGraph
from casus.analysis.model.fractions import FractionEncoded
from casus.analysis.model.numbers import Numbers, Quotient, Term, Terms, merged, terms_of
from casus.analysis.model.translation import Translation
from casus.analysis.model.variables import BinaryEncoded, OrderEncoded, StateVariable, ValueRange
from casus.analysis.model.words import Word, fixed
from casus.base import limits
from casus.base.optional import only_if
from casus.base.terms import (
    Value,
    compose,
    fraction,
    fraction_parts,
    holds_formula,
    inside,
    is_formula,
    name_of,
)
from casus.packs.circuit import FALSE, TRUE, Circuit, Grounding, constant, literals_in, negated_if, not_
from casus.packs.kernel import CLOCK_STEPS
from casus.packs.vocabulary import UNKNOWN, Domain
from casus.referee.position import Position

if TYPE_CHECKING:
    from casus.analysis.model.amounts import AmountChooser

AMOUNT, UNDECIDED = "amount", "undecided"
"""The names of the inputs for a move's numbers, and for what casus cannot work out."""
_DEEPEST_FORMULA = 100_000
_WIDEST_INPUT = 16
_MOST_RUNGS = 32
_MOST_UNARY_CHANGES = 8

_Answers = tuple[dict[str, StateVariable], dict[tuple[Value | None, ...], list[bool]]]
"""The variables that some formulas have read so far, and the formulas' truths by the values of those."""


class System:
    """Formulas are literals of `aig`, and are built when first asked for."""

    def __init__(
        self, position: Position, keys: Iterable[str] = (), others: Iterable[Circuit] = (), any_rulings: bool = False
    ) -> None:
        """The `keys` will be spoken of in full, and the `others` translated, so the variables keep what those need.

        With `any_rulings`, each ruling is a state variable that starts unknown.
        """
        # Formulas are walked by recursion, and those of a division are thousands of gates deep.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _DEEPEST_FORMULA))
        self.position = self._first = position
        self.any_rulings = any_rulings
        self.vocabulary = position.vocabulary
        self.circuit = circuit = position.evaluator().circuit
        self.aig = AndInverterGraph()
        self.state: dict[str, StateVariable] = {}
        self.inputs: dict[str, StateVariable] = {}
        self.owner: dict[int, StateVariable] = {}
        """The variable of each leaf that is no event."""
        self.triggers = sorted(circuit.table("trigger"))
        self.clock = [event for event in circuit.events if name_of(event) in (*CLOCK_STEPS, "open_turn")]
        self.reports = {compose("set", [key]): key for key in self._watched()}
        self.numbers = {event: number for number, event in enumerate((*circuit.events, *self.reports), 1)}
        self.does = {event: self.aig.leaf(number) for event, number in self.numbers.items()}
        self.event_of = {leaf: event for event, leaf in self.does.items()}
        self.step = Translation(self, circuit)
        self.arithmetic = Numbers(self.aig, self._any_number)
        self._in_full = set(keys)
        apart = sorted({name_of(key) for key in self._in_full if self.is_derived(key)} - circuit.derived)
        self.calculations = Translation(self, position.evaluator_of(Grounding(apart)).circuit) if apart else self.step
        """For those of the keys that the step leaves out."""
        self._circuits = [circuit, self.calculations.circuit, *others]
        self.chosen: Mapping[str, Value] = {}
        """Where a resumed system starts, for the state that is no key."""
        self.guesses: dict[int, int] = {}
        """By the input that decides it: when a literal that casus cannot work out comes into play."""
        self.may_guess = True
        self.choosers: dict[tuple[int, ...], AmountChooser] = {}
        """Kept for `least_amounts`, by their formulas."""
        self.answers: dict[object, _Answers] = defaultdict(lambda: ({}, {}))
        """Kept for `State`, by their event and formulas."""
        self._next: dict[StateVariable, list[int]] = {}
        self._written: dict[str, frozenset[str]] = {}
        self._eventless: set[int] = set()
        """Nodes that are known to speak of no event."""
        self._guards: dict[str, list[int]] = {}
        self._stricter: dict[str, list[int]] = {}

    def resumed(self, values: Mapping[str, Value]) -> System:
        """The same system, starting from a state that one of its games has reached."""
        later = copy.copy(self)
        moved = (key for key in values if self.kind(key) and values[key] != self.position.value(key))
        later.position = self.position.with_values((key, values[key], ()) for key in moved)
        later.chosen = {name: value for name, value in values.items() if not self.kind(name)}
        return later

    def within_the_turn(self) -> System:
        """Only the games that stay in the turn in which they start."""
        now, held, stricter = self.has("turn", self.starts(self.variable("turn"))[0]), copy.copy(self), {}
        for event in (event for event in self.does if "turn" in self.written(event)):
            own, *waits = self.guards(event)
            stricter[event] = [self.aig.both(own, now, self.if_played(event, self.after(now))), *waits]
        vars(held).update(_stricter=stricter)
        return held

    def without_guesses(self) -> System:
        """Only the games in which no such literal bears on a move. It serves to find games, and proves nothing."""
        surer = copy.copy(self)
        vars(surer).update(may_guess=False, _guards={})
        return surer

    def with_no_guess(self, literal: int) -> int:
        in_play = (self.guesses[leaf] for leaf in self.aig.leaves([literal]) if leaf in self.guesses)
        return self.aig.both(literal, not_(self.aig.any_of(in_play)))

    def _watched(self) -> list[str]:
        circuit = self.circuit
        keys = circuit.keys_read(row[-1] for rows in circuit.table("trigger").values() for row in rows)
        keys.update(key for trigger in self.triggers for part in circuit.reach(trigger)[:2] for key in part)
        return sorted(key for key in keys if self.kind(key) == "board")

    def kind(self, key: str) -> str:
        """board, stored or derived; nothing for a die or another input."""
        shape = self.vocabulary.shape_of(key)
        return shape.kind if shape else ""

    def variable(self, key: str) -> StateVariable:
        """The variable of a stored or board key, or of `rolled(DIE)`."""
        found = self.state.get(key) or self.inputs.get(key)
        if found:
            return found
        if name_of(key) == "rolled":
            return self._add(self.inputs, key, range(1, self.vocabulary.dice[inside(key)] + 1))
        if name_of(key) == "ruling":
            return self._add(self.state, key, self.position.rulebook.rulings[inside(key)].readings)
        free = self.kind(key) == "board" and compose("set", [key]) not in self.reports
        return self._add(self.inputs if free else self.state, key, self._values(key, free))

    def is_derived(self, key: str) -> bool:
        return any(shape.kind == "derived" for shape in self.vocabulary.keys.get(name_of(key), ()))

    def amount(self, place: int) -> StateVariable:
        """The input for a number that a move or a key carries."""
        name = compose(AMOUNT, [place])
        return self.inputs.get(name) or self._add(self.inputs, name, ValueRange(self.any_amount))

    @cached_property
    def any_amount(self) -> range:
        """All that any move or key may carry."""
        slots = [
            slot
            for shape in self.vocabulary.shapes
            if shape.kind in ("move", "derived")
            for slot in shape.slots
            if slot.numeric
        ]
        ends = [end for slot in slots for end in (slot.low, slot.high)]
        if self.circuit.table("outsized") and isinstance(placeholder := self.circuit.gates[1], dict):
            ends += (placeholder["low"], placeholder["high"])
        return range(min(ends, default=0), max(ends, default=0) + 1)

    def _any_number(self, low: int, high: int) -> Word:
        """An input with twice the values that it needs has no bit pattern to rule out."""
        bits = (high - low).bit_length()
        name = compose(UNDECIDED, [len(self.inputs)])
        variable = self._register(
            self.inputs,
            BinaryEncoded(self.aig, name, ValueRange(range(1 << max(bits, 1))))
            if bits <= _WIDEST_INPUT
            else BinaryEncoded(self.aig, name, ValueRange(range(1 << _WIDEST_INPUT))),
        )
        digits = Word((*variable.bits, FALSE), 0, len(variable.values) - 1)
        if bits > _WIDEST_INPUT:
            rest = self._any_number(0, (high - low) >> _WIDEST_INPUT)
            digits = Word((*variable.bits, *rest.bits), 0, (1 << bits) - 1)
        return self.arithmetic.words.within(self.arithmetic.words.add(digits, fixed(low)), low, high)

    def _add(self, home: dict[str, StateVariable], name: str, values: Sequence[Value] | None) -> StateVariable:
        """With no values, it is for any fraction."""
        if values is None:
            shape = self.vocabulary.declared(name)
            bottoms = [
                parts[1] for row in self.circuit.table("sets").get(name, ()) if (parts := fraction_parts(row[0]))
            ]
            largest = max([10**limits.DECIMALS, *(abs(end) for bottom in bottoms for end in self._bounds(bottom))])
            return self._register(home, FractionEncoded(self.arithmetic, name, shape.values, largest))
        changes = self.circuit.table("changes").get(name, ()) if home is self.state else ()
        is_busy = len(changes) > _MOST_UNARY_CHANGES or any(is_formula(row[0]) for row in changes)
        if isinstance(values, ValueRange) and (len(values) > _MOST_RUNGS or is_busy):
            return self._register(home, BinaryEncoded(self.aig, name, values))
        is_ordered = name == "turn" or len(values) <= 2 or all(isinstance(value, int) for value in values)
        return self._register(home, (OrderEncoded if is_ordered else StateVariable)(self.aig, name, list(values)))

    def _register(self, home: dict[str, StateVariable], variable: StateVariable) -> StateVariable:
        home[variable.name] = variable
        self.owner.update(dict.fromkeys(variable.bits, variable))
        return variable

    def _values(self, key: str, is_input: bool) -> Sequence[Value] | None:
        """Those that a key can ever have. Of numbers that rules only test against thresholds, one for each will do."""
        domain, now, table = self.vocabulary.declared(key).values, self._first.value(key), self.circuit.table
        written = [row[0] for row in table("sets").get(key, ()) if not is_input]
        calculated = [term for term in written if holds_formula(term)]
        found = {*(now if isinstance(now, dict) else [now])}
        found.update(within(domain, term) for term in written if term not in calculated)
        is_open = self.kind(key) == "board" or UNKNOWN in found
        in_full = is_open and (key in self._in_full or any(key in circuit.calculated for circuit in self._circuits))
        is_counted = key in table("changes") and not is_input
        if domain.sort == "fraction" and domain.low < domain.high and (in_full or calculated or is_counted):
            return None
        found = (found | {*only_if(is_open, [*domain.members])}) - {UNKNOWN}
        if domain.numeric and (in_full or is_counted or calculated):
            ends = [int(within(domain, end)) for term in calculated if is_formula(term) for end in self._bounds(term)]
            ends += [domain.low, domain.high] if is_open or is_counted else [n for n in found if isinstance(n, int)]
            return ValueRange(range(min(ends), max(ends) + 1), sorted(name for name in found if isinstance(name, str)))
        if is_open and domain.numeric:
            edges = (least for circuit in self._circuits for least, _ in circuit.thresholds.get(key, ()))
            found.update([domain.low, *filter(domain.holds, edges)])
            found.update(
                only_if(domain.sort == "fraction" and domain.low < domain.high, [fraction(2 * domain.low + 1, 2)])
            )
        if key == "turn":
            return [turn for turn in self.vocabulary.calendar if turn in found]
        return sorted(found, key=lambda value: (isinstance(value, str), value))

    def _bounds(self, number: Value) -> tuple[int, int]:
        gate: Any = (
            {"low": number, "high": number} if isinstance(number, int) else self.circuit.gates[int(inside(number))]
        )
        return gate["low"], gate["high"]

    def within(self, key: str, term: Term) -> Term:
        domain = self.vocabulary.declared(key).values
        if isinstance(term, Word):
            return next(iter(terms_of(self.arithmetic.words.within(term, domain.low, domain.high))))
        return term if isinstance(term, Quotient) else within(domain, term)

    def on_key(self, key: str) -> tuple[Translation, str]:
        """The translation that works out a derived key, and the subject under which its tables have it."""
        return (self.step if name_of(key) in self.circuit.derived else self.calculations).on_key(key)

    def terms(self, key: str) -> Terms:
        """A key's values, of which one holds."""
        if not self.is_derived(key):
            return self.variable(key).terms()
        translation, subject = self.on_key(key)
        return translation.values(subject)

    def has(self, key: str, value: Value) -> int:
        """A stored or board key, or a derived key of the step, has this value."""
        if self.kind(key) == "derived":
            return self.arithmetic.related(self.arithmetic.equal, {value: TRUE}, self.terms(key))
        return self.variable(key).has(value)

    def one_of(self, subject: str, candidates: Mapping[Term, int]) -> Terms:
        """Where several candidates hold, inputs pick one of them."""
        aig, chosen, taken = self.aig, {}, FALSE
        whens = list(candidates.values())
        if aig.several(whens) == FALSE:
            return dict(candidates)
        for index, (value, when) in enumerate(candidates.items()):
            name = compose("pick", [subject, index])
            pick = self.inputs.get(name) or self._add(self.inputs, name, ["no", "yes"])
            chosen[value] = aig.both(
                when, not_(taken), aig.either(pick.has("yes"), not_(aig.any_of(whens[index + 1 :])))
            )
            taken = aig.either(taken, aig.both(when, pick.has("yes")))
        return chosen

    def starts(self, variable: StateVariable) -> Sequence[Value]:
        """A state variable's values at the start: more than one if it is unknown."""
        now = (
            self.position.value(variable.name) if self.kind(variable.name) else self.chosen.get(variable.name, UNKNOWN)
        )
        return variable.values if now == UNKNOWN else list(now) if isinstance(now, dict) else [now]

    def initially(self, bit: int) -> bool | None:
        """Whether a literal of a state bit holds at the start, if that is certain."""
        variable = self.owner[bit & ~1]
        if self.starts(variable) is variable.values and len(variable.values) > 1:
            return None
        place = (bit - variable.bits[0]) >> 1
        found = {variable.bit(place, variable.index[value]) != bit & 1 for value in self.starts(variable)}
        return found.pop() if len(found) == 1 else None

    def has_one_start(self, literal: int) -> bool:
        """Whether all the state that a formula reads is known at the start."""
        return all(self.initially(leaf) is not None for leaf in self.aig.leaves([literal]) if self.is_state(leaf))

    def at_the_start(self, variable: StateVariable) -> int:
        """The variable has a value that it may start with."""
        values = self.starts(variable)
        return variable.sound if values is variable.values else self.aig.any_of(map(variable.has, values))

    def is_state(self, leaf: int) -> bool:
        return leaf in self.owner and self.owner[leaf].name in self.state

    def effects(self, table: str, key: str) -> list[tuple[Term, str, int]]:
        """The rows of `sets` or `changes` for a key that can hold: value or amount, clause and literal."""
        return [(term, row[1], when) for term, row, when in self.step.said(self.circuit.table(table).get(key, ()))]

    def changes(self, key: str) -> list[tuple[int, str, int]]:
        """Its changes as plain amounts. One that may be any of many comes as binary digits."""
        found: list[tuple[int, str, int]] = []
        for term, clause, when in self.effects("changes", key):
            digits = self.arithmetic.signed_digits(term) if isinstance(term, Word) else [(term, TRUE)]
            found += ((n, clause, self.aig.both(when, own)) for n, own in digits if isinstance(n, int) and n)
        return [row for row in found if row[2] != FALSE]

    def assignments(self, key: str) -> Terms:
        """When the step's event sets a key to each value. Two at once are a dispute."""
        return merged(self.aig, ((self.within(key, term), when) for term, _, when in self.effects("sets", key)))

    def next(self, literal: int) -> int:
        """A state bit's literal after the step."""
        variable = self.owner[literal & ~1]
        return negated_if(self.next_bits(variable)[(literal - variable.bits[0]) >> 1], literal & 1)

    def next_bits(self, variable: StateVariable) -> list[int]:
        if variable not in self._next:
            self._next[variable] = self._updated(variable)
        return self._next[variable]

    def _updated(self, variable: StateVariable) -> list[int]:
        aig, key = self.aig, variable.name
        given = self.assignments(key)
        kept = not_(aig.any_of(given.values()))
        if any(not clause.startswith("core.") for _, clause, _ in self.effects("sets", key)):
            given = self.one_of(key, given)
        anything = aig.either(given.pop(UNKNOWN, FALSE), self.does.get(compose("set", [key]), FALSE))
        bits = variable.written(given, kept, variable.bits)
        if key in self.circuit.table("changes"):
            bits = variable.changed(bits, self._amounts(key))
        if anything == FALSE:
            return bits
        fresh = self._register(self.inputs, variable.twin(compose("next", [key])))
        return [aig.choose(anything, new, old) for new, old in zip(fresh.bits, bits, strict=True)]

    def _amounts(self, key: str) -> list[tuple[int | Word, int]]:
        """A row that has many amounts is cheaper as one word."""
        rows = [(row, when) for row in self.circuit.table("changes")[key] if (when := self.step(row[-1])) != FALSE]
        numbers = (row[0] if isinstance(row[0], int) else self.step.number(int(inside(row[0]))) for row, _ in rows)
        return [
            (each if isinstance(each, int) else self.arithmetic.word(each), when)
            for each, (_, when) in zip(numbers, rows, strict=True)
        ]

    def after(self, literal: int, keys: Container[str] | None = None) -> int:
        """A formula with no event in it, as it is after the step if the inputs, and all but these keys, stay."""
        bits = [leaf for leaf in self.aig.leaves([literal]) if self.is_state(leaf)]
        bits = bits if keys is None else [bit for bit in bits if self.owner[bit].name in keys]
        return self.aig.substituted(literal, {bit: self.next(bit) for bit in bits})

    def speaks_of_events(self, *literals: int) -> bool:
        nodes = self.aig.cone(literals, self._eventless.__contains__)
        found = any(2 * node in self.event_of for node in nodes)
        self._eventless.update(() if found else nodes)
        return found

    def if_played(self, event: str, literal: int) -> int:
        """A formula with no event in it, which holds where this one would during the event."""
        leaves = [leaf for leaf in self.aig.leaves([literal]) if leaf in self.event_of]
        return self.aig.substituted(literal, {leaf: constant(self.event_of[leaf] == event) for leaf in leaves})

    def writes(self, event: str) -> list[str]:
        """The keys that an event may change."""
        moving, restoring, _ = self.circuit.reach(event)
        return [self.reports[event]] if event in self.reports else [*moving, *restoring]

    def written(self, event: str) -> frozenset[str]:
        if event not in self._written:
            self._written[event] = frozenset(self.writes(event))
        return self._written[event]

    @cached_property
    def due(self) -> dict[str, int]:
        """When each trigger is to fire: its condition holds, and it would change something."""
        return {trigger: self._due(trigger) for trigger in self.triggers}

    def _due(self, trigger: str) -> int:
        aig, body = self.aig, self.step.table("trigger", trigger)
        if body == FALSE:
            return FALSE
        during, alterations = Translation(self, self.circuit, trigger), []
        for key in self.writes(trigger):
            for term, _, when in during.said(self.circuit.table("sets").get(key, ())):
                alterations.append(aig.both(when, not_(self._is(key, self.within(key, term)))))
            for term, _, when in during.said(self.circuit.table("changes").get(key, ())):
                domain, exceeds = self.vocabulary.declared(key).values, self.arithmetic.exceeds
                for moves, end in ((exceeds(term, 0), domain.high), (exceeds(0, term), domain.low)):
                    alterations.append(aig.both(when, moves, not_(self.has(key, end))) if moves != FALSE else FALSE)
        # Most triggers plainly change a key that their own condition tests.
        if any(aig.both(body, alteration) == body for alteration in alterations):
            return body
        return aig.both(body, aig.any_of(alterations))

    def _is(self, key: str, term: Term) -> int:
        if isinstance(term, int | str):
            return self.has(key, term)
        return self.arithmetic.related(self.arithmetic.equal, {term: TRUE}, self.terms(key))

    @cached_property
    def settled(self) -> int:
        """No trigger is due, so the players may write a line."""
        return not_(self.aig.any_of(self.due.values()))

    @cached_property
    def triggered(self) -> int:
        """The step's event is a trigger."""
        return self.aig.any_of(self.does[trigger] for trigger in self.due)

    @cached_property
    def read_by_triggers(self) -> set[str]:
        """The keys that matter even in a position that lasts only until a trigger has fired."""
        circuit = self.circuit
        woken = {literal for trigger in self.due for literal in (*circuit.woken(trigger), circuit.events[trigger])}
        rows = (row for name in ("sets", "changes", "rolls") for own in circuit.table(name).values() for row in own)
        conditions = (row for own in circuit.table("trigger").values() for row in own)
        return circuit.keys_read(literals_in([*conditions, *(row for row in rows if row[-1] in woken)]))

    @cached_property
    def holding(self) -> dict[str, int]:
        """When each duty holds the clock."""
        found = {duty: self.step.any_row(rows) for duty, rows in self.circuit.table("holds_clock").items()}
        return {duty: when for duty, when in found.items() if when != FALSE}

    def timely(self, step: str) -> int:
        """The kernel's clock can take this step, whatever the packs say."""
        aig, vocabulary = self.aig, self.vocabulary
        closing = self.has("phase", "closing")
        last = self.has("active", vocabulary.sides[-1]) if vocabulary.rounds else None
        if step == "impulse":
            return aig.both(not_(closing), TRUE if last is None else not_(last))
        if step == "end_of_turn":
            return aig.both(not_(closing), TRUE if last is None else last)
        return aig.both(closing, not_(self.has("turn", vocabulary.calendar[-1])))

    def guards(self, event: str | None) -> list[int]:
        """All that must hold for an event to happen: its own condition, then each trigger and duty that comes first.

        A search takes in all but the first only when it must. So a move's condition with long arithmetic comes twice:
        first its gist, and then in full.
        With no event, what must hold for the position to be one that a game can end in.
        """
        if event is None:
            return [TRUE, *(not_(due) for due in self.due.values())]
        if event not in self._guards:
            earlier = self.triggers[: self.triggers.index(event)] if event in self.due else self.triggers
            # Which of two like triggers comes first depends on their numbers, so either may.
            alike = [each for each in earlier if name_of(each) == name_of(event) and holds_formula(each + event)]
            waits = [not_(self.due[trigger]) for trigger in earlier if trigger not in alike]
            if event in self.due:
                own = self.due[event]
            elif event in self.clock:
                own = self.aig.both(self.timely(event), not_(self.step.table("bans", event)))
                waits += [not_(when) for when in self.holding.values()]
            else:
                own = TRUE if event in self.reports else self.step(self.circuit.moves.get(event, (FALSE, FALSE))[1])
            own = own if self.may_guess else self.with_no_guess(own)
            if event in self.circuit.moves and (gist := self.aig.gist(own)) != own:
                own, waits = gist, [own, *waits]
            self._guards[event] = [own, *(wait for wait in waits if wait != TRUE)]
        return self._stricter.get(event) or self._guards[event]


def within(domain: Domain, value: Value) -> Value:
    """A number stops at the ends, and a fraction is in lowest terms."""
    return domain.nearest(fraction(*map(int, parts)) if (parts := fraction_parts(value)) else value)
