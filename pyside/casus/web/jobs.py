"""Runs each search in a process of its own, so that play goes on meanwhile."""

from __future__ import annotations

import json
import secrets
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from casus.base.errors import InputError
from casus.base.optional import only_if
from casus.base.processes import command_for
from casus.base.text import quoted
from casus.notation.lines import Adoption, Choice
from casus.notation.pack_lines import pack_line
from casus.packs.sources import locate
from casus.table.eras import allowed_reference
from casus.table.live_game import LiveGame
from casus.views.asking.goals import read_goals
from casus.views.sentences import describe
from casus.web.problems import NotHere
from casus.web.scene import Scene

_LONGEST_SECONDS = 900
_MOST_RUNNING = 2
_MOST_KEPT = 30
_MOST_GOALS = 10


class Job:
    def __init__(self, kind: str, subject: str, owner: str, start: Scene) -> None:
        self.id = secrets.token_hex(8)
        self.kind = kind
        self.subject = subject
        self.owner = owner
        """The seat that asked. A plan gives away what its player has in mind."""
        self.start = start
        """Where the lines that it finds begin."""
        self.origin: LiveGame | None = None
        """The game as it stood when the search began."""
        self.request = ""
        """A plan's goals, or the line that makes a compared change, as typed."""
        self.status = "running"
        """running, done or failed."""
        self.result: Any = None
        self.error = ""
        self._folder = tempfile.TemporaryDirectory(prefix="casus-", ignore_cleanup_errors=True)
        self.folder = Path(self._folder.name)

    def run(self, arguments: Sequence[str]) -> None:
        self._process = subprocess.Popen(
            [*command_for("casus.cli"), self.kind, "--json", *arguments],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        self._waiter = threading.Thread(target=self._wait, daemon=True)
        self._waiter.start()

    def _wait(self) -> None:
        with self._folder, self._process as process:
            try:
                output, complaint = process.communicate(timeout=_LONGEST_SECONDS)
            except subprocess.TimeoutExpired:
                self.error = f"No answer came in {_LONGEST_SECONDS // 60} minutes. Try casus {self.kind} in a terminal."
                self._process.kill()
                output, complaint = process.communicate()
        try:
            self.result = json.loads(output)
            self.error = self.result.get("error", "")
        except ValueError:
            self.error = self.error or complaint.decode(errors="replace").strip() or "The search ended with no answer."
        self.status = "failed" if self.error else "done"

    def is_for_other_rules(self, game: LiveGame) -> bool:
        assert self.origin
        then, now = ((each.rulebook.fingerprint, each.position.choices) for each in (self.origin, game))
        return then != now

    def stop(self) -> None:
        """The search's own processes follow it of themselves."""
        if self.status == "running":
            self.error = "It was stopped."
            self._process.kill()
            self._waiter.join(5)


class Mattering(NamedTuple):
    found: dict[str, str]
    """By ruling: what another choice changes, as the last search that ended says."""
    waiting: str = ""
    """The id of a search that is still running."""
    error: str = ""


def _opening(game: LiveGame) -> Scene:
    """The start of a game under all the packs that this one has now."""
    record = game.record
    adoptions = [f"force {pack_line('adopt', packs)}" for packs in record.eras.adopted.values()]
    return Scene(f"line {record.header.length}", adoptions)


class Jobs:
    def __init__(self) -> None:
        self._jobs: list[Job] = []

    def of(self, owner: str, kind: str) -> list[Job]:
        """The latest first."""
        return [job for job in reversed(self._jobs) if (job.owner, job.kind) == (owner, kind)]

    def find(self, owner: str, name: str) -> Job:
        for job in self._jobs:
            if (job.owner, job.id) == (owner, name):
                return job
        raise NotHere(f"There is no search {quoted(name)}. Start it again.")

    def ending_of(self, owner: str, scene: Scene) -> Any:
        """The finding or difference whose game a scene has played to its end."""
        name, _, number = (scene.finding or "").partition("-")
        for job in self._jobs if len(scene.played) == len(scene.trials) else ():
            if (job.owner, job.id, job.status) == (owner, name, "done"):
                found = job.result.get("findings") or job.result.get("differences") or ()
                texts = {"statements": job.result.get("statements", {})}
                return next((each | texts for place, each in enumerate(found) if str(place) == number), None)
        return None

    def plan(self, owner: str, game: LiveGame, start: Scene, goals: Sequence[str], by: str | None) -> Job:
        wanted = read_goals(game, "\n".join(goals))
        if not 0 < len(wanted) <= _MOST_GOALS:
            raise InputError(f"Give from 1 to {_MOST_GOALS} goals.")
        limit = ["--by", game.writer.word(game.reader.turn(by))] if by else []
        job = self._new("plan", " by ".join(["; ".join(g.sentence(game) for g in wanted), *limit[1:]]), owner, start)
        job.origin, job.request = game, "; ".join(goal.typed(game) for goal in wanted)
        game.save(job.folder / "game.casus")
        return self._run(job, ["-g", "game.casus", *limit, *(goal.typed(game) for goal in wanted)])

    def check(self, owner: str, game: LiveGame, as_written: bool) -> Job:
        subject = "The rules as written" if as_written else "The rules with this game's rulings"
        job = self._new("check", subject, owner, _opening(game))
        job.origin = game
        game.save(job.folder / "game.casus")
        return self._run(job, [*only_if(as_written, ["--as-written"]), "-g", "game.casus"])

    def diff(self, owner: str, game: LiveGame, change: str) -> Job:
        """Compare the game's rules with what an adopt line or a ruling line would make of them."""
        line = game.parse(change)
        event = line.events[0] if line and line.events else None
        if isinstance(event, Adoption):
            allowed = (allowed_reference(pack, game.record.adoptable or {}) for pack in event.packs)
            words = pack_line("game.casus", [str(locate(pack, game.record.base)) for pack in allowed])
        elif isinstance(event, Choice) and event.ruling:
            words = f"game.casus {game.writer.word(event.ruling)}={game.writer.word(event.choice)}"
        else:
            raise InputError("Only a pack to adopt, or a choice for one ruling, can be compared with these rules.")
        chosen = [game.writer.event(Choice(*each)) for each in game.position.choices.items()]
        job = self._new("diff", describe(game, event), owner, _opening(game).then(chosen))
        job.origin, job.request = game, game.writer.event(event)
        game.save(job.folder / "game.casus")
        return self._run(job, ["game.casus", words])

    def rulings(self, owner: str, game: LiveGame, version: str) -> Mattering:
        """Starts to look for the rulings that matter, unless that is done or under way for this version of the game."""
        earlier = [(job, job.status) for job in self.of(owner, "rulings")]
        done = [job for job, status in earlier if status == "done"][:1]
        found = {each["name"]: each["matter"] for job in done for each in job.result["rulings"]}
        for job, status in earlier[:1]:
            if status == "running" or job.subject == version:
                return Mattering(found, only_if(status == "running", job.id), job.error)
        self._jobs = [job for job in self._jobs if (job.owner, job.kind) != (owner, "rulings") or job in done]
        job = Job("rulings", version, owner, Scene())
        game.save(job.folder / "game.casus")
        return Mattering(found, self._run(job, ["--matter", "-g", "game.casus"]).id)

    def _new(self, kind: str, subject: str, owner: str, start: Scene) -> Job:
        if sum(job.status == "running" and job.kind != "rulings" for job in self._jobs) >= _MOST_RUNNING:
            raise InputError(f"{_MOST_RUNNING} searches are running already. Wait for one to end, or stop it.")
        return Job(kind, subject, owner, start)

    def _run(self, job: Job, arguments: Sequence[str]) -> Job:
        job.run(arguments)
        older, recent = self._jobs[:-_MOST_KEPT], self._jobs[-_MOST_KEPT:]
        self._jobs = [*(other for other in older if other.status == "running"), *recent, job]
        return job

    def stop_all(self) -> None:
        for job in self._jobs:
            job.stop()
