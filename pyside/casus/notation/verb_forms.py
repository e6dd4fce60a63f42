"""The forms of an English verb."""

from __future__ import annotations

import re

_IRREGULAR_PAST = {
    "begin": "began",
    "break": "broke",
    "build": "built",
    "buy": "bought",
    "choose": "chose",
    "fight": "fought",
    "give": "gave",
    "go": "went",
    "hold": "held",
    "leave": "left",
    "lend": "lent",
    "lose": "lost",
    "make": "made",
    "pay": "paid",
    "sell": "sold",
    "send": "sent",
    "sink": "sank",
    "spend": "spent",
    "take": "took",
    "withdraw": "withdrew",
}


def verb_forms(verb: str) -> list[str]:
    """The verb itself, then its present, past and -ing forms, in British and American spelling."""
    stems = dict.fromkeys([verb, re.sub("(?<=...)ize$", "ise", verb), re.sub("(?<=...)ise$", "ize", verb)])
    return [form for stem in stems for form in (stem, *_regular(stem), _IRREGULAR_PAST.get(stem, stem))]


def _regular(stem: str) -> list[str]:
    if re.search("[^aeiou]y$", stem):
        return [f"{stem[:-1]}ies", f"{stem[:-1]}ied", f"{stem}ing"]
    if stem.endswith("e"):
        return [f"{stem}s", f"{stem}d", f"{stem[:-1]}ing"]
    present = f"{stem}es" if re.search("([sxzo]|[cs]h)$", stem) else f"{stem}s"
    # Whether the last letter doubles goes by stress, which the spelling does not show.
    bases = [stem, stem + stem[-1]] if re.search("[^aeiou][aeiou][^aeiouwxy]$", stem) else [stem]
    return [present, *(base + ending for base in bases for ending in ("ed", "ing"))]
