"""Keeps rewritten rules in the cache, each under all that its rewriting has read, since an edit changes few of them."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from casus.base import cache as disk
from casus.packs.ground.splitting import Split
from casus.packs.symbolic.heads import Rewritten
from casus.packs.symbolic.paths import Paths
from casus.packs.symbolic.words import Additions, NumberPlaces

_WORTH_KEEPING = 100
_ANY_NAME, _ANY_TAG = "<name>", "<tag>"


class KeptRewrites:
    def __init__(self, words: NumberPlaces) -> None:
        self._words = words
        declared = repr([words.key_slots, words.move_slots, sorted(words.derived), sorted(words.numeric)])
        self._entry = f"rewrites-{disk.digest(disk.code_version('base', 'packs'), declared)}.cache"
        self._earlier: dict[str, list[Any]] = (disk.fetch(self._entry) or {"rules": {}})["rules"]
        self._used: dict[str, list[Any]] = {}

    def of(self, split: Split, additions: Additions, rewrite: Callable[[], Rewritten]) -> Rewritten:
        """The copies of a kernel rule share their work, since they differ only in a key's name and their own tag."""
        statement, own = split.statement, f"__{split.key_name}"

        def general(text: str) -> str:
            return re.sub(rf"{own}\b", _ANY_NAME, text).replace(additions.tag, _ANY_TAG) if split.key_name else text

        def special(text: str) -> str:
            return text.replace(_ANY_NAME, own).replace(_ANY_TAG, additions.tag) if split.key_name else text

        words, names = self._words, (statement.head, *statement.reads)
        places = [(words.typed.get(name), [*map(_spelt, words.columns.get(name, {}).values())]) for name in names]
        read = repr([additions.in_kernel, additions.is_recursive, additions.loop, words.carried, places])
        key = disk.digest(general(statement.text), general(read))
        if (fields := self._used.get(key) or self._earlier.get(key)) is None:
            found = rewrite()
            fields = [*map(general, (found.text, _spelt(found.paths), _spelt(found.carried))), *found[3:]]
        self._used[key] = fields
        return Rewritten(special(fields[0]), _read(special(fields[1])), _read(special(fields[2])), *fields[3:])

    def save(self) -> None:
        if len(self._used.keys() - self._earlier.keys()) >= _WORTH_KEEPING:
            disk.store(self._entry, disk.Sections.of({"rules": self._used}))


@cache
def _spelt(paths: Paths) -> str:
    return json.dumps(sorted(paths))


@cache
def _read(text: str) -> Paths:
    return frozenset(tuple(map(tuple, path)) for path in json.loads(text))
