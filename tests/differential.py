"""z3's step against the referee's and plain clingo's, on the positions of seeded random games.

python -m differential [POSITIONS] compares so many, shared among the bundled packs.
"""

import random
import sys
from collections import Counter

import z3

from casus import Game
from casus.analysis.encoding import Moment
from casus.analysis.system import System
from casus.export import export_program
from casus.packs.vocabulary import UNKNOWN
from casus.referee import verdicts
from casus.referee.events import Cup, happen
from casus.referee.view import possible_values
from random_play import PACKS, RandomPlayer, legal_by_clingo

GAME_LENGTH = 150


class Step:
    """The legality of every move and the next value of every state bit, as one bit vector in z3."""

    def __init__(self, position):
        self.system = system = System(position)
        circuit = system.circuit
        self.moves = list(circuit.moves)
        legal = [system.step(circuit.moves[move][0]) for move in self.moves]
        written = {key for event in circuit.events for key in system.writes(event)}
        self.state = [system.variable(key) for key in sorted(written)]
        self.state = [variable for variable in self.state if variable.name in system.state]
        self.moment = now = Moment(system)
        outputs = [*legal, *(system.next(bit) for variable in self.state for bit in variable.bits)]
        one, zero = z3.BitVecVal(1, 1), z3.BitVecVal(0, 1)
        self.width = len(outputs)
        self.vector = z3.Concat(*(z3.If(now(output), one, zero) for output in outputs))
        self.board = [each for each in now.variables if system.kind(each.name) == "board"]
        self._true = z3.BoolVal(True)
        self._names = {}

    def evaluate(self, values, event):
        """The legal moves, and the state after the event."""
        system, model = self.system, z3.Model()
        holding = [system.does[event]]
        for variable in self.moment.variables:
            value = values(variable)
            holding += (bit for bit in variable.spelling(value) if not bit & 1)
        for leaf in holding:
            if leaf not in self._names:
                self._names[leaf] = self.moment(leaf).decl()
            z3.Z3_add_const_interp(model.ctx.ref(), model.model, self._names[leaf].ast, self._true.ast)
        digits = model.eval(self.vector, model_completion=True).as_binary_string().zfill(self.width)
        bits = (digit == "1" for digit in digits)
        legal = {move for move in self.moves if next(bits)}
        return legal, {variable.name: variable.read([next(bits) for _ in variable.bits]) for variable in self.state}


def one_world(step, position, chance):
    """The position with every board fact reported, in numbers that the step tells apart."""
    reports = []
    for variable in step.board:
        if position.value(variable.name) not in variable.index:
            reports.append((variable.name, chance.choice(variable.values), ()))
    for key, value in position.values.items():
        if value == UNKNOWN and step.system.kind(key) == "stored":
            reports.append((key, chance.choice(possible_values(step.system.circuit, position.vocabulary, key)), ()))
    return position.with_values(reports)


def compare(step, game, chance, with_clingo):
    """The disagreements at a game's position, or None if it lies outside what z3's step stands for."""
    system = step.system
    position = one_world(step, game._record.position, chance)
    view = position.view()
    judged = verdicts.open_moves(view)
    if view.circuit is not system.circuit or any(isinstance(value, dict) for value in position.values.values()):
        return None
    if any(verdict != "legal" for _, verdict in judged):
        return None
    legal = {move for move, _ in judged}
    verbs = sorted({move.partition("(")[0] for move in legal})
    verb = chance.choice([*verbs, None])
    timely = [each for each in system.clock if each.startswith("open") == (position.value("phase") == "closing")]
    event = chance.choice(sorted(move for move in legal if move.partition("(")[0] == verb) or timely)
    after, happening = happen(position, event, Cup(roller=lambda sides: chance.randint(1, sides)))
    if any(isinstance(write.after, dict) or write.after == UNKNOWN for write in happening.writes):
        return None
    dice = {f"rolled({die})": face for die, face in happening.dice}

    def values(variable):
        return (
            position.value(variable.name) if system.kind(variable.name) else dice.get(variable.name, variable.values[0])
        )

    z3_legal, z3_after = step.evaluate(values, event)
    faults = [f"z3 and the referee differ on {move}" for move in sorted(z3_legal ^ legal)]
    faults += (
        f"after {event}, z3 has {key} = {value} and the referee {after.value(key)}"
        for key, value in z3_after.items()
        if value != after.value(key)
    )
    if with_clingo:
        twin = game.copy()
        twin._record.position = position
        differing = legal_by_clingo(export_program(twin)) ^ set(map(game._writer.move, z3_legal))
        faults += (f"z3 and clingo differ on {move}" for move in sorted(differing))
    return faults


def disagreements(pack, positions, clingo_every=200, seed=0):
    """Each fault with its game, and how many positions were compared, compared with clingo too, and passed over."""
    chance, counts, found = random.Random(seed), Counter(), []
    step = Step(Game.new(pack)._record.position)
    while counts["compared"] < positions:
        player = RandomPlayer(Game.new(pack), chance.random())
        for _ in range(GAME_LENGTH):
            if counts["compared"] == positions or not player.step():
                break
            with_clingo = (counts["compared"] + 1) % clingo_every == 0
            faults = compare(step, player.game, chance, with_clingo)
            counts.update(["passed over"] if faults is None else ["compared", *["with clingo"] * with_clingo])
            found += ((fault, player.game.dumps()) for fault in faults or ())
        assert counts["passed over"] <= positions + GAME_LENGTH, "most positions lie outside z3's step"
    return found, counts


if __name__ == "__main__":
    total, failed = int(sys.argv[1]) if sys.argv[1:] else 100_000, False
    for name in PACKS:
        faults, tally = disagreements(name, total // len(PACKS))
        print(f"{name}: {len(faults)} disagreements; {dict(tally)}", flush=True)
        for fault, text in faults[:1]:
            failed = True
            print(fault, text, sep="\n")
    sys.exit(failed)
