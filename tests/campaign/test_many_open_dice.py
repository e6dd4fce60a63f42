"""Exact odds where there are far too many rolls to list, against sums worked out die by die."""

from collections import Counter
from fractions import Fraction

from casus import Game


def after_a_die(chances, outcome):
    found = Counter()
    for before, chance in chances.items():
        for face in range(1, 7):
            found[outcome(before, face)] += Fraction(chance, 6)
    return dict(found)


def test_losses_are_the_excess_of_one_handful_over_another(club):
    rules = """
    move(attack(clan)). stored(men, number(0,200), 30). die(ours, 6, 8). die(theirs, 6, 8).
    %! club.1  Each side throws 8 dice, and the defender loses what the attacker has more.
    permit(attack(red), "club.1").
    rolls((ours; theirs), 8, "club.1") :- does(attack(_)).
    change(men, Held-Hit, "club.1") :- does(attack(_)), rolled_sum(ours, Hit), rolled_sum(theirs, Held), Hit > Held.
    """
    lead = {0: 1}
    for _ in range(8):
        lead = after_a_die(after_a_die(lead, int.__add__), int.__sub__)
    men = Counter()
    for first, chance in lead.items():
        for second, other in lead.items():
            men[max(0, 30 - max(0, first) - max(0, second))] += chance * other
    game = Game.new(club(rules))
    game.do("red attack")
    assert game.odds("men", after="red attack") == men


def test_interest_on_a_balance_that_hangs_on_dice(club):
    rules = """
    move(wait(clan)). stored(balance, number(0,9999), 100). die(tax, 6).
    %! club.1  A wait brings a twentieth of the balance, rounded down, and a die.
    permit(wait(red), "club.1").
    rolls(tax, "club.1") :- does(wait(_)).
    change(balance, Face, "club.1") :- does(wait(_)), rolled(tax, Face).
    %! club.2  The interest.
    change(balance, Balance/20, "club.2") :- does(wait(_)), is(balance, Balance).
    """
    game, chances = Game.new(club(rules)), {100: 1}
    for _ in range(18):
        game.do("red wait")
        chances = after_a_die(chances, lambda balance, face: balance + balance // 20 + face)
    assert game.odds("balance") == chances
