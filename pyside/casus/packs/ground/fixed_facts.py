"""Grounds the rules that do not depend on the position, and completes the vocabulary from them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from casus.base import cache as disk
from casus.base import limits
from casus.base.terms import Value, name_of, split, unquote
from casus.packs import kernel
from casus.packs.clauses import Clause
from casus.packs.ground.grounder import ProgramLine, ground
from casus.packs.problems import Problems
from casus.packs.program import Program, Statement
from casus.packs.sources import Pack
from casus.packs.syntax.declarations import Declarations
from casus.packs.syntax.scopes import if_a_helper, sort_predicate
from casus.packs.vocabulary import UNKNOWN, Vocabulary

Facts = dict[str, list[list[Value]]]
_WORTH_KEEPING = 300


def try_out(statements: list[Statement], predicates: list[str]) -> None:
    """Grounds the rules behind these predicates, only to see that they end."""
    part = Program({"statements": statements, "exceptions": []}).needed_for(predicates)
    ground([*(ProgramLine(each.text, each.origin) for each in part.statements), ProgramLine("#show.")])


def sizes_of_sorts(statements: list[Statement], declarations: Declarations) -> dict[str, int]:
    sorts = {sort_predicate(sort): sort for sort in declarations.sorts}
    part = Program({"statements": statements, "exceptions": []}).needed_for(sorts)
    lines = [ProgramLine(each.text, each.origin) for each in part.statements]
    shown = ground([*lines, *(ProgramLine(f"#show {predicate}/1.") for predicate in sorts)]).shown
    return Counter(sorts[name_of(text)] for text, _ in shown)


def ground_fixed(statements: list[Statement], declarations: Declarations, problems: Problems) -> Facts:
    shown = [*kernel.FIXED_FACTS, ("overrides", 2), *((sort_predicate(sort), 1) for sort in declarations.sorts)]
    read = {read for statement in statements for read in statement.reads}
    # So that a new clause alone changes nothing here.
    statements = [statement for statement in statements if statement.head != "clause" or "clause" in read]
    lines = [ProgramLine(statement.text, statement.origin) for statement in statements]
    lines += (ProgramLine(f"#show {name}/{arity}.") for name, arity in sorted(shown))
    if len(lines) < _WORTH_KEEPING:
        return _facts(lines, statements, problems)
    entry = f"facts-{disk.digest(disk.code_version('base', 'packs'), *(line.text for line in lines))}.cache"
    facts: Facts = disk.kept(entry, lambda: disk.Sections.of({"facts": _facts(lines, statements, problems)}))["facts"]
    return facts


def _facts(lines: list[ProgramLine], statements: list[Statement], problems: Problems) -> Facts:
    facts: Facts = {}
    for text, condition in ground(lines).shown:
        name, arguments = split(text)
        if condition:
            origin = next(statement.origin for statement in statements if statement.head == name)
            problems.add(origin, f"{text} hangs on a cycle through not. No conclusion may depend on itself.")
        facts.setdefault(name, []).append(list(arguments))
    for name in ("calendar", "turn_order"):
        rows = facts.get(name, [])
        origin = next((statement.origin for statement in reversed(statements) if statement.head == name), "")
        if len(rows) > limits.TURNS:
            problems.add(origin, f"{name} is past the limit of {limits.TURNS:,} entries. Shorten it.")
        elif {row[0] for row in rows} != set(range(1, len(rows) + 1)):
            problems.add(
                origin, f"the first arguments of {name} count 1, 2, 3 and so on, each once.{if_a_helper(name)}"
            )
    problems.raise_any()
    return facts


def vocabulary_data(
    facts: Facts, declarations: Declarations, packs: list[Pack], clauses: Mapping[str, Clause], problems: Problems
) -> dict[str, Any]:
    """The data of a `Vocabulary`."""
    aliases: dict[str, list[str]] = {}
    for name, alias in facts.pop("alias", []):
        aliases.setdefault(str(name), []).append(unquote(alias))
    words: dict[str, Any] = declarations.words() | {
        "sorts": {sort: [row[0] for row in facts.pop(sort_predicate(sort), [])] for sort in declarations.sorts},
        "labels": {str(name): unquote(label) for name, label in facts.pop("label", [])},
        "aliases": aliases,
        "calendar": _in_order(facts.pop("calendar", [])),
        "sides": _in_order(facts.pop("turn_order", [])),
        "rounds": bool(facts.pop("rounds", [])),
        "initial": {},
    }
    data = {"words": words, "facts": facts}
    vocabulary = Vocabulary(data)
    words["initial"].update(_set_up(facts.pop("initial", []), vocabulary, packs, clauses, problems))
    for number, shape in enumerate(vocabulary.shapes):
        if (
            shape.kind not in ("board", "stored", "derived")
            or shape.start == UNKNOWN
            or shape.values.holds(shape.start)
        ):
            continue
        if shape.start != "none":
            problems.add(declarations.origins[number], f"{shape.start} is not of the type that {shape.name} has.")
        elif any(vocabulary.canonical(key) not in vocabulary.initial for key in shape.instances()):
            # A key that starts as none can be none, whatever its type.
            values = declarations.shapes[number].values
            words["shapes"][number] = declarations.shapes[number]._replace(
                values=values._replace(members=[*values.members, "none"])
            )
    return data


def _in_order(numbered: list[list[Value]]) -> list[Value]:
    return [item for _, item in sorted(numbered, key=lambda row: (isinstance(row[0], str), row[0]))]


def _set_up(
    rows: list[list[Value]],
    vocabulary: Vocabulary,
    packs: list[Pack],
    clauses: Mapping[str, Clause],
    problems: Problems,
) -> dict[str, tuple[Value, str]]:
    order = {pack.name: number for number, pack in enumerate(packs)}
    ancestors = {pack.name: pack.ancestors for pack in packs}
    given: dict[str, tuple[Value, str]] = {}
    cited = [(clauses[unquote(clause)], str(key), value) for key, value, clause in rows if unquote(clause) in clauses]
    for clause, written, value in sorted(cited, key=lambda entry: order[entry[0].pack]):
        key = vocabulary.canonical(written)
        shape = vocabulary.shape_of(key)
        if shape is None or shape.kind == "derived" or not shape.values.holds(value):
            problems.add(clause.origin, f"{clause.id} sets up {key} as {value}, which no declaration allows.")
        elif key in given and given[key][0] != value and clauses[given[key][1]].pack not in ancestors[clause.pack]:
            problems.add(clause.origin, f"{clause.id} and {given[key][1]} set up {key} differently. Keep one of them.")
        else:
            given[key] = (value, clause.id)
    return given
