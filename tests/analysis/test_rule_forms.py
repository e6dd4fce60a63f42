"""Forms of rule that the bundled packs never use: dice that call for dice, intervals, and sums with fractions."""

from fractions import Fraction
from itertools import product

import clingo
import pytest

import casus
from casus import Game, PackError
from casus.cli import main

OPENING = """%! a.1  One.
%! a.2  Two.
sort(side). side(red). calendar(T,T) :- T = 1..2. move(go(side)). stored(gone, flag, no).
effect(gone, yes, "a.1") :- does(go(red)).
"""
ONCE = 'permit(go(red), "a.1") :- is(gone, no). stored(score, number(0,40), 0).\n'


@pytest.fixture
def pack(make_pack):
    return lambda rules: make_pack(OPENING + rules, ())


def played(folder, *lines):
    game = Game.new(folder)
    for line in lines:
        game.do(line)
    return game


@pytest.mark.parametrize("dice", ["die(first,6). die(second,6).", "die(second,6). die(first,6)."])
def test_a_die_counts_only_where_another_calls_for_it(pack, dice):
    folder = pack(f"""{ONCE}{dice} rolls(first, "a.1") :- does(go(red)).
rolls(second, "a.2") :- does(go(red)), rolled(first, 6).
change(score, F, "a.1") :- does(go(red)), rolled(first, F). change(score, F, "a.2") :- does(go(red)), rolled(second, F).
property(scores, "The score."). property_range(scores, score).""")
    odds = dict.fromkeys(range(1, 6), Fraction(1, 6)) | dict.fromkeys(range(7, 13), Fraction(1, 36))
    game = Game.new(folder)
    assert game.odds("score", "red go") == odds
    assert {after.get("score"): chance for chance, after in game.outcomes("red go")} == odds
    assert [game.plan(f"score = {n}").status for n in (1, 6, 12)] == ["found", "impossible", "found"]
    assert played(folder, "red go roll 6 4").get("score") == 10


def test_a_die_that_the_position_does_not_call_for_is_not_read(pack):
    folder = pack(f"""{ONCE}die(d6,6). rolls(d6, "a.1") :- does(go(red)), is(turn, 2).
effect(score, 9, "a.2") :- does(go(red)), not rolled(d6, _).""")
    game = Game.new(folder)
    assert game.plan("score = 9").lines == ["red go"]
    assert played(folder, "turn 2").plan("score = 9").status == "impossible"


@pytest.mark.parametrize(
    "condition",
    [
        "not is(a,1..2)",
        "not is(a,2..2)",
        "is(b,B), not is(a,B..2)",
        "is(a,A), not listed(A..A+1)",
        "2 { is(a,3); is(b,1..2) }",
        "1 { is(a,1..2) } 1",
        "2 { not is(a,1..3) } 2",
        "is(a,1..2) : side(red)",
        "is(a,A), A = 1..2 : listed(1)",
        "#count { B : is(b,B), not is(a,B..B) } = 1",
    ],
)
def test_an_interval_means_what_it_does_in_clingo(pack, condition):
    rule = f'listed(1..2). permit(go(red), "a.1") :- {condition}.'
    folder = pack(f"board(a, number). board(b, number). {rule}")
    for a, b in product(range(4), range(3)):
        control = clingo.Control()
        control.add(f"side(red). is(a,{a}). is(b,{b}). {rule}")
        control.ground()
        expected = "legal" if any(control.symbolic_atoms.by_signature("permit", 2)) else "illegal"
        assert played(folder, f"set a = {a}", f"set b = {b}").can("red go").verdict == expected, (a, b)


def test_a_fraction_over_zero_is_an_error(pack):
    folder = pack("""board(a, number). board(b, number). derived(ratio, fraction, 0).
value(ratio, frac(A,B), "a.1") :- is(a, A), is(b, B).""")
    assert played(folder, "set a = 3", "set b = 2").get("ratio") == Fraction(3, 2)
    with pytest.raises(PackError, match=r"rules\.lp:6: .*division by zero"):
        played(folder, "set a = 3", "set b = 0").get("ratio")


def test_whole_numbers_are_added_to_a_fraction(pack):
    folder = pack("""derived(share, fraction, 0). value(share, frac(1,4), "a.1"). add(share, 1, "a.2") :- is(gone, yes).
stored(stock, fraction(0,3), frac(1,2)). permit(go(red), "a.1"). change(stock, 2, "a.2") :- does(go(red)).""")
    games = [played(folder, *["red go"] * times) for times in range(3)]
    assert [game.get("share") for game in games] == [Fraction(1, 4), Fraction(5, 4), Fraction(5, 4)]
    assert [game.get("stock") for game in games] == [Fraction(1, 2), Fraction(5, 2), 3]
    goals = ("stock = 5/2", "stock = 3", "stock = 2", "share = 5/4")
    assert [games[0].plan(goal).status for goal in goals] == ["found", "found", "impossible", "found"]


