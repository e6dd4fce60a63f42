"""The referee's speed and memory, each beside its baseline in the same run."""

import json
import runpy
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from bench._ground_once import GroundOnce
from bench._process import CASUS, process
from bench._release import COMMIT, casus_in, check_out
from casus import Game
from casus.table.export import export_program
from casus.table.live_game import LiveGame
from random_play import PACKS, RandomPlayer, random_game

ROOT = Path(__file__).parents[2]


def timed(work):
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def row(work, seconds, baseline, against, target, megabytes=None):
    memory = f", {megabytes:.0f} MB" if megabytes else ""
    ratio = f"{baseline / seconds:.1f} times faster" if "faster" in target else f"{seconds / baseline:.2f} times"
    print(f"{work}: {seconds * 1000:,.1f} ms{memory}")
    print(f"    {against}: {baseline * 1000:,.1f} ms\n    {ratio} (must be {target})")


def move_then_options(pack, games=6, steps=120):
    """Mean seconds for a line and the options after it, and the games that were played."""
    seconds, played = [], []
    for seed in range(games):
        player = RandomPlayer(LiveGame.new(pack), 1000 + seed)
        for _ in range(steps):
            player.step()
        # The same lines again, in a game that has not met these positions.
        game = LiveGame.new(pack)
        for number, line in enumerate(player.game.dumps().splitlines()[2:]):
            game.reader.line.cache_clear()
            seconds.append(timed(lambda game=game, line=line: (game.do(line), game.options()))[0])
            if number == 20 + 15 * seed:
                played.append(game.copy())
    return statistics.mean(seconds), played


def long_game(lines):
    """A game of so many lines: reports, impulses and random moves, with a new turn after each thousand lines."""
    player = RandomPlayer(LiveGame.new("wif1936"), 7)
    game = player.game
    calendar = game.rulebook.vocabulary.calendar
    while (length := len(game.record.lines)) < lines:
        if length % 10:
            line = player.any_report() if length % 3 or game.can("impulse").verdict == "illegal" else "impulse"
        else:
            line = player.choose(game.options())
        early = calendar.index(game.position.value("turn")) >= length // 1000
        if not line or (early and line.startswith(("end-of-turn", "turn"))):
            line = player.any_report()
        player.play(line)
        # So many moves would fill the pool far past any real game's, and each ten chits more cost a grounding.
        if (game.get("chits") or 0) > 30:
            game.do("set chits = 8")
    return game.dumps().splitlines(keepends=True)


def play_beside_the_release(folder, rounds=3):
    """Each plays its own packs, after one game to warm up. Only the lines that both accept count."""
    games = {pack: [random_game(pack, 1000 + n, 120).dumps().splitlines()[2:] for n in range(5)] for pack in PACKS}
    (folder / "lines.json").write_text(json.dumps(games))
    player = [sys.executable, "-P", Path(__file__).with_name("_play_lines.py")]
    runs = [
        json.loads(process(*player, tree, folder / "lines.json", cache=cache).output)
        for _ in range(rounds)
        for tree, cache in ((ROOT, None), (folder / "release", folder / "release-cache"))
    ]
    for pack in PACKS:
        shared = [line for line in zip(*(run[pack] for run in runs), strict=True) if all(line)]
        seconds = [statistics.mean(cost for cost, _ in run) for run in zip(*shared, strict=True)]
        own, old = (statistics.mean(line[side][1] for line in shared) for side in (0, 1))
        work = f"{pack}: a line and its {own:.0f} options, in processor time"
        row(work, min(seconds[::2]), min(seconds[1::2]), f"{COMMIT}, with {old:.0f} options", "at most 1")


def start_beside_the_release(folder, release, rounds=11):
    sides = (casus_in(ROOT), None), (release, folder / "release-cache")
    for pack in PACKS:
        (folder / "game.casus").write_text(f"casus 1\nrules {pack}\n")
        words = ["options", "-g", folder / "game.casus"]
        pairs = [
            [process(*casus, *words, cache=cache, processor_time=True) for casus, cache in sides] for _ in range(rounds)
        ]
        own, old = (statistics.median(run.seconds for run in side) for side in zip(*pairs, strict=True))
        row(f"{pack}: a cached casus options, in processor time", own, old, COMMIT, "at most 1")


def main():
    folder = Path(tempfile.mkdtemp(prefix="casus-bench-"))
    own, games = move_then_options("wif1936")
    programs = [export_program(game) for game in games]
    solving = statistics.mean(GroundOnce("wif1936").seconds_a_position(200))
    row("A move and then all options", own, solving, "clingo, ground once, under assumptions", "5 times faster")

    release = check_out(folder / "release")
    play_beside_the_release(folder)
    start_beside_the_release(folder, release)

    commands, solvers = [], []
    process(*CASUS, "options", "-g", ROOT / "docs/examples/anschluss.casus")
    for game, program in zip(games, programs, strict=True):
        game.save(folder / "game.casus")
        (folder / "game.lp").write_text(program)
        commands.append(process(*CASUS, "options", "-g", folder / "game.casus"))
        clingo = [sys.executable, "-m", "clingo", folder / "game.lp", "--enum-mode=cautious", "--quiet=1"]
        solvers.append(process(*clingo, statuses=(0, 10, 30)))
    seconds, peak = statistics.median(run.seconds for run in commands), max(run.megabytes for run in commands)
    baseline = statistics.median(run.seconds for run in solvers)
    row("A whole casus options", seconds, baseline, "the clingo process", "at most 2.5, under 200 MB", peak)

    lines = long_game(50_000)
    files = {count: folder / f"{count}.casus" for count in (50, 5_000, 50_000)}
    for count, path in files.items():
        path.write_text("".join(lines[:count]))
    first = {count: process(*CASUS, "options", "-g", files[count], cache=folder / f"cache{count}") for count in files}
    again = {
        count: statistics.median(
            process(*CASUS, "options", "-g", files[count], cache=folder / f"cache{count}").seconds for _ in range(7)
        )
        for count in (50, 5_000)
    }
    row("A command on 5,000 lines, cached", again[5_000], again[50], "on 50 lines", "at most 1.5")
    seconds, peak, _ = first[50_000]
    row("50,000 lines with no cache", seconds, first[5_000].seconds, "5,000 lines", "at most 11, under 300 MB", peak)
    reading = {}
    for count in (5_000, 50_000):
        cache = shutil.copytree(folder / "cache50", folder / f"rules-only{count}")
        reading[count] = process(*CASUS, "options", "-g", files[count], cache=cache)
    seconds, peak, _ = reading[50_000]
    row("The same with only the rules cached", seconds, reading[5_000].seconds, "5,000 lines", "at most 11", peak)
    seconds, peak, _ = first[50]
    print(f"The first command under new rules, which grounds them: {seconds:.1f} s, {peak:.0f} MB")

    for pack in PACKS:
        LiveGame.new(pack).save(folder / "game.casus")
        peak = process(*CASUS, "options", "-g", folder / "game.casus").megabytes
        print(f"{pack}: a move and all options {move_then_options(pack, 3)[0] * 1000:.2f} ms; a command {peak:.0f} MB")
    bot = runpy.run_path(str(ROOT / "docs/examples/bot.py"))["Bot"]("germany", lambda game: -game.get("us-entry"))
    seconds, _ = timed(lambda: bot.best(Game.new("wif1936"), 2))
    print(f"The example bot, two lines deep: {seconds:.1f} s, with {len(bot.table):,} positions in its table")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
