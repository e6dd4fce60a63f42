"""Whole check commands, beside the release."""

import tempfile
from pathlib import Path

from bench._process import CASUS, process
from bench._release import check_out
from bench.loading import CLUB, ROUNDS, write_club


def seconds_to_check(casus, home):
    """Each work in turn, with its time."""

    def check(*packs, cache):
        return process(*casus, "check", *packs, "--json", cache=home / cache, statuses=(0, 1))[0]

    yield "wif1936, with no cache", check("wif1936", cache="one")
    check(write_club(home, CLUB), cache="one")
    edits = (write_club(home, CLUB.replace("< 20", f"< {21 + edit}")) for edit in range(ROUNDS))
    yield f"A club's pack again after an edit, best of {ROUNDS}", min(check(club, cache="one") for club in edits)
    yield "The three World in Flames packs, with no cache", check("wif1936", "wif-house", "wif5-errata", cache="three")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        released = seconds_to_check(check_out(folder / "release"), folder / "then")
        for (work, now), (_, then) in zip(seconds_to_check(CASUS, folder / "now"), released, strict=True):
            print(f"{work:<52}{now:6.1f} s   release {then:6.1f} s   {then / now:4.1f} times faster", flush=True)


if __name__ == "__main__":
    main()
