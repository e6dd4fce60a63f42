"""After an edit only part of the step is ground, and the whole means what it would if ground afresh."""

import random
from pathlib import Path

import pytest

from casus import Game, PackError
from casus.base.cache import Sections
from casus.packs.compiler import Compiler
from casus.packs.ground import assembly
from casus.packs.sources import read_packs
from packs.circuit_meaning import meaning
from small_game import write_small_game

OPENING = """move(pay(country, number)). move(rest(country)). die(d6, 6).
stored(gold(country), number, 5). derived(tax(number), number). derived(rich(country), flag, no). timer(truce, 2).
permit(pay(C, N), "club.1") :- country(C), amount(N). permit(rest(C), "club.1") :- country(C).
change(gold(C), -N, "club.1") :- does(pay(C, N)).
value(tax(N), N/2, "club.2") :- asked(tax(N)).
accepts(weak(country)). weak(sweden).
""" + "".join(f"%! club.{n}  Rule {n}.\n" for n in range(1, 7))
RULES = [
    'forbid(declare_war(germany, C), "club.2") :- weak(C).',
    'forbid(rest(C), "club.3") :- is(rich(C), yes).',
    'forbid(declare_war(italy, sweden), "club.4") :- is(gold(italy), G), G < 4.',
    'blocked(rest(germany), "No war to rest from.", "club.4") :- not move(declare_war(germany, germany)).',
    'forbid(impulse, "club.3") :- is(truce, 1).',
    'blocked(Move, "Too weak.", "club.4") :- actor(Move, C), weak(C).',
    'unmet(pay(C, N), "Too dear.", "club.1") :- move(pay(C, N)), is(gold(C), G), is(tax(N), T), N + T > G.',
    "weak(C) :- is(corps(C), N), N < 3.",
    'value(rich(C), yes, "club.5") :- is(gold(C), G), G > 7.',
    'add(trade(italy, germany), G, "club.5") :- is(gold(italy), G).',
    'value(trade(italy, germany), 4, "club.6") :- is(war(italy, sweden), yes).',
    'overrides("club.6", "small.trade").',
    'overrides("club.1", "club.2") :- is(year, 1938).',
    'overrides("club.2", "club.3").',
    'oblige_one(act, (rest(italy); declare_war(italy, sweden)), "club.6") :- is(year, 1937).',
    'oblige(rest(sweden), "club.6") :- is(trade(italy, germany), T), T > 3.',
    'effect(truce, 2, "club.4") :- does(rest(_)).',
    'effect(war(italy, C), no, "club.4") :- does(rest(C)), C != italy.',
    'rolls(d6, "club.5") :- does(rest(C)), weak(C).',
    'change(gold(C), F, "club.5") :- does(rest(C)), rolled(d6, F).',
    'trigger(ruin(C), "club.6") :- is(gold(C), 0). change(gold(C), 1, "club.6") :- does(ruin(C)).',
    'initial(gold(italy), 9, "club.1").',
    "lasts(war, turn).",
    'stored(rested(country), flag, no). effect(rested(C), yes, "club.3") :- does(rest(C)).',
    'repeals("club.6", "club.2").',
    'game_ends(italy, "club.6") :- is(rich(italy), yes).',
]


@pytest.fixture
def grafts(monkeypatch):
    made, grafted = [], assembly.regrafted
    monkeypatch.setattr(assembly, "regrafted", lambda *given: made.append(grafted(*given)) or made[-1])
    return made


@pytest.fixture
def club(make_pack, tmp_path):
    return lambda rules: make_pack(OPENING + "\n".join(rules), extends=[write_small_game(tmp_path)])


def compiled(folder, earlier=None):
    return Sections.of(Compiler(read_packs([folder], Path())).compile(earlier=earlier))


def test_a_graft_means_the_same_as_a_fresh_grounding_over_random_edits(club, grafts):
    chance = random.Random(0)
    present = {rule for rule in RULES[:-2] if chance.random() < 0.6}
    earlier = compiled(club([rule for rule in RULES if rule in present]))
    for edited in chance.sample(RULES, len(RULES)):
        present ^= {edited}
        folder = club([rule for rule in RULES if rule in present])
        earlier = compiled(folder, earlier)
        assert meaning(earlier) == meaning(compiled(folder)), edited
    assert len([graft for graft in grafts if graft]) >= len(RULES) / 3


def test_parts_that_are_ground_apart_mean_the_same_as_the_whole(club, monkeypatch):
    folder = club([*RULES, 'trigger(levy(G), "club.5") :- is(gold(italy), G), G > 90.'])
    whole = meaning(compiled(folder))
    monkeypatch.setattr(assembly.Assembly, "_is_worth_sharing_out", lambda _: True)
    assert meaning(compiled(folder)) == whole


def test_a_game_follows_each_edit_and_an_error_its_line(club):
    rule = 'forbid(rest(italy), "club.3") :- is(gold(italy), G), 12 / (G - {}) > 3.'
    assert [Game.new(club([rule.format(less)])).can("italy rest").verdict for less in (3, 1)] == ["conflict", "legal"]
    with pytest.raises(PackError, match=r"rules\.lp:15: "):
        Game.new(club(["", "", rule.format(5)])).can("italy rest")


def test_a_fault_in_the_half_that_another_process_grounds_names_its_line(make_pack):
    rules = """%! club.1  A loop.
stored(tired, flag, no). effect(tired, yes, "club.1") :- odd.
odd :- turn_ends, not even.
even :- turn_ends, not odd."""
    with pytest.raises(PackError, match=r"rules\.lp:[34]: The rules go in a cycle"):
        Game.new(make_pack(rules, extends=["aa1914"]))
