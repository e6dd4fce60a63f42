"""Finds packs and reads their files."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from casus import limits
from casus.errors import PackError
from casus.text import decode, listed, plain_marks, printable, quoted, read_bytes, suggestion

KERNEL = "core"
_PACKAGE = Path(__file__).resolve().parent.parent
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


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob("*/pack.toml") if path.parent.name != KERNEL)


def locate(reference: str, base: Path) -> Path:
    """The folder of a pack named by a bundled name, or by a path from base."""
    name = plain_marks(reference).lower().replace("_", "-")
    if re.fullmatch(r"[a-z0-9-]{1,80}", name) and (BUNDLED / name / "pack.toml").is_file():
        return BUNDLED / name
    try:
        folder = base / os.path.expanduser(reference.replace("\\", "/"))
        if (folder / "pack.toml").is_file():
            return folder.resolve()
    except (OSError, ValueError):
        pass
    names = bundled_names()
    raise PackError(
        f"There is no pack {quoted(reference)}.{suggestion(name, names)} "
        f"Name a folder that holds a pack.toml, or one of {listed(names)}."
    )


def read_packs(references: Sequence[str], base: Path) -> list[Pack]:
    """The kernel, then the named packs, each after those that it extends."""
    if not references:
        raise PackError(f"Name at least one pack: {listed(bundled_names())}, or a folder.")
    packs: dict[Path, Pack] = {}
    for folder in [BUNDLED / KERNEL, *(locate(reference, base) for reference in references)]:
        _read_family(folder, packs, ())
    names = [pack.name for pack in packs.values()]
    for pack in packs.values():
        if names.count(pack.name) > 1:
            raise PackError(f"{pack.folder}/pack.toml: another loaded pack is named {pack.name} too. Rename this one.")
    _check_one_game(list(packs.values()))
    return [pack._replace(files=_read_files(Path(pack.folder), names)) for pack in packs.values()]


def _read_family(folder: Path, packs: dict[Path, Pack], heirs: tuple[Path, ...]) -> Pack:
    if folder in heirs or len(heirs) > limits.NESTING:
        circle = " extends ".join(path.name for path in (*heirs, folder))
        raise PackError(f"{heirs[-1] / 'pack.toml'}: extends goes in a cycle: {circle}. Remove one of the links.")
    if folder in packs:
        return packs[folder]
    settings = _read_settings(folder / "pack.toml")
    ancestors = [] if folder == BUNDLED / KERNEL else [KERNEL]
    for reference in settings.get("extends", []):
        try:
            parent_folder = _locate_parent(reference, folder)
        except PackError as error:
            raise PackError(f"{folder / 'pack.toml'}: extends: {error}") from None
        parent = _read_family(parent_folder, packs, (*heirs, folder))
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


def _locate_parent(reference: str, folder: Path) -> Path:
    try:
        return locate(reference, folder)
    except PackError:
        return locate(reference, folder.parent)


def _read_settings(path: Path) -> dict[str, Any]:
    text = decode(read_bytes(path))
    try:
        try:
            settings = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            settings = tomllib.loads(re.sub(r"(?m)^[> \t]+", "", plain_marks(text)))
    except (ValueError, RecursionError) as error:
        raise PackError(f'{path}: {printable(str(error))}. Write lines such as name = "club".') from None
    settings = {field.lower(): value for field, value in settings.items()}
    for field, value in settings.items():
        if field not in _FIELDS and (near := suggestion(field, _FIELDS)):
            raise PackError(f"{path}: there is no field {quoted(field)}.{near}")
        members = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
        if field in _FIELDS and not (isinstance(value, _FIELDS[field]) and all(type(m) is str for m in members)):
            form = {str: '"text"', list: '["a", "b"]', dict: '{ a = "Title" }'}[_FIELDS[field]]
            raise PackError(f"{path}: write {field} = {form}.")
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_ .-]{0,79}", settings.get("name", "")):
        raise PackError(f'{path}: give the pack a name of plain letters, digits and hyphens, as in name = "club".')
    return settings


def _check_one_game(packs: list[Pack]) -> None:
    games = [pack for pack in packs if pack.ancestors == [KERNEL]]
    if len(games) > 1:
        named = [next(p.name for p in reversed(packs) if game.name in (p.name, *p.ancestors)) for game in games]
        raise PackError(
            f"{listed(named, 'and')} are for different games ({'; '.join(game.title for game in games)}), so they "
            "cannot load together. Packs for one game extend a common pack: see extends in pack.toml."
        )


def _read_files(folder: Path, loaded: list[str]) -> list[SourceFile]:
    files: list[SourceFile] = []
    size = 0
    for directory, subfolders, names in os.walk(folder):
        # A folder with its own pack.toml is another pack.
        subfolders[:] = sorted(
            name for name in subfolders if name[0] != "." and not os.path.exists(f"{directory}/{name}/pack.toml")
        )
        top = os.path.relpath(directory, folder).split(os.sep)[0]
        companion = top.removeprefix("with-") if top.startswith("with-") else ""
        if companion and companion not in loaded:
            continue
        for name in sorted(names):
            if name[0] == "." or not name.lower().endswith(".lp"):
                continue
            path = Path(directory, name)
            if not path.is_file() or (path.is_symlink() and not path.resolve().is_relative_to(folder)):
                raise PackError(f"{path}: a pack may not reach outside its folder. Put a copy of the file here.")
            data = read_bytes(path)
            size += len(data)
            if size > limits.PACK_BYTES or len(files) >= limits.PACK_FILES:
                raise PackError(
                    f"{folder} is past the limit of {limits.PACK_BYTES:,} bytes or {limits.PACK_FILES:,} files."
                )
            files.append(SourceFile(str(path), decode(data), companion))
    return files
