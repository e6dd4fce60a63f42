"""Which numbers a move can carry, and what move/1 says of them."""

import pytest

import casus
from casus import Game

OPENING = """%! a.1  One.
%! a.2  Two.
sort(side). side(red). calendar(T,T) :- T = 1..2. move(go(side)). stored(gone, flag, no).
effect(gone, yes, "a.1") :- does(go(red)).
"""


@pytest.fixture
def pack(make_pack):
    return lambda rules: make_pack(OPENING + rules, ())


BIDS = 'side(blue). move(bid(side,number(0,30))). stored(gold,number(0,{richest}),3). permit(go(red), "a.1").\n'
LOW_BIDS = BIDS.format(richest=12) + 'permit(bid(red,N), "a.1") :- amount(N), N <= 5.\n'


@pytest.mark.parametrize(
    ("condition", "verdict"),
    [
        ("move(bid(red,N)), N > 5", "legal"),
        ("move(bid(red,N)), N > 4", "illegal"),
        ("not actor(bid(red,7), red)", "illegal"),
        ("#count { N : move(bid(red,N)) } = 6", "illegal"),
    ],
)
def test_a_move_exists_only_with_the_amounts_that_some_clause_permits(pack, condition, verdict):
    game = Game.new(pack(f'{LOW_BIDS} blocked(go(red), "No.", "a.2") :- {condition}.'))
    assert game.can("red go").verdict == verdict


@pytest.mark.parametrize("richest", [12, 5000])
def test_a_move_exists_if_some_position_permits_its_amount(pack, richest):
    folder = pack(f"""{BIDS.format(richest=richest)} derived(exists(number), flag, no).
permit(bid(red,N), "a.1") :- is(gold,G), N = 2*G, G > 1, is(gone,yes).
value(exists(N), yes, "a.2") :- move(bid(red,N)).""")
    assert [n for n in range(40) if Game.new(folder).get(f"exists {n}")] == [*range(4, min(2 * richest, 39) + 1, 2)]


def test_a_permission_for_the_moves_that_exist_adds_no_amounts(pack):
    game = Game.new(
        pack(f'{LOW_BIDS} permit(M, "a.2") :- verb(M,bid). permit(bid(blue,N), "a.2") :- move(bid(red,N)).')
    )
    assert {answer.move for answer in game.options()} == {
        "red go",
        *(f"{side} bid {n}" for side in ("red", "blue") for n in range(6)),
    }


def test_a_forced_amount_exists_for_the_effects(pack):
    folder = pack(f"""{LOW_BIDS} reds(M) :- actor(M,red). change(gold, 1, "a.2") :- does(M), reds(M).""")
    game = Game.new(folder)
    game.do("force red bid 9")
    assert game.get("gold") == 4


@pytest.mark.parametrize("conclusion", ["permit", "oblige"])
def test_an_amount_that_a_rule_gives_may_lie_outside_the_range_of_its_move(pack, conclusion):
    folder = pack(f"""{BIDS.format(richest=12)} {conclusion}(bid(red,N), "a.2") :- is(gold,G), N = 11*G, G > 0.
effect(gold, 0, "a.2") :- does(bid(red,_)).""")
    answer = Game.new(folder).can("red bid 33")
    assert (answer.verdict, answer.must) == ("legal", conclusion == "oblige")
    assert Game.new(folder).plan("gold = 0").lines == ["red bid 33"]
    assert casus.check(folder).findings == []


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ('permit(pay(red,N),"a.1") :- amount(N), is(gold,G), N = G.', []),
        ('permit(pay(red,G),"a.1") :- is(gold,G).', ["red pay 20"]),
        ('permit(pay(red,G-23),"a.1") :- is(gold,G).', ["red pay -3"]),
        ('permit(pay(red,G*600),"a.1") :- is(gold,G).', []),
        ('permit(pay(red,10000),"a.1").', []),
        ('stored(rate,fraction(0,3),2). permit(pay(red,R),"a.1") :- is(rate,R).', ["red pay 2"]),
        (
            'move(pay(blue,number(8,8))). permit(pay(S,N),"a.1") :- S = (red;blue), amount(N).',
            ["blue pay 8", "red pay 1"],
        ),
        (
            'move(buy(side,number(1,2),number(0,9))). permit(buy(red,N,N*G),"a.1") :- amount(N), is(gold,G).',
            ["red buy 1 20", "red buy 2 40"],
        ),
    ],
)
def test_only_a_number_that_the_player_picks_keeps_to_the_range(pack, rules, moves):
    game = Game.new(pack(f"move(pay(side,number(1,1))). stored(gold,number(0,100),20). {rules}"))
    assert [answer.move for answer in game.options()] == moves


@pytest.mark.parametrize("rule", ["is(fine,F)", "is(gold,G), F = 1000*G"])
def test_a_duty_that_no_line_can_meet_is_a_gap_and_stops_no_game(pack, rule):
    folder = pack(f"""move(pay(side,number)). stored(gold,number(0,30),20). derived(fine,number).
value(fine,4,"a.2") :- reached(2). permit(go(red),"a.1"). oblige(pay(red,F),"a.2") :- is(gone,no), {rule}.""")
    game = Game.new(folder)
    assert ([answer.move for answer in game.options()], game.can("end-of-turn").verdict) == (["red go"], "legal")
    assert "gap" in [each.kind for each in casus.check(folder).findings]
