"""From pack files to a checked program and its ground step."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

from casus.base import cache as disk
from casus.base import forks
from casus.base.errors import PackError
from casus.base.terms import unquote
from casus.base.text import printable, quoted, suggestion
from casus.packs import kernel
from casus.packs.circuit import Circuit, Grounding
from casus.packs.clauses import Clause, Ruling, section_of
from casus.packs.ground import assembly, fixed_facts, splitting
from casus.packs.ground.atoms import Cycle
from casus.packs.ground.growth import Growth
from casus.packs.lint import dependencies, namesakes
from casus.packs.lint.overflow import Overflow, calculates, without_none
from casus.packs.lint.spans import Spans
from casus.packs.lint.step_checks import check_exception_order, check_step
from casus.packs.lint.totals import check_totals
from casus.packs.lint.words import Lint, check_key_names
from casus.packs.problems import Problems
from casus.packs.program import Program, Statement
from casus.packs.sources import KERNEL, Pack
from casus.packs.symbolic.flow import Flow
from casus.packs.syntax import endings
from casus.packs.syntax.bindings import Bindings
from casus.packs.syntax.comments import read_comments
from casus.packs.syntax.declarations import Declarations
from casus.packs.syntax.handfuls import with_single_dice
from casus.packs.syntax.kept_trees import parsed
from casus.packs.syntax.repeals import with_repeals
from casus.packs.syntax.scopes import Scope, Signature, shared_helpers, signature
from casus.packs.syntax.tree import Rule
from casus.packs.syntax.variable_keys import with_keys_named
from casus.packs.vocabulary import Vocabulary

_DEFAULT_CALENDAR = Statement("calendar(N,N) :- N = 1..20.", "calendar", [], [], "", KERNEL)
_Data = Mapping[str, Any]
_Written = list[tuple[Pack, str, Rule]]
"""Each rule as written, with its pack and the companion pack of its file."""


def _rules_of(pack: Pack, written: _Written) -> list[Rule]:
    return [rule for owner, _, rule in written if owner is pack]


class Compiler:
    """Reads and checks packs. `rules` pairs each rule, its predicates resolved, with the name of its pack."""

    def __init__(
        self, packs: list[Pack], without: Collection[str] = (), helpers: Mapping[str, set[Signature]] = {}
    ) -> None:
        """`helpers` are, by pack, later words of the language that are to be read as its own."""
        self._packs = packs
        self._authors = {pack.name for pack in packs if not pack.bundled}
        self._problems = Problems()
        self.clauses: dict[str, Clause] = {}
        self.rulings: dict[str, Ruling] = {}
        self._chores: list[Callable[[], object]] = []
        self._cited: dict[str, list[str]] = {}
        written = [(pack, companion, rule) for pack in packs for companion, rule in self._read(pack)]
        self._problems.raise_any()
        written = with_single_dice(endings.yielding_to_a_namesake(written), self._problems)
        own = {pack.name: _rules_of(pack, written) for pack in packs}
        self._namesakes = {
            pack.name: namesakes.words_taken_over(pack, own[pack.name])
            | namesakes.later_words_taken_over(pack, own, packs)
            | helpers.get(pack.name, set())
            for pack in packs
        }
        self._in_doubt = {p.name: namesakes.later_words_in_doubt(p, own[p.name], self.clauses) for p in packs}
        declaring = [(pack.name, rule) for pack, _, rule in written if self._declares(pack, rule)]
        self._declarations = Declarations(declaring, self._problems)
        self._problems.raise_any()
        shapes = self._declarations.shapes
        self._doubts = [doubt for p in packs for doubt in namesakes.read_only_conclusions(p, own[p.name], shapes)]
        self._keys = [shape for shape in self._declarations.shapes if shape.kind in ("board", "stored", "derived")]
        written = [(pack, companion, rule) for pack, companion, rule in written if not self._declares(pack, rule)]
        self._find_lists_named_like_sorts(written)
        self.rules = self._resolved(written)
        namesakes.check_citations(self._authored(), self._problems)
        check_key_names(self._authored(), self._keys, self._problems)
        self._problems.raise_any()
        self._without = self._checked_sections(without)

    def _read(self, pack: Pack) -> list[tuple[str, Rule]]:
        """Each rule, with the companion pack of its file."""
        files = parsed(pack, self._problems, self._chores)
        heads = (rule.head for file in files for rule in file.rules)
        cited = {unquote(part.text) for head in heads for part in head.children if part.kind == "string"}
        self._cited[pack.name] = sorted(cited)
        for file in files:
            self._declare(*read_comments(file.comments, file.source.path, pack.name, cited, self._problems))
        return [(file.source.companion, rule) for file in files for rule in file.rules]

    def _declare(self, clauses: list[Clause], rulings: list[Ruling]) -> None:
        for clause in clauses:
            if (first := self.clauses.setdefault(clause.id, clause)) is not clause:
                self._problems.add(clause.origin, f"{clause.id} is declared at {first.origin} too. Choose another id.")
        for ruling in rulings:
            if (earlier := self.rulings.setdefault(ruling.name, ruling)) is not ruling:
                self._problems.add(ruling.origin, f"{ruling.name} is declared at {earlier.origin} too. Rename it.")

    def _declares(self, pack: Pack, rule: Rule) -> bool:
        return signature(rule.head) in kernel.DECLARATIONS and signature(rule.head) not in self._namesakes[pack.name]

    def _find_lists_named_like_sorts(self, written: _Written) -> None:
        for pack in self._packs:
            declared = self._declarations.sorts.items()
            sorts = [sort for sort, homes in declared if pack.name not in homes and homes.intersection(pack.ancestors)]
            if taken := namesakes.sorts_taken_over(pack, _rules_of(pack, written), sorts):
                self._namesakes[pack.name] |= taken
                rules = [rule for _, rule in self._resolved(written)]
                self._problems.raise_any()
                self._namesakes[pack.name] -= namesakes.sorts_added_to(pack, taken, rules)

    def _resolved(self, written: _Written) -> list[tuple[str, Rule]]:
        family = {pack.name: {pack.name, *pack.ancestors} for pack in self._packs}
        own = {pack.name: _rules_of(pack, written) for pack in self._packs}
        declared, sorts = self._declarations.shapes, self._declarations.sorts
        # Where several packs share one helper, it is that of the earliest, which comes last here.
        shapes = [shape for pack in reversed(self._packs) for shape in shared_helpers(pack, own[pack.name], declared)]
        scopes: dict[tuple[str, str], Scope] = {}
        for pack, companion, _ in written:
            if (pack.name, companion) not in scopes:
                visible = family[pack.name] | family.get(companion, set())
                scopes[pack.name, companion] = Scope(
                    pack, visible, own[pack.name], shapes + declared, sorts, self._namesakes[pack.name]
                )
        resolved = [
            (pack.name, scopes[pack.name, companion].resolve(rule, self._problems)) for pack, companion, rule in written
        ]
        bindings = Bindings(rule for _, rule in resolved)
        return [
            (pack, spelt)
            for pack, rule in resolved
            for spelt in ([rule] if pack == KERNEL else with_keys_named(rule, bindings))
        ]

    def _authored(self) -> list[Rule]:
        return [rule for pack, rule in self.rules if pack != KERNEL]

    def _checked_sections(self, without: Collection[str]) -> set[str]:
        sections = {section_of(clause.id) for clause in self.clauses.values() if clause.pack != KERNEL}
        for section in without:
            if section.lower() not in map(str.lower, sections):
                raise PackError(f"These packs have no section {quoted(section)}.{suggestion(section, sections)}")
        return {section for section in sections if section.lower() in map(str.lower, without)}

    def _in_force(self, rule: Rule) -> bool:
        """A section that is switched off loses its conclusions, and keeps its set-up and helpers."""
        cited = rule.head.children[0 if rule.head.text == "repeals" else -1] if rule.head.children else None
        if cited is None or cited.kind != "string" or rule.head.text in ("initial", "overrides"):
            return True
        return unquote(cited.text) not in self.clauses or section_of(unquote(cited.text)) not in self._without

    def _with_safe_arithmetic(self, rules: list[tuple[str, Rule]], spans: Spans) -> list[tuple[str, Rule]]:
        def guarded(rule: Rule) -> Rule:
            return Overflow(without_none(rule, self._keys), spans, self._problems).guarded()

        return [(pack, guarded(rule) if pack != KERNEL and calculates(rule) else rule) for pack, rule in rules]

    def compile(
        self, if_stopped: Callable[[str], None] = lambda _: None, earlier: _Data | None = None
    ) -> dict[str, Any]:
        """The data of a `Rulebook`. A pack that would have loaded before a word was taken loads with a doubt.

        `if_stopped` is told, before each part of the work, the error for a process that passes its limits there.
        What the data of some `earlier` rules has in common with these is not ground again.
        """
        try:
            return self._compiled(if_stopped, earlier)
        except PackError as error:
            if not any(self._in_doubt.values()):
                raise
            try:
                data = Compiler(self._packs, [*self._without], self._in_doubt)._compiled(if_stopped)  # noqa: SLF001
            except PackError:
                raise error from None
            words = ", ".join(sorted({name for words in self._in_doubt.values() for name, _ in words}))
            faults = [
                f"{fault} Until then, the pack's rules for {words} do nothing." for fault in str(error).split("\n")
            ]
            return data | {"doubts": [*data["doubts"], *faults]}

    def _compiled(self, if_stopped: Callable[[str], None], earlier: _Data | None = None) -> dict[str, Any]:
        declarations, problems = self._declarations, self._problems
        endings.check_namesake(self._authored(), self._keys, problems)
        rules = with_repeals(
            [(pack, rule) for pack, rule in self.rules if self._in_force(rule)], self.clauses, problems
        )
        spans = Spans(self._authored(), self._keys)
        rules = self._with_safe_arithmetic(rules, spans)
        splits = splitting.translate(rules, self._keys, declarations.symmetric, declarations.spans)
        splits += (splitting.Split(facts, []) for facts in self._pack_facts([each.statement for each in splits]))
        statements = [each.statement for each in splits]
        changing = dependencies.varying(statements)
        problems.raise_any()
        fixed = [
            s
            for s in statements
            if not changing.intersection(s.reads) and (s.head not in changing or s.head == "overrides")
        ]
        growth = Growth(splits, self._authors, if_stopped)
        growth.try_among(fixed, partial(fixed_facts.try_out, fixed))
        (words, exceptions), (numbers, rewritten) = forks.side_by_side(
            partial(self._checked_words, statements, changing, fixed), partial(self._flow, splits, fixed), len(splits)
        )
        vocabulary = Vocabulary(words)
        statements = [
            each._replace(symbolic=rewritten[n]) if n in rewritten else each for n, each in enumerate(statements)
        ]
        numbers["given"] = spans.of_amounts([shape for shape in declarations.shapes if shape.kind == "move"])
        source = {"numbers": numbers, "statements": statements, "exceptions": exceptions}
        cited = {clause for statement in statements for clause in statement.clauses}
        clauses = [
            clause._replace(ruled=clause.id in cited or clause.pack == KERNEL) for clause in self.clauses.values()
        ]
        program = Program(source)
        growth.try_among(statements, partial(assembly.try_out, program, vocabulary, self.rulings))
        step = self._ground(program, vocabulary, earlier)
        endings.name_results(declarations.shapes, step)
        words["doubts"] = list(map(printable, [*problems.doubts, *self._doubts]))
        # What `Wording` needs to read the comments again without the rules.
        words |= {"cited": self._cited, "declared at": list(map(str, declarations.origins))}
        return {**words, **step, "program": source, "clauses": clauses, "rulings": list(self.rulings.values())}

    def _checked_words(
        self, statements: list[Statement], changing: set[str], fixed: list[Statement]
    ) -> tuple[dict[str, Any], list[Any]]:
        """The data of the `Vocabulary`, and each winner and loser that an overrides rule can name."""
        problems = self._problems
        dependencies.check_layers(statements, changing, problems)
        dependencies.check_self_reference(self._authored(), changing, problems)
        problems.raise_any()
        facts = fixed_facts.ground_fixed(fixed, self._declarations, problems)
        pairs = [[unquote(clause) for clause in row] for row in facts.pop("overrides", [])]
        check_exception_order(pairs, statements, problems)
        pairs += [s.clauses[:2] for s in statements if s.head == "overrides" and len(s.clauses) >= 2]
        words = fixed_facts.vocabulary_data(facts, self._declarations, self._packs, self.clauses, problems)
        suspect = dependencies.within_reach(self._authored(), statements, self._authors)
        Lint(Vocabulary(words), self.clauses, self.rulings, problems).check(self._authored(), suspect, self._doubts)
        problems.raise_any()
        for chore in self._chores:
            chore()
        return words, sorted({tuple(pair) for pair in pairs if all(clause in self.clauses for clause in pair)})

    def _flow(self, splits: list[splitting.Split], fixed: list[Statement]) -> tuple[dict[str, Any], dict[int, str]]:
        sizes = fixed_facts.sizes_of_sorts(fixed, self._declarations)
        flow = Flow(splits, self._declarations.shapes, sizes)
        return flow.run(), flow.rewritten

    def _pack_facts(self, statements: list[Statement]) -> list[Statement]:
        facts = {
            "clause": [f'clause("{clause.id}","{clause.pack}").' for clause in self.clauses.values()],
            "builds_on": [f'builds_on("{pack.name}","{other}").' for pack in self._packs for other in pack.ancestors],
            "loaded": [
                f"loaded({name})."
                for pack in self._packs
                if (name := pack.name.replace("-", "_")).isidentifier() and name.islower()
            ],
        }
        added = [Statement(" ".join(texts), head, [], [], "", KERNEL) for head, texts in facts.items()]
        return added if any(statement.head == "calendar" for statement in statements) else [*added, _DEFAULT_CALENDAR]

    def _ground(self, program: Program, vocabulary: Vocabulary, earlier: _Data | None) -> dict[str, Any]:
        whole = assembly.Assembly(program, vocabulary, self.rulings, Grounding())
        try:
            step = whole.circuit(earlier, {clause.id: clause.pack for clause in self.clauses.values()})
            faults = [*step["faults"]]
            # A group's keys that are ground when asked get a trial now, so that their faults show on loading.
            others = {shape.name for shape in self._keys if shape.kind == "derived"} - set(step["layout"]["derived"])
            reached = program.resting_on(each.head for each in program.statements if each.pack in self._authors)
            if tried := [name for name in sorted(others) if kernel.per_key("candidate", name) in reached]:
                keys = assembly.Assembly(program, vocabulary, self.rulings, Grounding(tried))
                trial = disk.kept(keys.entry(), lambda: disk.Sections.of(keys.circuit()))
                check_totals(Circuit(trial), program.statements, self._problems)
                faults += trial["faults"]
        except Cycle as cycle:
            raise self._located(cycle, program) from None
        check_step(step, vocabulary, self.clauses, self.rulings, program, self._problems)
        self._problems.raise_any()
        for origin, text in faults:
            self._problems.add(origin, text)
        self._problems.raise_any()
        return step

    def _located(self, cycle: Cycle, program: Program) -> PackError:
        """Name the last-loaded rule that can be part of the cycle."""
        suspects = program.recursive()
        return PackError(f"{suspects[-1].origin}: {cycle}") if suspects else cycle
