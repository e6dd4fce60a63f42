"""Each kind of finding, on a game small enough to see through."""

import json
import signal
import threading

import pytest
import z3

from casus import Game, InputError, PackError, check
from casus.analysis.control.budget import Budget
from casus.analysis.control.cutoff import within
from casus.cli import main

BASE = """
sort(player). player(red; blue).
move(open(player)). move(close(player)). move(pay(player)). move(dig(player)).
stored(gate, one_of(shut, wide), shut).
stored(paid, flag, no).
stored(gold, number(-999,999), 0).
board(troops, number(0,99)).
derived(toll, number(0,9), 0).
derived(fare, number(0,9), 0).
derived(levy(number), number).

%! toy.1  Red may open the gate from turn 3.
permit(open(red), "toy.1") :- reached(3), is(gate, shut).
effect(gate, wide, "toy.1") :- does(open(red)).
"""
PAYS = "effect(paid, yes, HERE) :- does(pay(_))."


@pytest.fixture
def toy(make_pack):
    def make(*rules):
        clauses = (f"%! toy.{n}  Rule {n}.\n{rule}\n".replace("HERE", f'"toy.{n}"') for n, rule in enumerate(rules, 2))
        return make_pack(BASE + "".join(clauses), extends=(), name="toy")

    return make


def lines(finding):
    return finding.witness.splitlines()[2:]


def statuses(result):
    return {claim.name: claim.status for claim in result.properties}


def only(result, kind):
    [finding] = result.findings
    assert finding.kind == kind
    return finding


def assert_clean(result):
    assert not result.findings
    assert not result.undecided
    assert set(statuses(result).values()) == {"proved"}


def test_a_duty_meets_a_ban_turns_later(toy):
    duty = "oblige(pay(red), HERE) :- is(gate, wide), reached(15), is(paid, no)." + PAYS
    finding = only(check(toy(duty, "forbid(pay(red), HERE) :- is(troops, Troops), Troops > 6.")), "contradiction")
    assert (finding.subject, finding.clauses) == ("red pay", ["toy.2", "toy.3"])
    assert sorted(lines(finding)) in (
        ["red open", "set troops = 7", "turn 15"],
        ["red open", "set troops = 7", "turn 15", "turn 3"],
    )
    assert Game.loads(finding.witness).can("red pay").verdict == "conflict"
    assert_clean(check(toy(duty, "forbid(pay(red), HERE) :- is(gate, shut).")))


def test_the_suggested_exception_settles_two_values(toy):
    rules = ["value(toll, 1, HERE).", "value(toll, 2, HERE) :- is(gate, wide)."]
    finding = only(check(toy(*rules)), "contradiction")
    assert lines(finding) == ["turn 3", "red open"]
    assert_clean(check(toy(rules[0], rules[1] + finding.cure)))


def test_a_clash_behind_a_wide_count(toy):
    dig = "permit(dig(red), HERE). change(gold, 14, HERE) :- does(dig(red)). value(toll, 1, HERE)."
    found = check(toy(dig, "value(toll, 2, HERE) :- is(gold, Gold), Gold > 60.")).findings[0]
    assert (found.kind, lines(found)) == ("contradiction", ["red dig"] * 5)
    assert statuses(check(toy(dig, "value(toll, 2, HERE) :- is(gold, 15).")))["no-contradiction"] == "proved"


def test_one_event_sets_a_key_twice(toy):
    finding = only(check(toy("effect(gate, shut, HERE) :- does(open(red)), reached(5).")), "contradiction")
    assert (finding.subject, lines(finding)) == ("gate", ["turn 5", "red open"])


def test_a_calculation_with_two_values(toy):
    low = "value(levy(N), N, HERE) :- asked(levy(N)), N <= 10."
    result = check(toy(low, "value(levy(N), 2*N, HERE) :- asked(levy(N)), N >= 10."))
    assert only(result, "contradiction").subject == "levy 10"
    result = check(toy(low, "value(levy(N), 2*N, HERE) :- asked(levy(N)), N > 10."))
    assert_clean(result)


def test_a_clash_beyond_the_numbers_tried_is_not_proved_away(toy):
    result = check(
        toy(
            "value(levy(N), 1, HERE) :- asked(levy(N)), N <= 500.",
            "value(levy(N), 2, HERE) :- asked(levy(N)), N >= 500.",
        )
    )
    assert only(result, "contradiction").subject == "levy 500"


