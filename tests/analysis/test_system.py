"""The step that z3 reasons about is the one that clingo and the referee run."""

import random

import pytest
import z3

from casus.analysis.encoding import Moment
from casus.analysis.logic import Logic
from casus.analysis.system import System
from casus.analysis.variables import Counter, Ladder, Variable
from casus.export import export_program
from casus.notation.lines import Report
from casus.referee import verdicts, worlds
from casus.referee.events import Cup, happen
from random_play import PACKS, legal_by_clingo, random_game


def scrambled_game(pack, seed):
    """A random game, then random corrections, and a report of every board fact."""
    game, chance = random_game(pack, seed, 30), random.Random(seed)
    system = System(game._record.position)
    keys = {kind: [key for key in system.circuit.tests if system.kind(key) == kind] for kind in ("stored", "board")}
    for key in [*chance.sample(keys["stored"], len(keys["stored"]) // 10), *keys["board"]]:
        value = chance.choice(system.variable(key).values[:20])
        if system.vocabulary.declared(key).values.holds(value):
            game.do(game._writer.event(Report(key, value)))
    return game


def model_of(moment, formulas, facts):
    terms, solver = list(map(moment, formulas)), z3.Solver()
    solver.add(*facts(moment), *moment.sound())
    assert solver.check() == z3.sat
    model = solver.model()
    return [z3.is_true(model.eval(term, model_completion=True)) for term in terms]


@pytest.mark.parametrize(("seed", "pack"), list(enumerate(PACKS)))
def test_z3_and_clingo_agree_on_random_positions(pack, seed):
    game, chance = scrambled_game(pack, seed), random.Random(seed)
    position = game._record.position
    system = System(position)
    faces = {die: chance.randint(1, sides) for die, sides in system.vocabulary.dice.items()}

    def facts(event):
        def fix(moment):
            yield from (moment(system.does[each]) == (each == event) for each in moment.events)
            for variable in list(moment.variables):
                value = position.value(variable.name) if system.kind(variable.name) else faces.get(variable.name[7:-1])
                if not isinstance(value, dict) and value in variable.index:
                    yield moment(variable.has(value))

        return fix

    moves = system.circuit.moves
    certain = [m for m in moves if isinstance(position.ask(lambda view, m=m: verdicts.conditions(view, m))[0], bool)]
    answers = model_of(Moment(system), [system.step(moves[move][0]) for move in certain], facts(None))
    legal = [move for move, holds in zip(certain, answers, strict=True) if holds]
    spelt = {move: game._writer.move(move) for move in certain}
    assert len(certain) > 0.9 * len(moves)
    assert {spelt[move] for move in legal} == legal_by_clingo(export_program(game)) & {*spelt.values()}

    for event in [*system.clock, *system.triggers[:3], *chance.sample(legal, min(len(legal), 8))]:
        dice = system.circuit.reach(event)[2]
        rolled = model_of(Moment(system), [system.step.table("rolls", die) for die in dice], facts(event))
        after, _ = happen(position, event, Cup([faces[die] for die, used in zip(dice, rolled, strict=True) if used]))
        expected = {}
        for key in system.writes(event):
            variable, value = system.variable(key), after.value(key)
            if key in system.state and not isinstance(value, dict) and value in variable.index:
                expected |= {system.next(literal): key for literal in variable.spelling(value)}
            elif isinstance(value, dict) and not isinstance(position.value(key), dict):
                assert worlds.support(value.values(), worlds.DISPUTE)
        held = model_of(Moment(system), expected, facts(event))
        assert [key for key, holds in zip(expected.values(), held, strict=True) if not holds] == []


@pytest.mark.parametrize("form", [Variable, Ladder, Counter])
def test_changes_add_up_and_stop_at_the_ends(form):
    logic, values = Logic(), [*range(-3, 8), "none"]
    variable = form(logic, "count", values)
    changes = [(amount, logic.leaf()) for amount in (4, 1, -2, -20)]
    bits = variable.changed(variable.bits, changes)
    for value in values:
        for chosen in range(16):
            leaves = {literal & ~1: literal & 1 for literal in variable.spelling(value)}
            leaves |= {leaf: 1 - (chosen >> place & 1) for place, (_, leaf) in enumerate(changes)}
            total = sum(amount for amount, leaf in changes if leaves[leaf] == 0)
            expected = value if value == "none" else min(max(value + total, -3), 7)
            assert variable.read([logic.substituted(bit, leaves) == 0 for bit in bits]) == expected
