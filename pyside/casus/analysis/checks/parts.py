"""The two halves of a check, which share nothing and so can run side by side."""

from __future__ import annotations

from itertools import chain

from casus.analysis.budget import Budget
from casus.analysis.checks import contradictions, dead_clauses, gains, gaps
from casus.analysis.checks.calculations import calculating_names, doubtful_names, ground_calculations
from casus.analysis.checks.deadlocks import Deadlocks
from casus.analysis.checks.figures import Figures, declared_names
from casus.analysis.checks.inquiry import Inquiry, Tally
from casus.analysis.system import System, Translation
from casus.checking import CheckResult
from casus.game import Game
from casus.packs.sources import read_packs
from casus.terms import hyphenated
from casus.text import listed

_PATIENT_SECONDS, _FAIR_SECONDS = 60.0, 15.0
_TEXTS = {
    "no-contradiction": "No move is ever a conflict, and no key outside the calculations ever has two values.",
    "no-deadlock": "From every position the game can go on to its last turn.",
    "no-contradiction-in-calculations": "No key that calculates ever has two values.",
    "no-mismatch": "The figures that the packs say must agree always do.",
    "no-gap": "Every duty can be met, and every key that the packs say must be ruled always is.",
}


def proofs(game: Game, budget: Budget) -> CheckResult:
    """Contradictions, deadlocks, mismatches, gaps and figures out of order."""
    position = game._record.position
    rulebook = position.rulebook
    tallies = {name: Tally(name, text) for name, text in _TEXTS.items()}
    doubtful = doubtful_names(rulebook, budget)
    compared = [name for name in calculating_names(rulebook) if name in declared_names(rulebook.vocabulary)]
    circuits = ground_calculations(rulebook, dict.fromkeys([*doubtful, *compared]), budget)
    system = System(position, list(circuits.values()))
    inquiry = Inquiry(system, game.dumps(), budget)
    calculations = {name: Translation(system, circuit) for name, circuit in circuits.items()}
    figures = Figures(inquiry, calculations)

    moves, keys = contradictions.on_moves(inquiry), contradictions.on_derived_keys(inquiry, system.step)
    inquiry.pursue(
        tallies["no-contradiction"], chain(moves, keys, contradictions.on_effects(inquiry)), _PATIENT_SECONDS
    )
    Deadlocks(inquiry, tallies["no-deadlock"], _PATIENT_SECONDS).run()
    tally = tallies["no-contradiction-in-calculations"]
    tally.open = {hyphenated(name): 0 for name in doubtful if name not in circuits}
    if doubtful:
        tally.text += f" For {listed(map(hyphenated, doubtful), 'and')} this covers only a sample of the numbers."
    sampled = (
        contradictions.on_derived_keys(inquiry, calculations[name], name) for name in doubtful if name in circuits
    )
    inquiry.pursue(tally, chain.from_iterable(sampled), _FAIR_SECONDS)
    inquiry.pursue(tallies["no-mismatch"], figures.mismatches(tallies["no-mismatch"]), _FAIR_SECONDS)
    tally = tallies["no-gap"]
    inquiry.pursue(tally, chain(gaps.on_duties(inquiry), gaps.on_silences(inquiry, figures, tally)), _FAIR_SECONDS)
    inquiry.advise(figures.disorders)

    for name in ("no-contradiction", "no-deadlock", "no-gap"):
        tallies[name].text += _limits(system)
    claims = [inquiry.claim(tally) for tally in tallies.values()]
    return CheckResult(inquiry.findings, claims, inquiry.undecided)


def _limits(system: System) -> str:
    """The step is ground for a window of each wide number that it calculates with, and a proof covers no more."""
    circuit, limits = system.circuit, []
    for name, window in circuit.windows.items():
        numbers = [number for number in window if isinstance(number, int)]
        domains = [shape.values for shape in system.vocabulary.keys[name] if shape.values.numeric]
        partial = any(each.sort == "fraction" or each.low < numbers[0] or each.high > numbers[-1] for each in domains)
        if partial and name not in circuit.classes:
            limits.append(f"{hyphenated(name)} from {numbers[0]} to {numbers[-1]}")
    return f" Rules that calculate with a count are covered for {', '.join(limits)}." if limits else ""


def advice(game: Game, budget: Budget) -> CheckResult:
    """Suspicious changes, and the dead clauses of the packs that were named, though not of those that they extend."""
    record = game._record
    inquiry = Inquiry(System(record.position), game.dumps(), budget)
    inquiry.advise(lambda _: gains.against_the_pattern(inquiry))
    gains.find_farms(inquiry)
    unruled = Inquiry(System(record.position, any_rulings=True), game.dumps(), budget)
    dead_clauses.find(unruled, {read_packs([pack], record.base)[-1].name for pack in record.header.packs})
    return CheckResult([*inquiry.findings, *unruled.findings], [], [*inquiry.undecided, *unruled.undecided])
