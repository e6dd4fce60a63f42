"""Reads one rule from its tokens, and refuses what a pack may not hold."""

from __future__ import annotations

from collections.abc import Callable
from math import gcd

from casus.base import limits
from casus.base.optional import only_if
from casus.base.text import fold, printable, quoted
from casus.packs.syntax.folding import folded
from casus.packs.syntax.tokens import Token
from casus.packs.syntax.tree import COMPARISONS, Node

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


class Refusal(Exception):
    """What is wrong with a rule. The caller knows the file."""


class Grammar:
    def __init__(self, tokens: list[Token], constant: Callable[[str], Node | None], words: dict[str, Node]) -> None:
        """`words` collects what single words mean in this pack."""
        self._tokens = tokens
        self._words = words
        self._constant = constant
        self._index = 0
        self._depth = 0
        self.token = tokens[0]
        self.line = self.token.line
        """That of the last token read, so that a missing full stop is found where it is missing."""
        self.pooled = False

    def _advance(self) -> Token:
        token = self.token
        self.line = token.line
        if token is not self._tokens[-1]:
            self._index += 1
            self.token = self._tokens[self._index]
        return token

    def _take(self, text: str) -> bool:
        if self.token.text != text:
            return False
        self._advance()
        return True

    def _unexpected(self, wanted: str) -> Refusal:
        if self.token.kind == "unclosed":
            self.line = self.token.line
            return Refusal(f"the text {quoted(self.token.text)} lacks its closing quote, or has a stray backslash.")
        found = quoted(self.token.text) if self.token.text else "the end of the file"
        return Refusal(f"syntax error: expected {wanted} but found {found}.")

    def _expect(self, text: str, wanted: str = "") -> None:
        if not self._take(text):
            raise self._unexpected(wanted or f"'{text}'")

    def _separated(self, read: Callable[[], Node], *separators: str) -> tuple[Node, ...]:
        items = [read()]
        while self.token.text in separators:
            self._advance()
            items.append(read())
        return tuple(items)

    def constant(self) -> Node:
        """The term of `#const NAME = TERM.`"""
        self._advance()
        if not self.token.text[:1].islower():
            raise self._unexpected("a name in small letters")
        self._advance()
        self._expect("=")
        term = self._term()
        self._expect(".")
        return term

    def defined(self) -> tuple[Node, tuple[Node, ...]]:
        """`#defined NAME/ARITY.` as a rule that never applies."""
        self._advance()
        name = self._as_atom(self._operand())
        self._expect("/")
        arity = self._operand()
        if arity.kind != "number" or int(arity.text) > limits.NESTING:
            raise Refusal("write #defined NAME/ARITY.")
        self._expect(".")
        return name._replace(children=(Node("number", "0"),) * int(arity.text)), (Node("special", "#false"),)

    def rule(self) -> tuple[Node, tuple[Node, ...]]:
        first = self.token.text
        if first in _REFUSED or first.startswith("#"):
            raise Refusal(_REFUSED.get(first, f"a pack may hold no {printable(first)}. Remove the line."))
        term = self._term()
        if self.token.text in (";", "|", ":", *_AGGREGATES, *COMPARISONS):
            raise Refusal(_NO_CHOICE)
        head = self._as_atom(term)
        body = self._separated(self._body_literal, ",", ";") if self._take(":-") else ()
        self._expect(".", "a comma, or the full stop that ends the rule,")
        return head, body

    def _as_atom(self, term: Node) -> Node:
        """As in clingo, a #const stands for a term, and never for a predicate of its name."""
        last = self._tokens[self._index - 1].text
        if last[:1].islower() and term is self._constant(last):
            return Node("atom", last)
        if term.kind == "pool":
            return term._replace(children=tuple(map(self._as_atom, term.children)))
        if term.kind == "sign":
            raise Refusal("a pack may hold no classical negation. Write not before a condition.")
        if term.kind != "function":
            raise Refusal(f"{quoted(str(term))} cannot stand here. A predicate starts with a small letter.")
        return Node("atom", term.text, term.children)

    def _body_literal(self) -> Node:
        literal = self._literal()
        if not self._take(":"):
            return literal
        conditional = Node("conditional", "", (literal, self._conditions()))
        if any(node.kind == "pool" for node in literal.walk()):
            raise Refusal("a pool before the colon is unclear. Write this conditional literal once for each member.")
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
        function = "" if self.token.text == "{" else self._advance().text + only_if(self._take("+"), "+")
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
            raise Refusal(f"this term is nested more than {limits.NESTING} deep. Split it with a helper predicate.")

    def _term(self, weakest: int = 1) -> Node:
        depth = self._depth
        self._deeper()
        term = self._operand()
        while (strength := _STRENGTH.get(self.token.text, 0)) >= weakest:
            self._deeper()
            operator = self._advance().text
            try:
                term = folded(operator, term, self._term(strength + (operator != "**")))
            except ArithmeticError as error:
                raise Refusal(str(error)) from None
        self._depth = depth
        return term

    def _operand(self) -> Node:
        kind, text, _ = self.token
        if kind == "word":
            return self._word()
        if kind == "string":
            self._advance()
            return Node("string", text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text))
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
            raise Refusal("a pack may call no script function. Write it as rules.")
        raise self._unexpected("a name, number or variable")

    def _word(self) -> Node:
        text = self.token.text
        self.line = self.token.line
        if not text.isascii():
            plain = fold(text)
            cure = f"Write {plain}" if plain.isascii() else "Use a to z, digits and _"
            raise Refusal(f"the name {quoted(text)} has an accent or a foreign letter. {cure}; an alias may have them.")
        if "." in text:
            raise Refusal(f"rules have no decimals such as {quoted(text)}. Write a fraction: a half is frac(1,2).")
        if text[0].isdigit():
            if not text.isdigit() or len(text) > 9 or int(text) > limits.PACK_NUMBER:
                raise Refusal(f"{quoted(text)} is not a whole number within the limit of {limits.PACK_NUMBER:,}.")
            return Node("number", str(int(self._advance().text)))
        if text == "not" or (text[0] == "#" and text not in ("#inf", "#sup", "#true", "#false")):
            raise self._unexpected("a name, number or variable")
        self._advance()
        if text[0] == "#":
            return Node("special", text)
        if not text.lstrip("_")[:1].islower():
            if self.token.text == "(":
                raise Refusal(f"{text} starts with a capital, which makes it a variable. Write {text.lower()}.")
            return Node("variable", text)
        if self.token.text == "(":
            return self._arguments(text)
        return self._constant(text) or Node("function", text)

    def _argument(self) -> Node:
        """Most are one word, which has been read before."""
        token, index = self.token, self._index
        if token.kind == "mark" or token is self._tokens[-1] or self._tokens[index + 1].text not in (",", ")"):
            return self._term()
        if (known := self._words.get(token.text)) is None:
            return self._words.setdefault(token.text, self._term())
        self._advance()
        return known

    def _arguments(self, name: str) -> Node:
        choices: list[Node] = []
        while not choices or self.token.text == ";":
            self._advance()
            items: list[Node] = []
            comma = False
            while self.token.text not in (";", ")") and (comma or not items):
                items.append(self._argument())
                comma = self._take(",")
            if name:
                choices.append(_function(name, items))
            else:
                choices.append(items[0] if len(items) == 1 and not comma else Node("tuple", "", tuple(items)))
        self._expect(")", "a comma or a closing bracket")
        self.pooled |= len(choices) > 1
        return choices[0] if len(choices) == 1 else Node("pool", "", tuple(choices))


def _function(name: str, arguments: list[Node]) -> Node:
    """A fraction is put in lowest terms, since frac(2,4) would otherwise differ from frac(1,2)."""
    if name != "frac" or [argument.kind for argument in arguments] != ["number", "number"]:
        return Node("function", name, tuple(arguments))
    top, bottom = (int(argument.text) for argument in arguments)
    if not bottom:
        raise Refusal(f"frac({top},0) is a division by zero.")
    common = gcd(top, bottom) * (1 if bottom > 0 else -1)
    terms = tuple(Node("number", str(number // common)) for number in (top, bottom))
    return terms[0] if bottom == common else Node("function", name, terms)
