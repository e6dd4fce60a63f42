"""Every game of a random pack, by plain clingo on its rules as written. Nothing of casus is used."""

from collections import Counter
from fractions import Fraction
from functools import cache, cached_property

import clingo

_AT_ONCE = 6
_MEANING = """
1 {{ is(alarm,(yes;no)) }} 1. 1 {{ is(turn,1..2) }} 1.
amount(0..150) :- {has_amounts}. asked(tariff(0..150)) :- {has_tariffs}.
is(worth,W) :- value(worth,W,_). is(worth,none) :- not value(worth,_,_).
is(tariff(N),R) :- value(tariff(N),R,_). is(tariff(N),0) :- asked(tariff(N)), not value(tariff(N),_,_).
exact(share,N,D) :- value(share,frac(N,D),_).
fits(tax(red); raid(red); spend(red,0..{largest})).
open(M,C) :- permit(M,C), fits(M), not unmet(M,_,C).
legal(M) :- open(M,_), not forbid(M,_).
conflict(M) :- open(M,_), forbid(M,_).
torn :- value(rank,A,_), value(rank,B,_), A < B.
applies(C) :- open(_,C). applies(C) :- forbid(M,C), fits(M). applies(C) :- value(_,_,C).
#show legal/1. #show conflict/1. #show torn/0. #show applies/1. #show property_fails/2. #show trigger/2.
#show world(A,Turn,T) : is(alarm,A), is(turn,Turn), is(troops,T). #show worth(W) : is(worth,W).
"""
_EVENTS = """
is(gold,{gold}). 1 {{ does({events}) }} 1.
1 {{ rolled(first,1..2) }} 1 :- does(raid(red)). 1 {{ rolled(second,1..3) }} 1 :- does(raid(red)).
#show does/1. #show effect/3. #show change/3.
"""


def _models(program):
    control = clingo.Control(["0", "--warn=none"])
    control.add("base", [], program)
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        return [set(str(model).split()) for model in models]


def argument(atoms, name):
    return [atom[len(name) + 1 : -1] for atom in atoms if atom.startswith(f"{name}(")]


class BruteForce:
    """A state is the gold, whether the alarm has gone, and the turn."""

    def __init__(self, pack):
        self._pack = pack
        # A condition matters only for the few amounts that are permitted.
        lines = pack.rules.replace('"No.","a.2") :- amount(N)', '"No.","a.2") :- permit(spend(red,N),_)').split("\n")
        self._effects = "\n".join(line for line in lines if "does(" in line)
        needs = {f"has_{word}s": f"#{str(word in pack.rules).lower()}" for word in ("amount", "tariff")}
        meaning = _MEANING.format(largest=pack.amounts[-1], **needs)
        self._timeless = "\n".join(line for line in lines if "does(" not in line) + meaning
        self._with_gold, self._gold_after = cache(self._with_gold), cache(self._gold_after)

    def _with_gold(self, gold):
        """What holds, by the rest of the state and then by the number of troops."""
        found = {}
        # A few at a time, since clingo grounds a rule that reads the troops three times for every three numbers.
        for run in (self._pack.troops[at : at + _AT_ONCE] for at in range(0, len(self._pack.troops), _AT_ONCE)):
            for atoms in _models(f"{self._timeless} is(gold,{gold}). 1 {{ is(troops,{run[0]}..{run[-1]}) }} 1."):
                alarm, turn, troops = argument(atoms, "world")[0].split(",")
                found.setdefault((alarm == "yes", int(turn)), {})[int(troops)] = atoms
        return found

    def worlds(self, state):
        return self._with_gold(state[0])[state[1:]]

    def settled(self, state):
        is_due = bool(argument(self.worlds(state)[self._pack.troops[0]], "trigger"))
        return (state[0], True, state[2]) if is_due else state

    def _gold_after(self, start):
        """By event: the gold after each roll."""
        events, found = f"tax(red); raid(red); spend(red,10*(0..{self._pack.amounts[-1] // 10}))", {}
        for atoms in _models(self._effects + _EVENTS.format(gold=start, events=events)):
            given, added = (
                [int(each.split(",")[1]) for each in argument(atoms, name)] for name in ("effect", "change")
            )
            gold = start
            for amount in (given[0] - start if given else 0, sum(added)):
                gold = min(max(gold + amount, self._pack.gold[0]), self._pack.gold[-1])
            found.setdefault(argument(atoms, "does")[0], []).append(gold)
        return found

    def after(self, state, event):
        """The odds of each state."""
        golds = self._gold_after(state[0])[event]
        ends = Counter(self.settled((gold, *state[1:])) for gold in golds)
        return {end: Fraction(times, len(golds)) for end, times in ends.items()}

    @cached_property
    def states(self):
        found = [self.settled((self._pack.start, False, 1))]
        for state in found:
            atoms = set().union(*self.worlds(state).values())
            moves = sorted([*argument(atoms, "legal"), *argument(atoms, "conflict")])
            later = [(*state[:2], 2), *(end for move in moves for end in self.after(state, move))]
            found += [each for each in dict.fromkeys(later) if each not in found]
        return found

    @cached_property
    def ever(self):
        """All that holds in some world of some game."""
        return set().union(*(atoms for state in self.states for atoms in self.worlds(state).values()))
