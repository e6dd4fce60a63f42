"""Keeps a number from wrapping round at clingo's 32 bits.

Arithmetic that the declared ranges can carry past the limit is refused. Where no range is known, as under recursion,
the rule gets a tripwire: a condition that always holds, but divides by zero first if the operands are too large.
"""

from __future__ import annotations

from collections.abc import Sequence

from casus.base import limits
from casus.packs.lint.spans import Span, Spans, conditions_of, result_of
from casus.packs.numbers.arithmetic import power
from casus.packs.problems import Problems
from casus.packs.syntax.folding import PAST_THE_LIMIT
from casus.packs.syntax.tree import Node, Rule
from casus.packs.vocabulary import Shape

TRIPWIRE = f"{limits.ARITHMETIC}/(0**"
"""How a tripwire begins, also in clingo's message about it."""
_THOUSAND = 1000
_TWIN = "Thousands__"
_CALCULATING = {"operation", "sign", "absolute", "aggregate"}


def _tripwire(excess: str) -> Node:
    """0**N is 1 for N = 0, and 0 for any greater N."""
    return Node("comparison", ">", (Node("special", f"{TRIPWIRE}({excess}))"), Node("number", "0")))


def calculates(rule: Rule) -> bool:
    return not _CALCULATING.isdisjoint([node.kind for node in rule.walk()])


def without_none(rule: Rule, keys: list[Shape]) -> Rule:
    """A rule that calculates with a derived number does not apply while no rule gives that key a value."""
    readings = [literal.children for literal in rule.body if literal.kind == "atom" and literal.text == "is"]
    nodes = rule.walk() if readings else ()
    operands = {side for node in nodes if node.kind in ("operation", "sign", "absolute") for side in node.children}
    tests = [
        Node("comparison", "!=", (value, Node("function", "none")))
        for key, value in readings
        if value.kind == "variable" and value in operands
        if any((shape.name, shape.kind, shape.start) == (key.text, "derived", "none") for shape in keys)
    ]
    return rule._replace(body=(*rule.body, *(test for test in tests if test not in rule.body)))


class Overflow:
    def __init__(self, rule: Rule, spans: Spans, problems: Problems) -> None:
        self._rule = rule
        self._spans = spans
        self._problems = problems

    def guarded(self) -> Rule:
        rule, wires = self._rule, list[Node]()
        head, *body = (self._visit(part, conditions_of(rule), wires) for part in (rule.head, *rule.body))
        return rule._replace(head=head, body=(*body, *wires))

    def _visit(self, node: Node, conditions: Sequence[Node], wires: list[Node]) -> Node:
        if not node.children:
            return node
        if node.kind in ("element", "conditional"):
            inner, local = (*conditions, *node.children[-1].children), list[Node]()
            *terms, own = (self._visit(child, inner, local) for child in node.children)
            return node._replace(children=(*terms, own._replace(children=(*own.children, *local))))
        if node.kind == "operation":
            wires += self._check(node, *(self._spans.of(side, conditions) for side in node.children))
        elif node.kind == "aggregate" and node.text.startswith("#sum"):
            wires += self._check_sum(node, conditions, f"{_TWIN}{len(wires)}")
        return Node(node.kind, node.text, tuple([self._visit(child, conditions, wires) for child in node.children]))

    def _check(self, term: Node, left: Span, right: Span) -> list[Node]:
        result = result_of(term.text, left, right)
        if term.text == ".." and not result.loose and right.high - left.high > limits.INTERVAL:
            self._refuse(f"the interval {term} can be past the limit of {limits.INTERVAL:,} numbers. Narrow it.")
        if result.size <= limits.ARITHMETIC or term.text not in ("+", "-", "*", "**"):
            return []
        if excess := result.loose and _excess(term, left, right):
            return [_tripwire(excess)]
        self._refuse(
            f"{term} can be {PAST_THE_LIMIT}. Declare smaller ranges, or add a condition such as N <= 100 to the rule."
        )
        return []

    def _check_sum(self, total: Node, conditions: Sequence[Node], variable: str) -> list[Node]:
        """Sum the weights a second time, in thousands. Small weights would need more terms than can be ground."""
        elements = [element.children for element in total.children]
        weights = [self._spans.of(parts[0], (*conditions, *parts[-1].children)) for parts in elements]
        if all(span.size <= (limits.PACK_NUMBER if span.loose else limits.NUMBER + 1) for span in weights):
            return []
        scaled = [Node("element", "", (Node("special", f"|{parts[0]}|/{_THOUSAND}+1"), *parts)) for parts in elements]
        twin = Node("comparison", "=", (Node("variable", variable), Node("aggregate", "#sum", tuple(scaled))))
        return [twin, _tripwire(f"|{variable}|/{limits.ARITHMETIC // _THOUSAND}")]

    def _refuse(self, message: str) -> None:
        self._problems.add(self._rule.origin, message)


def _excess(term: Node, left: Span, right: Span) -> str:
    """A term that is 0 while the operation is safe and never overflows itself, or nothing if there is none."""
    a, b = (f"|{side}|" for side in term.children)
    if term.text == "*":
        return f"{a}/({limits.ARITHMETIC - 1}/({b}+0**{b})+1)"
    if term.text != "**":
        return f"({a}/2+{b}/2)/{limits.ARITHMETIC // 2}"
    if not left.loose:
        return f"{b}/{next(n for n in range(33) if power(left.size, n) > limits.ARITHMETIC)}"
    return "" if right.loose else f"{a}/{int(limits.ARITHMETIC ** (1 / right.high)) + 1}"


def without_tripwires(rule: Rule) -> Rule:
    def is_wire(literal: Node) -> bool:
        first = literal.children[0].text if literal.kind == "comparison" else ""
        return first.startswith((TRIPWIRE, _TWIN))

    def bare(node: Node) -> Node:
        return node._replace(children=tuple(bare(child) for child in node.children if not is_wire(child)))

    return rule._replace(body=bare(Node("conditions", "", rule.body)).children) if TRIPWIRE in str(rule) else rule
