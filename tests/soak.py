"""Plays seeded random games of wif1936 to S/O 1939, looking for a conflict, a disputed key or a stuck clock.

Run it with `make soak`, or `python -m soak GAMES`.
"""

import sys

from casus import Game
from casus.referee import values, worlds
from random_play import RandomPlayer

MOST_LINES = 3000


def disputed_keys(game):
    position = game._record.position
    stored = [key for key, value in position.values.items() if isinstance(value, dict)]
    keys = [*position.rulebook.step.table("candidate"), *stored]
    return [key for key in keys if worlds.support(values.spread(position, key).values(), worlds.DISPUTE)]


def fault_in_game(seed, packs="wif1936", last_turn="S/O 1939"):
    """What went wrong, with the game, or nothing."""
    player = RandomPlayer(Game.new(*packs.split()), seed)
    game = player.game
    for _ in range(MOST_LINES):
        options = game.options()
        faults = [f"conflict: {answer.move}" for answer in options if answer.verdict == "conflict"]
        faults += [f"disputed: {key}" for key in disputed_keys(game)]
        if not faults and game.get("turn") == last_turn:
            return ""
        line = player.choose(options)
        if faults or line is None:
            return f"seed {seed}: {faults or 'the clock is stuck'}\n{game.dumps()}"
        player.play(line)
    return f"seed {seed}: no end after {MOST_LINES} lines"


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    faults = list(filter(None, map(fault_in_game, range(games))))
    for fault in faults:
        print(fault if fault is faults[0] else fault.splitlines()[0])
    print(f"{games - len(faults)} of {games} games reached the end with no conflict, disputed key or stuck clock.")
    sys.exit(bool(faults))
