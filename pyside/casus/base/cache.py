"""A disposable store of JSON data in the user's cache folder. Any failure reads as a miss."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from itertools import count
from pathlib import Path
from typing import Any

_MOST_BYTES = 300_000_000
_STORES_A_TRIM = 10
_LONGEST_SEAL = 300
_stores = count()


class Sections(Mapping[str, Any]):
    """Named JSON documents, one a line. Each is parsed when first read, since a command needs few of them."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self._parsed: dict[str, Any] = {}

    @cached_property
    def _texts(self) -> dict[str, memoryview]:
        """Copies would double the memory of a command."""
        texts, data, start = {}, self.data, 0
        while (tab := data.find(b"\t", start)) >= 0:
            end = len(data) if (end := data.find(b"\n", tab)) < 0 else end
            texts[data[start:tab].decode()], start = memoryview(data)[tab + 1 : end], end + 1
        return texts

    @classmethod
    def of(cls, documents: Mapping[str, Any]) -> Sections:
        lines = (
            f"{name}\t{json.dumps(document, separators=(',', ':'), check_circular=False)}"
            for name, document in documents.items()
        )
        return cls("\n".join(lines).encode())

    def replacing(self, documents: Mapping[str, Any]) -> Sections:
        texts = self._texts | Sections.of(documents)._texts  # noqa: SLF001
        return Sections(b"\n".join(f"{name}\t".encode() + text for name, text in texts.items()))

    def __getitem__(self, name: str) -> Any:
        if name not in self._parsed:
            self._parsed[name] = json.loads(str(self._texts[name], "utf-8"))
        return self._parsed[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def digest(*texts: str) -> str:
    return hashlib.blake2b("\0".join(texts).encode(errors="surrogatepass"), digest_size=16).hexdigest()


@cache
def code_version(*layers: str) -> str:
    """Stands for all the code in these layers, so that no other version's entry is ever read."""
    homes = (os.walk(Path(__file__).parents[1] / layer) for layer in layers)
    files = sorted(
        f"{home}/{name}" for walk in homes for home, _, names in walk for name in names if name.endswith(".py")
    )
    return hashlib.blake2b(b"".join(Path(file).read_bytes() for file in files), digest_size=16).hexdigest()


def folder() -> Path:
    if chosen := os.environ.get("CASUS_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("casus", appauthor=False)


def _seal(name: str, data: bytes) -> bytes:
    return f"{name} {len(data)} {zlib.crc32(data)}".encode()


def fetch(name: str) -> Sections | None:
    try:
        with (folder() / name).open("rb", buffering=0) as file:
            seal, data = file.readline(_LONGEST_SEAL).rstrip(b"\n"), file.readall()
    except (OSError, RuntimeError):
        return None
    return Sections(data) if seal == _seal(name, data) else None


def store(name: str, sections: Sections) -> bool:
    """Whether it could."""
    with contextlib.suppress(OSError, RuntimeError):
        home = folder()
        home.mkdir(parents=True, exist_ok=True, mode=0o700)
        draft = home / f"{name}.{os.urandom(4).hex()}"
        try:
            draft.write_bytes(_seal(name, sections.data) + b"\n" + sections.data)
            draft.replace(home / name)
        finally:
            draft.unlink(missing_ok=True)
        if not next(_stores) % _STORES_A_TRIM:
            _trim(home)
        return True
    return False


def kept(name: str, make: Callable[[], Sections]) -> Sections:
    """The entry, which is made if it is not there."""
    if (sections := fetch(name)) is None:
        store(name, sections := make())
    return sections


def _trim(home: Path) -> None:
    """Drop the oldest entries of an overfull cache. Files that casus did not name are left alone."""
    with os.scandir(home) as files:
        entries = [(file.stat(), file.name) for file in files if file.name.endswith(".cache")]
    total = 0
    for status, name in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        total += max(status.st_size, 100_000)
        if total > _MOST_BYTES:
            (home / name).unlink(missing_ok=True)
