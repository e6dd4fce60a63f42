"""How answers, effects and sheets look on a terminal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from casus.base.optional import only_if
from casus.cli.output import BOLD, CYAN, DIM, GREEN, MAGENTA, RED, YELLOW, Styled, heading, say
from casus.referee.answers import Effect, Need, Reason
from casus.referee.verdicts import Verdict
from casus.views.rows import Part, Row, clauses_of

if TYPE_CHECKING:
    from fractions import Fraction

    from casus.views.asking.hits import Hit
    from casus.views.options import OptionGroup

_COLOURS = {Verdict.LEGAL: GREEN, Verdict.ILLEGAL: RED, Verdict.DEPENDS: YELLOW, Verdict.CONFLICT: MAGENTA}
_WIDEST_COLUMN = 66
_MOST_CHOICES = 6
_MOST_CITED = 4
_MOST_STATED = 8
_BAR_LENGTH = 30


def verdict_word(verdict: Verdict) -> Styled:
    return Styled(str(verdict), _COLOURS[verdict])


def cited(clauses: Sequence[str]) -> Styled:
    named = (
        clauses if len(clauses) <= _MOST_CITED + 1 else [*clauses[:_MOST_CITED], f"{len(clauses) - _MOST_CITED} more"]
    )
    return Styled(f"  [{', '.join(named)}]" if named else "", DIM)


def column_width(texts: Iterable[str]) -> int:
    return max((len(text) for text in texts if len(text) <= _WIDEST_COLUMN), default=0)


def show_reasons(reasons: Iterable[Reason], indent: int = 2) -> None:
    for reason in reasons:
        say(Styled(f"{reason.clause}: ", CYAN), reason.text, indent=indent)


def show_notes(notes: Iterable[str], indent: int = 2) -> None:
    for note in notes:
        say(note, indent=indent)


def show_needs(needs: Sequence[Need], title: str = "Not yet known") -> None:
    if needs:
        heading(title)
    for need in needs:
        say(need.text, indent=2)


def show_effects(effects: Sequence[Effect], why: bool = False, indent: int = 2) -> None:
    """With `why`, the clauses are stated under the effects, each once."""
    for effect in effects:
        say(effect.text, cited(clauses_of(effect.reasons)), indent=indent)
    reasons = {r.clause: r for effect in effects for r in effect.reasons if r.clause in clauses_of(effect.reasons)}
    if why and len(reasons) > _MOST_STATED:
        say(Styled("casus log --last 1 --why states these clauses.", DIM))
    elif why and reasons:
        heading("Why")
        show_reasons(reasons.values())


def show_hits(hits: Sequence[Hit]) -> None:
    if hits:
        heading("Clauses")
    for hit in hits:
        about = "; ".join([hit.standing, *(link.typed for link in hit.links)])
        say(Styled(f"{hit.id}: ", CYAN), hit.text, Styled(f"  [{about}]", DIM), indent=2)


def show_options(groups: list[OptionGroup], every: bool = False) -> None:
    """Unless `every`, a long list of objects is cut short."""
    for group in groups:
        heading(group.title)
        for line in group.lines:
            hidden = 0 if every or len(line.choices) <= _MOST_CHOICES + 1 else len(line.choices) - _MOST_CHOICES
            rest = f"{hidden} more{only_if(line.more, ', and more that are too many to list')}"
            text = f"{line.head} {' | '.join(line.choices[:_MOST_CHOICES])} | {rest}" if hidden else line.text
            needed = line.answers[0].depends_on() if line.verdict is Verdict.DEPENDS and len(line.answers) == 1 else []
            keys = [need.key for need in needed]
            on = f" on {', '.join(keys) if len(keys) <= 3 else f'{len(keys)} reports'}" if keys else ""
            doubt = Styled("" if line.verdict is Verdict.LEGAL else f"  ({line.verdict}{on})", _COLOURS[line.verdict])
            say(text, doubt, cited(line.clauses), indent=2, hang=4)


def chance_pieces(chance: Fraction, width: int = 0) -> list[str | Styled]:
    bar = "#" * round(chance * _BAR_LENGTH)
    return [f"{chance!s:>{width}}  {float(chance):6.1%}  ", Styled(bar, CYAN)]


def show_parts(parts: list[Part], with_keys: bool = False) -> None:
    for part in parts:
        heading(part.title) if part.title else say()
        labels = [_label(row, with_keys) for row in part.rows]
        width = column_width(labels)
        for row, label in zip(part.rows, labels, strict=True):
            say(f"{label:<{width}}  ", *_value_pieces(row, part), indent=2, hang=4)


def _label(row: Row, with_keys: bool) -> str:
    if row.kind == "ledger":
        return f"{row.turn}  {row.text}"
    return row.key if with_keys else row.text


def _value_pieces(row: Row, part: Part) -> list[str | Styled]:
    clauses = cited(clauses_of(row.reasons))
    if row.chance is not None:
        odds = [other for other in part.rows if other.chance is not None]
        value = f"{row.shown:>{max(len(other.shown) for other in odds)}}  "
        return [Styled(value, BOLD), *chance_pieces(row.chance, max(len(str(other.chance)) for other in odds))]
    if row.kind == "ledger":
        change = "?" if row.change is None else f"{row.change:+}"
        dice = f"die {' '.join(str(face or 'open') for face in row.dice)}" if row.dice else ""
        return [f"{change:>4}  {dice:<8} ", Styled(f"= {row.shown:>3}", BOLD), clauses]
    return [Styled(row.shown, YELLOW if row.value is None and row.kind == "value" else BOLD), clauses]
