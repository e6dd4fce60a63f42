import runpy
from fractions import Fraction
from pathlib import Path

import pytest

from casus import Game, IllegalMove, InputError

Bot = runpy.run_path(str(Path(__file__).parents[2] / "docs/examples/bot.py"))["Bot"]

NOUGHTS = """
sort(player). player(nought; cross).
sort(square). square(1..9).
move(mark(player, square)).
stored(owner(square), or_none(player), none).
stored(mover, player, cross).
line(1,2,3; 4,5,6; 7,8,9; 1,4,7; 2,5,8; 3,6,9; 1,5,9; 3,5,7).
%! noughts.1  The players take turns to mark an empty square.
permit(mark(Player, Square), "noughts.1") :- is(mover, Player), is(owner(Square), none).
effect(owner(Square), Player, "noughts.1") :- does(mark(Player, Square)).
effect(mover, Other, "noughts.1") :- does(mark(Player, _)), player(Other), Other != Player.
forbid(end_of_turn, "noughts.1").
%! noughts.2  Three in a line win.
wins(Player) :- player(Player), line(A,B,C), is(owner(A), Player), is(owner(B), Player), is(owner(C), Player).
game_ends(Player, "noughts.2") :- wins(Player).
"""

DICE = """
move(storm(clan)). move(scatter(clan)).
stored(hits, number(0,12), 0). stored(slot(place), number(0,6), 0).
sort(place). place(1..5).
die(arrow, 6, 12). die(omen, 6). die(curse, 4). die(luck, 6). die(spot, 6, 5).
%! club.1  A storm is 12 dice that hit on 6.
permit(storm(red), "club.1").
rolls(arrow, 12, "club.1") :- does(storm(_)).
effect(hits, Hits, "club.1") :- does(storm(_)), rolled_at_least(arrow, 6, Hits).
%! club.2  A parley with an omen of 1 costs a d4 of gold. Then an even die brings 1 gold.
rolls((omen; luck), "club.2") :- does(parley(_)).
rolls(curse, "club.2") :- does(parley(_)), rolled(omen, 1).
change(gold(Clan), -Face, "club.2") :- does(parley(Clan)), rolled(omen, 1), rolled(curse, Face).
change(gold(Clan), 1, "club.3") :- does(parley(Clan)), rolled(luck, Face), Face \\ 2 = 0.
%! club.3  Scattering keeps five faces.
permit(scatter(red), "club.3").
rolls(spot, 5, "club.3") :- does(scatter(_)).
effect(slot(N), F, "club.3") :- does(scatter(_)), spot(N, Die), rolled(Die, F).
spot(1,spot_1; 2,spot_2; 3,spot_3; 4,spot_4; 5,spot_5).
"""


def after(game, *lines):
    game = game.copy()
    for line in lines:
        game.do(line)
    return game


@pytest.mark.long
def test_noughts_and_crosses_has_its_known_positions_and_games(make_pack):
    games = {}

    def count(game):
        key = game.position_key()
        if key not in games:
            games[key] = sum(count(after(game, answer.move)) for answer in game.options(clock=True)) or 1
        return games[key]

    assert count(Game.new(make_pack(NOUGHTS, []))) == 255_168
    assert len(games) == 5_478


def test_the_bot_blocks_a_line_and_weighs_dice(make_pack, clans):
    game = after(Game.new(make_pack(NOUGHTS, [])), "cross mark 1", "nought mark 5", "cross mark 2")
    bot = Bot("nought", lambda game: {"nought": 1, "cross": -1}.get(game.get("game-result"), 0))
    assert bot.best(game, 6) == (0, "nought mark 3")
    assert Bot("red", lambda game: game.get("gold red")).best(Game.new(clans), 2) == (5 + 7, "red raid")


def test_a_position_has_one_key_whatever_led_to_it(clans):
    start = Game.new(clans)

    def key(*lines):
        return after(start, *lines).position_key()

    assert key("red raid roll 2", "blue raid roll 3") == key("blue raid roll 3", "set gold red = 7")
    assert key("red raid", "blue raid") == key("blue raid", "red raid")
    assert key("ruling tribute 2", "rulings default", "set scouts red = 1", "unset scouts red") == key()
    others = ["red raid", "blue raid", "red raid roll 1", "ruling tribute 2", "set income red = 1", "impulse"]
    assert len({key(), *map(key, others)}) == 1 + len(others)


