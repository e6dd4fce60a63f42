"""What a check remembers of the last one saves work, and never changes an answer."""

import random

import pytest
from test_check_exhaustive import random_rules

from casus.analysis.checks import disputes
from casus.analysis.checks.parts import proofs
from casus.analysis.control.budget import Budget
from casus.analysis.ic3.frames import IC3
from casus.base import cache
from casus.packs.circuit import Grounding
from casus.packs.rulebook import Rulebook
from casus.table.live_game import LiveGame

RULES = """
sort(side). side(red). move(arm(side)). move(fire(side)).
sort(mood). mood(calm; cross; wild).
stored(armed, flag, no). stored(fired, flag, no). stored(temper, mood, calm).
board(gold, number(0,500)). derived(toll, number(0,2000), 0).
%! a.1  Red may arm, and then fire, which makes it cross.
permit(arm(red), "a.1") :- is(fired, no).
permit(fire(red), "a.1") :- is(armed, yes).
effect(armed, yes, "a.1") :- does(arm(red)). effect(fired, yes, "a.1") :- does(fire(red)).
effect(temper, cross, "a.1") :- does(fire(red)).
%! a.2  The toll is twice the gold.
value(toll, 2*Gold, "a.2") :- is(gold, Gold).
%! a.3  It is 1 for a wild red, which no rule makes it.
value(toll, 1, "a.3") :- is(temper, wild).
%! a.4  It is 3 once red is armed, as an exception.
value(toll, 3, "a.4") :- is(armed, yes).
overrides("a.4", "a.2").
%! a.5  Red must arm if it has fired unarmed, which it cannot have.
oblige(arm(red), "a.5") :- is(fired, yes), is(armed, no).
%! a.6  It may not arm once it has fired.
forbid(arm(red), "a.6") :- is(fired, yes).
"""


@pytest.fixture
def answers(make_pack, monkeypatch, tmp_path):
    """Checks some rules, with the cache of that name."""

    def check(rules, cache="kept"):
        monkeypatch.setenv("CASUS_CACHE", str(tmp_path / cache))
        result = proofs(LiveGame.new(make_pack(rules, extends=())), Budget())
        return result.findings, [claim.status for claim in result.properties], result.undecided

    return check


CLEAN = [], ["proved"] * 4, []


@pytest.mark.parametrize(
    ("old", "new", "subject"),
    [
        ("is(temper, wild)", "is(temper, cross)", "toll"),
        ("effect(temper, cross", "effect(temper, wild", "toll"),
        ('overrides("a.4", "a.2").', "", "toll"),
        ('permit(fire(red), "a.1") :- is(armed, yes).', 'permit(fire(red), "a.1").', "red arm"),
    ],
    ids=["a value", "an effect that a value reads", "an exception", "the reason for a lemma"],
)
def test_an_edit_that_brings_a_clash_is_seen(answers, old, new, subject):
    assert answers(RULES) == CLEAN
    edited = answers(RULES.replace(old, new))
    assert ("contradiction", subject) in [finding[:2] for finding in edited[0]]
    assert edited == answers(RULES.replace(old, new), cache="fresh")
    assert answers(RULES) == CLEAN


def test_a_new_rule_that_touches_nothing_needs_no_new_lemma_and_no_sifting_of_calculations(answers, monkeypatch):
    assert answers(RULES) == CLEAN
    monkeypatch.delattr(IC3, "_exclude")
    monkeypatch.delattr(disputes, "disputable")
    monkeypatch.setattr(Rulebook, "_ground_safely", lambda *_: pytest.fail("It was ground again."))
    added = '%! a.7  Again in turn 3.\npermit(fire(red), "a.7") :- is(fired, yes), is(turn, 3).\n'
    assert answers(RULES + added) == CLEAN


def test_what_was_proved_of_a_calculation_is_kept_for_that_circuit_alone(answers, make_pack, monkeypatch):
    """The rules' text is the same both times, so no digest of it could tell."""
    assert answers(RULES) == CLEAN
    clashing = LiveGame.new(make_pack(RULES.replace('overrides("a.4", "a.2").', ""), extends=())).rulebook
    circuit = clashing.circuit_for(Grounding(["toll"]))
    monkeypatch.setattr(Rulebook, "circuit_for", lambda *_: circuit)
    assert [finding[:2] for finding in answers(RULES)[0]] == [("contradiction", "toll")]


def test_a_damaged_entry_is_made_again(answers):
    answers(RULES)
    [entry] = cache.folder().glob("check-*")
    for each in (entry, *cache.folder().glob("disputes-*")):
        each.write_bytes(each.read_bytes()[:-5])
    assert answers(RULES) == CLEAN
    assert cache.fetch(entry.name)["lemmas"]


@pytest.mark.parametrize("seed", [1, 7])
def test_after_random_edits_it_answers_as_a_fresh_check_does(answers, seed):
    chance, clauses = random.Random(seed), random_rules(seed).split("%!")
    answers("%!".join(clauses))
    for edit in range(4):
        others = random_rules(chance.randrange(1000)).split("%!")
        for at in chance.sample(range(1, len(clauses)), 3):
            clauses[at] = others[at]
        assert answers("%!".join(clauses)) == answers("%!".join(clauses), cache=f"fresh{edit}")
