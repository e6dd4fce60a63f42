"""Names in a ring, with a line between each pair of friends or enemies."""

from __future__ import annotations

from itertools import accumulate
from math import cos, pi
from typing import NamedTuple

from casus.base.optional import only_if
from casus.base.terms import Value
from casus.web.pictures.subjects import LINE_HEIGHT, Link, Subjects

_HALF_WIDTH, _HALF_HEIGHT = 88, 112
_GAP = 6


class Station(NamedTuple):
    name: str
    caption: list[str]
    x: float
    y: float
    member: bool
    patron: str
    """The member whose colour it wears."""


class Tie(NamedTuple):
    role: str
    path: str
    text: str
    assumed: bool


class Ring(NamedTuple):
    height: int
    nodes: list[Station]
    ties: list[Tie]


def draw(subjects: Subjects) -> Ring | None:
    links = {role: list(subjects.links(role)) for role in ("pact", "friend", "enemy")}
    members: list[Value] = [*subjects.terms("left"), *subjects.terms("right")]
    left, right = _wings(subjects, links["friend"], [link for group in links.values() for link in group])
    if not left + right:
        return None
    captions = {name: subjects.caption(name) for name in left + right}
    rows = [[LINE_HEIGHT * len(captions[name]) + _GAP for name in wing] for wing in (left, right)]
    radius = max(_HALF_HEIGHT, max(map(sum, rows)) // 2 + LINE_HEIGHT)
    patrons = {a: b for link in links["friend"] for a, b in (link[:2], link[1::-1]) if a not in members}
    nodes = {
        name: Station(str(name), captions[name], *place, name in members, str(patrons.get(name, name)))
        for side, wing, heights in zip((-1, 1), (left, right), rows, strict=True)
        for name, place in zip(wing, _places(side, heights, radius), strict=True)
    }
    ties = [
        Tie(role, _bow(nodes[link.source], nodes[link.target]), _text(subjects, link), subjects.assumed(link.key))
        for role, group in links.items()
        for link in group
    ]
    return Ring(2 * radius + 20, list(nodes.values()), ties)


def _text(subjects: Subjects, link: Link) -> str:
    return subjects.writer.describe_key(link.key) + only_if(
        link.value != "yes", f": {subjects.writer.label(link.value)}"
    )


def _wings(subjects: Subjects, friends: list[Link], links: list[Link]) -> tuple[list[Value], list[Value]]:
    """A name that the pack did not place stands beside a friend, or else across from an enemy."""
    left: list[Value] = [*subjects.terms("left")]
    right: list[Value] = [*subjects.terms("right")]
    for link in [*friends, *links]:
        for name, other in (link[:2], link[1::-1]):
            if name not in left + right:
                near = next((wing for wing in (left, right) if other in wing), None)
                if near is not None and link in friends:
                    near.insert(near.index(other) + 1, name)
                else:
                    (right if near is left else left if near else min(left, right, key=len)).append(name)
    return left, right


def _places(side: int, rows: list[int], radius: int) -> list[tuple[float, float]]:
    """From top to bottom, each with room for its row, so that labels never meet."""
    heights = ((2 * end - row) / sum(rows) - 1 for row, end in zip(rows, accumulate(rows), strict=True))
    return [
        (round(side * _HALF_WIDTH * (0.45 + 0.55 * cos(height * pi / 2.2)), 1), round(radius * height, 1))
        for height in heights
    ]


def _bow(start: Station, end: Station) -> str:
    x, y = (start.x + end.x) / 2, (start.y + end.y) / 2
    same_wing = start.x * end.x > 0
    pull = min(1.0, 0.2 + abs(start.y - end.y) / 200) if same_wing else 0.2
    return f"M{start.x} {start.y}Q{x * (1 - pull):.1f} {y * (1 if same_wing else 1 - pull):.1f} {end.x} {end.y}"
