from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from casus import Game, InputError, PackError

VOLLEYS = """
move(volley(clan)).
stored(archers, number(0,6), 3).
stored(aim, number(-2,9), 5).
stored(total, number(0,30), 0).
stored(hits, number(0,5), 0).
stored(duds, number(0,5), 0).
die(arrow, 6, 4).
%! club.1  Each of up to 4 archers rolls a die. It hits on the aim or more, and is a dud on 1.
permit(volley(red), "club.1").
rolls(arrow, N, "club.1") :- does(volley(_)), is(archers, N).
effect(total, Sum, "club.1") :- does(volley(_)), rolled_sum(arrow, Sum).
effect(hits, Hits, "club.1") :- does(volley(_)), is(aim, Aim), rolled_at_least(arrow, Aim, Hits).
effect(duds, Duds, "club.1") :- does(volley(_)), rolled_at_most(arrow, 1, Duds).
"""


def test_a_handful_gives_its_sum_and_hits(club):
    start = Game.new(club(VOLLEYS))
    for archers, aim, faces, wanted in [
        (3, 5, "roll 5 1 6", (12, 2, 1)),
        (0, 5, "", (0, 0, 0)),
        (6, 9, "roll 6 6 6 6", (24, 0, 0)),
        (2, -2, "roll 1 1", (2, 2, 2)),
    ]:
        game = start.copy()
        for line in (f"set archers = {archers}", f"set aim = {aim}", f"red volley {faces}"):
            game.do(line)
        assert tuple(map(game.get, ("total", "hits", "duds"))) == wanted
    with pytest.raises(InputError, match="takes 3 dice"):
        start.do("red volley roll 1 2 3 4")
    sums = Counter(map(sum, product(range(1, 7), repeat=3)))
    assert start.odds("total", after="red volley") == {total: Fraction(ways, 216) for total, ways in sums.items()}
    assert start.odds("hits", after="red volley")[3] == Fraction(1, 27)
    assert start.plan("total = 18", "hits = 3").lines == ["red volley roll 6 6 6"]


def test_the_largest_handful_adds_to_a_total(club):
    rules = """
    move(heap(clan, number(1,40))). stored(total, number(0,999), 0). die(many, 6, 40).
    %! club.1  Throw up to 40 dice, and add them to the total.
    permit(heap(red, N), "club.1") :- amount(N).
    rolls(many, N, "club.1") :- does(heap(_, N)).
    change(total, Sum, "club.1") :- does(heap(_, _)), rolled_sum(many, Sum).
    """
    game = Game.new(club(rules))
    game.do("red heap 40 roll" + " 1 6" * 20)
    assert game.odds("total", after="red heap 2")[140 + 7] == Fraction(1, 6)


def test_a_die_that_is_rolled_by_itself_counts_in_its_handful(club):
    rules = """
    move(toss(clan)). stored(total, number(0,99), 0). die(many, 6, 3).
    %! club.1  Throw the first and the third die.
    permit(toss(red), "club.1").
    rolls(many, 1, "club.1") :- does(toss(_)).
    rolls(many_3, "club.1") :- does(toss(_)).
    effect(total, Sum, "club.1") :- does(toss(_)), rolled_sum(many, Sum).
    """
    game = Game.new(club(rules))
    game.do("red toss roll 2 5")
    assert game.get("total") == 7


def test_one_roll_may_say_how_many_dice_follow(club):
    rules = """
    move(gamble(clan)). stored(total, number(0,12), 0). die(stake, 2, 1). die(toss, 2, 2).
    %! club.1  Toss one coin for the number of coins to toss.
    permit(gamble(red), "club.1").
    rolls(stake, 1, "club.1") :- does(gamble(_)).
    rolls(toss, N, "club.1") :- does(gamble(_)), rolled_sum(stake, N).
    effect(total, Sum, "club.1") :- does(gamble(_)), rolled_sum(toss, Sum).
    """
    odds = Game.new(club(rules)).odds("total", after="red gamble")
    assert {total: chance * 8 for total, chance in odds.items()} == {1: 2, 2: 3, 3: 2, 4: 1}


def test_a_roll_decides_who_goes_first(club):
    rules = """
    die(initiative, 6).
    stored(opened(clan), flag, no).
    %! club.1  Blue goes first on a 5 or 6.
    rolls(initiative, "club.1") :- turn_begins(_).
    goes_first(blue, "club.1") :- turn_begins(_), rolled(initiative, Face), Face >= 5.
    effect(opened(Clan), yes, "club.1") :- impulse_begins(Clan), turn_begins(_).
    """
    game = Game.new(club(rules))
    assert game.odds("active", after="turn 2") == {"blue": Fraction(1, 3), "red": Fraction(2, 3)}
    game.do("turn 2 roll 5")
    assert [game.get(key) for key in ("active", "opened blue", "opened red")] == ["blue", True, False]
    game.do("impulse")
    assert game.get("active") == "red"


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ('rolls(loot, 2, "club.1") :- does(raid(_)).', r"rules.lp:2: .*as in die\(loot, 6, 10\)"),
        ('die(arrow, 6, 500). rolls(arrow, 2, "club.1") :- does(raid(_)).', "rules.lp:2: .*1 to 40 dice"),
        ('die(arrow, 6, 2). rolls(arow, 2, "club.1") :- does(raid(_)).', "Did you mean arrow"),
        ('goes_first(bleu, "club.1") :- turn_begins(_).', "Did you mean blue"),
        ('rounds. goes_first(blue, "club.1") :- turn_begins(_).', "the order is fixed"),
    ],
)
def test_a_faulty_roll_names_its_line_and_cure(club, rule, message):
    with pytest.raises(PackError, match=message):
        Game.new(club(f"%! club.1  A rule.\n{rule}\n"))


def test_helpers_that_had_these_names_stay_helpers(club):
    rules = """
    %! club.1  Red does not raid.
    die(a, b, c). rolls(red, 2, "club.1"). rolled_sum(red, 7). goes_first(red, 1). unsourced(tea).
    forbid(raid(C), Why) :- rolls(C, _, Why), rolled_sum(C, 7), goes_first(C, _), die(a, _, _), unsourced(tea).
    """
    assert Game.new(club(rules)).can("red raid").verdict == "illegal"
