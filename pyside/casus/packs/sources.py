"""Finds packs and reads their files."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from casus.base import limits
from casus.base.errors import InputError, PackError
from casus.base.text import (
    decode,
    did_you_mean,
    listed,
    near_misses,
    plain_marks,
    printable,
    quoted,
    read_bytes,
    suggestion,
)

KERNEL = "core"
_PACKAGE = Path(__file__).resolve().parent.parent
_MOST_WORDS_IN_A_PATH = 12
BUNDLED = _PACKAGE / "asp" if (_PACKAGE / "asp").is_dir() else _PACKAGE.parent.parent / "asp"
_FIELDS = {"name": str, "extends": list, "title": str, "source": str, "edition": str, "sections": dict}


class SourceFile(NamedTuple):
    path: str
    text: str
    companion: str
    """The pack that must be loaded too for this file to count, if any."""


class Pack(NamedTuple):
    name: str
    folder: str
    title: str
    source: str
    edition: str
    sections: dict[str, str]
    ancestors: list[str]
    """Every pack that this one builds on, the kernel included."""
    files: list[SourceFile]

    @property
    def bundled(self) -> bool:
        return Path(self.folder).parent == BUNDLED


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob("*/pack.toml") if path.parent.name != KERNEL)


def locate(reference: str, base: Path) -> Path:
    """The folder of a pack named by a bundled name, or by a path from base."""
    name = plain_marks(reference).lower().replace("_", "-")
    if re.fullmatch(r"[a-z0-9-]{1,80}", name) and (BUNDLED / name / "pack.toml").is_file():
        return BUNDLED / name
    if folder := _folder_named(reference, base):
        return folder
    names = bundled_names()
    raise PackError(
        f"There is no pack {quoted(reference)}.{suggestion(name, names)} "
        f"Name a folder that holds a pack.toml, or one of {listed(names)}."
    )


def _folder_named(path: str, base: Path) -> Path | None:
    """Either system's separators will do."""
    with contextlib.suppress(OSError, ValueError):
        folder = base / os.path.expanduser(path.replace("\\", "/"))
        if (folder / "pack.toml").is_file():
            return folder.resolve()
    return None


def reference_to(pack_folder: Path, base: Path) -> str:
    """The path that leads from base to a pack, as every system reads it. It is absolute if they are on two drives."""
    try:
        return Path(os.path.relpath(pack_folder, base)).as_posix()
    except ValueError:
        return pack_folder.as_posix()


def _with_whole_paths(words: Sequence[str], base: Path) -> Iterator[str]:
    """A folder's name keeps its curly quotes and dashes, and a path pasted with no quotes keeps its spaces."""
    at = 0
    while at < len(words):
        longest = min(_MOST_WORDS_IN_A_PATH, len(words) - at) if re.search(r"[/\\]", words[at]) else 1
        lengths = (n for n in range(1, longest + 1) if _folder_named(" ".join(words[at : at + n]), base))
        length = next(lengths, 0)
        yield " ".join(words[at : at + length]) or plain_marks(words[at])
        at += length or 1


def references_in(words: Sequence[str], base: Path) -> list[str]:
    """The packs that some words name, where a bundled name may have a space in it and `and` may join two."""
    spelt = {name.replace("-", ""): name for name in bundled_names()} if len(words) > 1 else {}
    found: list[str] = []
    for word in _with_whole_paths(words, base):
        joined = found and spelt.get(f"{found[-1]}{word}".lower().replace("-", ""))
        if joined and not _folder_named(word, base):
            found[-1] = joined
        elif not found or word.lower() not in ("and", "&", "+") or _folder_named(word, base):
            found.append(word)
    return list(dict.fromkeys(found))


def read_packs(references: Sequence[str], base: Path) -> list[Pack]:
    """The kernel, then the named packs, each after those that it extends."""
    if not references:
        raise PackError(f"Name at least one pack: {listed(bundled_names())}, or a folder.")
    packs: dict[Path, Pack] = {}
    folders = [locate(reference, base) for reference in references]
    beside = {_read_settings(folder / "pack.toml")["name"].lower(): folder for folder in folders}
    for folder in [BUNDLED / KERNEL, *folders]:
        _read_family(folder, packs, (), beside)
    names = [pack.name for pack in packs.values()]
    for pack in packs.values():
        if names.count(pack.name) > 1:
            raise PackError(f"{pack.folder}/pack.toml: another loaded pack is named {pack.name} too. Rename this one.")
    _check_one_game(list(packs.values()))
    return [pack._replace(files=_read_files(Path(pack.folder), names)) for pack in packs.values()]


