"""Tells a group's own helper from the sort or the word of the pack language that happens to have its name."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from casus.base.terms import Value, split, unquote
from casus.packs import kernel
from casus.packs.ground.grounder import ProgramLine, ground
from casus.packs.problems import Problems
from casus.packs.sources import Pack
from casus.packs.syntax.bindings import Bindings
from casus.packs.syntax.scopes import Signature, if_a_helper, owned, signature, sort_predicate
from casus.packs.syntax.tree import Rule
from casus.packs.vocabulary import Shape

_MEANT_TO_BE_READ = {("move", 1), ("calendar", 2), ("turn_order", 2), ("rounds", 0)}
_NEVER_HELPERS = {"permit", "forbid", "oblige", "value", "overrides"}
_SHARING = {("offers", 1), ("accepts", 1)}
_RESERVED = kernel.DECLARATIONS | kernel.FIXED_FACTS | kernel.CONCLUSIONS | kernel.ON_PROPERTIES


def _concluded_and_read(pack: Pack, rules: list[Rule]) -> set[Signature]:
    if pack.bundled:
        return set()
    return {signature(rule.head) for rule in rules} & {signature(atom) for rule in rules for atom in rule.body_atoms()}


def words_taken_over(pack: Pack, rules: list[Rule]) -> set[Signature]:
    """The language's words that the pack reads as its own. A conclusion that can cite a clause is never one."""
    if pack.bundled:
        return set()
    citing = {
        signature(rule.head)
        for rule in rules
        if signature(rule.head) in kernel.CITING and rule.head.children[-1].kind in ("string", "variable")
    }
    taken = (_concluded_and_read(pack, rules) & _RESERVED) - _MEANT_TO_BE_READ - citing - kernel.LATER_WORDS
    return {form for form in taken if form[0] not in _NEVER_HELPERS}


def later_words_taken_over(pack: Pack, rules: Mapping[str, list[Rule]], packs: list[Pack]) -> set[Signature]:
    """Those that a group's pack reads or offers, or one that it shares helpers with. Nothing reads the real ones."""
    family = [other for other in packs if other is pack or other.name in pack.ancestors or pack.name in other.ancestors]
    used = [rule for other in family if not other.bundled for rule in rules[other.name]]
    read = {signature(atom) for rule in used for atom in rule.body_atoms()}
    shared = {signature(rule.head.children[0]) for rule in used if signature(rule.head) in _SHARING}
    return set() if pack.bundled else (read | shared | _about_no_key(pack, rules)) & kernel.LATER_WORDS


def _about_no_key(pack: Pack, rules: Mapping[str, list[Rule]]) -> set[Signature]:
    """The conclusions on values that the pack only ever uses with no key and no clause."""
    heads = [rule.head for rule in rules[pack.name] if signature(rule.head) in kernel.ON_VALUES & kernel.LATER_WORDS]
    declaring = (rule.head for own in rules.values() for rule in own if signature(rule.head) in kernel.DECLARATIONS)
    keys = {head.children[0].text for head in declaring} if heads else set()
    meant = (head for head in heads if head.children[0].text in keys or head.children[-1].kind == "string")
    return set(map(signature, heads)) - set(map(signature, meant))


def later_words_in_doubt(pack: Pack, rules: list[Rule], clauses: Collection[str]) -> set[Signature]:
    """Those that a group's pack concludes without naming a clause. Each may be an old helper that nothing reads."""
    heads = [] if pack.bundled else [rule.head for rule in rules if signature(rule.head) in kernel.LATER_WORDS]
    citing = [head for head in heads if any(p.kind == "string" and unquote(p.text) in clauses for p in head.children)]
    return set(map(signature, heads)) - set(map(signature, citing))


def read_only_conclusions(pack: Pack, rules: list[Rule], shapes: list[Shape]) -> Iterator[str]:
    """The rules that seem to add to what another pack only offers, and make a private helper of its name instead."""
    inherited = [shape for shape in shapes if shape.pack in pack.ancestors]
    accepted = {(shape.name, len(shape.slots)) for shape in inherited if shape.kind == "accepts"}
    owners = dict.fromkeys(kernel.READINGS - kernel.DECLARATIONS - _concluded_and_read(pack, rules), "the referee")
    owners |= {(shape.name, len(shape.slots)): shape.pack for shape in inherited if shape.kind == "offers"}
    for rule in () if pack.bundled else rules:
        if (form := signature(rule.head)) in owners and form not in accepted:
            yield (
                f"{rule.origin}: {owners[form]} offers {form[0]}/{form[1]} only for reading, and never sees this rule. "
                "Conclude an effect or a value in its place, or if you mean a helper of your own, rename it."
            )


def check_citations(rules: list[Rule], problems: Problems) -> None:
    """A conclusion whose last argument comes from a list with no clause in it was hardly meant as one."""
    bindings = Bindings(rules)
    for rule in rules:
        if (
            signature(rule.head) in kernel.CITING - kernel.LATER_WORDS
            and (cited := rule.head.children[-1]).kind == "variable"
        ):
            terms = [term for term, _ in bindings.written_for(cited, rule)]
            if terms and all(term.kind != "string" for term in terms):
                cause = f"the last argument of {rule.head.text} is a clause's id in quotes, and {cited} is not."
                problems.add(rule.origin, cause + if_a_helper(rule.head.text))


def sorts_taken_over(pack: Pack, rules: list[Rule], sorts: Collection[str]) -> set[Signature]:
    """Those of other packs' sorts that the pack lists and reads. Each is its helper, unless it gains a member."""
    return _concluded_and_read(pack, rules) & {(sort, 1) for sort in sorts}


def sorts_added_to(pack: Pack, taken: set[Signature], rules: list[Rule]) -> set[Signature]:
    """Those whose list brings in a new member. In `rules` each is resolved as a helper."""
    pairs = {form: (owned(pack.name, form[0]), sort_predicate(form[0])) for form in taken}
    members = _members({predicate for pair in pairs.values() for predicate in pair}, rules)
    return {form for form, (listed, sort) in pairs.items() if members[listed] - members[sort]}


def _members(predicates: set[str], rules: list[Rule]) -> dict[str, set[Value]]:
    """What the fixed facts put in each predicate of one argument."""
    concluding = Bindings(rules).concluding
    needed: set[Signature] = set()
    waiting = [(predicate, 1) for predicate in predicates]
    while waiting:
        if (form := waiting.pop()) not in needed:
            needed.add(form)
            waiting += (signature(atom) for rule in concluding.get(form, []) for atom in rule.body_atoms())
    lines = [ProgramLine(str(rule), str(rule.origin)) for rule in rules if signature(rule.head) in needed]
    members: dict[str, set[Value]] = {predicate: set() for predicate in predicates}
    for text, _ in ground([*lines, *(ProgramLine(f"#show {predicate}/1.") for predicate in predicates)]).shown:
        predicate, (member,) = split(text)
        members[predicate].add(member)
    return members
