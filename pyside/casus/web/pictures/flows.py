"""Bands from givers on the left to takers on the right, each as wide as its amount."""

from __future__ import annotations

from typing import NamedTuple

from casus.base.terms import Value
from casus.web.pictures.subjects import LINE_HEIGHT, Subjects

_LEFT, _RIGHT = 132, 262
_GAP, _FULL_HEIGHT, _WIDEST_UNIT = 6, 200, 9


class Terminal(NamedTuple):
    name: str
    caption: list[str]
    top: float
    height: float
    total: int


class Band(NamedTuple):
    target: str
    path: str
    width: float
    key: str
    text: str


class Flows(NamedTuple):
    height: float
    sources: list[Terminal]
    targets: list[Terminal]
    bands: list[Band]


def draw(subjects: Subjects) -> Flows | None:
    amounts = {link: link.value for link in subjects.links("flow") if isinstance(link.value, int) and link.value > 0}
    if not amounts:
        return None
    unit = min(_WIDEST_UNIT, _FULL_HEIGHT / sum(amounts.values()))
    takers = _totals([(link.target, amount) for link, amount in amounts.items()])
    order = sorted(takers, key=lambda name: -takers[name])
    links = sorted(amounts, key=lambda link: (order.index(link.target), -amounts[link]))
    givers = _totals([(link.source, amounts[link]) for link in links])
    # A giver stands level with the takers that it serves, so that few bands cross.
    pull = _totals([(link.source, amounts[link] * order.index(link.target)) for link in links])
    givers = dict(sorted(givers.items(), key=lambda item: pull[item[0]] / item[1]))
    links.sort(key=lambda link: (order.index(link.target), list(givers).index(link.source)))
    columns = [
        {name: Terminal(str(name), subjects.caption(name), 0, round(total * unit, 1), total) for name, total in totals}
        for totals in (givers.items(), [(name, takers[name]) for name in order])
    ]
    height = max(sum(map(_room, column.values())) for column in columns)
    sources, targets = (_spaced(column, height) for column in columns)
    leaving, arriving = ({name: end.top for name, end in ends.items()} for ends in (sources, targets))
    bands, middle, writer = [], (_LEFT + _RIGHT) / 2, subjects.writer
    for link in links:
        width = amounts[link] * unit
        start, end = leaving[link.source] + width / 2, arriving[link.target] + width / 2
        leaving[link.source] += width
        arriving[link.target] += width
        path = f"M{_LEFT} {start:.1f}C{middle} {start:.1f} {middle} {end:.1f} {_RIGHT} {end:.1f}"
        text = f"{writer.describe_key(link.key)}: {link.value}"
        bands.append(Band(str(link.target), path, round(width, 1), writer.key(link.key), text))
    return Flows(height, list(sources.values()), list(targets.values()), bands)


def _totals(pairs: list[tuple[Value, int]]) -> dict[Value, int]:
    return {name: sum(amount for other, amount in pairs if other == name) for name, _ in pairs}


def _room(end: Terminal) -> float:
    return max(end.height, LINE_HEIGHT * len(end.caption)) + _GAP


def _spaced(column: dict[Value, Terminal], height: float) -> dict[Value, Terminal]:
    spare = (height - sum(map(_room, column.values()))) / len(column)
    ends, top = {}, 0.0
    for name, end in column.items():
        ends[name] = end._replace(top=round(top + (_room(end) + spare - end.height) / 2, 1))
        top += _room(end) + spare
    return ends
