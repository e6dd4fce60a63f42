"""The clingo text that the bridge adds to the rules: which keys, moves and events exist."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain
from math import prod

from casus.base import limits
from casus.base.graphs import components
from casus.base.optional import only_if
from casus.base.terms import Value, formula_name, fraction_parts, name_of
from casus.packs.ground.demand import ANY, demands
from casus.packs.program import Slice
from casus.packs.symbolic.words import FAILS
from casus.packs.syntax.scopes import sort_predicate
from casus.packs.vocabulary import UNKNOWN, Domain, Shape, Vocabulary

_MANY_KEYS = 100
_MANY_READINGS = 200
_OFFERS = ("permit(Move,Clause)", "oblige(Move,Clause)", "oblige_one(Duty,Move,Clause)")


def _pool(values: Iterable[Value]) -> str:
    return f"({';'.join(map(str, values))})"


def _among(variable: str, domain: Domain, vocabulary: Vocabulary) -> str:
    if domain.numeric:
        return f"amount({variable}), {domain.low} <= {variable}, {variable} <= {domain.high}"
    if domain.members is vocabulary.sorts.get(domain.sort):
        return f"{sort_predicate(domain.sort)}({variable})"
    return f"{variable} = {_pool(domain.members)}" if domain.members else "#false"


def instances(shape: Shape, vocabulary: Vocabulary, template: int | None = None) -> Iterator[tuple[str, str]]:
    """A key pattern and the conditions that bind it; a symmetric key comes in its canonical order.

    With the shape's place among those of its name as `template`, its numbers are placeholders.
    """
    variables = [f"A{number}" for number in range(len(shape.slots))]
    conditions = [_among(variable, slot, vocabulary) for variable, slot in zip(variables, shape.slots, strict=True)]
    key = f"{shape.name}({','.join(variables)})" if variables else shape.name
    if template is not None and (places := [place for place, slot in enumerate(shape.slots) if slot.numeric]):
        for number, place in enumerate(places, 1):
            conditions[place] = f"A{place} = {formula_name(number)}"
        conditions.append(f"not {FAILS}(@fits({key},{template}))")
    bound = ", ".join(conditions) or "#true"
    if shape.name not in vocabulary.symmetric:
        yield key, bound
        return
    yield key, f"{bound}, A0 <= A1"
    if shape.slots[0] != shape.slots[1]:
        yield f"{shape.name}(A1,A0)", f"{bound}, A1 < A0"


def sorts_needed(part: Slice, vocabulary: Vocabulary) -> set[str]:
    names = {name for predicate in ("is", "asked", "lapses", "counts_down") for name in part.key_names(predicate)}
    domains = [domain for name in names for shape in vocabulary.keys[name] for domain in (*shape.slots, shape.values)]
    return {sort_predicate(domain.sort) for domain in domains if domain.sort in vocabulary.sorts}


def _is_sparse(shape: Shape) -> bool:
    """Of many derived keys, such as one for each pair of countries, only those that a rule speaks of are worked out."""
    many = prod(0 if slot.numeric else len(slot.members) for slot in shape.slots) > _MANY_KEYS
    return many and not fraction_parts(shape.start)


def _unless_declared_later(shapes: Sequence[Shape], number: int, key: str) -> str:
    return f", not later__{shapes[0].name}({key},{number})" if number + 1 < len(shapes) else ""


def key_facts(part: Slice, vocabulary: Vocabulary, as_templates: bool = False) -> Iterator[str]:
    """Which keys exist, and their fallbacks, timers and lapses."""
    for name in part.key_names("asked"):
        shapes = vocabulary.keys[name]
        if as_templates and any(map(_is_sparse, shapes)):
            for spoken in (f"ranked__{name}(Key,_)", f"added_to__{name}(Key)"):
                yield f"#external _spoken__{name}(Key) : {spoken}. [true]"
        for number, shape in enumerate(shapes):
            for key, bound in instances(shape, vocabulary, number if as_templates else None):
                own = bound + _unless_declared_later(shapes, number, key)
                spoken = f"_spoken__{name}({key}), " if as_templates and _is_sparse(shape) else ""
                yield f"asked__{name}({key}) :- {bound}. fallback__{name}({key},{shape.start}) :- {spoken}{own}."
                if number:
                    yield f"later__{name}({key},0..{number - 1}) :- {bound}."
    for name in part.key_names("counts_down"):
        for key, bound in (pair for s in vocabulary.keys[name] if s.timer for pair in instances(s, vocabulary)):
            yield f"counts_down__{name}({key}) :- {bound}."
    for name in part.key_names("lapses"):
        keys = {vocabulary.canonical(key) for shape in vocabulary.keys[name] for key in shape.instances()}
        for key in sorted(keys):
            start = vocabulary.start(key)
            yield f"lapses__{name}({key},{vocabulary.spans[name]},{'unknown' if start == UNKNOWN else start})."


def exception_facts(exceptions: Sequence[Sequence[str]]) -> str:
    """The clauses among them, and how often one link has to be doubled to reach the longest chain."""
    losers: dict[str, list[str]] = {clause: [] for clause in chain(*exceptions)}
    for winner, loser in exceptions:
        losers[winner].append(loser)
    links: dict[str, int] = {}
    for group in components(losers):
        below = (links.get(loser, 0) for clause in group for loser in losers[clause])
        links |= dict.fromkeys(group, len(group) + max(below, default=0))
    doublings = (max(links.values(), default=1) - 1).bit_length()
    return " ".join([f"doublings({doublings}).", *(f'contested("{clause}").' for clause in losers)])


def move_facts(part: Slice, vocabulary: Vocabulary) -> Iterator[str]:
    for verb, arity in sorted(
        {(shape.name, len(shape.slots)) for group in vocabulary.moves.values() for shape in group}
    ):
        move = f"{verb}({','.join(f'A{number}' for number in range(arity))})"
        for predicate, own in (("actor", "A0"), ("verb", verb)):
            yield from only_if(predicate in part.predicates, [f"{predicate}({move},{own}) :- move({move})."])


def untypable_moves(vocabulary: Vocabulary) -> Iterator[str]:
    """Such a move is no option. As a duty it cannot be met, which `check` reports."""
    reason = f'"No line can carry this: an amount is a whole number up to {limits.NUMBER:,}."'
    shapes = (shape for group in vocabulary.moves.values() for shape in group if any(s.numeric for s in shape.slots))
    for pattern in dict.fromkeys(f"{shape.name}({','.join('_' * len(shape.slots))})" for shape in shapes):
        for source in _OFFERS:
            yield f"lacks(Move,{reason},Clause) :- {source}, Move = {pattern}, {FAILS}(@can_be_typed(Move))."


def open_keys(
    part: Slice,
    vocabulary: Vocabulary,
    numeric: Container[str],
    varying: Container[str],
    pinned: Iterable[tuple[str, Value]],
) -> Iterator[str]:
    """Leave every key that the rules read open, so that one grounding serves all positions."""
    for key, value in pinned:
        yield f"#external is__{name_of(key)}({key},{value})."
    for name in part.key_names("is"):
        shapes, is_symmetric = vocabulary.keys[name], name in vocabulary.symmetric
        size = sum(prod(len(each.members) or 1 for each in (*shape.slots, shape.values)) for shape in shapes)
        is_large = size > _MANY_READINGS and len({len(shape.slots) for shape in shapes}) == 1
        wanted = demands(part, name, varying, is_symmetric, name in numeric) if is_large else ANY
        for key, bound in _readable(shapes, vocabulary, name in numeric):
            yield from (f"#external is__{name}({key},Value) : {bound}{demand}." for demand in wanted)
        if shapes[0].kind == "derived":
            is_figure = name in numeric or any(shape.values.sort == "fraction" for shape in shapes)
            reading = "@reading(Key,Value)" if is_figure else "Value"
            yield f"#external is__{name}(Key,{reading}) : candidate__{name}(Key,Value)."
        if is_symmetric:
            yield f"#external is__{name}({name}(B,A),Value) : is__{name}({name}(A,B),Value), A < B."


def _readable(shapes: Sequence[Shape], vocabulary: Vocabulary, is_numeric: bool) -> Iterator[tuple[str, str]]:
    """Key patterns, each with the conditions that bind it and its Value. Those that a rule gives are left out."""
    for number, shape in enumerate(shapes):
        for key, bound in instances(shape, vocabulary) if shape.kind != "derived" or _is_sparse(shape) else ():
            if shape.kind == "derived":
                own = bound + _unless_declared_later(shapes, number, key)
                yield key, f"{own}, not ranked__{shape.name}({key},_), Value = {shape.start}"
            else:
                value = f"Value = @readings({key})" if is_numeric else _among("Value", shape.values, vocabulary)
                yield key, f"{bound}, {value}"


def open_events(
    vocabulary: Vocabulary, carried: Iterable[str], moves: Sequence[str], only: Iterable[str] = ("_",)
) -> Iterator[str]:
    """`carried` has the `verb/arity` of each move that is ground as a template, and `only` the patterns wanted."""
    for source in (*_OFFERS, *only_if(moves, [f"Move = {_pool(moves)}"])):
        yield from (f"#external _offered(Move) : {source}, Move = {pattern}. [true]" for pattern in only)
    patterns = [f"{verb}({','.join('_' * int(arity))})" for verb, _, arity in (form.partition("/") for form in carried)]
    for pattern in patterns:
        yield f"#external _template(Move) : _offered(Move), Move = {pattern}. [true]"
    plain = "".join(f", #count {{ 1 : Move = {pattern} }} = 0" for pattern in patterns)
    yield f"#external move(Move) : _offered(Move){plain}. [true] #external does(Move) : _offered(Move){plain}."
    yield "#external move(@variants(Move)) : _template(Move). [true] #external does(@event(Move)) : _template(Move)."
    yield "#external does(Event) : clock_step(Event). #external does(Event) : trigger(Event,_)."
    for die in vocabulary.dice:
        yield f"#external rolled({die},@face({die}))."
