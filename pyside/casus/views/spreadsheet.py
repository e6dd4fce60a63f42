"""A sheet as CSV."""

from __future__ import annotations

import csv
import io
import re

from casus.views.rows import Sheet, clauses_of

_COLUMNS = ("part", "turn", "text", "key", "value", "change", "dice", "chance", "clauses", "needs")
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@\uff0b\uff0d\uff1d\uff20])|^(?=[\t\r\n])')


def as_csv(sheet: Sheet) -> str:
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(_COLUMNS)
    for part in sheet.parts:
        for row in part.rows:
            cells = (
                part.title,
                row.turn,
                row.text,
                row.key,
                row.shown,
                "" if row.change is None else str(row.change),
                " ".join(str(face or "open") for face in row.dice),
                "" if row.chance is None else f"{float(row.chance):.6f}",
                " ".join(clauses_of(row.reasons)),
                ", ".join(need.key for need in row.needs),
            )
            table.writerow(map(safe_cell, cells))
    return text.getvalue()


def safe_cell(text: str) -> str:
    """A spreadsheet runs a cell that opens like a formula, unless an apostrophe comes first. A number stays one.

    Where the decimal mark is a comma, a spreadsheet starts a cell after each semicolon too.
    """
    return text if re.fullmatch(r"-\d+(\.\d+)?", text) else _BEFORE_A_FORMULA.sub("'", text)
