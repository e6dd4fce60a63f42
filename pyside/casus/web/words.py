"""Small turns of phrase for the templates."""

from __future__ import annotations

from fractions import Fraction


def sentence_start(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: Fraction) -> str:
    """Never 0% or 100% for what is not certain."""
    rounded = f"{float(chance):.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded) if 0 < chance < 1 else rounded
