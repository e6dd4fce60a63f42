"""Amounts and open dice, as the box, the plans and the sheets tell of them."""

import re
import time

import pytest

from casus import Game
from casus.table.live_game import LiveGame
from casus.views.asking.goals import Unclear, read_goals
from casus.views.asking.meaning import understand
from casus.views.preview import preview

RULES = """
sort(power). power(norland).
%: {1} hires {2} companies.
move(hire(power, number(1,10))).
%: {1} plunders.
move(plunder(power)).
%: Gold of {1}
stored(gold(power), number(0,200), 9).
%: Companies of {1}
stored(companies(power), number(0,50), 2).
die(loot, 2, 2).
%! war.1  From turn 2, a company costs 3 gold.
permit(hire(norland, N), "war.1") :- reached(2), amount(N), is(gold(norland), Gold), 3*N <= Gold.
change(gold(P), -3*N, "war.1") :- does(hire(P, N)).
change(companies(P), N, "war.1") :- does(hire(P, N)).
%! war.2  In turn 1, plunder brings two coins' worth of gold.
permit(plunder(norland), "war.2") :- is(turn, 1), is(gold(norland), 9).
rolls(loot, 2, "war.2") :- does(plunder(_)).
change(gold(P), Sum, "war.2") :- does(plunder(P)), rolled_sum(loot, Sum).
"""


@pytest.fixture
def war(make_pack):
    return make_pack(RULES, extends=(), name="war")


def test_a_number_that_is_not_the_amount_is_never_taken_for_it(war):
    game = LiveGame.new(war)
    for words in ("over 3 companies", "fewer than 4 companies", "companies for 3 gold"):
        assert understand(game, f"can Norland hire {words}?").line is None
    assert understand(game, "how many companies can Norland hire?").key is None
    for words in ("Norland gains 5 gold", "Norland hires 3 companies", "Norland has 3 more companies"):
        with pytest.raises(Unclear):
            read_goals(game, words)


def test_what_is_coming_says_what_hangs_on_open_dice(war):
    game = Game.new(war)
    game.do("norland plunder")
    rows = [row for part in game.sheet("coming").parts for row in part.rows if row.kind == "opens"]
    assert {row.shown for row in rows if "4" in row.text} == {"opens, if the open dice allow"}
    assert {row.shown for row in rows if "4" not in row.text} == {"opens"}


def test_the_odds_of_a_handful_follow_its_first_die(war):
    [roll] = preview(LiveGame.new(war), "norland plunder roll 2").rolls
    assert [(gold, chance * 2) for gold, chance in roll.results[0].odds] == [("12", 1), ("13", 1)]


def test_a_plan_that_needs_an_open_die_waits_for_it(serve, war):
    served = serve("norland plunder roll 2", rules=war)
    served.post("/plan", data={"goals": "gold norland = 13"})
    while "data-waiting" in (shown := served.get("/plan").text):
        time.sleep(0.1)
    assert re.search(r"Play the next line:\s+roll<", shown)
    served.post("/api/do", json={"line": "roll 1"})
    assert "The dice are not the plan" in served.get("/plan").text
    served.post("/api/undo")
    served.post("/api/do", json={"line": "roll 2"})
    assert "has played the whole plan" in served.get("/plan").text
