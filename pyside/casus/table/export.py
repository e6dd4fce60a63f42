"""The rules and one position as a program for stock clingo."""

from __future__ import annotations

import re
from collections.abc import Iterator

from casus.base.terms import Value, arguments_of, name_of
from casus.packs.ground import inputs
from casus.packs.ground.slices import whole_step
from casus.packs.program import Slice
from casus.packs.syntax.scopes import sort_predicate
from casus.packs.vocabulary import UNKNOWN
from casus.referee import diagrams, verdicts
from casus.referee.diagrams import Condition
from casus.referee.evaluator import Evaluator
from casus.table.live_game import LiveGame

_PREFACE = """\
% The rules and the position of a casus game. Each answer set is one world: one way to fill in the unknown board
% facts, open dice and disputed keys. The legal moves are the legal/1 atoms of every world:
%   python -m clingo FILE --enum-mode=cautious --quiet=1
% A predicate about keys is split by key name, as in is__turn/2, and a pack's helpers carry the pack's name.
% clingo has to list numbers. For an amount, or an unknown number with a wide range, this program has only some, so
% where those decide a verdict it is casus's that is exact."""
_MOST_LISTED = 64
_SAMPLE = 41

_BRIDGE = """move(Move) :- permit(Move,_).
move(Move) :- oblige(Move,_).
move(Move) :- oblige_one(_,Move,_).
% Guessed and checked, so that the grounder does not see every key depend on every other."""


def export_program(game: LiveGame) -> str:
    """Its cautious `legal/1` atoms are the moves whose verdict is legal."""
    return "\n".join([*_lines(game.position.evaluator()), ""])


def rule_lines(evaluator: Evaluator, part: Slice) -> Iterator[str]:
    """All of the program but the stored and board keys."""
    position = evaluator.position
    rulebook, vocabulary = position.rulebook, position.vocabulary
    origin = None
    for statement in part.statements:
        if statement.pack != origin:
            origin = statement.pack
            yield f"\n% From {origin}"
        yield statement.text
    yield "\n% What exists"
    yield from inputs.key_facts(part, vocabulary)
    yield from inputs.move_facts(part, vocabulary)
    yield inputs.exception_facts(rulebook.program.exceptions)
    yield _BRIDGE
    yield from (f'{{ exception("{winner}","{loser}") }}.' for winner, loser in rulebook.program.exceptions)
    yield ":- exception(W,L), not overrides(W,L).\n:- overrides(W,L), not exception(W,L)."
    yield f"amount({';'.join(map(str, _amounts(evaluator)))})."
    yield "\n% The position"
    yield from (f"ruling({name},{position.ruling(name)})." for name in rulebook.rulings)
    for name in part.key_names("is"):
        if name in evaluator.circuit.derived:
            yield from _derived(evaluator, name)
        if name in vocabulary.symmetric:
            yield f"is__{name}({name}(B,A),V) :- is__{name}({name}(A,B),V), A < B."


def _lines(evaluator: Evaluator) -> Iterator[str]:
    rulebook, sorts = evaluator.position.rulebook, evaluator.position.vocabulary.sorts
    part = whole_step(rulebook.program, rulebook.vocabulary)
    yield _PREFACE
    yield from rule_lines(evaluator, part)
    uncertain: list[tuple[str, Value, Condition]] = []
    for name in part.key_names("is"):
        if name not in evaluator.circuit.derived:
            yield from _stored(evaluator, name, uncertain)
    yield from _open_dice(uncertain)
    yield " ".join(f"#defined {predicate}." for predicate in _read_predicates(part))
    yield " ".join(f"#defined {sort_predicate(sort)}/1." for sort, members in sorts.items() if not members)
    yield "#show legal/1."


def _read_predicates(part: Slice) -> list[str]:
    """Each predicate that a rule reads, with its arity. clingo would warn of those that have no atom here."""
    found = {"pinned/1", "given/1", "overrides/2", "oblige/2", "oblige_one/3"}
    for statement in part.statements:
        found.update(f"{name}/{_arity(name, statement.text.partition(':-')[2])}" for name in statement.reads)
    return sorted(found)


def _arity(name: str, body: str) -> int:
    start = body.find(f" {name}(")
    marks: list[str] = re.findall(r'"[^"]*"|[(),]', body[start:]) if start >= 0 else []
    depth, commas = 0, 0
    for mark in marks:
        depth += (mark == "(") - (mark == ")")
        commas += mark == "," and depth == 1
        if not depth:
            return commas + 1
    return 0