def test_a_calculation_is_proved_where_no_game_meets_both_rules(toy):
    usual = "value(levy(N), N, HERE) :- asked(levy(N))."
    early = "value(levy(N), 1, HERE) :- asked(levy(N)), is(gate, wide), is(turn, Turn), Turn < {}."
    result = check(toy(usual, early.format(3)))
    assert (only(result, "dead").subject, statuses(result)["no-contradiction"]) == ("toy.3", "proved")
    assert statuses(check(toy(usual, early.format(4))))["no-contradiction"] == "refuted"


def test_a_symmetric_calculation_clashes_with_its_mirror(toy):
    declared = "derived(debt(player, player), number). symmetric(debt)."
    rules = [f"value(debt(red, blue), N+1, HERE) :- is(troops, N). {declared}", "value(debt(blue, red), 0, HERE)."]
    assert only(check(toy(*rules)), "contradiction").subject == "debt blue red"


def test_a_number_past_the_usual_window_is_tried_where_a_rule_names_it(toy):
    half = "permit(dig(red), HERE) :- is(troops, Troops), Troops / 2 > 1."
    finding = only(check(toy(half, "forbid(dig(red), HERE) :- is(troops, Troops), Troops > 70.")), "contradiction")
    assert lines(finding) == ["set troops = 71"]


def test_a_key_that_only_compares_a_number_is_proved_for_all_its_values(toy):
    rules = [
        "value(levy(N), N*Troops, HERE) :- asked(levy(N)), is(troops, Troops).",
        "value(toll, 1, HERE) :- is(troops, Troops), Troops > 50.",
        'value(toll, 2, HERE) :- is(troops, Troops), Troops > 60. overrides(HERE, "toy.3") :- is(troops, T), T > {}.',
    ]
    assert_clean(check(toy(*rules[:2], rules[2].format(55))))
    assert lines(only(check(toy(*rules[:2], rules[2].format(61))), "contradiction")) == ["set troops = 61"]


def test_a_clash_that_hangs_on_an_earlier_dispute(toy):
    tolls = ["value(toll, 1, HERE).", "value(toll, 2, HERE) :- is(gate, wide)."]
    result = check(toy(*tolls, "value(fare, 1, HERE) :- is(toll, 2).", "value(fare, 2, HERE) :- reached(5)."))
    assert {finding.subject: finding.clauses for finding in result.findings} == {
        "toll": ["toy.2", "toy.3"],
        "fare": ["toy.4", "toy.5"],
    }
    assert not result.undecided


def test_a_duty_that_only_a_report_lifts_is_suspicious(toy):
    result = check(toy("oblige(pay(red), HERE) :- is(troops, Troops), Troops > 6."))
    assert lines(only(result, "suspicious")) == ["set troops = 7"]
    assert statuses(result)["no-deadlock"] == "proved"


def test_a_clause_on_amounts_that_were_not_tried_is_not_called_dead(toy):
    assert_clean(check(toy("move(hire(player, number)). permit(hire(red, N), HERE) :- amount(N), N > 50.")))


def test_a_duty_that_meeting_does_not_end_is_a_deadlock(toy):
    duty = "oblige(pay(red), HERE) :- is(gate, wide), is(paid, no)."
    result = check(toy(duty))
    finding = only(result, "deadlock")
    assert (finding.clauses, lines(finding)) == (["toy.2"], ["turn 3", "red open"])
    assert statuses(result)["no-deadlock"] == "refuted"
    assert_clean(check(toy(duty + PAYS)))


def test_two_duties_that_raise_each_other_are_a_deadlock(toy):
    shut = "oblige(close(blue), HERE) :- is(gate, wide). effect(gate, shut, HERE) :- does(close(blue))."
    reopen = "oblige(open(red), HERE) :- is(gate, shut), reached(4)."
    assert {finding.kind for finding in check(toy(shut, reopen)).findings} == {"deadlock"}
    assert_clean(check(toy(shut)))


def test_a_stopped_clock_is_a_deadlock_unless_a_move_or_report_frees_it(toy):
    ban = "forbid(end_of_turn, HERE) :- is(gate, wide)"
    assert only(check(toy(f"{ban}.")), "deadlock").clauses == ["toy.2"]
    assert_clean(check(toy(f"{ban}.", "permit(close(blue), HERE). effect(gate, shut, HERE) :- does(close(blue)).")))
    assert_clean(check(toy(f"{ban}, is(troops, 0).")))


