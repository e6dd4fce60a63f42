"""Writes small packs with large constants, ratios, fractions, dice and triggers, each from a seed."""

import random
import re
from typing import NamedTuple

import clingo

SIGNS = ("<", "<=", ">", ">=", "=", "!=")


class RandomPack(NamedTuple):
    declarations: str
    rules: str
    """What plain clingo can read as it stands."""
    gold: range
    start: int
    troops: range
    amounts: range


class _Writer:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.helpers = {}
        pick = self.chance.choice
        self.gold = range(pick((0, 0, -50)), pick((60, 75, 100, 130)) + 1)
        # Brute force costs the product of the ranges, so the troops mostly have a few numbers, far from 0 or round it.
        fewest = pick((-3, 38, 57, 96, 997, -44))
        self.troops = (
            range(pick((0, -20)), pick((50, 70))) if self.chance.random() < 0.03 else range(fewest, fewest + 6)
        )
        self.amounts = range(self.chance.randint(45, 90))

    def constant(self):
        return self.chance.choice(
            [self.chance.randint(1, 9), self.chance.randint(41, 130), self.chance.randint(-60, 60)]
        )

    def term(self, names, depth=2):
        pick = self.chance.choice
        if not depth or self.chance.random() < 0.25:
            return pick(names)
        a, b, small = self.term(names, depth - 1), self.term(names, depth - 1), self.chance.randint(2, 7)
        return pick(
            [
                f"({a}+{b})",
                f"({a}-{b})",
                f"({a}+{self.constant()})".replace("+-", "-"),
                f"({small}*{a})",
                f"({a}/{small})",
                f"({a}\\{small})",
                f"|{a}-{small}0|",
                f"({a}*{small}5/100)",
                f"({a}/(-{small}))",
                f"({pick(names)}*{pick([name for name in names if name in 'GTN'] or [small])}/50)",
            ]
        )

    def test(self, names):
        term = self.term(names)
        other = self.term(names, 1) if self.chance.random() < 0.3 else self.one_value_of(term)
        return f"{term} {self.chance.choice(SIGNS)} {other}"

    def one_value_of(self, term):
        """So that a comparison with it can go either way."""
        pick = self.chance.choice
        values = {"T": pick(self.troops), "N": pick(self.amounts), "G": pick(self.gold[::5])}
        return clingo.parse_term(re.sub("[A-Z]", lambda name: f"({values.get(name[0], self.constant())})", term))

    def helper(self, arguments, body):
        name = f"helper{len(self.helpers)}"
        self.helpers[name] = f"{name}{arguments} :- {body}."
        return name + arguments

    def condition(self, names=()):
        """Some literals about the position, and about these variables."""
        chance, pick = self.chance, self.chance.choice
        readings = {"G": "is(gold,G)", "T": "is(troops,T)", "W": "is(worth,W), W != none"}
        chosen = chance.sample(sorted(readings), chance.randint(0 if names else 1, 2))
        given, everything = ", ".join(readings[name] for name in chosen) or "side(red)", [*chosen, *names]
        kind = chance.randrange(12)
        if kind == 0:
            return "not " + self.helper("", f"is(gold,G), is(troops,T), {self.test(['G', 'T'])}")
        if kind == 1:
            test = f"{pick(('2*A', '3*A+1', 'A', 'A/4'))} {pick(SIGNS)} G"
            some = self.helper("", f"is(gold,G), amount(A), A <= 150, {test}, A > {chance.randint(0, 60)}")
            return pick([some, f"not {some}"])
        if kind == 2:
            price = self.helper("(P)", f"is(troops,T), P = {self.term(['T'])}")
            return f"{price}, {given}, {pick(everything)} {pick(SIGNS)} P"
        if kind == 3:
            parts = f"G : is(gold,G); T : is(troops,T); {self.constant()} : is(alarm,yes)"
            return f"S = {pick(('#sum', '#min', '#max'))} {{ {parts} }}, {self.test(['S', *names])}"
        if kind == 4:
            return f"exact(share,Top,Bottom), {pick((2, 3, 10))}*Top {pick(SIGNS)} {chance.randint(1, 60)}*Bottom"
        if kind == 5:
            return f"{given}, is(tariff({pick(everything)}),R), R {pick(SIGNS)} {chance.randint(0, 40)}"
        if kind == 6:
            return f"{given}, {pick(everything)} = {chance.randint(30, 50)}..{chance.randint(50, 90)}"
        if kind == 7:
            return f"is(gold,Over), is(troops,Under), Under != 0, Over/Under {pick(SIGNS)} {chance.randint(-2, 5)}"
        return f"{given}, {self.test(everything)}" + pick(["", "", ", is(turn,2)", ", is(alarm,no)"])


