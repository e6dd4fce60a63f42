"""The loaded packs, ready for questions."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from casus.base import cache as disk
from casus.base.cache import code_version, digest
from casus.base.terms import Value, holds_formula, is_formula, split
from casus.base.text import listed
from casus.packs.circuit import Circuit, Grounding
from casus.packs.clauses import Clause, Ruling
from casus.packs.kernel import per_key
from casus.packs.sources import KERNEL, Pack, read_packs
from casus.packs.templates import filled
from casus.packs.vocabulary import Vocabulary

if TYPE_CHECKING:
    from casus.packs.ground.assembly import Assembly
    from casus.packs.program import Program, Slice

_MOST_KEPT = 6
_MOST_KEYS = 200
_loaded: dict[str, Rulebook] = {}


class Rulebook:
    grounds_apart = True
    """Whether a grounding that could run away is left to a worker, which knows only the data."""

    def __init__(self, packs: list[Pack], data: Mapping[str, Any], fingerprint: str) -> None:
        self.packs = packs
        self.fingerprint = fingerprint
        """Changes with the rules, and with the code that grounds them."""
        self.vocabulary = Vocabulary(data)
        self.data = data
        self._circuits: dict[str, Circuit] = {}
        self._slices: dict[str, Slice] = {}

    @cached_property
    def step(self) -> Circuit:
        """The step, ground once for all positions."""
        return Circuit(self.data)

    @cached_property
    def example_moves(self) -> list[str]:
        """Each move that some clause can permit or oblige. One that takes numbers has the least that it may."""
        found = []
        for move in self.step.moves:
            name, arguments = split(move) if move in self.step.templates else ("", ())
            shape = next((shape for shape in self.vocabulary.moves.get(name, ()) if shape.fits(arguments)), None)
            least = (
                (max(0, slot.low) for slot, each in zip(shape.slots, arguments, strict=True) if is_formula(each))
                if shape
                else ()
            )
            found.append(filled(move, [*least]) if shape else move)
        return [move for move in found if not holds_formula(move)]

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        return {fields[0]: Clause(*fields) for fields in self.data["clauses"]}

    @cached_property
    def rulings(self) -> dict[str, Ruling]:
        return {fields[0]: Ruling(*fields) for fields in self.data["rulings"]}

    @cached_property
    def default_choices(self) -> dict[str, Value]:
        return {name: ruling.choices[0] for name, ruling in self.rulings.items()}

    @cached_property
    def program(self) -> Program:
        from casus.packs.program import Program

        return Program(self.data["program"])

    @property
    def doubts(self) -> list[str]:
        """Faults that `pack lint` refuses, and that loading lets pass so that older packs still play."""
        return list(self.data["doubts"])

    @property
    def warnings(self) -> list[str]:
        editions = {pack.edition: pack.name for pack in self.packs if pack.edition}
        if len(editions) < 2:
            return self.doubts
        which = listed((f"{name} is for the {edition}" for edition, name in editions.items()), "and")
        return [*self.doubts, f"These packs are for different editions: {which}. Rulings settle where they clash."]

    def section_title(self, clause: Clause) -> str:
        pack = next(pack for pack in self.packs if pack.name == clause.pack)
        return pack.sections.get(clause.section) or (pack.title if pack.name == KERNEL else clause.section)

    @cached_property
    def read_by_triggers(self) -> set[str]:
        """Key names."""
        return set(self.program.needed_for(["trigger"]).key_names("is"))

    def rules_behind(self, key_name: str) -> Slice:
        """All that a derived key's value depends on."""
        if key_name not in self._slices:
            self._slices[key_name] = self.program.needed_for([per_key("candidate", key_name)])
        return self._slices[key_name]

    def ground(self, grounding: Grounding) -> dict[str, Any]:
        """The data of a circuit."""
        return self._assembly(grounding).circuit()

    def _assembly(self, grounding: Grounding) -> Assembly:
        from casus.packs.ground.assembly import Assembly

        return Assembly(self.program, self.vocabulary, self.rulings, grounding)

    def circuit_for(self, grounding: Grounding) -> Circuit:
        """For what the usual step leaves out. A circuit at hand that works out the wanted keys among others will do."""
        for other in self._circuits.values() if grounding.is_only_keys else ():
            if other.grounding.is_only_keys and other.derived.issuperset(grounding.keys):
                return other
        name = f"{'key' if grounding.keys else 'step'}-{digest(self.fingerprint, json.dumps(grounding))}.cache"
        circuit = self._circuits.pop(name, None)
        self._circuits[name] = circuit = circuit or Circuit(disk.kept(name, partial(self._by_content, grounding)))
        same_kind = [other for other in self._circuits if other.startswith("key") == bool(grounding.keys)]
        for oldest in same_kind[: -_MOST_KEYS if grounding.keys else -_MOST_KEPT]:
            self._circuits.pop(oldest, None)
        return circuit

    def _by_content(self, grounding: Grounding) -> disk.Sections:
        make = partial(self._ground_safely, grounding)
        return disk.kept(self._assembly(grounding).entry(), make) if grounding.keys else make()

    def _ground_safely(self, grounding: Grounding) -> disk.Sections:
        """A worker takes all but one bundled key: they may not end, be large, or need a change of folder."""
        from tempfile import gettempdir

        is_safe = len(grounding.keys) == 1 and all(pack.bundled for pack in self.packs) and gettempdir().isascii()
        if is_safe or not self.grounds_apart:
            return disk.Sections.of(self.ground(grounding))
        from casus.packs.worker import circuit_apart

        return circuit_apart(self.data, grounding)


def load_rulebook(references: Sequence[str], base: Path = Path(), without: Sequence[str] = ()) -> Rulebook:
    """Load packs by name, or by a path from base, less the sections that are switched off."""
    packs = read_packs(references, base)
    texts = [text for pack in packs for text in (repr(pack[:-1]), *(part for file in pack.files for part in file))]
    version = digest(code_version("base", "packs"), *sorted(without))
    fingerprint = digest(version, *texts)
    rulebook = _loaded.pop(fingerprint, None)
    if rulebook is None:
        name = f"rules-{fingerprint}.cache"
        rulebook = Rulebook(packs, disk.fetch(name) or _compiled(packs, without, version, name), fingerprint)
    _loaded[fingerprint] = rulebook
    while len(_loaded) > _MOST_KEPT:
        del _loaded[next(iter(_loaded))]
    return rulebook


def _compiled(packs: list[Pack], without: Sequence[str], version: str, entry: str) -> disk.Sections:
    """Fills this entry of the cache."""
    from casus.packs.rewording import Wording

    wording = Wording(packs, version)
    sections = wording.on_earlier_rules()
    # A note for each list of packs names its latest entry. These packs' own comes first, and then their parents'.
    identities = [repr((pack.name, pack.folder, pack.ancestors)) for pack in packs]
    notes = [f"latest-{digest(version, *identities[:end])}.cache" for end in range(len(packs), 0, -1)]
    if sections is None:
        from casus.packs.worker import compile_apart

        sections = compile_apart(packs, without, next((note["entry"] for note in map(disk.fetch, notes) if note), ""))
    if disk.store(entry, sections):
        wording.remember(entry)
        disk.store(notes[0], disk.Sections.of({"entry": entry}))
    return sections
