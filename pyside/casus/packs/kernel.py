"""The predicates through which packs, the kernel in asp/core and the bridge talk to each other."""

from __future__ import annotations


def _signatures(text: str) -> frozenset[tuple[str, int]]:
    return frozenset((name, int(arity)) for name, _, arity in (word.partition("/") for word in text.split()))


DECLARATIONS = _signatures(
    "sort/1 move/1 board/2 board/3 stored/2 stored/3 derived/2 derived/3 timer/2 lasts/2 symmetric/1 die/2 outcome/1 "
    "reason/1 offers/1 accepts/1 sheet/1"
)
"""Plain facts that the bridge reads without clingo."""

EXPECTATIONS = _signatures("must_equal/2 must_be_ruled/1 should_not_exceed/2 should_raise/2 should_lower/2")
"""What a pack tells `check` to hold it to."""

FIXED_FACTS = EXPECTATIONS | _signatures(
    "picture/3 depicts/3 tint/2 seated/2 reminder/2 rolled_against/2 roll_decides/2 new_games_choose/2 choice_means/3 "
    "secret/2 secret_pool/3 on_board/1 property/2 property_range/2 property_total/3 property_leaves_out/2 "
    "label/2 alias/2 initial/3 calendar/2 turn_order/2 rounds/0 heading/3 row/3 row_if_set/3 odds_row/3 ledger/3 "
    "unsourced/1 report_also/4"
)
"""Conclusions that may not depend on the position. `Vocabulary.facts` gives them."""

ON_PROPERTIES = _signatures("property_fails/2 property_lists/2")
"""What `prove` reads from the position."""

ON_MOVES = _signatures("permit/2 unmet/3 blocked/3 forbid/2 oblige/2 oblige_one/3 oblige_by/3")
ON_VALUES = _signatures("default/3 value/3 add/3 add/4 fixed/3 cap/3 floor/3")
ON_EVENTS = _signatures("effect/3 change/3 rolls/2 may_roll/1 goes_first/2")
CONCLUSIONS = ON_MOVES | ON_VALUES | ON_EVENTS | _signatures("trigger/2 overrides/2 repeals/2 game_ends/2")
CITING = (CONCLUSIONS - _signatures("may_roll/1")) | _signatures("initial/3")
"""Their last argument is a clause."""

KEY_READINGS = _signatures("is/2 exact/3 cites/3 stated/1 asked/1")
MOVE_READINGS = _signatures("move/1 actor/2 verb/2")
OFFERING = _signatures("permit/2 oblige/2 oblige_one/3")
"""The conclusions from which those follow."""
READINGS = (KEY_READINGS | MOVE_READINGS) | _signatures(
    "amount/1 ruling/2 reached/1 impulse_of/1 closing/0 loaded/1 "
    "does/1 turn_begins/1 turn_ends/0 impulse_begins/1 impulse_ends/1 rolled/2"
)

PER_KEY = KEY_READINGS | ON_VALUES
"""Their first argument is a key, and each key name gets a predicate of its own."""

EVENT_INPUTS = frozenset({"does", "rolled"})
INPUTS = EVENT_INPUTS | {"amount", "ruling", "move", "exception", "contested", "doublings"}
"""With is/2 and asked/1, what the bridge supplies and no rule concludes."""

TABLES = _signatures(
    "legal/1 conflict/1 playable/1 permit/2 allows/2 lacks/3 stops/3 bans/2 defeated/3 duty/3 owed/1 holds_clock/1 "
    "halted/0 oblige_by/3 oblige_one/3 sets/3 changes/3 trigger/2 rolls/2 may_roll/1 circular/1 can_meet/1 "
    "repealed/2 ended/1 outsized/1"
)
"""What the bridge reads from the step. It concludes the last itself, of a move with a number outside its range."""

EFFECT_TABLES = ["sets", "changes"]
_OTHER_TABLES = {"halted", "trigger", "rolls", "may_roll", "circular", "repealed", "ended", *EFFECT_TABLES}
MOVE_TABLES = sorted({name for name, _ in TABLES} - _OTHER_TABLES)
"""Their subject is a move, a step of the clock or a duty."""

KEY_TABLES = _signatures("candidate/2 agrees/3 adds/4")
"""What it reads about each derived key."""

LATER_WORDS = _signatures(
    "reminder/2 rolled_against/2 roll_decides/2 new_games_choose/2 choice_means/3 report_also/4 unsourced/1 "
    "repeals/2 game_ends/2 goes_first/2 cap/3 floor/3"
)
"""Taken since the first release. A group's pack that used one for a helper of its own must load as it did."""

CLOCK_STEPS = ("impulse", "end_of_turn")
MOMENTS = ("set_up", "turn_begins", "turn_ends", "impulse_begins")
"""What a reminder can be for, besides a verb or a key's name."""
CLOCK_KEYS = ("turn", "impulse", "active", "phase")
GAME_RESULT = "game_result"


def per_key(predicate: str, key_name: str) -> str:
    return f"{predicate}__{key_name}"