def _topics(writer):
    """Groups of rules, of which a pack has a few."""
    chance, pick, condition = writer.chance, writer.chance.choice, writer.condition
    step = pick((10, 20, 30))
    rolled = pick(
        ['change(gold,10*(A+B)-30,"a.3")', 'effect(gold,15*A*B,"a.3")', 'effect(gold,G/20*10+10*A-10*B,"a.3")']
    )
    return [
        lambda: [
            f'permit(spend(red,N),"a.2") :- amount(N), N \\ {step} = 0.',
            f'change(gold,{pick(("-N", "N", "-N/2", "N-40"))},"a.2") :- does(spend(red,N)).',
            pick(
                [
                    f'unmet(spend(red,N),"No.","a.2") :- amount(N), {condition(["N"])}.',
                    f'forbid(spend(red,N),"a.5") :- amount(N), N > {chance.randint(30, 95)}, {condition(["N"])}.',
                ]
            ),
        ],
        lambda: [
            f'permit(raid(red),"a.3") :- {condition()}.',
            'rolls(first,"a.3") :- does(raid(red)).',
            'rolls(second,"a.3") :- does(raid(red)).',
            f"{rolled} :- does(raid(red)), rolled(first,A), rolled(second,B), is(gold,G).",
        ],
        lambda: [f'forbid(tax(red),"a.4") :- {condition()}, {pick(("is(turn,2)", "is(alarm,yes)", "side(red)"))}.'],
        lambda: [
            f'value(rank,{writer.term(["G"], 1)},"a.8") :- is(gold,G), G > {chance.randint(20, 120)}.',
            f'value(rank,{writer.term(["G"], 1)},"a.9") :- is(gold,G), G < {chance.randint(20, 120)}.',
        ],
    ]


def random_pack(seed):
    writer = _Writer(seed)
    chance, pick, gold, troops, amounts = (
        writer.chance,
        writer.chance.choice,
        writer.gold,
        writer.troops,
        writer.amounts,
    )
    start = pick((0, 20, 50))
    rules = [
        f'permit(tax(red),"a.1") :- {pick([writer.condition(), "side(red)"])}.',
        f'change(gold,{pick((20, 15, 25, -20))},"a.1") :- does(tax(red)).',
        f'trigger(ring,"a.6") :- is(alarm,no), is(gold,G), {writer.test(["G"])}.',
        'effect(alarm,yes,"a.6") :- does(ring).',
        f'value(worth,{writer.term(["G", "T"])},"a.7") :- is(gold,G), is(troops,T), {writer.test(["G", "T"])}.',
        f"property_fails(law,gold) :- is(gold,G), {writer.test(['G'])}, {writer.test(['G'])}.",
        *(rule for topic in chance.sample(_topics(writer), pick((1, 2, 2))) for rule in topic()),
    ]
    keys = {
        "share": f'value(share,frac({pick("GT")},{pick((3, 4, 10))}),"a.7") :- is(gold,G), is(troops,T).',
        "tariff": f'value(tariff(N),{writer.term(["N"], 1)},"a.7") :- asked(tariff(N)), N >= {chance.randint(0, 50)}.',
    }
    rules += [rule for key, rule in keys.items() if key in "".join(rules)]
    rules += [rule for name, rule in writer.helpers.items() if name in "".join(rules)]
    declarations = [
        "sort(side). calendar(1,1). calendar(2,2). die(first,2). die(second,3).",
        f"move(tax(side)). move(raid(side)). move(spend(side,number(0,{amounts[-1]}))).",
        f"stored(gold,number({gold[0]},{gold[-1]}),{start}). stored(alarm,flag,no).",
        f"board(troops,number({troops[0]},{troops[-1]})).",
        "derived(worth,number(-99999,99999)). derived(rank,number(-9999,9999)). derived(share,fraction(-400,400)).",
        "derived(tariff(number(0,150)),number(-9999,9999),0).",
        'property(law,"A law."). property(purse,"The purse."). property_range(purse,gold).',
        *(f"%! a.{number}  Clause {number}." for number in range(1, 10)),
    ]
    return RandomPack("\n".join(declarations), "\n".join(["side(red).", *rules]), gold, start, troops, amounts)
