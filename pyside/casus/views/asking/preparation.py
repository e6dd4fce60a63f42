"""Builds what questions and searches need before the first one comes, so that it holds up no other player."""

from __future__ import annotations

from functools import lru_cache

from casus.packs.rulebook import Rulebook
from casus.views.asking.glossary import glossary_for
from casus.views.asking.printed import printed_sentences
from casus.views.asking.search import clause_index
from casus.views.cross_reference import cross_reference


@lru_cache(maxsize=8)
def prepare(rulebook: Rulebook) -> object:
    """Each part is kept by its own module."""
    glossary, reference = glossary_for(rulebook), cross_reference(rulebook)
    return glossary.takers, glossary.contexts, reference.rows, printed_sentences(rulebook), clause_index(rulebook)
