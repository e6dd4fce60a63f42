"""plan and prove as whole processes with no cache, beside the time that it takes just to load the rules."""

import tempfile
from pathlib import Path

from bench.referee import CASUS, process

GAINS = [f"control {place} = germany" for place in ("austria", "czechoslovakia", "memel", "danzig")]
PEACE = ["war germany france = no", "war germany cw = no"]


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game.casus")
        game.write_text("casus 1\nrules wif1936\n", encoding="utf-8")
        runs = {
            "baseline: load the rules, and get one key": ["get", "turn", "-g", game],
            "plan: four gains by M/J 1937 (target 10 s)": ["plan", *GAINS, *PEACE, "--by", "M/J 1937", "-g", game],
            "plan: a US entry total": ["plan", "us-entry = -61", "-g", game],
            "prove wif1936 (target 60 s)": ["prove", "wif1936"],
        }
        for number, (title, words) in enumerate(runs.items()):
            seconds, megabytes = process(*CASUS, *words, cache=Path(folder, f"cache-{number}"))
            print(f"{title:<48}{seconds:7.1f} s{megabytes:7.0f} MB", flush=True)


if __name__ == "__main__":
    main()
