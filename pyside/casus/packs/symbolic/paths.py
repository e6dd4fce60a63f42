"""The places within a term at which a formula may stand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from casus.packs.syntax.tree import Node

Place = tuple[str, int, int]
"""A function's name and arity, and one of its arguments."""
Paths = frozenset[tuple[Place, ...]]
NOWHERE: Paths = frozenset()
WHOLE: Paths = frozenset({()})
FRACTION: Paths = frozenset({(), (("frac", 2, 0),), (("frac", 2, 1),)})
CALCULATING = ("operation", "sign", "absolute")
COMPOUND = ("atom", "function", "tuple")
_ANY_DEEPER: Place = ("*", 0, 0)
_DEEPEST = 6


@lru_cache(maxsize=4096)
def places(term: Node) -> Sequence[tuple[Place, Node]]:
    return [((term.text, len(term.children), index), child) for index, child in enumerate(term.children)]


@lru_cache(maxsize=4096)
def below(paths: Paths, place: Place) -> Paths:
    return frozenset(path[1:] if path[0] == place else path for path in paths if path[:1] in [(place,), (_ANY_DEEPER,)])


@lru_cache(maxsize=4096)
def under(place: Place, paths: Paths) -> Paths:
    """Recursion could nest terms without end, so long paths are cut."""
    return frozenset((place, *path) if len(path) < _DEEPEST else (place, *path[:-2], _ANY_DEEPER) for path in paths)


def at_the_top(paths: Paths) -> bool:
    return () in paths or (_ANY_DEEPER,) in paths


def paths_in(term: Node, variables: Mapping[Node, Paths]) -> Paths:
    if not any(map(variables.get, term.walk())):
        return NOWHERE
    if term.kind in COMPOUND:
        return NOWHERE.union(*[under(place, paths_in(child, variables)) for place, child in places(term)])
    return WHOLE if term.kind in CALCULATING else variables.get(term, NOWHERE)


@lru_cache(maxsize=4096)
def paths_of_variables(pattern: Node, paths: Paths) -> Sequence[tuple[Node, Paths]]:
    """What each variable can take up when the pattern is matched."""
    if pattern.kind not in COMPOUND:
        return [(pattern, paths)] if pattern.kind == "variable" else []
    return [each for place, child in places(pattern) for each in paths_of_variables(child, below(paths, place))]