def test_a_trigger_that_never_stops_is_a_deadlock(toy):
    flip = "trigger(flip, HERE) :- is(gate, wide), is(paid, no). effect(paid, yes, HERE) :- does(flip)."
    flop = "trigger(flop, HERE) :- is(paid, yes). effect(paid, no, HERE) :- does(flop)."
    result = check(toy(flip, flop))
    assert statuses(result)["no-deadlock"] == "refuted"
    assert {finding.kind for finding in result.findings} == {"deadlock"}
    assert_clean(check(toy(flip)))


def test_a_duty_with_every_way_barred_is_a_gap(toy):
    duty = "oblige_one(toll, (pay(red); pay(blue)), HERE) :- is(gate, wide), is(paid, no)." + PAYS
    finding = only(check(toy(duty, "forbid(pay(red), HERE). forbid(pay(blue), HERE) :- reached(6).")), "gap")
    assert (finding.clauses, lines(finding)) == (["toy.2", "toy.3"], ["turn 6", "red open"])
    assert_clean(check(toy(duty, "forbid(pay(red), HERE).")))


def test_a_key_that_must_be_ruled(toy):
    shut = "must_be_ruled(toll). value(toll, 1, HERE) :- is(gate, shut)."
    assert only(check(toy(shut)), "gap").subject == "toll"
    assert_clean(check(toy(shut, "value(toll, 2, HERE) :- is(gate, wide).")))


def test_figures_that_drift_apart(toy):
    rules = ["value(toll, 2, HERE).", "value(fare, 2, HERE). add(fare, 1, HERE) :- is(gate, wide)."]
    finding = only(check(toy(rules[0], rules[1] + "must_equal(toll, fare).")), "mismatch")
    assert (finding.clauses[:2], lines(finding)) == (["toy.2", "toy.3"], ["turn 3", "red open"])
    assert only(check(toy(rules[0], rules[1] + "should_not_exceed(fare, 2).")), "suspicious").subject == "fare"
    assert_clean(check(toy(rules[0], rules[1] + "should_not_exceed(toll, fare). must_equal(toll, 2).")))


TWO_RULINGS = """
%? series (contradiction): troops-only, always
%?    The rule holds only where troops stand.
%? repeal (contradiction): whole, none
%?    The rule goes.
faulty :- not ruling(series, troops_only), not ruling(repeal, whole).
faulty :- is(troops, Troops), Troops > 0, not ruling(repeal, whole).
value(fare, 0, HERE).
"""
OWED = "oblige(pay(red), HERE) :- is(paid, no)." + PAYS
OWED_BY_EITHER = "oblige_one(toll, (pay(red); pay(blue)), HERE) :- is(paid, no)." + PAYS


@pytest.mark.parametrize(
    ("kind", "rules"),
    [
        ("contradiction", ["value(toll, 1, HERE).", "value(toll, 2, HERE) :- faulty."]),
        ("contradiction", [OWED, "forbid(pay(red), HERE) :- faulty."]),
        ("mismatch", ["must_equal(toll, fare). value(toll, 2, HERE) :- faulty."]),
        ("gap", ["must_be_ruled(toll). value(toll, 2, HERE) :- not faulty."]),
        ("gap", [OWED_BY_EITHER, "forbid(pay(red; blue), HERE) :- faulty."]),
    ],
)
def test_a_ruling_that_leaves_the_fault_to_the_board_is_no_cure(toy, kind, rules):
    found = check(toy(TWO_RULINGS, *rules), as_written=True).findings
    assert {finding.cure for finding in found if finding.kind == kind} == {"ruling repeal whole"}


def test_dead_clauses(toy):
    assert only(check(toy("value(toll, 1, HERE) :- is(gate, wide), not reached(3).")), "dead").subject == "toy.2"
    overridden = check(
        toy("value(toll, 1, HERE) :- is(gate, wide).", 'value(toll, 2, HERE) :- reached(2). overrides(HERE, "toy.2").')
    )
    assert only(overridden, "dead").clauses == ["toy.2", "toy.3"]
    assert_clean(check(toy("value(toll, 1, HERE) :- ruling(tolls, on).\n%? tolls (option): off, on\n%?    A toll.")))


def test_a_gain_without_end_and_a_wrong_sign(toy):
    dig = "permit(dig(red), HERE) :- is(gate, wide). change(gold, 5, HERE) :- does(dig(red))."
    finding = only(check(toy(dig)), "suspicious")
    assert lines(finding)[:3] == ["turn 3", "red open", "red dig"]
    once = dig + 'effect(paid, yes, HERE) :- does(dig(red)). blocked(dig(red), "Done.", HERE) :- is(paid, yes).'
    assert_clean(check(toy(once + "should_raise(dig(red), gold).")))
    assert "+5" in only(check(toy(once + "should_lower(dig(red), gold).")), "suspicious").text


