"""Plays random legal games through the public API, and reports its moves a second.

python docs/examples/bot.py [PACK] [MOVES]
"""

import random
import sys
import time

from casus import Game, IllegalMove


def play(pack, moves, seed=0):
    chance = random.Random(seed)
    start = Game.new(pack)
    game, played, refused = start.copy(), 0, 0
    while played < moves:
        options = game.options()
        owed = [answer.move for answer in options if answer.must]
        free = [answer.move for answer in chance.sample(options, min(1, len(options)))]
        line = chance.choice(owed or [*free, "impulse", "end-of-turn"])
        try:
            game.do(f"{line} roll")
            played, refused = played + 1, 0
        except IllegalMove:
            # The calendar has run out, or what follows from the move hinges on a board that this bot does not have.
            refused += 1
            if refused > 20:
                game, refused = start.copy(), 0
    return played


if __name__ == "__main__":
    pack, moves = [*sys.argv[1:], None, None][:2]
    Game.new(pack or "wif1936")
    began = time.perf_counter()
    count = play(pack or "wif1936", int(moves or 3000))
    print(f"{count / (time.perf_counter() - began):,.0f} moves a second, each with all the options")
