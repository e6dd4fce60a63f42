"""The two halves of a check, which share nothing and so can run side by side."""

from __future__ import annotations

from itertools import chain

from casus.analysis.budget import Budget
from casus.analysis.checks import calculations, contradictions, dead_clauses, gains, gaps, lone_rulings
from casus.analysis.checks.deadlocks import Deadlocks
from casus.analysis.checks.figures import Figures, declared_arguments
from casus.analysis.checks.inquiry import Inquiry, Tally
from casus.analysis.system import System, Translation
from casus.checking import CheckResult
from casus.game import Game
from casus.packs.circuit import Circuit
from casus.packs.rulebook import Rulebook
from casus.packs.sources import read_packs
from casus.terms import hyphenated
from casus.text import listed

_PATIENT_SECONDS, _FAIR_SECONDS = 60.0, 15.0


def proofs(game: Game, budget: Budget) -> CheckResult:
    """Contradictions, deadlocks, mismatches, gaps and figures out of order."""
    position = game._record.position
    rulebook = position.rulebook
    doubtful = calculations.doubtful_names(position, budget)
    compared = declared_arguments(rulebook.vocabulary)
    names = [name for name in calculations.calculating_names(rulebook) if name in doubtful or name in compared]
    wanted = {name: {*doubtful.get(name, ()), *compared.get(name, ())} for name in names}
    circuits = calculations.ground_calculations(rulebook, wanted, budget)
    system = System(position, list(circuits.values()))
    inquiry = Inquiry(system, game.dumps(), budget)
    translations = {name: Translation(system, circuit) for name, circuit in circuits.items()}
    figures = Figures(inquiry, translations)

    limits = _limits(rulebook, system.circuit)
    clashes = Tally(
        "no-contradiction", f"No move is ever a conflict, and no key ever has two values, calculations apart.{limits}"
    )
    moves, keys = contradictions.on_moves(inquiry), contradictions.on_derived_keys(inquiry, system.step)
    inquiry.pursue(clashes, chain(moves, keys, contradictions.on_effects(inquiry)), _PATIENT_SECONDS)
    inquiry.findings += list(lone_rulings.find(game, inquiry))

    sums = Tally("no-contradiction-in-calculations", "No key that calculates with numbers ever has two values.")
    for name in doubtful:
        if name in circuits:
            inquiry.pursue(sums, contradictions.on_derived_keys(inquiry, translations[name], name), _FAIR_SECONDS)
        if name not in circuits or not calculations.is_exhaustive(rulebook, name, circuits[name]):
            sums.open[f"{hyphenated(name)}, beyond the numbers tried"] = 0

    deadlocks = Tally("no-deadlock", f"From every position the game can go on to its end.{limits}")
    Deadlocks(inquiry, deadlocks, _PATIENT_SECONDS).run()

    mismatches = Tally("no-mismatch", "The figures that the packs say must agree always do.")
    inquiry.pursue(mismatches, figures.mismatches(mismatches), _FAIR_SECONDS)

    holes = Tally("no-gap", f"Every duty can be met, and each key that must be ruled always is.{limits}")
    inquiry.pursue(holes, chain(gaps.on_duties(inquiry), gaps.on_silences(inquiry, figures, holes)), _FAIR_SECONDS)

    inquiry.advise(figures.disorders)
    claims = [inquiry.claim(tally) for tally in (clashes, sums, deadlocks, mismatches, holes)]
    return CheckResult(inquiry.findings, claims, inquiry.undecided)


def _limits(rulebook: Rulebook, step: Circuit) -> str:
    """The step is ground for a window of each wide number that it calculates with, and a proof covers no more."""
    short = calculations.short_windows(rulebook, step)
    limits = [f"{hyphenated(name)} from {numbers[0]} to {numbers[-1]}" for name, numbers in short.items()]
    return f" Arithmetic is covered for {listed(limits, 'and')}." if limits else ""


def advice(game: Game, budget: Budget) -> CheckResult:
    """Repeatable gains; and wrong signs and dead clauses in the packs named, though not in those that they extend."""
    record = game._record
    named = {read_packs([pack], record.base)[-1].name for pack in record.header.packs}
    clauses = {clause.id for clause in record.rulebook.clauses.values() if clause.pack in named}
    inquiry = Inquiry(System(record.position), game.dumps(), budget)
    inquiry.advise(lambda _: gains.against_the_pattern(inquiry, clauses))
    gains.find_farms(inquiry)
    unruled = Inquiry(System(record.position, any_rulings=True), game.dumps(), budget)
    dead_clauses.find(unruled, clauses)
    return CheckResult([*inquiry.findings, *unruled.findings], [], [*inquiry.undecided, *unruled.undecided])
