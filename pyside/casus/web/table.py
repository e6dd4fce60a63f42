"""The one game file that a server was started with."""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from casus.base.courtesy import uninterrupted
from casus.base.errors import InputError, PackError
from casus.base.text import listed, quoted, read_bytes
from casus.packs.sources import bundled_names
from casus.table import storage
from casus.table.eras import short_name
from casus.table.live_game import LiveGame
from casus.views.asking.preparation import prepare
from casus.web.problems import NotHere, Stale


def _version_of(content: bytes, pack_edits: int) -> str:
    return hashlib.blake2b(content, digest_size=8, salt=b"%d" % pack_edits).hexdigest()


def _stamp(game: LiveGame) -> str:
    """Changes when a file of the game's packs does."""
    return " ".join(stamp for pack in game.rulebook.packs for stamp in _file_stamps(pack.folder))


def _file_stamps(folder: str) -> Iterator[str]:
    for directory, subfolders, names in os.walk(folder):
        subfolders[:] = [name for name in subfolders if name[0] != "."]
        for name in (name for name in names if name.lower().endswith((".lp", ".toml"))):
            with contextlib.suppress(OSError):
                facts = os.stat(os.path.join(directory, name))
                yield f"{name} {facts.st_mtime_ns} {facts.st_size}"


class _Known(NamedTuple):
    content: bytes
    game: LiveGame
    stamp: str
    pack_edits: int = 0
    fault: str = ""


class Table:
    """The files are the only truth: other programs may change the game or its packs between any two requests."""

    def __init__(self, path: Path, folders: Sequence[Path] = ()) -> None:
        self.path = path
        self.packs = {name: name for name in bundled_names()} | {f.name: str(f.resolve()) for f in folders}
        """What a game may start with or adopt: each name, and how a line gives it."""
        self._known: _Known | None = None

    @property
    def started(self) -> bool:
        return os.path.lexists(self.path)

    @property
    def fault(self) -> str:
        """Why the packs do not load as they now stand, while the game goes on under the last rules that did."""
        return self._known.fault if self._known else ""

    @property
    def allowed_packs(self) -> dict[str, str]:
        """With those that the game had when it last opened."""
        return self._adoptable(self._known.game) if self._known else self.packs

    def version(self) -> str:
        """Changes whenever the file or a pack does. It does not use the referee, so it may be asked at any time."""
        known = self._known
        edits = known.pack_edits + (_stamp(known.game) != known.stamp) if known else 0
        try:
            return _version_of(read_bytes(self.path), edits)
        except InputError:
            return "none"

    def current(self) -> tuple[LiveGame, str]:
        """The game, which the caller must not change, and its version."""
        if not self.started:
            raise NotHere("There is no game yet. Start one first.")
        while True:
            content, known = read_bytes(self.path), self._known
            if known is None:
                game = self._open()
                self._known = _Known(content, game, _stamp(game))
            elif (stamp := _stamp(known.game)) != known.stamp or content != known.content:
                self._known = self._reread(known, content, stamp)
            else:
                prepare(known.game.rulebook)
                return known.game, _version_of(content, known.pack_edits)

    def _open(self) -> LiveGame:
        with uninterrupted():
            game = storage.open_game(self.path, tolerant=True)
        game.record.adoptable = self._adoptable(game)
        return game

    def _adoptable(self, game: LiveGame) -> dict[str, str]:
        """The game's own packs count too, since a copy of it may adopt them anew.

        A pack in the game's folder is named from there, so that the folder can be moved.
        """
        home = game.record.base
        inside = {name: Path(pack) for name, pack in self.packs.items() if Path(pack).is_relative_to(home)}
        near = {name: f"./{folder.relative_to(home).as_posix()}" for name, folder in inside.items()}
        return {short_name(pack): pack for pack in game.record.packs} | self.packs | near

    def _reread(self, last: _Known, content: bytes, stamp: str) -> _Known:
        """`stamp` is from before the reading, so that a pack which is saved meanwhile is read again."""
        last = last._replace(stamp=stamp, pack_edits=last.pack_edits + (stamp != last.stamp))
        try:
            game = self._open()
        except PackError as error:
            if content != last.content:
                raise
            return last._replace(fault=str(error))
        failed = game.record.eras.failed
        if content == last.content and (broken := failed.keys() - last.game.record.eras.failed.keys()):
            return last._replace(fault=failed[min(broken)])
        same = [pack.folder for pack in game.rulebook.packs] == [pack.folder for pack in last.game.rulebook.packs]
        return _Known(content, game, stamp if same else _stamp(game), last.pack_edits)

    @contextlib.contextmanager
    def editing(self, version: str | None, tolerant: bool = False) -> Iterator[storage.Edit]:
        """Change the game, unless it has left the version that the sender saw.

        `tolerant` is for a change that may mend a line which cannot be read.
        """
        self.current()
        known = self._known
        assert known
        with storage.editing(self.path, known=known[:2], tolerant=tolerant) as edit:
            if version is not None and version != self.version():
                raise Stale
            edit.game.record.adoptable = self._adoptable(edit.game)
            yield edit
        stamp = known.stamp if edit.game.rulebook is known.game.rulebook else _stamp(edit.game)
        self._known = known._replace(content=edit.game.dumps().encode(errors="replace"), game=edit.game, stamp=stamp)

    def draft(self, packs: Sequence[str], rulings: Mapping[str, str] | None = None) -> LiveGame:
        """A new game that is not saved yet."""
        for name in packs:
            if name not in self.packs:
                raise NotHere(f"This server has no pack {quoted(name)}. Choose from {listed(self.packs)}.")
        return LiveGame.new([self.packs[name] for name in dict.fromkeys(packs)], rulings=rulings)

    def start(self, packs: Sequence[str], rulings: Mapping[str, str]) -> None:
        storage.create(self.path, self.draft(packs, rulings))
