"""Plays games under the casus of any checkout, and prints the processor seconds of each line with its options.

Its arguments are the checkout and a JSON file of packs with their games. A line that is refused counts as null.
"""

import json
import sys
import time
from pathlib import Path


def costs(game, lines):
    from casus import CasusError

    for line in lines:
        began = time.process_time()
        try:
            game.do(line)
        except CasusError:
            yield None
        else:
            options = len(game.options())
            yield time.process_time() - began, options


if __name__ == "__main__":
    sys.path.insert(0, str(Path(sys.argv[1]) / "pyside"))
    from casus import Game

    played = {}
    for pack, (warming, *games) in json.loads(Path(sys.argv[2]).read_text()).items():
        list(costs(Game.new(pack), warming))
        played[pack] = [cost for lines in games for cost in costs(Game.new(pack), lines)]
    print(json.dumps(played))
