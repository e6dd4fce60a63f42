"""The step as z3 and as plain clingo take it. Each gives the legal moves, and the stored keys after an event."""

from functools import cache

import clingo
import z3

from casus.analysis.model.encoding import Z3Step
from casus.analysis.model.system import System
from casus.base.terms import name_of
from casus.packs.ground.slices import whole_step
from casus.packs.templates import filled
from casus.packs.vocabulary import UNKNOWN
from casus.table.export import listed_values, rule_lines


class Z3Vector:
    """The legality of every move and the next value of every state bit, as one bit vector."""

    def __init__(self, position):
        self.system = system = System(position)
        circuit = system.circuit
        self._moves = list(circuit.moves)
        legal = [system.step(circuit.moves[move][0]) for move in self._moves]
        written = [
            system.variable(key) for key in sorted({k for event in circuit.events for k in system.writes(event)})
        ]
        self._state = [variable for variable in written if variable.name in system.state]
        self._moment = now = Z3Step(system)
        outputs = [*legal, *(system.next(bit) for variable in self._state for bit in variable.bits)]
        one, zero = z3.BitVecVal(1, 1), z3.BitVecVal(0, 1)
        self._vector = z3.Concat(*(z3.If(now(output), one, zero) for output in outputs))
        self.keys = [variable for variable in now.variables if system.kind(variable.name)]
        self.start = {variable.name: system.vocabulary.start(variable.name) for variable in self.keys}
        self._true = z3.BoolVal(True)
        self._name = cache(lambda leaf: now(leaf).decl())
        self._set_bits = cache(lambda variable, value: [bit for bit in variable.spelling(value) if not bit & 1])

    def take(self, position, event, dice, numbers):
        """Of the moves that take numbers, it judges those with these."""
        system, model = self.system, z3.Model()
        inputs = self.start | position.values | {f"rolled({die})": face for die, face in dice}
        event, _ = system.circuit.template(event)
        inputs |= {f"amount({place})": number for place, number in enumerate(numbers, 1)}
        holding = [system.does[event]]
        for variable in self._moment.variables:
            holding += self._set_bits(variable, inputs.get(variable.name, variable.values[0]))
        for leaf in holding:
            z3.Z3_add_const_interp(model.ctx.ref(), model.model, self._name(leaf).ast, self._true.ast)
        digits = model.eval(self._vector, model_completion=True).as_binary_string().zfill(self._vector.size())
        bits = (digit == "1" for digit in digits)
        legal = {filled(move, numbers) for move in self._moves if next(bits)}
        return legal, {variable.name: variable.read([next(bits) for _ in variable.bits]) for variable in self._state}


class ClingoStep:
    """The exported rules, ground once and solved for each position. Nothing of the circuit's gates is used."""

    def __init__(self, position):
        evaluator, vocabulary = position.evaluator(), position.vocabulary
        circuit, part = evaluator.circuit, whole_step(position.rulebook.program, vocabulary)
        given = [name for name in part.key_names("is") if name not in circuit.derived]
        keys = {
            vocabulary.canonical(key) for name in given for shape in vocabulary.keys[name] for key in shape.instances()
        }
        self.values = {key: listed_values(evaluator, key) for key in keys}
        """For a number that rules only test against thresholds, the least of each class."""
        self._classes = {key for key in keys if vocabulary.declared(key).values.numeric} - circuit.calculated
        lines = [*rule_lines(evaluator, part)]
        lines += (f"#external is__{name_of(key)}({key},{value})." for key, own in self.values.items() for value in own)
        lines += (f"#external does(E) : {source}." for source in ("move(E)", "clock_step(E)", "trigger(E,_)"))
        lines += (f"#external rolled({die},1..{sides})." for die, sides in vocabulary.dice.items())
        self._control = control = clingo.Control(["--warn=none"])
        control.add("base", [], "\n".join([*lines, "#show legal/1. #show sets/3. #show changes/3."]))
        control.ground([("base", [])])
        self._open = {}
        for name, arity, _ in control.symbolic_atoms.signatures:
            if name in ("does", "rolled") or name.removeprefix("is__") in given:
                atoms = control.symbolic_atoms.by_signature(name, arity)
                self._open |= {_read(atom.symbol): atom.literal for atom in atoms if atom.is_external}
        for literal in self._open.values():
            control.assign_external(literal, None)
        self._start = {key: vocabulary.start(key) for name, key, *_ in self._open if name.startswith("is__")}

    def knows(self, key, value):
        return value in self.values.get(key, [value]) or (key in self._classes and isinstance(value, int))

    def _holding(self, key, value):
        if key in self._classes and isinstance(value, int):
            value = max(least for least in self.values[key] if isinstance(least, int) and least <= value)
        return self._open.get((f"is__{name_of(key)}", key, value))

    def take(self, position, event, dice, numbers=()):
        true = {self._holding(key, position.values.get(key, start)) for key, start in self._start.items()}
        true.update(self._open.get(fact) for fact in (("does", event), *(("rolled", *each) for each in dice)))
        assumptions = [literal if literal in true else -literal for literal in self._open.values()]
        with self._control.solve(assumptions, yield_=True) as models:
            atoms = list(map(_read, next(iter(models)).symbols(shown=True)))
        return {atom[1] for atom in atoms if atom[0] == "legal"}, _written(position, atoms)


def _written(position, atoms):
    """The keys that `sets` and `changes` atoms speak of, with their new values."""
    vocabulary = position.vocabulary
    effects = [(name, vocabulary.canonical(key), *rest) for name, key, *rest in atoms if name != "legal"]
    given = {key: value for name, key, value, _ in effects if name == "sets"}
    totals = dict.fromkeys(given, 0)
    for name, key, amount, _ in dict.fromkeys(effects):
        if name == "changes":
            totals[key] = totals.get(key, 0) + amount
    after = {}
    for key, total in totals.items():
        value, domain = given.get(key, position.value(key)), vocabulary.declared(key).values
        for amount in (0, total) if isinstance(value, int) and domain.numeric else ():
            value = min(max(value + amount, domain.low), domain.high)
        after[key] = UNKNOWN if value == "unknown" else value
    return after


@cache
def _read(atom):
    """A symbol's name and arguments, as casus spells terms."""
    return (
        atom.name,
        *(part.number if part.type == clingo.SymbolType.Number else str(part) for part in atom.arguments),
    )
