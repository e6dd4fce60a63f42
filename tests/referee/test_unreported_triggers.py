"""Triggers that wait for the board. Each expected answer is worked out from the rule beside it."""

import pytest

from casus.table.live_game import LiveGame
from casus.views.reports import awaited

MEN = "board(men,number(0,900)). stored(fed,flag,no). stored(broke,flag,no). move(buy(side)).\n"
FEED = MEN + 'trigger(feed,"a.1") :- is(men,M), M >= 400, is(fed,no). effect(fed,yes,"a.1") :- does(feed).\n'
RISE = """stored(level,number(0,999),0). change(level,1,"a.1") :- does(rise).
trigger(rise,"a.1") :- is(men,M), is(level,L), M >= (L+1)*100. permit(buy(red),"a.2") :- is(level,L), L >= 2.\n"""
LOSS = (
    FEED
    + """change(men,-100,"a.1") :- does(feed). derived(big,flag,no). value(big,yes,"a.2") :- is(men,M), M >= 600."""
)
CUT = (
    MEN
    + """trigger(cut,"a.1") :- is(men,M), M > 500. effect(men,500,"a.1") :- does(cut).
derived(hundreds,number,0). value(hundreds,M/100,"a.2") :- is(men,M)."""
)
RATIONS = (
    MEN
    + """stored(gold,number(0,200),100). trigger(feed,"a.1") :- is(men,M), M >= 400.
change(men,-100,"a.1") :- does(feed). change(gold,10,"a.1") :- does(feed)."""
)
BROKE = 'effect(broke,yes,"a.2") :- does(fail). permit(buy(red),"a.3") :- is(broke,no).\n'
COSTLY = (
    FEED
    + BROKE
    + """stored(gold,number(0,900),900). change(gold,-M,"a.1") :- does(feed), is(men,M).
trigger(fail,"a.2") :- is(gold,G), G < 300, is(broke,no)."""
)
FLEET = FEED + BROKE + 'board(ships,number). trigger(fail,"a.2") :- is(fed,yes), is(ships,S), S > 50, is(broke,no).'
ARMIES = """move(buy(side)). stored(gold,number(0,200),100). sort(army). army(x;y). board(corps(army),number(0,90)).
stored(fed(army),flag,no). trigger(feed(A),"a.1") :- is(corps(A),C), C >= 40, is(fed(A),no).
effect(fed(A),yes,"a.1") :- does(feed(A)). change(gold,-40,"a.1") :- does(feed(_)).
permit(buy(red),"a.3") :- is(gold,G), G >= PRICE."""


def waits(answer):
    return [reason.clause for reason in answer.reasons if reason.kind == "waits"], [need.key for need in answer.needs]


@pytest.mark.parametrize(
    ("rules", "verdict", "clauses", "facts"),
    [
        (MEN + RISE, "illegal", ["a.1"], ["men"]),
        (COSTLY, "legal", ["a.1", "a.2"], ["men"]),
        (FLEET, "legal", ["a.1", "a.2"], ["men", "ships"]),
        (ARMIES.replace("PRICE", "30"), "legal", ["a.1"], ["corps x", "corps y"]),
        (ARMIES.replace("PRICE", "20"), "legal", [], []),
        (FEED + 'permit(buy(red),"a.2"). oblige(buy(red),"a.3") :- is(fed,yes).', "legal", ["a.1"], ["men"]),
    ],
    ids=["two firings", "a change by the number", "a chain", "two together", "two that leave enough", "a duty"],
)
def test_a_move_names_the_triggers_that_could_change_it(played, told, rules, verdict, clauses, facts):
    game = played(rules)
    assert (game.can("red buy").verdict, *waits(game.can("red buy"))) == (verdict, clauses, facts)
    options = told(game, "options --json")
    assert ([each["clause"] for each in options["reasons"]], [each["key"] for each in options["needs"]]) == (
        clauses,
        facts,
    )
    assert ("could set off" in told(game, "options")) == bool(clauses)


def test_a_value_and_its_odds_name_them_too(played, told):
    game = played(COSTLY)
    assert waits(game.explain("broke")) == (["a.1", "a.2"], ["men"])
    assert "a.2: A report of men (at least 601)" in told(game, "odds broke")
    game.do("set men = 600")
    assert waits(game.explain("broke")) == ([], [])


def test_the_clock_names_a_chain_that_would_bring_a_duty(played):
    game = played(FLEET + 'move(beg(side)). oblige(beg(red),"a.4") :- is(broke,yes).')
    assert waits(game.can("end-of-turn")) == (["a.1", "a.2"], ["men", "ships"])


