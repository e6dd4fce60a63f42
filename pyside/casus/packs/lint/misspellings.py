"""Finds the slips that hide in a pack's own helpers, where new words are welcome."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache

from casus.base.optional import only_if
from casus.base.terms import unquote
from casus.base.text import did_you_mean, near_misses, suggestion
from casus.packs import kernel
from casus.packs.problems import Origin, Problems
from casus.packs.syntax.bindings import Bindings, compared, literals, substituted, variables
from casus.packs.syntax.scopes import is_helper, is_sort, signature, written_name
from casus.packs.syntax.tree import Node, Rule
from casus.packs.vocabulary import Vocabulary

_CONCLUDED = kernel.CONCLUSIONS | kernel.DECLARATIONS | kernel.FIXED_FACTS


def _goes_straight(variable: Node, home: Rule, atom: Node, rule: Rule) -> bool:
    """Whether nothing can keep a term that `home` spells out from reaching this atom of the rule."""
    others = [part for part in rule.body if part is not atom and variable in variables(part)]
    return len(others) == 1 and (home is rule or signature(others[0]) == signature(home.head))


class Misspellings:
    def __init__(self, rules: list[Rule], vocabulary: Vocabulary, problems: Problems) -> None:
        self._rules = rules
        self._vocabulary = vocabulary
        self._problems = problems
        self._bindings = Bindings(rules)
        self._names = set(vocabulary.names)
        self._declared = {*self._names, *vocabulary.keys, *vocabulary.moves}
        self._is_a_slip = cache(lambda word: word not in self._declared and bool(near_misses(word, self._declared)))

    def spelt_out(self, rule: Rule) -> Iterator[tuple[Node, Origin]]:
        """The rule's moves and keys, with each doubtful term that a helper or a comparison would put into them."""
        for atom in (rule.head, *rule.body_atoms()):
            if is_helper(atom) or is_sort(atom):
                continue
            for variable in variables(atom):
                for term, home in self._bindings.written_for(variable, rule):
                    if self._is_doubtful(term, sifted=not _goes_straight(variable, home, atom, rule)):
                        yield substituted(atom, variable, term), home.origin
            if signature(atom) == ("is", 2) and atom.children[1].kind == "variable":
                yield from ((tested, rule.origin) for tested in self._tests_of(atom, rule))

    def _is_doubtful(self, term: Node, sifted: bool) -> bool:
        if term.kind not in ("function", "string") or (term.is_name and term.text in self._names):
            return False
        return not sifted or self._is_a_slip(term.text)

    def _tests_of(self, reading: Node, rule: Rule) -> Iterator[Node]:
        key, value = reading.children
        domains = [shape.values for shape in self._vocabulary.keys.get(key.text, [])]
        numbers = any(domain.numeric or any(isinstance(m, int) for m in domain.members) for domain in domains)
        for sign, other in (test for literal in literals(rule) for test in compared(value, literal)):
            if sign in ("=", "!="):
                if self._is_doubtful(other, sifted=False) or (other.kind == "number" and not numbers):
                    yield substituted(reading, value, other)
            elif other.kind in ("function", "string") or (other.kind == "number" and not numbers):
                self._problems.add(
                    rule.origin,
                    f"{value} {sign} {other} does not compare two numbers, so it would go by the alphabet. "
                    "For a moment in the game, use reached(Turn); for a fraction, exact(Key, N, D).",
                )

    def check_lists(self, suspect: list[Rule]) -> None:
        """A new word that is used once, among known names and a letter away from one, is a slip."""
        suspect = [rule for rule in suspect if is_helper(rule.head) or rule.head.text in ("alias", "label")]
        if self._declared.issuperset(word.text for rule in suspect for word in rule.head.children if word.is_name):
            return
        uses = Counter([node.text for rule in self._rules for node in rule.walk()])
        among_names = {
            (signature(atom), column)
            for rule in self._rules
            for atom in (rule.head, *rule.body_atoms())
            for column, argument in enumerate(atom.children if is_helper(atom) else ())
            if argument.text in self._names or any(is_sort(test) and argument in test.children for test in rule.body)
        }
        among_names |= {(("alias", 2), 0), (("label", 2), 0)}
        for rule in suspect:
            for column, word in enumerate(rule.head.children):
                is_new = word.is_name and uses[word.text] == 1 and word.text not in self._declared
                listed = is_new and (signature(rule.head), column) in among_names
                if listed and (near := near_misses(word.text, self._declared)):
                    self._problems.add(rule.origin, f"{word.text} is not a known name.{did_you_mean(near)}")

    def check_unread(self, clauses: Collection[str], doubts: list[str]) -> None:
        """A helper that nothing reads is harmless, unless it was meant as one of the kernel's conclusions.

        One that is only like a later word goes to `doubts`, since a pack that has it may be older than the word.
        """
        read = {signature(atom) for rule in self._rules for atom in rule.body_atoms()}
        offered = {shape.name for shape in self._vocabulary.shapes if shape.kind in ("offers", "accepts")}
        known = {name for name, _ in _CONCLUDED}
        first = {name for name, _ in _CONCLUDED - kernel.LATER_WORDS}
        for rule in self._rules:
            head, name = rule.head, written_name(rule.head)
            if not is_helper(head) or signature(head) in read or name in offered or not head.children:
                continue
            cites = any(part.kind == "string" and unquote(part.text) in clauses for part in head.children)
            about_a_move = head.children[0].text in self._vocabulary.moves and bool(head.children[0].children)
            arities = sorted(arity for other, arity in _CONCLUDED if other == name)
            if arities and len(head.children) not in arities:
                cause = f"{name} takes {' or '.join(map(str, arities))} arguments, not {len(head.children)}."
                cause += only_if(not cites and about_a_move, " The last is the clause's id.")
            elif cites or about_a_move or (not arities and near_misses(name, known)):
                cause = f"nothing reads {name}/{len(head.children)}, so this rule would do nothing."
                cause += only_if(not arities, suggestion(name, known))
            else:
                continue
            if cites or about_a_move or name in first or near_misses(name, first):
                self._problems.add(rule.origin, cause)
            else:
                doubts.append(f"{rule.origin}: {cause}")
