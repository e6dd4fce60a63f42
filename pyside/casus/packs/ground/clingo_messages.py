"""Puts clingo's messages in a rule author's terms."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable

from casus.packs.lint.overflow import TRIPWIRE
from casus.packs.symbolic.words import FAILS
from casus.packs.syntax.bindings import compared, literals, variables
from casus.packs.syntax.folding import NO_RESULT, TOO_LARGE
from casus.packs.syntax.parser import read_back
from casus.packs.syntax.tree import Node, Rule

_UNDEFINED = "operation undefined"
_SIGNS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def explained(message: str) -> str:
    text = re.sub(r"\b\w+___|\bsort__|(?<=[a-z])__\w+", "", re.sub(r"<block>:[\d:-]+ (?:\w+: )?", "", message))
    if unsafe := re.findall(r"'(\w+)' is unsafe", text):
        return (
            f"the variable {', '.join(dict.fromkeys(unsafe))} is unsafe: nothing gives it a value. Add a condition "
            "that does, or write it in small letters if it is a name."
        )
    text = " ".join(text.split())
    if TRIPWIRE in text:
        return TOO_LARGE
    if _UNDEFINED in text:
        return f"{text.partition(': ')[2]} is {NO_RESULT}"
    return text


def is_false_alarm(message: str, rule_text: str) -> bool:
    """clingo may try an operation in a body before the condition that keeps a zero or a name out of it."""
    column = re.match(r"<block>:\d+:(\d+)", message)
    if _UNDEFINED not in message or TRIPWIRE in message or not column:
        return False
    names = re.findall(r"\b_*[A-Z][\w']*", message)
    if FAILS in rule_text or "#show" in rule_text:
        # A rule that was rewritten for formulas leaves only plain numbers to clingo, and says which they are.
        return any(re.search(rf"\b{name} (<|!=) ", rule_text) for name in names)
    if int(column[1]) <= rule_text.encode().find(b" :- "):
        return False
    # A tripwire's numbers are larger than an author may write.
    if (rule := read_back(re.sub("[0-9]{7,}", "9", rule_text))) is None:
        return False
    named = {Node("variable", name) for name in names}
    divisions = [n for part in rule.body for n in part.walk() if n.kind == "operation" and n.text in ("/", "\\")]
    divisors = [n.children[1] for n in divisions if variables(n) == named and n.children[1].kind != "number"]
    if divisors:
        return all(_kept_from_zero(divisor, rule) for divisor in divisors)
    return any(_kept_from_names(variable, rule) for variable in named)


def _kept_from_zero(divisor: Node, rule: Rule) -> bool:
    tests = [test for literal in literals(rule) for test in compared(divisor, literal)]
    if any(other.kind != "number" or not _SIGNS[sign](0, int(other.text)) for sign, other in tests if sign != "="):
        return True
    parts = variables(divisor)
    # A condition on a part of a compound divisor is taken on trust.
    return any(_listed_twice(part, rule) or (part != divisor and _signs_on(part, rule) - {"="}) for part in parts)


def _kept_from_names(variable: Node, rule: Rule) -> bool:
    """Every name sorts after every number."""
    return bool(_signs_on(variable, rule) & {"!=", "<", "<="}) or _listed_twice(variable, rule)


def _signs_on(variable: Node, rule: Rule) -> set[str]:
    return {sign for literal in literals(rule) for sign, _ in compared(variable, literal)}


def _listed_twice(variable: Node, rule: Rule) -> bool:
    return sum(variable in atom.children for atom in rule.body_atoms()) > 1
