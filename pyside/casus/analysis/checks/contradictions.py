"""Moves that are both forbidden and owed or allowed, and keys that get two values."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations, combinations_with_replacement

from casus.analysis.checks.inquiry import Inquiry, Suspicion, for_any_numbers
from casus.analysis.model.numbers import Term, merged
from casus.analysis.results.findings import Finding
from casus.base.optional import only_if
from casus.base.terms import Value, name_of
from casus.notation.writer import Writer
from casus.packs.circuit import FALSE, Row, not_
from casus.packs.kernel import per_key
from casus.referee import diagrams, quantities, values, verdicts
from casus.referee.evaluator import Evaluator
from casus.referee.position import Position

_Saying = tuple[Term, str, int]
"""A value, the clause that gives it, and when."""


def suspicions(inquiry: Inquiry, keys: Iterable[str]) -> Iterator[list[Suspicion]]:
    """Of the derived keys, only these are tried."""
    yield from on_moves(inquiry)
    yield from on_derived_keys(inquiry, keys)
    yield from _on_effects(inquiry)


def on_moves(inquiry: Inquiry) -> Iterator[list[Suspicion]]:
    system = inquiry.system
    circuit, step = system.circuit, system.step
    for move, rows in circuit.table("conflict").items():
        if (conflict := step.any_row(rows)) != FALSE:
            sides = [("demands", row[1], row[2]) for row in circuit.table("duty").get(move, ()) if row[0] == move]
            sides += [("allows", row[0], row[1]) for row in circuit.table("allows").get(move, ())]
            yield [
                for_any_numbers(
                    move,
                    partial(_torn, inquiry, system.aig.both(conflict, step(banned), step(backed)), ban, verb, backer),
                )
                for verb, backer, backed in sides
                for ban, banned in circuit.table("bans")[move]
            ]


def _torn(inquiry: Inquiry, goal: int, ban: str, verb: str, backer: str, move: str) -> Suspicion:
    return Suspicion(
        inquiry.writer.move(move),
        goal,
        partial(_is_conflict, move, ban, backer),
        partial(_conflict, inquiry, move, ban, verb, backer),
        (ban, backer),
        possible=partial(_may_conflict, move, ban, backer),
    )


def _both_speak(move: str, ban: str, backer: str, evaluator: Evaluator) -> diagrams.Condition:
    table, (evaluator, move) = evaluator.circuit.table, evaluator.on_move(move)
    against = [row for row in table("bans").get(move, ()) if row[0] == ban]
    backing = [row for name in ("allows", "duty") for row in table(name).get(move, ()) if row[-2] == backer]
    return diagrams.both(evaluator.any_row(against), evaluator.any_row(backing))


def _is_conflict(move: str, ban: str, backer: str, position: Position) -> bool:
    both_speak = diagrams.for_some_dispute(_both_speak(move, ban, backer, position.evaluator())) is True
    return both_speak and verdicts.judge(position, move)[0] is verdicts.Verdict.CONFLICT


def _may_conflict(move: str, ban: str, backer: str, position: Position) -> bool:
    """A disputed key can make the verdict a conflict although no one world has it."""
    evaluator, subject = position.evaluator().on_move(move)
    torn = evaluator.any_row(evaluator.circuit.table("conflict").get(subject, ()))
    somewhere = diagrams.both(torn, _both_speak(move, ban, backer, position.evaluator())) is not False
    return somewhere or _is_conflict(move, ban, backer, position)


def _conflict(inquiry: Inquiry, move: str, ban: str, verb: str, backer: str, position: Position) -> Finding:
    line = inquiry.writer.move(move)
    text = f"{backer} {verb} the move '{line}' while {ban} forbids it, and neither is an exception to the other."
    return Finding("contradiction", line, [backer, ban], text, cure=_exception(position, backer, ban))


def _exception(position: Position, first: str, second: str) -> str:
    """The later clause is taken to be the exception."""
    rulebook = position.rulebook
    packs, order = [pack.name for pack in rulebook.packs], list(rulebook.clauses)
    loser, winner = sorted([first, second], key=lambda id: (packs.index(rulebook.clauses[id].pack), order.index(id)))
    return only_if(winner != loser, f'overrides("{winner}", "{loser}").')


def _clashes(inquiry: Inquiry, statements: Iterable[_Saying]) -> Iterator[tuple[tuple[str, str], int]]:
    """Each pair of clauses, with when they give different values. A clause may clash with itself."""
    aig, numbers = inquiry.system.aig, inquiry.system.arithmetic
    rows: dict[str, list[tuple[Term, int]]] = {}
    for value, clause, when in statements:
        rows.setdefault(clause, []).append((value, when))
    said = {clause: merged(aig, own) for clause, own in rows.items()}
    for first, second in combinations_with_replacement(said, 2):
        ones, others = said[first], said[second]
        yield (first, second), numbers.several(ones) if first == second else numbers.disagree(ones, others)


def on_derived_keys(inquiry: Inquiry, keys: Iterable[str]) -> Iterator[list[Suspicion]]:
    # The table also has each default that a value repeats, and such a default is no party to the value's dispute.
    defaults: set[tuple[str, str]] = set()
    firm: set[tuple[str, str]] = set()
    for statement in inquiry.system.position.rulebook.program.statements:
        rank, _, key_name = statement.head.partition("__")
        if rank in ("default", "value", "fixed"):
            (defaults if rank == "default" else firm).update((key_name, clause) for clause in statement.clauses)
    defaults -= firm

    def torn(pair: tuple[str, str], clash: int, key: str) -> Suspicion:
        return Suspicion(
            inquiry.writer.key(key),
            clash,
            partial(_has_two_values, key, pair),
            partial(_two_values, inquiry, key, pair),
            (name_of(key), pair),
            echo=sum((name_of(key), clause) in defaults for clause in pair) == 1,
            possible=partial(_may_have_two_values, key, pair),
        )

    system = inquiry.system
    for key in keys:
        translation = system.step if name_of(key) in system.circuit.derived else system.calculations
        said = translation.said(translation.circuit.table("agrees")[key])
        clashes = [*_clashes(inquiry, ((term, row[1], when) for term, row, when in said))]
        yield [for_any_numbers(key, partial(torn, pair, clash)) for pair, clash in clashes]
        if key in system.read_by_triggers:
            yield [_torn_in_passing(inquiry, key, pair, clash) for pair, clash in clashes if clash != FALSE]


def _torn_in_passing(inquiry: Inquiry, key: str, pair: tuple[str, str], clash: int) -> Suspicion:
    """No player sees two values that a trigger ends, but a trigger may pass them on to a stored key."""
    system, writer = inquiry.system, inquiry.writer

    def left_disputed(position: Position) -> list[str]:
        spreads = {name: own.values() for name, own in position.values.items() if isinstance(own, dict)}
        disputes = {name: diagrams.support(own, diagrams.DISPUTE) for name, own in spreads.items()}
        return [writer.key(name) for name, own in disputes.items() if name_of(key) in map(name_of, own)]

    def describe(position: Position) -> Finding:
        text = (
            f"{_key_in_words(writer, key)} has two values, by {' and '.join(dict.fromkeys(pair))}, when a trigger "
            f"reads it. That leaves '{left_disputed(position)[0]}' disputed."
        )
        return Finding("contradiction", writer.key(key), pair, text, cure=_exception(position, *pair))

    written = {name for trigger in system.due for name in system.writes(trigger)}
    goal = system.aig.both(clash, system.triggered, not_(system.after(clash, written)))
    return Suspicion(writer.key(key), goal, lambda end: bool(left_disputed(end)), describe, (name_of(key), pair))


def _agreeing(key: str, position: Position) -> list[tuple[quantities.Term, Row, diagrams.Condition]]:
    evaluator, subject = position.on_key(key)
    return evaluator.said(evaluator.circuit.table("agrees").get(subject, ()))


def _disagreements(
    key: str, pair: tuple[str, str], position: Position
) -> Iterator[tuple[list[tuple[Value, str]], diagrams.Condition]]:
    """Each two values that the pair of clauses can give at once, and where they do."""
    live = [(term, row[1], where) for term, row, where in _agreeing(key, position) if row[1] in pair]
    for one, other in combinations(live, 2):
        differ = {one[1], other[1]} == {*pair} and diagrams.negate(quantities.equal(one[0], other[0]))
        if (together := diagrams.both(diagrams.both(one[2], other[2]), differ)) is not False:
            yield (
                [(next(iter(quantities.closed({term: together}))), clause) for term, clause, _ in (one, other)],
                together,
            )


def _given(key: str, pair: tuple[str, str], position: Position) -> list[tuple[Value, str]]:
    """Two values that the pair of clauses can give at once, if they disagree whatever the board and the dice show."""
    disagree: diagrams.Condition = False
    example: list[tuple[Value, str]] = []
    for sides, together in _disagreements(key, pair, position):
        disagree, example = diagrams.either(disagree, together), example or sides
        if diagrams.for_some_dispute(disagree) is True:
            return example
    return []


def _has_two_values(key: str, pair: tuple[str, str], position: Position) -> bool:
    return bool(_given(key, pair, position))


def _may_have_two_values(key: str, pair: tuple[str, str], position: Position) -> bool:
    return any(_disagreements(key, pair, position))


def _two_values(inquiry: Inquiry, key: str, pair: tuple[str, str], position: Position) -> Finding:
    writer = inquiry.writer
    given = [(value, _deciding(key, value, clause, position)) for value, clause in _given(key, pair, position)]
    sides = " and ".join(f"{writer.word(value)} by {clause}" for value, clause in given)
    more = len(values.spread(position, key)) > len(given)
    text = f"{_key_in_words(writer, key)} has two values at once{', such as' if more else ':'} {sides}."
    cure = _exception(position, given[0][1], given[-1][1])
    return Finding("contradiction", writer.key(key), pair, text, cure=cure)


def _key_in_words(writer: Writer, key: str) -> str:
    name, words = writer.key(key), writer.describe_key(key)
    return f"The key '{name}'{only_if(words != name, f' ({words})')}"


def _deciding(key: str, value: Value, clause: str, position: Position) -> str:
    """The clause that gives the value. Overriding a default that only repeats it would settle nothing."""
    agreeing = [row[1] for term, row, where in _agreeing(key, position) if term == value and where is True]
    ranks = {per_key(head, name_of(key)): rank for rank, head in enumerate(("default", "value", "fixed"))}
    rules = [rule for rule in position.rulebook.program.statements if rule.head in ranks]
    return max(
        [clause, *agreeing],
        key=lambda each: max((ranks[rule.head] for rule in rules if each in rule.clauses), default=0),
    )


def _on_effects(inquiry: Inquiry) -> Iterator[list[Suspicion]]:
    system = inquiry.system
    for key in system.circuit.table("sets"):
        if system.aig.several(system.assignments(key).values()) != FALSE:
            effects = [(system.within(key, value), clause, when) for value, clause, when in system.effects("sets", key)]
            yield [
                Suspicion(
                    inquiry.writer.key(key),
                    clash,
                    partial(_was_set_twice, key, pair),
                    partial(_set_twice, inquiry, key, pair),
                    (name_of(key), pair),
                )
                for pair, clash in _clashes(inquiry, effects)
            ]


def _was_set_twice(key: str, pair: tuple[str, str], position: Position) -> bool:
    value = position.value(key)
    disputed = isinstance(value, dict) and key in diagrams.support(value.values(), diagrams.DISPUTE)
    return disputed and {*pair} <= {*position.sources[key]}


def _set_twice(inquiry: Inquiry, key: str, pair: tuple[str, str], position: Position) -> Finding:
    writer = inquiry.writer
    both = " and ".join(map(writer.word, values.spread(position, key)))
    text = f"One event sets the key '{writer.key(key)}' to both {both}, by {' and '.join(dict.fromkeys(pair))}."
    return Finding("contradiction", writer.key(key), pair, text, cure=_exception(position, *pair))
