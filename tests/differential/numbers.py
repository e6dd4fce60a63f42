"""Puts `can`, `options`, `get`, `odds`, `plan`, `check` and `prove` beside brute force, on one random pack."""

import random
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import casus
from casus.analysis.checks.parts import dead_letters, proofs
from casus.analysis.control.budget import Budget
from casus.analysis.proofs.prover import Prover
from casus.base.cache import Sections
from casus.packs import worker
from casus.packs.compiler import Compiler
from casus.packs.rulebook import Rulebook
from casus.table.live_game import LiveGame
from differential.brute_force import BruteForce, argument
from differential.random_packs import random_pack

SECONDS = 30


def _spelt(move):
    verb, _, rest = move.rstrip(")").partition("(")
    actor, *objects = rest.split(",")
    return " ".join([actor, verb, *objects])


def _compile_here(packs, without, _earlier):
    return Sections.of(Compiler(packs, without).compile())


def _verdict(worlds, move):
    kinds = {next((k for k in ("legal", "conflict") if f"{k}({move})" in atoms), "illegal") for atoms in worlds}
    return kinds.pop() if len(kinds) == 1 else "depends"


class Trial:
    def __init__(self, seed, folder):
        self.counts, self.faults = Counter(), []
        self._pack, self._chance = random_pack(seed), random.Random(seed)
        self._folder = Path(folder) / f"pack{seed}"
        self._folder.mkdir()
        (self._folder / "pack.toml").write_text('name = "trial"\n')
        (self._folder / "rules.lp").write_text(f"{self._pack.declarations}\n{self._pack.rules}\n")
        self._truth = BruteForce(self._pack)

    def run(self):
        # These packs are sure to end, and a process for each grounding would take half of the time.
        with patch.object(worker, "compile_apart", _compile_here), patch.object(Rulebook, "grounds_apart", new=False):
            return self._run()

    def _run(self):
        states = self._truth.states
        for state in self._chance.sample(states, min(2, len(states))):
            self._referee(state, None)
            self._referee(state, self._chance.choice(self._pack.troops))
        self._plans()
        self._check()
        self._prove()
        return self

    def _compare(self, question, answer, truth):
        self.counts["unknown" if answer == "unknown" else "answers"] += 1
        if answer not in (truth, "unknown"):
            self.faults.append(f"{self._folder}: {question} is {answer}, and should be {truth}")

    def _referee(self, state, troops):
        game, (gold, alarm, turn) = casus.Game.new(self._folder), state
        lines = [f"turn {turn}", f"set gold = {gold}", f"set alarm = {'yes' if alarm else 'no'}"]
        for line in lines + ([] if troops is None else [f"set troops = {troops}"]):
            game.do(line)
        worlds = [atoms for number, atoms in self._truth.worlds(state).items() if troops in (None, number)]
        where = f"at {state} with {troops} troops"
        moves = ["tax(red)", "raid(red)", *(f"spend(red,{number})" for number in self._pack.amounts)]
        verdicts = {_spelt(move): _verdict(worlds, move) for move in moves}
        options = {answer.move: answer.verdict for answer in game.options()}
        self._compare(f"options {where}", options, {move: v for move, v in verdicts.items() if v != "illegal"})
        for move in [*list(verdicts)[:2], *self._chance.sample(sorted(verdicts), 3), *list(options)[-1:]]:
            self._compare(f"can {move} {where}", game.can(move).verdict, verdicts[move])
        worths = {argument(atoms, "worth")[0] for atoms in worlds}
        self._compare(f"worth {where}", str(game.get("worth")), worths.pop() if len(worths) == 1 else "None")
        event = "raid(red)" if "raid" in self._pack.rules else "tax(red)"
        for key, place in (("gold", 0), ("alarm", 1)):
            odds = Counter()
            for end, chance in self._truth.after(state, event).items():
                odds[end[place]] += chance
            self._compare(f"odds {key} {where}", game.odds(key, f"force {_spelt(event)}"), dict(odds))

    def _plans(self):
        reached = {gold for gold, alarm, _ in self._truth.states if alarm}
        for gold in (self._chance.choice(sorted(reached) or [0]), self._chance.choice(self._pack.gold)):
            plan = casus.Game.new(self._folder).plan(f"gold = {gold}", "alarm = yes", timeout=SECONDS)
            self._compare(f"plan for {gold}", plan.status, "found" if gold in reached else "impossible")

    def _check(self):
        game, ever = LiveGame.portable(self._folder), self._truth.ever
        is_torn = "torn" in ever or argument(ever, "conflict")
        self._compare("check", proofs(game, Budget(SECONDS)).properties[0].status, "refuted" if is_torn else "proved")
        result = dead_letters(game, Budget(SECONDS))
        dead = {finding.subject for finding in result.findings}
        for clause in (clause for clause in ("a.4", "a.5", "a.8", "a.9") if clause in self._pack.rules):
            answer = "unknown" if any(clause in question for question in result.undecided) else clause in dead
            self._compare(f"the death of {clause}", answer, f'applies("{clause}")' not in ever)

    def _prove(self):
        game, golds = LiveGame.portable(self._folder), [state[0] for state in self._truth.states]
        law, purse = (Prover(game, name, Budget(SECONDS)).answer() for name in ("law", "purse"))
        self._compare("the law", law.status, "refuted" if argument(self._truth.ever, "property_fails") else "proved")
        self._compare("the purse", purse.answer if purse.status == "proved" else "unknown", [min(golds), max(golds)])
