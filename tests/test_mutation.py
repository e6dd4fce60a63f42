"""The mutation tool, on a pack small enough to reason about."""

from pathlib import Path

import pytest

from mutation import campaign, recompiled
from mutation.trials import FailingCase

RULES = """\
sort(player). player(red; blue).
move(wave(player)).
stored(waves, number(0,9), 0).
derived(mood(player), one_of(glad, calm), calm).
derived(reaches(player, player), flag, no).
%! club.1  Anybody may wave, and the count starts at 2.
permit(wave(Player), "club.1") :- player(Player).
change(waves, 1, "club.1") :- does(wave(red)).
change(waves, 2, "club.1") :- does(wave(blue)).
initial(waves, Start, "club.1") :- start(Start).
start(2).
%! club.2  Red is glad after 3 waves.
value(mood(red), glad, "club.2") :-
    is(waves, Waves), Waves >= 3.
%! club.3  Blue is calm.
value(mood(blue), calm, "club.3").
%! club.4  The players reach each other.
value(reaches(A, B), yes, "club.4") :- beside(A, B).
beside(red, blue).
beside(B, A) :- beside(A, B).
%! club.5  Have fun.
%- There is nothing to ask.
label(red, "Red team").
"""
CASE = """\
rules ./club
expect mood red = calm
red wave
expect mood red = glad
expect mood blue = calm citing club.3
expect reaches red blue = yes
"""


def case_file(folder, text):
    path = Path(folder).parent / "waves.casus"
    path.write_text(text)
    return [path]


def test_survivors_are_those_of_a_real_deletion(make_pack):
    folder = make_pack(RULES, extends=())
    files = case_file(folder, CASE)
    outcome = campaign.run(folder, files)
    by_line = {int(origin.rpartition(":")[2]): caught for origin, caught in outcome.rules.items()}
    assert by_line == {
        7: True,
        8: True,
        9: False,
        10: True,
        11: True,
        13: True,
        16: True,
        18: True,
        19: True,
        20: False,
    }
    assert outcome.clauses == {"club.1": True, "club.2": True, "club.3": False, "club.4": True, "club.5": False}
    assert outcome.notes == ["club.5"]
    assert len(outcome.spared) == 2
    for origin in recompiled.sample(outcome.rules, 4):
        assert recompiled.is_caught(origin, files) == outcome.rules[origin]


def test_a_failing_case_is_not_taken_for_a_catch(make_pack):
    folder = make_pack(RULES, extends=())
    with pytest.raises(FailingCase, match=r"waves\.casus"):
        campaign.run(folder, case_file(folder, "rules ./club\nexpect waves = 7\n"))
