import json

import pytest

from casus import Game
from casus.cli import main

OPENING = "sort(side). side(red). calendar(T,T) :- T = 1..3.\n" + "".join(f"%! a.{n}  Rule {n}.\n" for n in range(1, 5))


@pytest.fixture
def played(make_pack):
    """A game under a few rules for one side, after some lines."""

    def start(rules, *lines):
        game = Game.new(make_pack(OPENING + rules, ()))
        for line in lines:
            game.do(line)
        return game

    return start


@pytest.fixture
def told(tmp_path, capsys):
    """What a command prints about a game."""

    def run(game, command):
        game.save(tmp_path / "game.casus")
        main([*command.split(), "-g", str(tmp_path / "game.casus")])
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in command else printed

    return run
