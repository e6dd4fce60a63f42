"""The odds of wif-house and wif5-errata, against counts made from the rule texts."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from casus import Game


def played(pack, *lines):
    game = Game.new(pack)
    for line in lines:
        game.do(line)
    return game


@pytest.mark.parametrize(
    "cup",
    [
        {0: 1, 3: 1, 9: 1},
        {1: 4, 2: 3, 4: 1},
        {0: 2, 1: 9, 2: 6, 5: 3},
        {0: 1, 1: 10, 2: 8, 3: 5, 4: 3, 5: 2, 6: 1},
        {1: 20, 2: 20, 6: 10},
    ],
    ids=lambda cup: f"{sum(cup.values())} chits",
)
def test_the_kept_chit_has_the_odds_of_the_middle_of_three(cup):
    chits = sorted(Counter(cup).elements())
    middles = Counter(middle for _, middle, _ in combinations(chits, 3))
    reports = (f"set cup {value} = {count}" for value, count in cup.items())
    game = played("wif-house", f"set cup-size = {len(chits)}", *reports)
    expected = {value: Fraction(ways, middles.total()) for value, ways in middles.items()}
    assert game.odds("drawn-chit", after="usa draw-chit") == expected


def test_a_region_with_the_number_6_raises_a_partisan_on_6_faces_of_10():
    reports = ("set factory-stacks kiev = 1", "set garrison kiev = 0", "set partisans kiev = 0")
    game = played("wif-house", *reports, "set chart-names-russia = yes", "end-of-turn")
    odds = game.odds("regional-partisan kiev", after="ussr check-partisans kiev")
    assert odds == {True: Fraction(6, 10), False: Fraction(4, 10)}


@pytest.mark.parametrize(("place", "faces"), [("on-map", (1, 2, 3)), ("off-map", (3, 2, 1))])
def test_the_conquest_tables_have_a_six_sided_die(place, faces):
    game = played("wif5-errata", "germany declare-war france", "end-of-turn", "germany conquer france")
    expected = {fate: Fraction(count, 6) for fate, count in zip(("replaced", "removed", "exile"), faces, strict=True)}
    assert game.odds("latest-fate", after=f"germany roll-fate {place}") == expected
