"""Reads the rules of a pack file, and refuses what a pack may not hold."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from typing import NamedTuple

from casus import limits
from casus.packs.problems import Origin, Problems
from casus.packs.syntax import COMPARISONS, Node, Rule, unpooled
from casus.text import fold, plain_marks, printable, quoted

_TOKEN = re.compile(
    r"""(?P<newline>\n)|(?P<space>[ \t\f]+)
      |(?P<block>%\*(?s:.*?)\*%)|(?P<comment>%.*)
      |(?P<string>"(?:[^"\\\n]|\\["\\n])*")|(?P<word>\#?[^\W][\w']*)
      |(?P<mark>:-|:~|\.\.|\*\*|[<>!=]=|<>|.)""",
    re.VERBOSE,
)
_STRENGTH = {"..": 1, "^": 2, "?": 3, "&": 4, "+": 5, "-": 5, "*": 6, "/": 6, "\\": 6, "**": 7}
_AGGREGATES = ("#count", "#sum", "#min", "#max", "{")
_NO_CHOICE = "a pack may hold no choice or disjunction. Write a rule with one head; an open fact is a board key."
_NO_CONSTRAINT = "a pack may hold no constraint, which would hide worlds. Write forbid(Move, Clause) :- ... instead."
_NO_OPTIMISATION = "a pack may hold no optimisation. Remove it."
_REFUSED = {
    ":-": _NO_CONSTRAINT,
    "not": _NO_CONSTRAINT,
    "#false": _NO_CONSTRAINT,
    ":~": _NO_OPTIMISATION,
    "#minimize": _NO_OPTIMISATION,
    "#maximize": _NO_OPTIMISATION,
    "#script": "a pack may hold no #script. Write it as rules.",
    "#external": "a pack may hold no #external. Declare a board key for what players report.",
    **dict.fromkeys(_AGGREGATES, _NO_CHOICE),
}


class Comment(NamedTuple):
    line: int
    text: str


class _Token(NamedTuple):
    kind: str
    text: str
    line: int


class _Refusal(Exception):
    pass


def parse(path: str, text: str, folder: str, problems: Problems) -> tuple[list[Rule], list[Comment]]:
    """The file's rules, free of pools, and its comments."""
    statements, comments = _statements(text)
    rules: list[Rule] = []
    constants: dict[str, Node] = {}
    for tokens, description in statements:
        reader = _Reader(tokens, constants)
        origin = Origin(path, tokens[0].line)
        try:
            if tokens[0].text == "#include":
                _check_include(tokens, path, folder)
            elif tokens[0].text == "#const":
                reader.constant()
            else:
                rule = Rule(*reader.rule(), origin, description)
                rules += unpooled(rule) if reader.pooled else [rule]
        except _Refusal as refusal:
            problems.add(Origin(path, reader.token.line), str(refusal))
            if tokens[0].text == "#script":
                break
        except OverflowError:
            problems.add(origin, f"the pools in this rule make more than {limits.POOLED_RULES:,} rules. Split it.")
    return rules, comments


def _statements(text: str) -> tuple[list[tuple[list[_Token], str]], list[Comment]]:
    statements: list[tuple[list[_Token], str]] = []
    comments: list[Comment] = []
    tokens: list[_Token] = []
    description: list[str] = []
    lines = plain_marks(text).split("\n")
    # A mailed file has a quoting mark before every line. Elsewhere > is a comparison.
    if all(line.lstrip().startswith(">") for line in lines if line.strip()):
        lines = [line.lstrip("> \t") for line in lines]
    line = 1
    for found in re.finditer(_TOKEN, "\n".join(lines)):
        kind, piece = found.lastgroup or "", found[0]
        if kind == "newline":
            line += 1
        elif kind == "block":
            line += piece.count("\n")
        elif kind == "comment":
            comments.append(Comment(line, printable(piece.rstrip())))
            if piece.startswith("%:"):
                description.append(printable(piece[2:].strip()))
        elif kind != "space":
            tokens.append(_Token(kind, piece, line))
            if piece == ".":
                statements.append((tokens, " ".join(description)))
                tokens, description = [], []
    if tokens:
        statements.append(([*tokens, _Token("end", "", tokens[-1].line)], ""))
    return statements, comments


def _check_include(tokens: list[_Token], path: str, folder: str) -> None:
    """Every .lp file of the folder loads anyway, so an include of one is passed over."""
    target = os.path.normpath(os.path.join(os.path.dirname(path), tokens[1].text.strip('"')))
    if not (target.startswith(folder + os.sep) and target.endswith(".lp") and os.path.isfile(target)):
        raise _Refusal(
            "#include may not reach outside the pack's folder. Every .lp file inside it loads by itself; "
            "to build on another pack, name it under extends in pack.toml."
        )


class _Reader:
    def __init__(self, tokens: list[_Token], constants: dict[str, Node]) -> None:
        self._tokens = tokens
        self._constants = constants
        self._index = 0
        self._depth = 0
        self.token = tokens[0]
        self.pooled = False

    def _advance(self) -> _Token:
        token = self.token
        self._index = min(self._index + 1, len(self._tokens) - 1)
        self.token = self._tokens[self._index]
        return token

    def _take(self, text: str) -> bool:
        if self.token.text != text:
            return False
        self._advance()
        return True

    def _unexpected(self, wanted: str) -> _Refusal:
        found = quoted(self.token.text) if self.token.text else "the end of the file"
        return _Refusal(f"syntax error: expected {wanted} but found {found}.")

    def _expect(self, text: str, wanted: str = "") -> None:
        if not self._take(text):
            raise self._unexpected(wanted or f"'{text}'")

    def _separated(self, read: Callable[[], Node], *separators: str) -> tuple[Node, ...]:
        items = [read()]
        while self.token.text in separators:
            self._advance()
            items.append(read())
        return tuple(items)

    def constant(self) -> None:
        self._advance()
        name = self._advance().text
        self._expect("=")
        self._constants[name] = self._term()

    def rule(self) -> tuple[Node, tuple[Node, ...]]:
        first = self.token.text
        if first in _REFUSED or first.startswith("#"):
            raise _Refusal(_REFUSED.get(first, f"a pack may hold no {printable(first)}. Remove the line."))
        term = self._term()
        if self.token.text in (";", "|", ":", *_AGGREGATES, *COMPARISONS):
            raise _Refusal(_NO_CHOICE)
        head = self._as_atom(term)
        body = self._separated(self._body_literal, ",", ";") if self._take(":-") else ()
        self._expect(".", "a comma, or the full stop that ends the rule,")
        return head, body

    def _as_atom(self, term: Node) -> Node:
        if term.kind == "pool":
            return term._replace(children=tuple(map(self._as_atom, term.children)))
        if term.kind != "function":
            raise _Refusal(f"{quoted(str(term))} cannot stand here. A predicate starts with a small letter.")
        return term._replace(kind="atom")

    def _body_literal(self) -> Node:
        literal = self._literal()
        if not self._take(":"):
            return literal
        conditional = Node("conditional", "", (literal, self._conditions()))
        if any(node.kind == "pool" for node in conditional.walk()):
            raise _Refusal("write this conditional literal without a pool, once for each member.")
        return conditional

    def _conditions(self) -> Node:
        return Node("conditions", "", self._separated(self._literal, ","))

    def _literal(self) -> Node:
        negations = 0
        while negations < 2 and self._take("not"):
            negations += 1
        sides, signs = [self._side()], []
        while self.token.text not in (",", ";", ".", ":", "}"):
            if self.token.text in COMPARISONS:
                signs.append(self._advance().text)
            elif self.token.text in _AGGREGATES or (sides[-1].kind == "aggregate" and self.token.kind == "word"):
                signs.append("<=")
            else:
                break
            sides.append(self._side())
        if signs:
            literal = Node("comparison", " ".join(signs), tuple(sides))
        else:
            literal = sides[0] if sides[0].kind in ("aggregate", "special") else self._as_atom(sides[0])
        for _ in range(negations):
            literal = Node("not", "", (literal,))
        return literal

    def _side(self) -> Node:
        if self.token.text not in _AGGREGATES:
            return self._term()
        self._deeper()
        function = "" if self.token.text == "{" else self._advance().text + "+" * self._take("+")
        self._expect("{")
        read = self._term if function else self._literal

        def element() -> Node:
            terms = self._separated(read, ",")
            return Node("element", "", (*terms, self._conditions() if self._take(":") else Node("conditions")))

        elements = () if self.token.text == "}" else self._separated(element, ";")
        self._expect("}")
        self._depth -= 1
        return Node("aggregate", function, elements)

    def _deeper(self) -> None:
        self._depth += 1
        if self._depth > limits.NESTING:
            raise _Refusal(f"this term is nested more than {limits.NESTING} deep. Split it with a helper predicate.")

    def _term(self, weakest: int = 1) -> Node:
        depth = self._depth
        self._deeper()
        term = self._operand()
        while (strength := _STRENGTH.get(self.token.text, 0)) >= weakest:
            self._deeper()
            operator = self._advance().text
            term = Node("operation", operator, (term, self._term(strength + (operator != "**"))))
        self._depth = depth
        return term

    def _operand(self) -> Node:
        kind, text, _ = self.token
        if kind == "word":
            return self._word()
        if kind == "string":
            return Node("string", "".join(c if c.isprintable() else " " for c in self._advance().text))
        if text == "(":
            return self._arguments("")
        if text in ("-", "~"):
            self._advance()
            operand = self._term(max(_STRENGTH.values()) + 1)
            if text == "-" and operand.kind == "number":
                return Node("number", str(-int(operand.text)))
            return Node("sign", text, (operand,))
        if self._take("|"):
            inside = self._term()
            self._expect("|")
            return Node("absolute", "", (inside,))
        if text == "@":
            raise _Refusal("a pack may call no script function. Write it as rules.")
        raise self._unexpected("a name, number or variable")

    def _word(self) -> Node:
        text = self.token.text
        if not text.isascii():
            plain = fold(text)
            cure = f"Write {plain}" if plain.isascii() else "Use a to z, digits and _"
            raise _Refusal(
                f"the name {quoted(text)} has an accent or a foreign letter. {cure}; an alias may have them."
            )
        if text[0].isdigit():
            if not text.isdigit() or len(text) > 9 or int(text) > limits.PACK_NUMBER:
                raise _Refusal(f"{quoted(text)} is not a whole number within the limit of {limits.PACK_NUMBER:,}.")
            return Node("number", str(int(self._advance().text)))
        if text == "not" or (text[0] == "#" and text not in ("#inf", "#sup", "#true", "#false")):
            raise self._unexpected("a name, number or variable")
        self._advance()
        if text[0] == "#":
            return Node("special", text)
        if not text.lstrip("_")[:1].islower():
            if self.token.text == "(":
                raise _Refusal(f"{text} starts with a capital, which makes it a variable. Write {text.lower()}.")
            return Node("variable", text)
        if self.token.text == "(":
            return self._arguments(text)
        return self._constants.get(text) or Node("function", text)

    def _arguments(self, name: str) -> Node:
        choices: list[Node] = []
        while not choices or self.token.text == ";":
            self._advance()
            items: list[Node] = []
            comma = False
            while self.token.text not in (";", ")") and (comma or not items):
                items.append(self._term())
                comma = self._take(",")
            if name:
                choices.append(Node("function", name, tuple(items)))
            else:
                choices.append(items[0] if len(items) == 1 and not comma else Node("tuple", "", tuple(items)))
        self._expect(")", "a comma or a closing bracket")
        self.pooled |= len(choices) > 1
        return choices[0] if len(choices) == 1 else Node("pool", "", tuple(choices))