@pytest.mark.parametrize("conclusion", ["add", "cap", "floor"])
def test_a_fraction_is_refused_as_an_amount(pack, conclusion):
    with pytest.raises(PackError, match=r"rules\.lp:5: a\.2 can give x a fraction"):
        Game.new(pack(f'board(a, number). derived(x, number, 7). {conclusion}(x, frac(A,2), "a.2") :- is(a, A).'))


@pytest.mark.parametrize(
    "rule",
    [
        'add(x, A, "a.2") :- is(a, A).',
        'floor(x, A, "a.2") :- is(a, A).',
        'value(x, A+0, "a.2") :- is(a, A).',
        'value(x, 2, "a.2") :- is(a, A), 2*A > 3.',
        *(
            f'{verb}(score, A, "a.2") :- does(go(red)), is(a, A). value(x, S, "a.2") :- is(score, S).'
            for verb in ("change", "effect")
        ),
    ],
)
def test_a_reported_fraction_is_an_error_only_where_it_meets_whole_numbers(pack, rule):
    folder = pack(f"{ONCE}board(a, fraction(0,5)). derived(x, number, 0). {rule}")
    assert played(folder, "set a = 2", "red go").get("x") == 2
    with pytest.raises(PackError, match=r"rules\.lp:6: .*fraction"):
        played(folder, "set a = 5/2", "red go").get("x")


def test_a_sum_with_a_fraction_in_it_is_unknown(pack):
    folder = pack('board(a, fraction(0,5)). derived(x, number, 0). value(x, S, "a.2") :- S = #sum { A : is(a, A) }.')
    assert [played(folder, f"set a = {a}").get("x") for a in ("2", "5/2")] == [2, None]


def test_a_limit_of_none_is_no_limit(pack):
    folder = pack('board(a, or_none(number)). derived(x, number, 3). floor(x, A, "a.2") :- is(a, A).')
    assert [played(folder, f"set a = {a}").get("x") for a in ("none", 5)] == [3, 5]


@pytest.mark.parametrize("least", [0, -3])
def test_an_amount_below_its_range_is_illegal(pack, least):
    game = Game.new(pack(f'move(shift(side, number({least},3))). permit(shift(red, N), "a.1") :- amount(N).'))
    assert [game.can(f"red shift {n}").verdict for n in (least, least - 1)] == ["legal", "illegal"]


def test_a_key_builds_on_its_own_plain_values(pack):
    folder = pack("""derived(cost(number(0,8)), number(0,50), 0). value(cost(0), 1, "a.1").
value(cost(N), A+2, "a.1") :- asked(cost(N)), N > 0, is(cost(N-1), A).""")
    assert Game.new(folder).get("cost 8") == 17


def test_a_result_with_a_number_ends_the_game(pack):
    folder = pack("""stored(score, number(0,9), 0). permit(go(red), "a.1"). change(score, 1, "a.1") :- does(go(red)).
game_ends(wins(red, N), "a.2") :- is(score, N), N >= 2.""")
    assert [played(folder, *["red go"] * n).can("red go").verdict for n in (1, 2)] == ["legal", "illegal"]
    assert Game.new(folder).plan("score = 3").status == "impossible"


def test_a_pin_ends_a_long_list(pack):
    folder = pack("""board(a, number(0,260)). derived(k, number(0,260), 0). value(k, A, "a.2") :- is(a, A).
permit(go(red), "a.1") :- is(k, K), #count { X : X = 1..K } >= 230.""")
    verdicts = [played(folder, "set a = 3", f"set k = {k}").can("red go").verdict for k in (229, 230)]
    assert verdicts == ["illegal", "legal"]


def test_a_symmetric_key_takes_its_numbers_in_either_order(pack):
    game = Game.new(
        pack("""derived(gap(number(1,12), number(1,12)), number, 0). symmetric(gap).
value(gap(7,1), 5, "a.1"). add(gap(1,N), 1, "a.2") :- asked(gap(1,N)), N > 6.
permit(go(red), "a.1") :- is(gap(7,1), 6), is(gap(1,7), 6).""")
    )
    assert [game.get(key) for key in ("gap 7 1", "gap 1 7", "gap 8 1", "gap 2 1")] == [6, 6, 1, 0]
    assert game.can("red go").verdict == "legal"


def test_the_greatest_number_for_which_a_key_is_low_enough(pack):
    game = Game.new(
        pack("""derived(cost(number(1,6)), number, 0). value(cost(N), N*N, "a.1") :- asked(cost(N)).
derived(most, number, 0). value(most, M, "a.2") :- M = #max { 0; N : is(cost(N), C), C <= 26 }.""")
    )
    assert game.get("most") == 5


