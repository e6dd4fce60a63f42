"""The lemmas that one check leaves in the cache for the next. They are guesses, and are proved again before use."""

from __future__ import annotations

import json
from collections.abc import Sequence

from casus.analysis.ic3.abstraction import Cube
from casus.analysis.model.system import System
from casus.base import cache
from casus.packs.circuit import negated_if
from casus.referee.position import Position

_MOST_LEMMAS = 1_000


class Memory:
    """Shared by all rules with the same packs' names and rulings."""

    def __init__(self, position: Position) -> None:
        setting = [[pack.name for pack in position.rulebook.packs], position.choices]
        version = cache.code_version("base", "packs", "referee", "analysis")
        self._entry = f"check-{cache.digest(version, json.dumps(setting))}.cache"
        self._lemmas: list[list[tuple[str, int, int]]] = (cache.fetch(self._entry) or {"lemmas": []})["lemmas"]
        """Each literal is a variable's name, the place of its bit, and 1 if it is negated."""

    @property
    def has_lemmas(self) -> bool:
        return bool(self._lemmas)

    def guesses(self, system: System) -> list[Cube]:
        """The lemmas of the last check that found no fault, as far as these rules have the bits for them."""
        cubes = []
        for lemma in self._lemmas:
            literals = [
                negated_if(bit, negated)
                for name, place, negated in lemma
                if system.kind(name) in ("stored", "board")
                for bit in system.variable(name).bits[place : place + 1]
                if system.is_state(bit)
            ]
            cubes += [tuple(sorted(literals))] if len(literals) == len(lemma) else []
        return cubes

    def note_lemmas(self, system: System, lemmas: Sequence[Cube]) -> None:
        def spelt(literal: int) -> tuple[str, int, int]:
            variable = system.owner[literal & ~1]
            return variable.name, variable.bits.index(literal & ~1), literal & 1

        spellings = [list(map(spelt, cube)) for cube in lemmas[-_MOST_LEMMAS:]]
        cache.store(self._entry, cache.Sections.of({"lemmas": spellings}))
