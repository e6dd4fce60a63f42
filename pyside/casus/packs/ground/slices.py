"""Chooses the rules that a grounding needs."""

from __future__ import annotations

from collections.abc import Iterable

from casus.base.optional import only_if
from casus.packs import kernel
from casus.packs.ground import inputs
from casus.packs.ground.parts import EVERY, Touched, reads_other_moves
from casus.packs.program import Program, Slice
from casus.packs.sources import KERNEL
from casus.packs.vocabulary import Shape, Vocabulary

_FEW_NUMBERS = 12
_OFFERING = ["clock_step", *(name for name, _ in kernel.OFFERING)]


def slice_for(program: Program, vocabulary: Vocabulary, predicates: Iterable[str], derived: Iterable[str]) -> Slice:
    """The rules behind these predicates and derived key names, with the sorts that their keys range over."""
    part = program.needed_for([*predicates, *_tables_of(derived)])
    if any(name in part.predicates for name, _ in kernel.MOVE_READINGS):
        part = program.needed_for(_OFFERING, part)
    part = program.needed_for(_tables_of(part.key_names("candidate")), part)
    return program.needed_for(inputs.sorts_needed(part, vocabulary), part)


def _tables_of(derived: Iterable[str]) -> list[str]:
    return [kernel.per_key(table, name) for name in derived for table, _ in kernel.KEY_TABLES]


def whole_step(program: Program, vocabulary: Vocabulary) -> Slice:
    """All that moves and events read, and the other derived keys too unless they calculate with wide numbers."""

    def is_wide(shape: Shape) -> bool:
        if shape.kind == "derived":
            return any(slot.numeric for slot in shape.slots)
        return shape.values.high - shape.values.low >= _FEW_NUMBERS or shape.values.sort == "fraction"

    wide = {name for name, shapes in vocabulary.keys.items() if any(map(is_wide, shapes))}
    own = (each for each in program.statements if each.pack != KERNEL)
    calculating = program.resting_on(each.head for each in own if "@calculate" in each.symbolic)
    costly = calculating & program.resting_on(kernel.per_key("is", name) for name in wide)
    costly |= program.resting_on(["amount"])
    names = (name for name, shapes in vocabulary.keys.items() if shapes[0].kind == "derived" and name not in wide)
    derived = [name for name in names if kernel.per_key("candidate", name) not in costly]
    return slice_for(program, vocabulary, ["clock_step", *(name for name, _ in kernel.TABLES)], derived)


def slice_of_a_part(program: Program, vocabulary: Vocabulary, part: Touched) -> tuple[Slice, list[str]]:
    """With the patterns of the moves that have to exist in it."""
    wanted = [name for name, _ in part.tables()]
    wanted += only_if(part.moves or part.needs_every_event, _OFFERING)
    wanted += only_if(part.needs_every_event, ["trigger"])
    if not part.needs_every_event:
        narrow = slice_for(part.narrowed(program, every_move=False), vocabulary, wanted, part.derived)
        if not reads_other_moves(narrow):
            return narrow, sorted(part.moves)
    return slice_for(part.narrowed(program, every_move=True), vocabulary, wanted, part.derived), [EVERY]
