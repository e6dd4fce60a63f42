"""A move and its page beside the same move and `options` in the API, and a table of eight seats at once."""

import contextlib
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from casus import Game

HISTORY = Path(__file__).parents[2] / "docs" / "examples" / "history.casus"
SAID = [line.partition("#")[0].strip() for line in HISTORY.read_text().splitlines()]
LINES = [line for line in SAID if line and not line.startswith(("casus", "rules", "expect"))]
HEADER = "casus 1\nrules wif1936\n"
SERVE = [sys.executable, "-X", "utf8", "-m", "casus", "serve", "--no-browser", "--port", "0"]
ALLOWANCE_MS, MOST_MEGABYTES, MOVES_A_SEAT = 30, 300, 25


@contextlib.contextmanager
def client(link):
    home = link.partition("/seat/")[0]
    with httpx.Client(base_url=home, follow_redirects=True, timeout=300, trust_env=False) as session:
        session.get(link).raise_for_status()
        yield session


def by_api(table, line, version):
    table.post("/api/do", json={"line": line, "version": version}).raise_for_status()
    table.get("/api/options").raise_for_status()


def by_page(table, line, version):
    table.post("/play", data={"line": line, "version": version}).raise_for_status()


def milliseconds(table, path, play):
    """The time of each line of the historical game, from a fresh file."""
    path.write_text(HEADER)
    table.get("/").raise_for_status()
    for line in LINES:
        version = table.get("/api/version").json()["version"]
        began = time.perf_counter()
        play(table, line, version)
        yield 1000 * (time.perf_counter() - began)


def by_python(game, line):
    began = time.perf_counter()
    game.do(line)
    game.options()
    return 1000 * (time.perf_counter() - began)


def crowd(links, path):
    """Each seat reports and reloads its page as fast as it can. Returns the lines sent and those kept."""
    path.write_text(HEADER)

    def play(power):
        lines = [f"set corps {power} austria-border = {count}" for count in range(MOVES_A_SEAT)]
        with client(links[power]) as seat:
            for line in lines:
                seat.post("/api/do", json={"line": line}).raise_for_status()
                seat.get("/").raise_for_status()
        return lines

    with ThreadPoolExecutor(len(links)) as pool:
        sent = [line for lines in pool.map(play, links) for line in lines]
    return sent, path.read_text().splitlines()[2:]


def spread(times):
    return f"median {statistics.median(times):6.1f} ms, slowest {max(times):6.1f} ms"


def main(path):
    path.write_text(HEADER)
    command = [*SERVE, "--share", "--address", "127.0.0.1", "-g", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            told = "".join(iter(lambda: server.stdout.readline().partition("Serving")[0], ""))
            links = dict(re.findall(r"(?m)^(\S+): (http\S+)", told))
            with client(links.pop("table")) as table:
                rounds = [list(milliseconds(table, path, play)) for play in (by_api, by_page) * 2]
                for view in ("situation", "log", "rules", "sheets?name=coming"):
                    table.get(f"/{view}").raise_for_status()
            began = time.perf_counter()
            sent, kept = crowd(links, path)
            seconds = time.perf_counter() - began
            peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]) / 1024
        finally:
            server.terminate()
    api, page = (list(map(min, *rounds[start::2])) for start in (0, 1))
    python = list(map(min, *([by_python(game, line) for line in LINES] for game in map(Game.loads, [HEADER] * 2))))
    print(f"The {len(api)} lines of the historical game, each the better of two rounds:")
    print(f"  {'a move and its new page':<38}{spread(page)}")
    for name, times in (
        ("/api/do and /api/options, explained", api),
        ("Game.do and Game.options, unexplained", python),
    ):
        over = sum(own > 2 * baseline + ALLOWANCE_MS for own, baseline in zip(page, times, strict=True))
        print(f"  {name:<38}{spread(times)}; {over} pages take over twice this plus {ALLOWANCE_MS} ms")
    print(f"{len(links)} seats at once: {len(sent)} lines sent and {len(kept)} kept, in {seconds:.1f} s")
    print(f"The server's peak memory: {peak:.0f} MB (limit {MOST_MEGABYTES})")
    return sorted(sent) != sorted(kept)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder, "game.casus")))
