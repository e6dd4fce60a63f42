"""check with no cache, beside the grounding that it begins with and beside random play."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from casus import Game
from random_play import RandomPlayer

METER = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:]);"
    "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
    "print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)"
)


def measure(title, target, *words):
    """Prints the cost of one command, and gives its seconds and its answer."""
    with tempfile.TemporaryDirectory() as folder:
        Game.new("wif1936").save(Path(folder, "game.casus"))
        environment = os.environ | {"CASUS_CACHE": folder, "CASUS_GAME": str(Path(folder, "game.casus"))}
        began = time.perf_counter()
        command = [sys.executable, "-c", METER, sys.executable, "-m", "casus", *words, "--json"]
        run = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
        seconds = time.perf_counter() - began
    processor, peak = map(float, run.stderr.split()[-2:])
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"{title}: {seconds:.1f} s, {processor:.1f} s of processor, largest process {megabytes:.0f} MB ({target})")
    return seconds, json.loads(run.stdout)


def statuses(answer):
    print("    " + ", ".join(f"{claim['name']} {claim['status']}" for claim in answer["properties"]))


def conflicts_by_random_play(seconds):
    moves, deadline, seed = set(), time.perf_counter() + seconds, 0
    while time.perf_counter() < deadline:
        seed += 1
        player = RandomPlayer(Game.loads("rules wif1936\nrulings as-written\n"), seed)
        for _ in range(300):
            player.step()
            moves.update(answer.move for answer in player.game.options() if answer.verdict == "conflict")
    return moves


def main():
    measure("Grounding alone", "the baseline", "status")
    statuses(measure("check wif1936", "about 60 s", "check", "wif1936")[1])
    seconds, answer = measure("check wif1936 --as-written", "about 60 s", "check", "wif1936", "--as-written")
    found = {finding["subject"] for finding in answer["findings"] if "the move" in finding["text"]}
    by_chance = conflicts_by_random_play(seconds)
    print(f"    moves in conflict: {len(found)}; random play finds {len(found & by_chance)} of them in as long")


if __name__ == "__main__":
    main()
