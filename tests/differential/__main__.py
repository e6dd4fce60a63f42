"""python -m differential [POSITIONS] compares so many, shared among the bundled packs and the cores."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from differential.comparison import Comparison
from random_play import PACKS

SEEDS = 2


def compare(pack, seed, positions):
    done = Comparison(pack, seed).run(positions)
    return done.faults, done.counts


if __name__ == "__main__":
    each, failed = int(sys.argv[1] if sys.argv[1:] else 100_000) // len(PACKS) // SEEDS, False
    with ProcessPoolExecutor(SEEDS) as pool:
        runs = {pack: [pool.submit(compare, pack, seed, each) for seed in range(SEEDS)] for pack in PACKS}
        for pack, parts in runs.items():
            faults = [fault for part in parts for fault in part.result()[0]]
            counts = sum((part.result()[1] for part in parts), Counter())
            print(f"{pack}: {len(faults)} disagreements; {dict(counts)}", flush=True)
            for fault, text in faults[:1]:
                failed = True
                print(fault, text, sep="\n")
    sys.exit(failed)
