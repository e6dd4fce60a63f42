"""Keeps the parsed files of the bundled packs in the cache, since each edit to a group's pack needs them again."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from casus.base import cache as disk
from casus.packs.problems import Origin, Problems
from casus.packs.sources import Pack, SourceFile
from casus.packs.syntax.parser import ParsedFile, parse
from casus.packs.syntax.tokens import Comment
from casus.packs.syntax.tree import Node, Rule


def parsed(pack: Pack, problems: Problems, chores: list[Callable[[], object]]) -> list[ParsedFile]:
    """Filling the cache is added to the `chores`, for when there is time."""
    if not pack.bundled:
        return parse(pack.files, problems)
    name = f"trees-{disk.digest(disk.code_version('base', 'packs'), *(file.text for file in pack.files))}.cache"
    if kept := disk.fetch(name):
        return _unpacked(kept, pack.files)
    files = parse(pack.files, problems)
    if not problems.found_any:
        chores.append(lambda: disk.store(name, _packed(files)))
    return files


def _packed(files: list[ParsedFile]) -> disk.Sections:
    """Equal nodes are listed once, each after its children."""
    nodes: list[tuple[Any, ...]] = []

    @cache
    def number(node: Node) -> int:
        nodes.append((node.kind, node.text, *map(number, node.children)))
        return len(nodes) - 1

    rules = [
        [(rule.origin.line, rule.description, *map(number, (rule.head, *rule.body))) for rule in file.rules]
        for file in files
    ]
    return disk.Sections.of({"nodes": nodes, "rules": rules, "comments": [file.comments for file in files]})


def _unpacked(kept: disk.Sections, sources: list[SourceFile]) -> list[ParsedFile]:
    nodes: list[Node] = []
    node = nodes.__getitem__
    for kind, text, *children in kept["nodes"]:
        nodes.append(Node(kind, text, tuple(map(node, children))))
    return [
        ParsedFile(
            source,
            [Rule(node(head), (*map(node, body),), Origin(source.path, at), text) for at, text, head, *body in rules],
            [*map(Comment._make, comments)],
        )
        for source, rules, comments in zip(sources, kept["rules"], kept["comments"], strict=True)
    ]
