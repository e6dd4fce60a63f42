"""What a sheet is made of."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from casus.referee.answers import Need, Reason
from casus.referee.values import PublicValue

if TYPE_CHECKING:
    from fractions import Fraction


class Row(NamedTuple):
    kind: str
    """value, odds or ledger; on the coming sheet ends, changes, opens, closes or due."""
    key: str
    """The key, or on the coming sheet the moves."""
    text: str
    value: PublicValue | None
    """None if it is unknown or disputed. In a ledger, the running total."""
    shown: str
    """The value in words."""
    reasons: Sequence[Reason] = ()
    needs: Sequence[Need] = ()
    turn: str = ""
    change: int | None = None
    """What a ledger's event added."""
    dice: Sequence[int | None] = ()
    """The faces of a ledger's event. None is a die left open."""
    chance: Fraction | None = None


class Part(NamedTuple):
    title: str
    rows: list[Row]


class Sheet(NamedTuple):
    name: str
    title: str
    parts: list[Part]
    needs: list[Need]
    """The reports that its rows lack."""


def clauses_of(reasons: Sequence[Reason]) -> list[str]:
    """The ids to print beside a row."""
    ids = {reason.clause for reason in reasons if not reason.clause.startswith("core.")}
    return sorted(ids, key=lambda clause: (clause.startswith("ruling:"), natural(clause)))


def natural(text: str) -> list[str]:
    """A sort key under which 9 comes before 10."""
    return [piece.zfill(9) if piece.isdigit() else piece for piece in re.split(r"([0-9]+)", text)]