def _read_family(folder: Path, packs: dict[Path, Pack], heirs: tuple[Path, ...], beside: Mapping[str, Path]) -> Pack:
    if folder in heirs or len(heirs) > limits.NESTING:
        circle = " extends ".join(path.name for path in (*heirs, folder))
        where = _field_origin(heirs[-1] / "pack.toml", "extends")
        raise PackError(f"{where}: extends goes in a cycle: {circle}. Remove one of the links.")
    if folder in packs:
        return packs[folder]
    settings = _read_settings(folder / "pack.toml")
    ancestors = [] if folder == BUNDLED / KERNEL else [KERNEL]
    for reference in settings.get("extends", []):
        try:
            parent_folder = _locate_parent(reference, folder, beside)
        except PackError as error:
            raise PackError(f"{_field_origin(folder / 'pack.toml', 'extends')}: extends: {error}") from None
        parent = _read_family(parent_folder, packs, (*heirs, folder), beside)
        ancestors += [*parent.ancestors, parent.name]
    packs[folder] = Pack(
        settings["name"],
        str(folder),
        printable(settings.get("title", settings["name"])),
        printable(settings.get("source", "")),
        printable(settings.get("edition", "")),
        {section: printable(title) for section, title in settings.get("sections", {}).items()},
        list(dict.fromkeys(ancestors)),
        [],
    )
    return packs[folder]


def _locate_parent(reference: str, folder: Path, beside: Mapping[str, Path]) -> Path:
    """A pack loaded beside this one goes by its name, whatever its folder is called."""
    if beside.get(reference.lower(), folder) != folder:
        return beside[reference.lower()]
    try:
        return locate(reference, folder)
    except PackError:
        return locate(reference, folder.parent)


def _content(path: Path) -> bytes:
    try:
        return read_bytes(path)
    except InputError as error:
        raise PackError(str(error)) from None


def _field_origin(path: Path, field: str) -> str:
    lines = decode(_content(path)).lower().split("\n")
    return f"{path}:{next((n for n, line in enumerate(lines, 1) if line.lstrip('>[ ').startswith(field)), 1)}"


def _read_settings(path: Path) -> dict[str, Any]:
    import tomllib

    text = decode(_content(path))
    try:
        try:
            settings = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            settings = tomllib.loads(re.sub(r"(?m)^[> \t]+", "", plain_marks(text)))
    except (ValueError, RecursionError) as error:
        raise PackError(f'{path}: {printable(str(error))}. Write lines such as name = "club".') from None
    settings = {field.lower(): value for field, value in settings.items()}
    if isinstance(settings.get("extends"), str):
        settings["extends"] = [settings["extends"]]
    for field, value in settings.items():
        # Authors may add fields of their own, such as a version.
        if field not in _FIELDS and (near := did_you_mean(near_misses(field, _FIELDS))):
            raise PackError(f"{_field_origin(path, field)}: there is no field {quoted(field)}.{near}")
        members = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
        if field in _FIELDS and not (isinstance(value, _FIELDS[field]) and all(type(m) is str for m in members)):
            form = {str: '"text"', list: '["a", "b"]', dict: '{ a = "Title" }'}[_FIELDS[field]]
            raise PackError(f"{_field_origin(path, field)}: write {field} = {form}.")
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_ .-]{0,79}", settings.get("name", "")):
        where = _field_origin(path, "name")
        raise PackError(f'{where}: give the pack a name of plain letters, digits and hyphens, as in name = "club".')
    return settings


def _check_one_game(packs: list[Pack]) -> None:
    games = [pack for pack in packs if pack.ancestors == [KERNEL]]
    if len(games) > 1:
        named = [next(p.name for p in reversed(packs) if game.name in (p.name, *p.ancestors)) for game in games]
        raise PackError(
            f"{_field_origin(Path(packs[-1].folder, 'pack.toml'), 'extends')}: "
            f"{listed(named, 'and')} are for different games ({'; '.join(game.title for game in games)}), so they "
            "cannot load together. Packs for one game extend a common pack: see extends in pack.toml."
        )


def _read_files(folder: Path, loaded: list[str]) -> list[SourceFile]:
    files: list[SourceFile] = []
    size = 0
    for directory, subfolders, names in os.walk(folder, onerror=_unreadable):
        # A folder with its own pack.toml is another pack.
        subfolders[:] = sorted(
            name for name in subfolders if name[0] != "." and not os.path.exists(f"{directory}/{name}/pack.toml")
        )
        for name in subfolders:
            if os.path.islink(path := Path(directory, name)) and any(path.glob("*.lp")):
                raise _outside(path)
        top = os.path.relpath(directory, folder).split(os.sep)[0]
        companion = top.removeprefix("with-") if top.startswith("with-") else ""
        if companion and companion not in loaded:
            continue
        for name in sorted(names):
            path = Path(directory, name)
            if name.lower().endswith(".lp.txt"):
                raise PackError(f"{path}: an editor has added .txt, so these rules would not load. Rename the file.")
            if name[0] == "." or not name.lower().endswith(".lp"):
                continue
            if not path.is_file() or (path.is_symlink() and not path.resolve().is_relative_to(folder)):
                raise _outside(path)
            data = _content(path)
            size += len(data)
            if size > limits.PACK_BYTES or len(files) >= limits.PACK_FILES:
                raise PackError(
                    f"{folder} is past the limit of {limits.PACK_BYTES:,} bytes or {limits.PACK_FILES:,} files."
                )
            files.append(SourceFile(str(path), decode(data), companion))
    return files


def _unreadable(error: OSError) -> None:
    raise PackError(f"Cannot read {printable(str(error.filename))}: {error.strerror}.")


def _outside(link: Path) -> PackError:
    return PackError(f"{link}: a pack may not reach outside its folder. Put a copy here in place of the link.")
