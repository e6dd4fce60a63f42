"""Values that may be formulas of unknown numbers, each with the worlds in which it holds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import Any, TypeAlias

from casus.base import limits
from casus.base.terms import Value, fraction, fraction_parts
from casus.packs.circuit import IS_FRACTION
from casus.packs.numbers import formulas
from casus.packs.numbers.formulas import Formula, Number, calculate, total
from casus.packs.vocabulary import UNKNOWN, Domain
from casus.referee import diagrams, running_totals, theory
from casus.referee.diagrams import Condition, Spread, Variable, both, merged, negate, union

Term: TypeAlias = Value | Formula | tuple[Number, Number]
"""A pair is a fraction in lowest terms."""
Terms = dict[Term, Condition]
Numbers = dict[Number, Condition]
Quantity = int | Numbers
"""It need have no number in the worlds where no rule reads it."""

_MOST_FORMULAS = 24
_MOST_NUMBERS = 4_000
_MOST_TRIED = 200
_FEW_NUMBERS = 4
_undecided = count()


def unknown_key(key: str, domain: Domain, rank: int) -> Terms:
    return _unknown_key(key, tuple(domain.members), domain.low, domain.high, domain.sort == "fraction", rank)


@lru_cache(maxsize=4096)
def _unknown_key(key: str, members: tuple[Value, ...], low: int, high: int, has_fractions: bool, rank: int) -> Terms:
    values = (*members, IS_FRACTION) if has_fractions and low < high else members
    variable = diagrams.variable(diagrams.BOARD, key, values, rank, range(low, high + 1) if low <= high else range(0))
    terms: Terms = {theory.number_of(variable): diagrams.among(variable, variable.numbers)} if low <= high else {}
    terms.update(diagrams.spread_of(variable).items())
    if IS_FRACTION in terms:
        most = 10**limits.DECIMALS
        tops = range(max(min(low, 0) * most, -limits.ARITHMETIC), min(max(high, 0) * most, limits.ARITHMETIC) + 1)
        top, bottom = (diagrams.variable(diagrams.BOARD, key, (), rank, each) for each in (tops, range(2, most + 1)))
        top.meaning = bottom.meaning = theory.Ratio(top, bottom, low, high)
        terms[theory.number_of(top), theory.number_of(bottom)] = terms.pop(IS_FRACTION)
    return terms


def undecided(origin: str, numbers: range = range(0)) -> Variable:
    """Something that casus cannot work out, and that has nothing to do with anything else."""
    return Variable(diagrams.UNDECIDED, origin, () if numbers else (0, 1), next(_undecided), numbers)


def cases(quantity: Quantity) -> Numbers:
    return {quantity: True} if isinstance(quantity, int) else quantity


def plain(numbers: Numbers) -> Quantity:
    if len(numbers) == 1:
        [(number, where)] = numbers.items()
        if isinstance(number, int) and where is True:
            return number
    return numbers


def listed(numbers: Iterable[tuple[Number, Condition]]) -> Numbers:
    """With each number that a formula can be in place of it, if they are few."""
    found: list[tuple[Number, Condition]] = []
    for number, where in numbers:
        low, high = formulas.bounds(number)
        few = range(low, high + 1) if high - low < _MOST_TRIED else ()
        found += [(each, both(where, equal(number, each))) for each in few] or [(number, where)]
    return merged(found)


def _as_one(numbers: list[tuple[Number, Condition]]) -> Number:
    half = len(numbers) // 2
    if not half:
        return numbers[0][0]
    return formulas.choice(
        union(where for _, where in numbers[:half]), _as_one(numbers[:half]), _as_one(numbers[half:])
    )


def pairs(left: Quantity, right: Quantity) -> Iterator[tuple[Number, Number, Condition]]:
    """Each two that go together. Where there would be too many, each side is made one formula."""
    sides = [cases(left), cases(right)]
    size = len(sides[0]) * len(sides[1])
    if size > _MOST_FORMULAS:
        worlds = [where for side in sides for where in side.values()]
        has_formulas = any(isinstance(number, Formula) for side in sides for number in side)
        is_large = size > _MOST_NUMBERS and any(diagrams.turns_on(where, diagrams.BOARD) for where in worlds)
        if (has_formulas or is_large) and not any(diagrams.turns_on(where, diagrams.DISPUTE) for where in worlds):
            sides = [{_as_one([*side.items()]): union(side.values())} for side in sides]
    # One is often a function of the other, as interest is of a balance.
    may_nest = size > _MOST_TRIED and min(map(len, sides)) > _FEW_NUMBERS and all(map(running_totals.is_by_dice, sides))
    if may_nest and len(sides[0]) < len(sides[1]):
        yield from ((one, other, where) for other, one, where in pairs(right, left))
        return
    for one, here in sides[0].items():
        if may_nest and (only := running_totals.holder(here, sides[1])) is not None:
            yield one, only, here
            continue
        for other, there in sides[1].items():
            if (where := both(here, there)) is not False:
                yield one, other, where


def combined(operation: Callable[[Any, Any], Number], left: Quantity, right: Quantity) -> Quantity:
    return plain(merged((operation(one, other), where) for one, other, where in pairs(left, right)))


def weighted(constant: int, parts: Iterable[tuple[int, Quantity]]) -> Quantity:
    result: Quantity = 0
    terms = list(parts)
    if len(terms) > 2 and all(running_totals.is_by_dice(cases(part)) for _, part in terms):
        # Those on older dice go first, so that a new roll is added to their whole sum.
        terms.sort(key=lambda term: running_totals.newest(cases(term[1])), reverse=True)
    for weight, part in terms:
        if isinstance(part, int):
            constant += weight * part
        elif (sums := running_totals.added(cases(result), weight, part)) is not None:
            result = plain(sums)
        else:
            result = combined(lambda so_far, each: calculate("+", so_far, calculate("*", weight, each)), result, part)  # noqa: B023
    if isinstance(result, int):
        return result + constant
    if not constant:
        return result
    return {calculate("+", number, constant): where for number, where in result.items()}


def passes(sign: str, quantity: Quantity) -> Condition:
    """Where it is at least 0, or is 0."""
    if len(numbers := cases(quantity)) > _MOST_FORMULAS and running_totals.is_by_dice(numbers):
        passing = (each for each in numbers if isinstance(each, int) and (each == 0 or (each > 0 and sign == ">=")))
        return running_totals.where_any(numbers, passing)
    return union(both(where, theory.holds(formulas.test(sign, each))) for each, where in cases(quantity).items())


def reaches(terms: Mapping[Any, Condition], least: int) -> Condition:
    """Where it is a whole number, and at least so large."""
    return union(
        both(where, each >= least if isinstance(each, int) else theory.at_least(each, least))
        for each, where in terms.items()
        if isinstance(each, int | Formula)
    )


def ratio(top: Number, bottom: Number) -> Iterator[tuple[Term, Condition]]:
    """The quotient, in lowest terms."""
    if isinstance(top, int) and isinstance(bottom, int):
        yield fraction(top, bottom), True
        return
    if (
        isinstance(top, Formula)
        and top.is_unknown
        and top.detail.meaning
        and bottom is theory.number_of(top.detail.meaning.bottom)
    ):
        yield (top, bottom), True
        return
    common = calculate("gcd", top, bottom)
    for sign in (1, -1):
        if (where := theory.at_least(calculate("*", sign, bottom), 1)) is not False:
            whole = passes("=", {calculate("\\", top, bottom): True})
            lowest = [calculate("*", sign, calculate("/", part, common)) for part in (top, bottom)]
            yield calculate("/", top, bottom), both(where, whole)
            yield (lowest[0], lowest[1]), both(where, negate(whole))


def fraction_plus(
    halves: tuple[Number, ...], amount: Number, where: Condition, domain: Domain
) -> Iterator[tuple[Term, Condition]]:
    """A fraction in lowest terms stays so when a whole number is added. It stops at the ends of the range."""
    top, bottom = calculate("+", halves[0], calculate("*", amount, halves[1])), halves[1]
    above, over = (passes(">=", {total([(1, top), (-end, bottom)]): True}) for end in (domain.low, domain.high))
    yield domain.low, both(where, negate(above))
    yield domain.high, both(where, over)
    within = both(where, both(above, negate(over)))
    yield fraction(top, bottom) if isinstance(top, int) and isinstance(bottom, int) else (top, bottom), within


def parts_of_fraction(term: Term) -> tuple[Any, ...]:
    return term if isinstance(term, tuple) else fraction_parts(term)


def equal(first: Term, second: Term) -> Condition:
    ones, others = (parts_of_fraction(term) or (term,) for term in (first, second))
    if len(ones) != len(others) or isinstance(ones[0], str) or isinstance(others[0], str):
        return first == second
    result: Condition = True
    for one, other in zip(ones, others, strict=True):
        result = both(result, theory.holds(formulas.test("=", total([(1, one), (-1, other)]))))
    return result


def having(terms: Mapping[Any, Condition], value: Term) -> Condition:
    return union(both(where, equal(term, value)) for term, where in terms.items())


def apart(first: Terms, second: Terms) -> Condition:
    """Where the two have different values."""
    is_plain = all(isinstance(term, int | str) for term in (*first, *second))
    unlike = ((term, where) for term, where in first.items() if second.get(term) is not where)
    return union(
        both(where, negate(second.get(term, False) if is_plain else having(second, term))) for term, where in unlike
    )


def one_a_world(key: str, candidates: Terms) -> Terms:
    """Two candidates are a dispute only where they differ."""
    if len(candidates) > 1 and not all(isinstance(term, int | str) for term in candidates):
        apart: Terms = {}
        for term, where in candidates.items():
            twins = (both(shared, equal(term, other)) for other, own in apart.items() if (shared := both(where, own)))
            apart[term] = both(where, negate(union(twins)))
        candidates = merged(apart.items())
    return diagrams.one_a_world(key, candidates)


def stopped_at_the_ends(terms: Iterable[tuple[Term, Condition]], domain: Domain) -> Terms:
    found: list[tuple[Term, Condition]] = []
    for term, where in terms:
        if isinstance(term, Formula) and domain.numeric:
            under, over = negate(theory.at_least(term, domain.low)), theory.at_least(term, domain.high + 1)
            found += [(domain.low, both(where, under)), (domain.high, both(where, over))]
            where = both(where, negate(diagrams.either(under, over)))
        found.append((domain.nearest(term) if isinstance(term, int) else term, where))
    return merged(found)


def value_in(trial: theory.Trial, term: Term) -> Value:
    if isinstance(term, tuple):
        return fraction(*map(trial.value, term))
    return trial.value(term) if isinstance(term, Formula) else term


def closed(terms: Mapping[Any, Condition]) -> Spread:
    """With no formula. One that can have several values gives an example, and UNKNOWN for the other worlds."""
    spread: Spread = {term: where for term, where in terms.items() if isinstance(term, int | str)}
    waiting = {term: where for term, where in terms.items() if term not in spread}
    rest = union(waiting.values())
    while rest is not False:
        try:
            trial = theory.Trial(theory.world_of(rest) or {})
        except theory.Undecided:
            break
        term = next((term for term, where in waiting.items() if trial.holds(where)), UNKNOWN)
        value = value_in(trial, term)
        where = having(waiting, value)
        spread[value], rest = diagrams.either(spread.get(value, False), where), both(rest, negate(where))
        if term is UNKNOWN or any(
            diagrams.turns_on(spread[value], kind) for kind in (diagrams.BOARD, diagrams.UNDECIDED)
        ):
            break
    return merged([*spread.items(), (UNKNOWN, rest)])


def for_some(condition: Condition, variable: Variable) -> Condition:
    """The worlds in which some number for the variable makes the condition hold."""
    if any(variable in each.inner for each in diagrams.variables([condition])):
        if all(each is variable or each.kind == diagrams.ARITHMETIC for each in diagrams.variables([condition])):
            with suppress(theory.Undecided):
                return theory.world_of(condition) is not None
        if len(variable.numbers) <= _MOST_TRIED:
            return union(theory.given(condition, {variable: number}) for number in variable.numbers)
        least = theory.given(condition, {variable: variable.numbers[0]})
        loosest = diagrams.rebuilt(
            condition, lambda node, kids: union(kids) if variable in (node.variable, *node.variable.inner) else None
        )
        doubt = undecided("")
        doubt.inner = [each for each in diagrams.variables([condition]) if each.kind == diagrams.BOARD]
        for each in doubt.inner:
            doubt.kinds |= each.kinds
        return diagrams.either(least, both(loosest, diagrams.branch(doubt, (False, True))))
    return diagrams.rebuilt(condition, lambda node, kids: union(kids) if node.variable is variable else None)