def test_a_gain_that_comes_again_only_with_the_next_turn_is_no_loop(toy):
    dig = """permit(dig(red), HERE) :- is(paid, no). change(gold, 5, HERE) :- does(dig(red)).
    effect(paid, yes, HERE) :- does(dig(red))."""
    assert_clean(check(toy(dig + "effect(paid, no, HERE) :- turn_begins(_).")))
    at_will = "permit(pay(red), HERE). effect(paid, no, HERE) :- does(pay(red))."
    assert lines(only(check(toy(dig, at_will)), "suspicious"))[-2:] == ["red pay", "red dig"]


def test_a_misspelt_expectation_does_not_load(toy):
    with pytest.raises(PackError, match="no key is named tol"):
        check(toy("value(toll, 1, HERE). must_equal(tol, 1)."))


@pytest.mark.parametrize("timeout", [0, -1, float("nan"), "soon"])
def test_a_bad_timeout(toy, timeout):
    with pytest.raises(InputError, match="timeout"):
        check(toy(), timeout=timeout)


def test_out_of_time_or_interrupted_is_unknown_and_never_proved(toy):
    pack = toy("value(toll, 1, HERE).", "value(toll, 2, HERE) :- is(gate, wide).")
    once = iter([True])

    def interrupt(_):
        if next(once, False):
            signal.raise_signal(signal.SIGINT)

    for result in (check(pack, timeout=1e-9), check(pack, progress=interrupt)):
        assert statuses(result)["no-contradiction"] == "unknown"
        assert any(question.startswith("no-contradiction: ") for question in result.undecided)


def spin():
    while True:
        pass


def look_for_three_cubes():
    solver = z3.SimpleSolver()
    solver.set(ctrl_c=False)
    solver.from_string(
        "(declare-const x Int) (declare-const y Int) (declare-const z Int)"
        "(assert (= (+ (* x x x) (* y y y) (* z z z)) 114))"
    )
    while True:
        solver.check()


@pytest.mark.parametrize("endless", [spin, look_for_three_cubes])
def test_work_that_never_looks_at_the_time_is_cut_off(endless):
    handlers, threads = [*map(signal.getsignal, signal.valid_signals())], threading.enumerate()
    within(Budget(0.1), endless)
    assert [*map(signal.getsignal, signal.valid_signals())] == handlers
    assert set(threading.enumerate()) <= set(threads)
    assert z3.SimpleSolver().check(z3.Bool("usable")) == z3.sat


def test_the_command_and_its_report(toy, tmp_path, capsys):
    pack = toy('value(toll, 1, HERE).\n%! toy.odd  A <script>toll</script>.\nvalue(toll, 2, "toy.odd").')
    assert main(["check", pack, "--json", "--report", str(tmp_path / "report.html")]) == 1
    document = json.loads(capsys.readouterr().out)
    assert document["findings"][0].keys() >= {"kind", "subject", "clauses", "text", "witness"}
    assert document["properties"][0].items() >= {"name": "no-contradiction", "status": "refuted"}.items()
    page = (tmp_path / "report.html").read_text()
    assert "A &lt;script&gt;toll" in page
    assert not any(reference in page for reference in ("<script", "<link", "src=", "http:", "https:"))
    assert main(["check", pack, "--report", str(tmp_path / "none" / "report.html")]) == 2
    assert main(["check", toy("forbid(end_of_turn, HERE).")]) == 1
    assert main(["check", toy()]) == 0
    assert "Nothing found." in capsys.readouterr().out
    assert main(["check", toy("permit(opn(red), HERE).")]) == 2
    assert "Nothing found" not in capsys.readouterr().out


def test_a_section_that_is_switched_off_has_no_dead_clause(make_pack, tmp_path, capsys):
    digging = """
%! mine.1  Red may dig.
permit(dig(red), "mine.1").
%! mine.2  Nobody digs from turn 2.
forbid(dig(red), "mine.2") :- reached(2).
overrides("mine.2", "mine.1").
"""
    game = tmp_path / "game.casus"
    game.write_text(f"casus 1\nrules {make_pack(BASE + digging, extends=())}\nwithout mine\n")
    main(["check", "--json", "-g", str(game)])
    assert json.loads(capsys.readouterr().out)["findings"] == []
