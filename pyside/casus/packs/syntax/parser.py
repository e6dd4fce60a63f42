"""Reads the files of one pack into rules, and deals with their directives."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import NamedTuple

from casus.base import limits
from casus.packs.problems import Origin, Problems
from casus.packs.sources import SourceFile
from casus.packs.syntax.grammar import Grammar, Refusal
from casus.packs.syntax.tokens import Comment, Sentence, read_sentences
from casus.packs.syntax.tree import Node, Rule, unpooled

_LARGEST_CONSTANT = 100


class ParsedFile(NamedTuple):
    source: SourceFile
    rules: list[Rule]
    """Free of pools and constants."""
    comments: list[Comment]


def parse(files: list[SourceFile], problems: Problems) -> list[ParsedFile]:
    cut = [(file, *read_sentences(file.path, file.text, problems)) for file in files]
    parser = _Parser(files, problems)
    for _, sentences, _ in cut:
        parser.note_constants(sentences)
    return [ParsedFile(file, parser.rules(sentences), comments) for file, sentences, comments in cut]


def read_back(text: str) -> Rule | None:
    """A rule as casus has written it out, unless that has more than a pack may hold."""
    with suppress(Refusal):
        for sentence in read_sentences("", text, Problems())[0]:
            return Rule(*Grammar(sentence.tokens, lambda _: None, {}).rule(), Origin("", 0))
    return None


class _Parser:
    def __init__(self, files: list[SourceFile], problems: Problems) -> None:
        self._paths = {os.path.normpath(file.path) for file in files}
        self._problems = problems
        self._room = limits.PACK_RULES
        self._definitions: dict[str, Sentence] = {}
        self._constants: dict[str, Node] = {}
        self._words: dict[str, Node] = {}
        self._being_read: list[str] = []

    def note_constants(self, sentences: list[Sentence]) -> None:
        """A #const holds in all of its pack's files, before it as well as after."""
        for sentence in (each for each in sentences if each.tokens[0].text == "#const"):
            name = sentence.tokens[1]
            first = self._definitions.setdefault(name.text, sentence)
            if [token.text for token in first.tokens] != [token.text for token in sentence.tokens]:
                where = Origin(first.path, first.tokens[0].line)
                self._problems.add(Origin(sentence.path, name.line), f"{name.text} is defined at {where} too.")

    def _constant(self, name: str) -> Node | None:
        if name in self._definitions and name not in self._constants:
            if name in self._being_read or len(self._being_read) > limits.NESTING:
                raise Refusal(f"the constant {name} is defined by itself, or through too many others.")
            self._being_read.append(name)
            try:
                term = Grammar(self._definitions[name].tokens, self._constant, self._words).constant()
            finally:
                self._being_read.pop()
            parts = term.walk()
            if len(parts) > _LARGEST_CONSTANT or any(part.kind in ("pool", "variable") for part in parts):
                raise Refusal(f"the constant {name} must be one short term, with no variable or pool.")
            self._constants[name] = term
        return self._constants.get(name)

    def rules(self, sentences: list[Sentence]) -> list[Rule]:
        rules: list[Rule] = []
        for sentence in sentences:
            grammar = Grammar(sentence.tokens, self._constant, self._words)
            origin = Origin(sentence.path, sentence.tokens[0].line)
            try:
                found = self._read(sentence, grammar, origin)
            except Refusal as refusal:
                self._problems.add(Origin(sentence.path, grammar.line), str(refusal))
                if sentence.tokens[0].text == "#script":
                    break
                continue
            rules += found
            self._room -= len(found)
            if self._room < 0:
                self._problems.add(origin, f"the pack is past the limit of {limits.PACK_RULES:,} rules and facts.")
                self._problems.raise_any()
        return rules

    def _read(self, sentence: Sentence, grammar: Grammar, origin: Origin) -> list[Rule]:
        words = [token.text for token in sentence.tokens[:3]]
        if words[0] == "#show" or words == ["#program", "base", "."]:
            return []
        if words[0] == "#const":
            self._constant(words[1])
            return []
        if words[0] == "#include":
            self._check_include(os.path.join(os.path.dirname(sentence.path), words[1].strip('"')))
            return []
        rule = Rule(*(grammar.defined() if words[0] == "#defined" else grammar.rule()), origin, sentence.description)
        try:
            return unpooled(rule) if grammar.pooled else [rule]
        except OverflowError:
            raise Refusal(f"the pools in this rule make more than {limits.POOLED_RULES:,} rules. Split it.") from None

    def _check_include(self, target: str) -> None:
        """Every .lp file of the folder loads anyway, so an include of one is passed over."""
        if os.path.normpath(target) not in self._paths:
            raise Refusal(
                "#include may not reach outside the pack's own .lp files, which all load by themselves. "
                "To build on another pack, name it under extends in pack.toml."
            )