def test_triggers_fire_in_the_order_of_their_names_with_the_numbers_in(pack):
    folder = pack("""side(blue). stored(winner, or_none(side), none). board(bid(side), number(0,9), 0).
trigger(claim(B, S), "a.1") :- is(gone, yes), is(bid(S), B), is(winner, none). permit(go(red), "a.1").
effect(winner, S, "a.1") :- does(claim(_, S)).""")
    winners = [played(folder, f"set bid {late} = 5", "red go").get("winner") for late in ("red", "blue")]
    assert winners == ["blue", "red"]
    assert {Game.new(folder).plan(f"winner = {side}").status for side in winners} <= {"found", "unknown"}


def test_a_recursion_goes_round_a_ring_and_counts_itself(pack):
    folder = pack("""board(fleet, number(0,7)). reaches(P) :- is(fleet, P). reaches((P+2)\\8) :- reaches(P).
sort(town). town(port; fort; mill). board(garrison(town), number(0,9), 2). move(rise(side)).
up(T) :- is(garrison(T), G), #count { Other : up(Other) } >= G.
permit(go(red), "a.1") :- reaches(0). permit(rise(red), "a.2") :- up(mill).""")
    assert [played(folder, f"set fleet = {n}").can("red go").verdict for n in (3, 4)] == ["illegal", "legal"]
    lines = ["set garrison port = 0", "set garrison fort = 1"]
    assert [played(folder, *lines[:n]).can("red rise").verdict for n in (1, 2)] == ["illegal", "legal"]


def test_a_handful_may_be_declared_before_any_rule_rolls_it(pack):
    assert casus.check(pack(f"{ONCE}die(hits, 6, 2).")).findings == []


def test_odds_and_options_tell_of_a_trigger_that_waits(pack, tmp_path, capsys):
    folder = pack(f"""{ONCE}board(men, number). move(build(side)). permit(build(red), "a.2") :- is(score, 5).
trigger(aid, "a.2") :- is(men, M), M < 3, is(score, 0). effect(score, 5, "a.2") :- does(aid).""")
    Game.new(folder).save(path := tmp_path / "game.casus")
    for command in (["odds", "score"], ["options"]):
        main([*command, "-g", str(path)])
        assert " men" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("start", "rules", "ends"),
    [
        (0, 'change(vp,-5,"a.1") :- does(go(red)). change(vp,20,"a.2") :- turn_ends, is(gone,yes).', [0, 20]),
        (10, 'change(vp,45,"a.1") :- does(go(red)).', [10, 50]),
        (10, 'effect(vp,30,"a.1") :- does(go(red)). change(vp,5,"a.2") :- turn_ends.', [15, 35]),
        (40, 'effect(vp,V/2,"a.1") :- does(go(red)), is(vp,V).', [20, 40]),
        (0, 'change(vp,(5;7),"a.1") :- does(go(red)).', [0, 12]),
    ],
)
def test_a_total_stops_at_the_ends_of_its_range_and_follows_an_effect(pack, start, rules, ends):
    folder = pack(f"""permit(go(red), "a.1") :- is(gone, no), not closing. stored(vp, number(0,50), {start}).
{rules} property(total, "The total."). property_total(total, vp, 1).""")
    [total] = casus.prove(folder).properties
    assert (total.status, total.answer) == ("proved", ends)


def test_the_few_states_of_a_wide_number_are_a_proof(pack):
    folder = pack("""stored(gold, number, 100). permit(go(red), "a.1") :- is(gold,G), G >= 60.
change(gold, -60, "a.1") :- does(go(red)). change(gold, 7, "a.2") :- turn_ends.
property(purse, "The purse."). property_range(purse, gold).""")
    [purse] = casus.prove(folder).properties
    assert (purse.status, purse.answer) == ("proved", [40, 114])
    assert Game.new(folder).plan("gold = 50").status == "impossible"


PAYDAY = """%! a.3  Three.
permit(go(red),"a.1"). stored(vp,number(0,20),0). derived(award,number(0,20),0). trigger(payday,"a.1") :- is(gone,yes).
effect(gone,no,"a.1") :- does(payday). effect(vp,A,"a.1") :- does(payday), is(award,A).
"""


@pytest.mark.parametrize(
    ("rules", "findings"),
    [
        ('value(award,7,"a.2") :- is(gone,yes).', []),
        ('default(award,7,"a.2"). repeals("a.3","a.2") :- is(gone,yes).', []),
        ('value(award,7,"a.2") :- is(gone,yes). value(award,8,"a.3") :- is(gone,yes).', [("contradiction", "award")]),
        ('derived(unread,flag,no). value(unread,yes,"a.2") :- is(gone,yes).', [("dead", "a.2")]),
        ('forbid(go(red),"a.2") :- is(gone,yes).', [("dead", "a.2")]),
    ],
)
def test_what_holds_only_while_a_trigger_is_due_counts_if_the_trigger_reads_it(pack, rules, findings):
    assert [(each.kind, each.subject) for each in casus.check(pack(PAYDAY + rules)).findings] == findings
