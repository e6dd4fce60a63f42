"""Rewrites the body of a rule, so that it means for formulas what it meant for numbers.

Arithmetic becomes a call that makes a formula. A comparison, or a match that could meet a formula, becomes
`not _fails(Condition)`, an open atom which capture turns into a gate. See `Calculator` for the calls.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from casus.base.optional import only_if
from casus.base.terms import as_string
from casus.packs import kernel
from casus.packs.symbolic import paths
from casus.packs.symbolic.paths import CALCULATING, COMPOUND, NOWHERE, WHOLE, Paths, paths_in
from casus.packs.symbolic.words import FAILS, OFFERED, PLACEHOLDER, Additions, can_hold
from casus.packs.syntax.bindings import substituted, variables
from casus.packs.syntax.scopes import signature
from casus.packs.syntax.tree import Node

_OPPOSITE = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MOST_VARIANTS = 8
_SPELLINGS = {"==": "=", "<>": "!="}


def comparison(left: Node, sign: str, right: Node) -> Node:
    return Node("comparison", sign, (left, right))


def number(value: int) -> Node:
    return Node("number", str(value))


def global_variables(nodes: Iterable[Node]) -> set[Node]:
    found: set[Node] = set()
    for node in nodes:
        if node.kind == "variable" and node.text != "_":
            found.add(node)
        elif node.children and node.kind not in ("aggregate", "conditional"):
            found |= global_variables(node.children)
    return found


def is_interval(term: Node) -> bool:
    return term.kind == "operation" and term.text == ".."


class Body:
    def __init__(
        self, additions: Additions, given: Mapping[Node, Paths], plain: frozenset[Node], formulas: int
    ) -> None:
        """`given` are bound already, and `plain` are known to hold no formula, whatever they are matched with.

        Calls are slow, so a body is written once for each choice of the first few places where its atoms can give it
        a formula. `formulas` has a bit for each that does, and the others are left to clingo.
        """
        self.variants = 1
        """How many such choices there are."""
        self.placeholders = 0
        """How many it may need at once."""
        self._formulas = formulas
        self._guards: list[str] | None = None
        self.additions = additions
        self.words = additions.words
        self.bound = dict(given)
        self.plain = plain
        self.written: list[str] = []
        self.kept = str(Node("tuple", "", tuple(given)))
        """A term with the placeholders whose meaning is fixed. Any other could as well have been one of them."""
        self.slots: dict[Node, str] = {}
        """The variables that stand in a move's number slot, with its placeholder."""
        self.subject: Node | None = None
        """The move that the rule speaks against."""
        self.outer: set[Node] = set(given)
        self._concrete: set[Node] = set()
        self._unused: set[Node] = set()
        self._waiting: list[Node] = []

    def rewrite(self, literals: Sequence[Node], head: Sequence[Node]) -> list[Node]:
        """Gives the head's terms with their arithmetic done."""
        self.outer |= global_variables([*head, *literals])
        uses = Counter([part for node in (*head, *literals) for part in node.walk() if part.kind == "variable"])
        self._unused = {variable for variable, times in uses.items() if times == 1 and variable not in self.bound}
        head = [self._without_intervals(term) for term in head]
        for literal in literals:
            self._waiting += list(self._simple_literals(literal))
        atoms = [each for each in self._waiting if each.kind == "atom" and not self._is_generated(each)]
        self._waiting = [each for each in self._waiting if each not in atoms]
        for atom in atoms:
            found = paths.paths_of_variables(atom, self.words.paths(atom))
            self._concrete.update(variable for variable, own in found if not own and variable not in self.bound)
        self._guards = []
        for atom in atoms:
            found = paths.paths_of_variables(atom, self.words.paths(atom))
            new = sum(bool(own) and variable not in self.bound for variable, own in found)
            self.placeholders += min(new, self.words.typed.get(atom.text, 0))
            self.written.append(str(matched := self._matched(atom, self.words.paths(atom))))
            if self._lists_a_template(atom, atoms):
                self._guards.append(f"not {FAILS}({OFFERED}({matched.children[0]}))")
        self.written += self._guards
        self._guards = None
        while self._take_next():
            pass
        # What is left is unsafe, and clingo will say so.
        self.written += map(str, self._waiting)
        return [self.term(term) for term in head]

    def _lists_a_template(self, atom: Node, atoms: Sequence[Node]) -> bool:
        """move/1 has a template for all numbers. That will do for the move in hand, and for no other."""
        if self.additions.in_kernel or signature(atom) not in kernel.MOVE_READINGS:
            return False
        move = atom.children[0]
        in_hand = move == self.subject or Node("atom", "does", (move,)) in atoms
        return not in_hand and signature(move) in self.words.carried

    def _is_generated(self, atom: Node) -> bool:
        return signature(atom) == ("amount", 1) or bool(self.slots_read(atom))

    def slots_read(self, atom: Node) -> list[int]:
        """The kernel reads a template as it is."""
        return [] if self.additions.in_kernel else self.words.slots_read(atom)

    def _without_intervals(self, term: Node) -> Node:
        if term.kind == "aggregate" or ".." not in str(term):
            return term
        term = term._replace(children=tuple(map(self._without_intervals, term.children)))
        return self._named(term) if is_interval(term) else term

    def _named(self, term: Node) -> Node:
        variable = self.additions.variable()
        self._waiting.append(comparison(variable, "=", term))
        self.outer.add(variable)
        return variable

    def _simple_literals(self, literal: Node) -> Iterator[Node]:
        """Each comparison has two sides, and an interval or an aggregate stands only after `Variable =`."""
        denied = False
        while literal.kind == "not":
            denied, literal = not denied, literal.children[0]
        if literal.kind == "atom":
            atom = self._without_intervals(literal)
            yield Node("not", "", (atom,)) if denied else atom
        elif literal.kind != "comparison" or (denied and len(literal.children) > 2) or self.is_untouched(literal):
            yield Node("not", "", (literal,)) if denied else literal
        else:
            signs = [_SPELLINGS.get(sign, sign) for sign in literal.text.split()]
            left, right = literal.children[:2]
            if signs == ["="] and not denied and left.kind == "variable" and is_interval(right):
                yield comparison(
                    left, "=", right._replace(children=tuple(map(self._without_intervals, right.children)))
                )
                return
            sides = [self._named(s) if s.kind == "aggregate" else self._without_intervals(s) for s in literal.children]
            for sign, left, right in zip(signs, sides, sides[1:], strict=False):
                yield comparison(left, _OPPOSITE[sign] if denied else sign, right)

    def is_untouched(self, literal: Node) -> bool:
        """Whether it bounds an aggregate by constants, which clingo does better than by way of its value."""
        return False

    def _take_next(self) -> bool:
        for attempt in (self._filter, self._assignment, self.nested, self._inversion, self._generation):
            for literal in self._waiting:
                if attempt(literal):
                    self._waiting.remove(literal)
                    return True
        return False

    def has_values(self, node: Node) -> bool:
        return all(part in self.bound for part in node.walk() if part.kind == "variable")

    def is_open(self, node: Node) -> bool:
        """Whether it may hold a formula."""
        return any(map(self.bound.get, node.walk()))

    def nested(self, literal: Node) -> bool:
        """Writes a negation, an aggregate or a conditional literal, if it is ready."""
        raise NotImplementedError

    def wait_for(self, literal: Node) -> None:
        self._waiting.append(literal)

    def require(self, call: str) -> None:
        self.additions.tests = True
        self.written.append(f"not {FAILS}({call})")

    def assign(self, call: str, own: Paths) -> Node:
        variable = self.additions.variable()
        self.written.append(f"{variable} = {call}")
        self.bound[variable] = own
        return variable

    def _filter(self, literal: Node) -> bool:
        if literal.kind == "atom" and literal.text == "amount" and self.has_values(literal):
            self.require(f"@is_amount({self.term(literal.children[0])})")
            return True
        sides = literal.children
        if literal.kind != "comparison" or any(side.kind == "aggregate" for side in sides):
            return False
        if not self.has_values(literal):
            return False
        if is_interval(sides[1]) and self.is_open(literal):
            low, high = sides[1].children
            self._waiting += [comparison(low, "<=", sides[0]), comparison(sides[0], "<=", high)]
            return True
        left, right = map(self.term, sides)
        if self.is_open(left) or self.is_open(right):
            self.require(f'@compare("{literal.text}",{left},{right},{self.kept})')
        else:
            self.written.append(str(comparison(left, literal.text, right)))
        return True

    def _assignment(self, literal: Node) -> bool:
        if literal.kind == "atom":
            return self._reading(literal)
        if literal.kind != "comparison" or literal.text != "=":
            return False
        for pattern, source in (literal.children, literal.children[::-1]):
            if (
                source.kind != "aggregate"
                and pattern.kind not in (*CALCULATING, "aggregate")
                and self.has_values(source)
            ):
                value = self.term(source)
                if is_interval(value) and self.is_open(value):
                    value = self._member(*value.children)
                self.written.append(f"{self._matched(pattern, paths_in(value, self.bound))} = {value}")
                return True
        return False

    def _member(self, low: Node, high: Node) -> Node:
        member = self.assign(f"@members({low},{high})", WHOLE)
        self.require(f"@is_member({member},{low},{high},{self.additions.origin()})")
        return member

    def _reading(self, atom: Node) -> bool:
        """A key that takes numbers is ground as a template, and reading it is a call."""
        slots = self.slots_read(atom)
        if not slots or not all(self.has_values(atom.children[0].children[slot]) for slot in slots):
            return False
        additions, (key, *rest) = self.additions, atom.children
        arguments = [self.term(each) if at in slots else additions.variable() for at, each in enumerate(key.children)]
        blanks = [additions.variable() if at in slots else each for at, each in enumerate(arguments)]
        given, found = ([additions.variable() for _ in rest] for _ in range(2))
        template = atom._replace(children=(key._replace(children=tuple(blanks)), *given))
        listed, condition = template._replace(text=can_hold(atom.text)), additions.variable()
        additions.lines.append(f"#external {listed} : {template}. [true]")
        additions.show(*signature(atom))
        call = f"@called({template},{key._replace(children=tuple(arguments))})"
        self.written += [str(listed), f"{Node('tuple', '', (condition, *found))} = {call}", f"not {FAILS}({condition})"]
        additions.tests = True
        own = self.words.paths(atom)
        for at, (pattern, variable) in enumerate(zip(key.children, arguments, strict=True)):
            if at not in slots:
                self.bound[variable] = NOWHERE
                self._waiting.append(comparison(pattern, "=", variable))
        for (place, pattern), variable in zip([*paths.places(atom)][1:], found, strict=True):
            self.bound[variable] = paths.below(own, place)
            self._waiting.append(comparison(pattern, "=", variable))
        return True

    def _inversion(self, literal: Node) -> bool:
        """As clingo does, solve `A*X+B = Value` for X."""
        for term, value in (literal.children, literal.children[::-1]) if literal[:2] == ("comparison", "=") else ():
            unknowns = [part for part in term.walk() if part.kind == "variable"]
            if len(unknowns) != 1 or not _is_linear(term) or not self.has_values(value) or value.kind == "aggregate":
                continue
            if not self.is_open(value):
                self.written.append(str(literal))
                self.bound[unknowns[0]] = NOWHERE
                return True
            at_zero, at_one = (substituted(term, unknowns[0], number(n)) for n in (0, 1))
            rise, slope = (Node("operation", "-", (each, at_zero)) for each in (value, at_one))
            is_number = comparison(value, "<", Node("function", "a"))
            self._waiting += [is_number, comparison(unknowns[0], "=", Node("operation", "/", (rise, slope))), literal]
            return True
        return False

    def _generation(self, literal: Node) -> bool:
        """A number that nothing else gives is any that a player may type."""
        if literal.kind != "atom":
            return False
        key = literal.children[0]
        terms = [key.children[slot] for slot in self.slots_read(literal)] or [key]
        term = next((term for term in terms if not self.has_values(term)), None)
        if term is None:
            return False
        variable = term if term.kind == "variable" and term.text != "_" else self.additions.variable()
        self.written.append(f"{variable} = {self.slots[term]}" if term in self.slots else f"{PLACEHOLDER}({variable})")
        self.bound[variable] = WHOLE
        self.placeholders += 1
        self._waiting.append(replaced_once(literal, term, variable))
        if variable != term and term.text != "_":
            self._waiting.append(comparison(term, "=", variable))
        return True

    def _matched(self, pattern: Node, own: Paths) -> Node:
        """The pattern, with a new variable wherever equal numbers might be spelt differently."""
        if pattern.kind in COMPOUND:
            children = [self._matched(child, paths.below(own, place)) for place, child in paths.places(pattern)]
            return Node(pattern.kind, pattern.text, tuple(children)) if children else pattern
        if pattern.kind == "variable" and pattern.text != "_":
            own = NOWHERE if pattern in self.plain else own
            is_source = self._guards is not None and paths.at_the_top(own) and self.variants < _MOST_VARIANTS
            is_source = is_source and pattern not in self._unused
            own = NOWHERE if is_source and not self._formulas & self.variants else own
            earlier = self.bound.get(pattern, NOWHERE if pattern in self._concrete else None)
            may_list = is_source and self.additions.is_recursive and earlier is None
            if may_list and not own and self._formulas & 2 * self.variants:
                return self._listed(pattern)
            either = own | (earlier or NOWHERE)
            is_textual = earlier is None or not either or (self.additions.in_kernel and not paths.at_the_top(either))
            variable = pattern if is_textual else self._named(pattern)
            self.bound[variable] = either if is_textual else own
            if is_source and self._guards is not None:
                self._guards.append(f"{variable} {'>=' if own else '<'} a")
                self._guards += only_if(may_list and own, [f"0 = @has_few_values({variable})"])
                self.variants *= 4 if may_list else 2
            return variable
        if pattern.kind not in CALCULATING and not (pattern.kind == "number" and paths.at_the_top(own)):
            return pattern
        variable = self._named(pattern)
        self.bound[variable] = own
        return variable

    def _listed(self, variable: Node) -> Node:
        """In a recursion a formula of few values gives way to each of them, since formulas would grow without end."""
        formula = self.additions.variable()
        assert self._guards is not None
        self._guards += [f"{formula} >= a", f"{variable} = @few_values({formula})"]
        self._guards.append(f'not {FAILS}(@compare("=",{formula},{variable},{self.kept}))')
        self.bound[variable], self.additions.tests = NOWHERE, True
        self.variants *= 4
        return formula

    def term(self, term: Node) -> Node:
        """The term, with a variable for each calculation that clingo cannot do."""
        if not term.children:
            return term
        if term.kind in COMPOUND or is_interval(term):
            term = Node(term.kind, term.text, tuple(map(self.term, term.children)))
            if signature(term) == ("frac", 2) and term.children[1].kind != "number" and not self.additions.in_kernel:
                self.written.append(f"not {FAILS}(@divides({term.children[1]},{self.additions.origin()}))")
            return term
        additions = self.additions
        is_open = self.is_open(term) or bool(additions.loop and variables(term))
        divides = any(part.text in ("/", "\\") and part.children[1].kind != "number" for part in term.walk())
        if term.kind not in CALCULATING or not (is_open or divides or additions.calculates_apart):
            return term
        value, condition = additions.variable(), additions.variable()
        call = f'@calculate({_spelt_out(term)},{additions.origin()},"{additions.loop}")'
        self.written += [f"({value},{condition}) = {call}", f"not {FAILS}({condition})"]
        self.bound[value] = WHOLE if is_open else NOWHERE
        return value


def replaced_once(node: Node, old: Node, new: Node) -> Node:
    if node == old:
        return new
    index = next(index for index, child in enumerate(node.children) if old in child.walk())
    children = (*node.children[:index], replaced_once(node.children[index], old, new), *node.children[index + 1 :])
    return node._replace(children=children)


def _is_linear(term: Node) -> bool:
    return term.kind in CALCULATING and all(
        part.kind in ("variable", "number") or part.text in ("+", "-", "*") for part in term.walk()
    )


def _spelt_out(term: Node) -> str:
    """A calculation as a term that clingo leaves alone."""
    if term.kind not in CALCULATING:
        return str(term)
    operands = list(map(_spelt_out, term.children))
    if term.kind == "sign":
        return f'_do("-",{0 if term.text == "-" else -1},{operands[0]})'
    return f"_do({as_string(term.text or 'abs')},{','.join(operands)})"