def test_outcomes_are_one_game_for_each_result(club):
    game = Game.new(club(DICE))
    raids = game.outcomes("red raid")
    assert [(chance, each.get("gold red")) for chance, each in raids] == [(Fraction(1, 6), n) for n in range(6, 12)]
    assert raids[0][1].dumps().endswith("red raid roll 1\n")
    assert [chance for chance, _ in game.outcomes("red fortify") + game.outcomes("red raid roll 3")] == [1, 1]
    storms = {each.get("hits"): chance for chance, each in game.outcomes("red storm")}
    assert (len(storms), storms[0], storms[12]) == (13, Fraction(5, 6) ** 12, Fraction(1, 6) ** 12)
    parleys = {each.get("gold red"): chance * 48 for chance, each in game.outcomes("red parley")}
    assert parleys == {1: 1, 2: 2, 3: 2, 4: 2, 5: 21, 6: 20}
    assert sum(chance for chance, _ in after(game, "red raid").outcomes("red and blue raid")) == 1
    assert game.position_key() == Game.loads(game.dumps()).position_key()


def test_outcomes_refuse_an_illegal_line_and_too_many_branches(club):
    game = Game.new(club(DICE))
    with pytest.raises(IllegalMove):
        game.outcomes("blue storm")
    with pytest.raises(InputError, match="more than 1,000 ways"):
        game.outcomes("red scatter")
    assert len(game.outcomes("red scatter roll 1 2 3")) == 36


PATROL = """
move(sneak(clan)). move(shout(clan)). stored(alarm, number(0,9), 0). stored(fines, number(0,99), 0).
die(noise, 2). die(fine, 3).
%! club.1  Sneaking raises the alarm by a coin, and shouting by 1.
permit((sneak(red); shout(red)), "club.1").
rolls(noise, "club.1") :- does(sneak(_)).
change(alarm, Face, "club.1") :- does(sneak(_)), rolled(noise, Face).
change(alarm, 1, "club.1") :- does(shout(_)).
%! club.2  At 3 a patrol comes, takes a fine of 1 to 3, and ends the alarm.
trigger(patrol, "club.2") :- is(alarm, Alarm), Alarm >= 3.
rolls(fine, "club.2") :- does(patrol).
effect(alarm, 0, "club.2") :- does(patrol).
change(fines, Face, "club.2") :- does(patrol), rolled(fine, Face).
"""


def test_the_die_of_a_trigger_that_hangs_on_an_open_die_stays_open(club):
    [(chance, game)] = after(Game.new(club(PATROL)), "red sneak").outcomes("red shout")
    assert chance == 1
    assert {fines: odds * 6 for fines, odds in game.odds("fines").items()} == {0: 3, 1: 1, 2: 1, 3: 1}


def test_a_value_that_hangs_on_open_dice_in_too_many_ways_is_unknown_and_says_so(club):
    game = after(Game.new(club(PATROL)), *["red sneak", "red shout"] * 15)
    assert game.odds("fines") is None
    assert "core.open-dice" in [reason.clause for reason in game.explain("fines").reasons]
    assert sum(game.odds("alarm").values()) == 1
    game = after(game, "set fines = 40", "set alarm = 2", "red shout roll 3")
    assert game.get("fines") == 43


def test_options_with_the_clock_and_the_parts_of_an_answer(club, make_pack):
    game = Game.new(club("on_board(raid)."))
    parts = [(each.actor, each.verb, each.objects, each.on_board) for each in game.options("red", clock=True)]
    assert parts[-2:] == [(None, "impulse", (), False), (None, "end-of-turn", (), False)]
    assert ("red", "raid", (), True) in parts
    assert [each.move for each in after(game, "end-of-turn").options(clock=True) if not each.actor] == ["impulse"]
    plain = Game.new(make_pack(NOUGHTS.replace('forbid(end_of_turn, "noughts.1").', ""), [], "plain"))
    assert plain.can("cross mark 4").objects == (4,)
    assert after(plain, "end-of-turn").options(clock=True)[-1].move == "turn 2"
