"""Cuts the text of a pack file into statements and comments."""

from __future__ import annotations

import re
from typing import NamedTuple

from casus.base.text import plain_marks, printable
from casus.packs.problems import Origin, Problems

_STRING = r'"(?:[^"\\\n]|\\["\\n])*"'
_TOKEN = re.compile(
    rf"""[^\S\n]*+(?:(?P<word>[0-9]+\.[0-9]+|\#?\w[\w']*)|(?P<newline>\n)|(?P<block>%\*)|(?P<comment>%.*)
      |(?P<string>{_STRING})|(?P<unclosed>".*)|(?P<mark>:-|:~|\.\.|\*\*|[<>!=]=|<>|.))""",
    re.VERBOSE,
)
_BLOCK_MARK = re.compile(r"%\*|\*%")
_HIDDEN_MARK = re.compile(r"(?<!\*)%(?!\*).*(?:%\*|\*%)")


class Token(NamedTuple):
    kind: str
    text: str
    line: int


class Comment(NamedTuple):
    line: int
    text: str


class Sentence(NamedTuple):
    """The tokens of one rule or directive."""

    path: str
    tokens: list[Token]
    description: str = ""


def read_sentences(path: str, text: str, problems: Problems) -> tuple[list[Sentence], list[Comment]]:
    sentences: list[Sentence] = []
    comments: list[Comment] = []
    tokens: list[Token] = []
    description: list[str] = []
    for token in _tokens(_as_typed(text)):
        if token.kind == "word" or token.text in "(),":
            tokens.append(token)
        elif token.kind == "block":
            problems.add(Origin(path, token.line), "this %* comment is never closed. End it with *%, or write % *.")
        elif token.kind == "doubt":
            problems.doubts.append(
                f"{Origin(path, token.line)}: clingo would let this % hide the mark after it, which casus heeds. "
                "Inside %* *%, write per cent, or start a new line."
            )
        elif token.kind == "comment":
            comments.append(Comment(token.line, printable(token.text.rstrip())))
            if token.text.startswith("%:"):
                description.append(printable(token.text[2:].strip()))
        else:
            tokens.append(token)
            if token.text == "." or token.kind == "unclosed":
                sentences.append(Sentence(path, tokens, " ".join(description)))
                tokens, description = [], []
    if tokens:
        sentences.append(Sentence(path, [*tokens, Token("end", "", tokens[-1].line)]))
    return sentences, comments


def _as_typed(text: str) -> str:
    """The text before a word processor or a mail program had it."""
    lines = text.split("\n") if text.isascii() else list(map(_plain_line, text.split("\n")))
    if not (text := "\n".join(lines)).lstrip().startswith(">"):
        return text
    # A mailed file has as many quoting marks before every line. Any further > is a comparison.
    margins = (len(line) - len(line.lstrip("> \t")) for line in lines)
    depth = min((line[:end].count(">") for line, end in zip(lines, margins, strict=True) if line[end:]), default=0)
    return "\n".join(line.replace(">", "", depth) for line in lines)


def _plain_line(line: str) -> str:
    """Curly quotes inside a string that has straight ones are its text, and must not end it."""
    parts = line.split('"')
    if len(parts) % 2:
        parts[1::2] = [plain_marks(part).replace('"', "'") for part in parts[1::2]]
    return plain_marks('"'.join(parts))


def _tokens(text: str) -> list[Token]:
    """Less the spaces and the block comments. A block token is one that never ends."""
    tokens: list[Token] = []
    line, start = 1, 0
    while True:
        for found in _TOKEN.finditer(text, start):
            kind = found.lastgroup or ""
            if kind == "newline":
                line += 1
            elif kind == "block":
                break
            else:
                # The usual way to make a named tuple would double the time.
                tokens.append(tuple.__new__(Token, (kind, found[kind], line)))
        else:
            return tokens
        if (start := _block_end(text, opening := found.end())) == opening:
            return [*tokens, Token(kind, found[kind], line)]
        for hidden in _HIDDEN_MARK.finditer(text, opening, start):
            tokens.append(Token("doubt", hidden[0], line + text.count("\n", opening, hidden.start())))
        line += text.count("\n", opening, start)


def _block_end(text: str, start: int) -> int:
    """The start, if there is none."""
    depth = 1
    for mark in _BLOCK_MARK.finditer(text, start):
        depth += 1 if mark[0] == "%*" else -1
        if not depth:
            return mark.end()
    return start