def _derived(evaluator: Evaluator, name: str) -> Iterator[str]:
    for key, value in evaluator.position.pins.items():
        if name_of(key) == name:
            yield f"pinned({key}). is__{name}({key},{value})."
    yield f"disputed__{name}(K) :- candidate__{name}(K,V), candidate__{name}(K,W), V < W."
    yield f"is__{name}(K,V) :- candidate__{name}(K,V), not disputed__{name}(K), not pinned(K)."
    yield f"1 {{ is__{name}(K,V) : candidate__{name}(K,V) }} 1 :- disputed__{name}(K), not pinned(K)."


def _stored(evaluator: Evaluator, name: str, uncertain: list[tuple[str, Value, Condition]]) -> Iterator[str]:
    position, vocabulary = evaluator.position, evaluator.position.vocabulary
    for key in dict.fromkeys([*position.values, *vocabulary.initial]):
        if name_of(key) != name:
            continue
        value = position.value(key)
        yield f"given({key})."
        if isinstance(value, dict):
            uncertain += ((key, each, condition) for each, condition in value.items())
        elif value == UNKNOWN:
            yield _any_of(evaluator, key, key, "#true")
        else:
            yield f"is__{name}({key},{value})."
    for number, shape in enumerate(vocabulary.keys[name]):
        for pattern, bound in inputs.instances(shape, vocabulary):
            later = [other for other in vocabulary.keys[name][number + 1 :] if len(other.slots) == len(shape.slots)]
            shadowed = [key for key in shape.instances() if vocabulary.shape_of(key) is not shape] if later else []
            rest = ", ".join([bound, f"not given({pattern})", *(f"{pattern} != {key}" for key in shadowed)])
            example = next((key for key in shape.instances() if vocabulary.shape_of(key) is shape), None)
            if shape.start != UNKNOWN:
                yield f"is__{name}({pattern},{shape.start}) :- {rest}."
            elif example:
                yield _any_of(evaluator, example, pattern, rest)


def _amounts(evaluator: Evaluator) -> list[int]:
    carried = (part for move, _ in verdicts.open_moves(evaluator) for part in arguments_of(move))
    return sorted({*range(_SAMPLE), *(part for part in carried if isinstance(part, int))})


def listed_values(evaluator: Evaluator, key: str) -> list[Value]:
    """All that an unknown key can be; of a wide range, a number for each threshold, and some small ones if needed."""
    circuit, domain = evaluator.circuit, evaluator.position.vocabulary.declared(key).values
    numbers = {domain.low, *(least for least, _ in circuit.thresholds.get(key, ()))}
    if key in circuit.calculated:
        first = domain.low if domain.high - domain.low < _MOST_LISTED else max(domain.low, -(_SAMPLE // 2))
        numbers.update(range(first, first + (_MOST_LISTED if first + _MOST_LISTED > domain.high else _SAMPLE)))
    return [*sorted(number for number in numbers if domain.low <= number <= domain.high), *domain.members]


def _any_of(evaluator: Evaluator, example: str, pattern: str, conditions: str) -> str:
    values = ";".join(map(str, listed_values(evaluator, example)))
    return f"1 {{ is__{name_of(example)}({pattern},({values})) }} 1 :- {conditions}."


def _open_dice(uncertain: list[tuple[str, Value, Condition]]) -> Iterator[str]:
    """The stored keys that hang on open dice or on disputes, each value by the worlds in which it holds."""
    branches = diagrams.nodes(condition for _, _, condition in uncertain)
    names: dict[Condition, str] = {True: "#true", False: "#false"}
    names |= {branch: f"world({number})" for number, branch in enumerate(branches)}
    unknowns = {variable: n for n, variable in enumerate(dict.fromkeys(branch.variable for branch in branches))}
    yield from (f"1 {{ face({n},1..{len(variable.values)}) }} 1." for variable, n in unknowns.items())
    for branch in branches:
        for face, kid in enumerate(branch.kids, 1):
            if kid is not False:
                yield f"{names[branch]} :- face({unknowns[branch.variable]},{face}), {names[kid]}."
    yield from (f"is__{name_of(key)}({key},{value}) :- {names[when]}." for key, value, when in uncertain)