def test_a_turn_line_names_a_trigger_that_begins_to_wait_on_the_way(played):
    game = played(FEED.replace("M >= 400", "M >= 400, reached(2)") + 'oblige(buy(red),"a.2") :- is(fed,yes).')
    assert [waits(game.can(f"turn {turn}")) for turn in (2, 3)] == [([], []), (["a.1"], ["men"])]


def test_the_page_asks_for_a_report_that_could_open_a_move(played):
    assert [*awaited(LiveGame.loads(played(MEN + RISE).dumps()))] == ["men"]


@pytest.mark.parametrize(
    ("rules", "goal", "least", "words"),
    [
        (MEN + RISE, "level = 3", 300, "300 to 399"),
        (MEN + RISE, "level = 8", 800, "800 to 899"),
        (LOSS, "big = yes", 700, "at least 700"),
        (LOSS, "men = 600", 700, "700"),
        (CUT, "hundreds = 5", 500, "at least 500"),
        (RATIONS, "gold = 150", 800, "800 to 899"),
    ],
)
def test_needs_follows_the_triggers_to_their_end(played, told, rules, goal, least, words):
    game = played(rules)
    assert (game.needs(goal), game.needs(goal).complete) == ([{f"set men = {least}"}], True)
    assert told(game, f"needs {goal} --json")["text"] == f"It takes men = {words}."


def test_needs_knows_what_a_trigger_rules_out(played, told):
    assert told(played(CUT), "needs hundreds = 6 --json")["text"].startswith("No report")


def test_needs_says_where_it_stopped_following(played, told):
    game = played(MEN.replace("900", "90000") + RISE)
    assert game.needs("level = 150") == [{"set men = 15000"}]
    beyond = told(game, "needs level = 500 --json")
    assert (beyond["sets"], beyond["complete"], "none is ruled out" in beyond["text"]) == ([], False, True)


def test_needs_heeds_report_also(played, told):
    game = played("""board(men,number(0,3)). board(ships,number(0,9),5). report_also(men,0,ships,0).
derived(weak,flag,no). value(weak,yes,"a.1") :- is(men,M), M <= 1, is(ships,0).
derived(bare,flag,no). value(bare,yes,"a.2") :- is(men,0), is(ships,5).""")
    assert game.needs("weak = yes") == [{"set men = 0"}, {"set men = 1", "set ships = 0"}]
    assert told(game, "needs bare = yes --json")["sets"] == [["set men = 0", "set ships = 5"]]


def test_needs_gives_the_order_where_it_matters(played, told):
    game = played(
        FEED + 'board(pay,number(0,9)). stored(gold,number,0). effect(gold,P,"a.1") :- does(feed), is(pay,P).'
    )
    answer = told(game, "needs gold = 7 --json")
    assert (answer["sets"], "order" in answer["text"]) == ([["set pay = 7", "set men = 400"]], True)
    assert (game.needs("gold = 7"), game.needs("gold = 7").complete) == ([], False)


def test_needs_asks_for_a_fact_of_which_any_value_will_do(played):
    game = played(FEED + 'trigger(fast,"a.2") :- is(men,M), M < 400, is(fed,no). effect(fed,yes,"a.2") :- does(fast).')
    assert game.needs("fed = yes") == [{"set men = 0"}]


def test_needs_gives_no_set_twice(played):
    rules = """board(loss,number(0,500)). board(size,number(1,500)). derived(percent,number(0,50000),0).
value(percent,(L*100+S-1)/S,"a.1") :- is(loss,L), is(size,S)."""
    found = played(rules, "set size = 77").needs("percent = 31")
    assert len(set(found)) == len(found) > 0
    assert all(played(rules, "set size = 77", *lines).get("percent") == 31 for lines in found)


def test_needs_joins_runs_only_where_every_pair_does(played, told):
    game = played("""board(men,number(0,9)). board(ships,number(0,9)). derived(fit,flag,no).
value(fit,yes,"a.1") :- is(men,M), is(ships,S), 2 <= M <= 3, 2 <= S <= 7.
value(fit,yes,"a.1") :- is(men,M), is(ships,S), 2 <= M <= 7, 2 <= S <= 3.""")
    text = told(game, "needs fit = yes --json")["text"]
    ways = set(text.removeprefix("It takes ").removesuffix(".").split("; or "))
    assert ways == {"men = 2 to 7 and ships = 2 to 3", "men = 2 to 3 and ships = 4 to 7"}
