"""The odds of the rolls in wie-ww1 and aa1914, worked out from their texts."""

from fractions import Fraction

import pytest

from casus import Game

CALM = [
    *(f"set morale {country} = 2" for country in ("britain", "france", "germany", "austria", "russia")),
    "set control paris = entente",
    "set control north-sea = none",
    "set unrestricted-subs = no",
    "set star-cities-lost = 0",
]
GERMAN_TURN = ["impulse", "impulse"]

ROLLS = [
    ("wie-ww1", [*CALM, "entente roll-entry italy"], "side italy", {"neutral": 36}),
    ("wie-ww1", [*CALM, "turn 1916", "entente roll-entry italy"], "side italy", {"entente": 12, "neutral": 24}),
    (
        "wie-ww1",
        [*CALM, "turn 1915", "central-powers roll-entry turkey", "central-powers roll-entry bulgaria"],
        "side bulgaria",
        {"central-powers": 2 * 3 + 4 * 2, "neutral": 2 * 3 + 4 * 4},
    ),
    ("wie-ww1", [*CALM, "entente pass-bremen 9"], "interception", {"none": 18, "abort": 12, "eliminated": 6}),
    ("aa1914", ["austria-hungary bomb italy"], "bombing-loss italy", {0: 33, 1: 1, 2: 1, 3: 1}),
    ("aa1914", ["austria-hungary bomb italy"], "side italy", {"allies": 6, "neutral": 30}),
    ("aa1914", ["britain evade 3"], "contact", {"lost": 12, "kept": 24}),
    (
        "aa1914",
        [*GERMAN_TURN, "set units allies ireland = 1", "germany incite ireland 2"],
        "aligned ireland",
        {"germany": 12, "none": 24},
    ),
]


@pytest.mark.parametrize(("pack", "lines", "key", "in_36"), ROLLS)
def test_open_dice_give_exact_odds(pack, lines, key, in_36):
    game = Game.new(pack)
    for line in lines:
        game.do(line)
    assert game.odds(key) == {value: Fraction(count, 36) for value, count in in_36.items()}
