"""Carries a position over to more rules, and tells what they change in it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property

from casus.base.optional import only_if
from casus.base.terms import Value, name_of
from casus.base.text import listed
from casus.notation.lines import Adoption, Dice, Move
from casus.notation.writer import Writer
from casus.packs.rulebook import Rulebook
from casus.packs.vocabulary import UNKNOWN, Vocabulary
from casus.referee import diagrams, values, verdicts
from casus.referee.answers import Effect, LineAnswer, Need, Reason
from casus.referee.diagrams import Spread
from casus.referee.events import Cup, Happening, fire_triggers
from casus.referee.explanations import Explainer
from casus.referee.line_reasons import LineExplainer
from casus.referee.play import Played
from casus.referee.position import Position
from casus.referee.verdicts import Verdict

_MOST_CALCULATED = 60
"""Of a key that is ground when asked, so many instances are compared."""


def _set_apart(old: Vocabulary, new: Vocabulary) -> Iterator[str]:
    """The keys whose set-up or declaration the new packs may have changed."""
    yield from (key for key in {**old.initial, **new.initial} if old.initial.get(key) != new.initial.get(key))
    for name, shapes in old.keys.items():
        if shapes[0].kind != "derived" and len(new.keys.get(name, ())) != len(shapes):
            yield from (old.canonical(key) for shape in shapes for key in shape.instances())


def _fits(key: str, value: Value | Spread, vocabulary: Vocabulary) -> bool:
    shape = vocabulary.shape_of(key)
    possible = value if isinstance(value, dict) else [value]
    return shape is not None and all(each == UNKNOWN or shape.values.holds(each) for each in possible)


def carried_over(position: Position, rulebook: Rulebook) -> tuple[Position, list[str]]:
    """The same position under other rules, and the keys whose values those rules have no room for."""
    old, new = position.vocabulary, rulebook.vocabulary
    keys = [key for key in dict.fromkeys([*position.values, *_set_apart(old, new)]) if old.shape_of(key)]
    lost = [key for key in keys if not _fits(key, position.value(key), new)]
    after = Position(rulebook)
    kept = {new.canonical(key): position.value(key) for key in keys if key not in lost}
    after.values = {key: value for key, value in kept.items() if value != new.start(key)}
    set_up = {key: (old.initial[key][1],) for key in after.values if key in old.initial}
    after.sources = {key: clauses for key, clauses in (set_up | position.sources).items() if key not in lost}
    after.pins = {key: value for key, value in position.pins.items() if new.shape_of(key)}
    after.choices, after.open_dice = position.choices, position.open_dice
    return after, lost


def adopt(
    position: Position, event: Adoption, rulebook: Rulebook, dice: Dice, roller: Callable[[int], int] | None = None
) -> Played:
    """The new rules' triggers may fire, and take the line's dice."""
    cup = Cup(dice.faces, roller if dice.roll else None)
    happenings: list[Happening] = []
    after, lost = carried_over(position, rulebook)
    after = fire_triggers(after, cup, happenings)
    keys = listed(map(Writer(position.vocabulary).key, lost), "and")
    warning = only_if(lost, f"the adopted rules have no room for the value of {keys}, which starts afresh")
    surplus = max(0, len(cup.faces) - cup.taken - cup.spare)
    return Played(event, position, after, Verdict.LEGAL, happenings, Dice(tuple(cup.faces)), surplus, warning)


def _new_packs(before: Position, after: Position) -> set[str]:
    return {pack.name for pack in after.rulebook.packs} - {pack.name for pack in before.rulebook.packs}


def _keys_at_stake(before: Position, after: Position) -> list[str]:
    """The stored keys, and the derived ones that can differ. Those that take a number have no one value."""
    rulebook, vocabulary = after.rulebook, after.vocabulary
    keys = [*after.values, *before.values, *rulebook.step.table("candidate"), *before.rulebook.step.table("candidate")]
    for name, shapes in vocabulary.keys.items():
        if shapes[0].kind == "derived" and name not in rulebook.step.derived and _rules_differ(name, before, after):
            instances = dict.fromkeys(vocabulary.canonical(key) for shape in shapes for key in shape.instances())
            keys += [*instances][:_MOST_CALCULATED]
    return [key for key in dict.fromkeys(keys) if vocabulary.shape_of(key)]


def _rules_differ(name: str, before: Position, after: Position) -> bool:
    if name not in before.vocabulary.keys:
        return True
    old, new = ({s.text for s in each.rulebook.rules_behind(name).statements if s.origin} for each in (before, after))
    return old != new


def _open_moves(position: Position) -> dict[str, str]:
    evaluator = position.evaluator()
    owed = verdicts.owed_moves(evaluator)
    return {move: "owed" if move in owed else str(verdict) for move, verdict in verdicts.open_moves(evaluator)}


def _unlisted(position: Position, move: str) -> str:
    """It is illegal, unless it lies past the end of a long run of numbers."""
    verdict, is_owed = verdicts.judge(position, move)
    return "owed" if is_owed else str(verdict)


def changes(before: Position, after: Position) -> list[Effect]:
    """Each key and each move on which two positions under different rules answer differently."""
    from casus.referee.consequences import shown

    writer, effects = Writer(after.vocabulary), []
    for key in _keys_at_stake(before, after):
        new = values.spread(after, key)
        old = values.spread(before, key) if before.vocabulary.shape_of(key) else after.vocabulary.start(key)
        if shown(old, writer) != shown(new, writer):
            sure = [
                None if (one := values.certain(each)) is None else values.public(one, writer) for each in (old, new)
            ]
            text = f"{writer.describe_key(key)}: {shown(new, writer)} (was {shown(old, writer)})"
            effects.append(
                Effect(writer.key(key), sure[0], sure[1], text, tuple(Explainer(after, writer).grounds(key)))
            )
    then, now = _open_moves(before), _open_moves(after)
    for move in {**now, **then}:
        was, becomes = then.get(move) or _unlisted(before, move), now.get(move) or _unlisted(after, move)
        if was != becomes:
            known = name_of(move) in after.vocabulary.moves
            reasons = tuple(LineExplainer(after, writer, Move(move)).clauses_behind() if known else ())
            effects.append(
                Effect(writer.move(move), was, becomes, f"{writer.move(move)}: {becomes} (was {was})", reasons)
            )
    return effects


def _surely_disputed(position: Position, key: str) -> bool:
    if not position.vocabulary.shape_of(key):
        return False
    disputes = [when for when in values.spread(position, key).values() if diagrams.turns_on(when, diagrams.DISPUTE)]
    return key in diagrams.support(disputes, diagrams.DISPUTE) and any(
        diagrams.for_some_dispute(when) is True and diagrams.for_some_dispute(diagrams.negate(when)) is True
        for when in disputes
    )


def clashes(played: Played) -> list[Reason]:
    """What stands against an adoption: values that it would lose, and the contradictions that it brings in now."""
    before, after = played.before, played.after
    writer = Writer(after.vocabulary)
    found = [
        Reason("core.adoption", f"The pack has no room for the present {writer.key(key)}. Widen its type.", "unmet")
        for key in carried_over(before, after.rulebook)[1]
    ]
    for key in _keys_at_stake(before, after):
        derived = after.vocabulary.keys[name_of(key)][0].kind == "derived"
        if derived and _surely_disputed(after, key) and not _surely_disputed(before, key):
            sides = [reason for reason in Explainer(after, writer).grounds(key) if reason.text.startswith("Gives ")]
            found += _with_cure(f"{writer.key(key)} would have two values", sides, played)
    then = _open_moves(before)
    for move, verdict in verdicts.open_moves(after.evaluator()):
        if verdict is Verdict.CONFLICT and then.get(move) not in (verdict, "owed"):
            sides = LineExplainer(after, writer, Move(move)).clauses_behind()
            found += _with_cure(f"{writer.move(move)} would be both allowed and forbidden", sides, played)
    return list(dict.fromkeys(found))


def _with_cure(clash: str, sides: list[Reason], played: Played) -> list[Reason]:
    packs, clauses = _new_packs(played.before, played.after), played.after.rulebook.clauses
    order = sorted(dict.fromkeys(side.clause for side in sides), key=lambda clause: clauses[clause].pack not in packs)
    cure = f' This line in the pack would settle it: overrides("{order[0]}", "{order[-1]}").' if order[1:] else ""
    return [Reason("core.adoption", f"{clash}.{cure}", "unmet"), *sides]


class AdoptionAnswer(LineAnswer):
    """Whether a pack can be adopted now. Its effects are what would change."""

    def __init__(self, played: Played) -> None:
        self._played = played
        self._clashes = clashes(played)
        writer = Writer(played.after.vocabulary)
        verdict = Verdict.ILLEGAL if self._clashes else Verdict.LEGAL
        super().__init__(writer.event(played.event), verdict, False, (played.before, writer, ""))

    @cached_property
    def reasons(self) -> list[Reason]:
        after = self._played.after
        return self._clashes or [Explainer(after, Writer(after.vocabulary)).cite("core.adoption", "allows")]

    @cached_property
    def needs(self) -> list[Need]:
        return []

    @cached_property
    def effects(self) -> list[Effect]:
        return [] if self._clashes else changes(self._played.before, self._played.after)
