"""Compares the three steps on the positions of seeded random games, some of them scrambled by corrections."""

import random
from collections import Counter

from casus.packs.circuit import FALSE
from casus.packs.templates import filled
from casus.packs.vocabulary import UNKNOWN
from casus.referee import verdicts
from casus.referee.events import Cup, happen
from casus.table.export import export_program
from casus.table.live_game import LiveGame
from differential.steps import ClingoStep, Z3Vector
from random_play import RandomPlayer, legal_by_clingo

GAME_LENGTH = 150
SCRAMBLED = 0.25


class Comparison:
    def __init__(self, pack, seed=0):
        self.counts = Counter()
        self.faults = []
        """Each with the game from which its position came."""
        self._pack, self._chance = pack, random.Random(seed)
        start = LiveGame.new(pack).record.position
        self._z3, self._clingo = Z3Vector(start), ClingoStep(start)

    def run(self, positions, export_every=200):
        counts = self.counts
        while counts["compared"] < positions:
            player = RandomPlayer(LiveGame.new(self._pack), self._chance.random())
            for _ in range(GAME_LENGTH):
                if counts["compared"] == positions or not player.step():
                    break
                faults = self._compare(player.game, (counts["compared"] + 1) % export_every == 0)
                counts["passed over" if faults is None else "compared"] += 1
                self.faults += ((fault, player.game.dumps()) for fault in faults or ())
            assert counts["passed over"] <= positions + GAME_LENGTH, "most positions lie outside z3's step"
        return self

    def _one_world(self, position):
        """With every key given a value that the step was ground for."""
        chance = self._chance
        share = 0.1 * (chance.random() < SCRAMBLED)
        reports, values = [], self._z3.start | position.values
        for variable in self._z3.keys:
            key, value = variable.name, values[variable.name]
            is_known = not isinstance(value, dict) and value in variable.index and self._clingo.knows(key, value)
            if not is_known or chance.random() < share:
                usual = self._clingo.values.get(key) or variable.values
                reports.append((key, chance.choice([each for each in usual if each in variable.index]), ()))
        return position.with_values(reports)

    def _event(self, position, legal):
        """Each verb is as likely as a step of the clock, and as a trigger."""
        chance, system = self._chance, self._z3.system
        groups = {}
        for move in sorted(legal):
            groups.setdefault(move.partition("(")[0], []).append(move)
        timely = [each for each in system.clock if each.startswith("open") == (position.value("phase") == "closing")]
        # clingo is given the rulings as facts, so it knows no trigger that they rule out.
        triggers = [trigger for trigger, due in system.due.items() if due != FALSE]
        return chance.choice(chance.choice([*groups.values(), timely, triggers or timely]))

    def _compare(self, game, with_export):
        """The disagreements at a game's position. None if a dispute decides a move, or it needs a wider step."""
        position = self._one_world(game.position)
        evaluator = position.evaluator()
        judged = {move: verdicts.conditions(evaluator, move)[0] for move, _ in verdicts.open_moves(evaluator)}
        if evaluator.circuit is not self._z3.system.circuit or not all(
            isinstance(holds, bool) for holds in judged.values()
        ):
            return None
        circuit = evaluator.circuit
        legal = {move for move, holds in judged.items() if holds and _has_small_numbers(circuit, move)}
        event = self._event(position, legal)
        numbers = [*circuit.template(event)[1], *(self._chance.randrange(12) for _ in range(3))]
        plain = {move for move in legal if move in circuit.moves}
        spelt = {filled(template, numbers) for template in circuit.templates}
        asked = plain | {move for move in spelt if verdicts.conditions(evaluator, move)[0] is True}
        after, happening = happen(position, event, Cup(roller=lambda sides: self._chance.randint(1, sides)))
        written = {write.key: write.before for write in happening.writes}
        faults = []
        for solver, step, wanted in (("z3", self._z3, asked), ("clingo", self._clingo, legal)):
            its_legal, its_after = step.take(position, event, happening.dice, numbers)
            its_legal = {move for move in its_legal if solver == "z3" or _has_small_numbers(circuit, move)}
            faults += (f"{solver} and the referee differ on {move}" for move in sorted(its_legal ^ wanted))
            for key, value in (written | its_after if solver == "clingo" else its_after).items():
                own = after.value(key)
                if value != own and not isinstance(own, dict) and own != UNKNOWN:
                    faults.append(f"after {event}, {solver} has {key} = {value} and the referee {own}")
        if with_export:
            self.counts["exported"] += 1
            twin = game.copy()
            twin.record.position = position
            differing = legal_by_clingo(export_program(twin)) ^ {
                game.writer.move(move) for move in judged if judged[move]
            }
            faults += (f"the export and the referee differ on {move}" for move in sorted(differing))
        return faults


def _has_small_numbers(circuit, move):
    """Those for which plain clingo was ground."""
    return all(number <= 40 for number in circuit.template(move)[1])
