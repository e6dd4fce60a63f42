"""Which amounts are listed as options. Each expected one is worked out from the rule beside it."""

import pytest

from casus.table.live_game import LiveGame
from casus.views.reports import refused_by_reports
from casus.web.offers import deal
from casus.web.seats import Seat

PAY = 'move(pay(side,number)). permit(pay(red,N),"a.1") :- amount(N), N <= 5000.\n'
STEPS = 'move(pay(side,number)). permit(pay(red,N),"a.1") :- amount(N), is(gold,G), N <= G, N \\ 10 = 0.\n'


def amounts(answers):
    return [answer.objects[0] for answer in answers]


@pytest.mark.parametrize(
    ("duty", "owed"),
    [
        ('oblige(pay(red,50),"a.2").', [50]),
        ('stored(debt,number,777). oblige(pay(red,D),"a.2") :- is(debt,D).', [777]),
        ('oblige_one(tax,pay(red,N),"a.2") :- amount(N), 600 <= N <= 700.', [*range(600, 701)]),
        ('oblige_one(tax,pay(red,N),"a.2") :- amount(N), N > 0, N \\ 50 = 0.', [*range(50, 10_000, 50)]),
    ],
)
def test_an_owed_amount_is_listed_past_the_cut(played, told, duty, owed):
    game = played(PAY + duty)
    assert amounts(answer for answer in game.options() if answer.must) == owed
    assert f"red pay {owed[0]}" in told(game, "status")
    [reason] = game.can("end-of-turn").reasons
    assert (reason.clause, f"owed: red pay {owed[0]}" in reason.text) == ("a.2", True)


@pytest.mark.parametrize("most", [100, 9999])
def test_an_owed_second_number_is_listed(played, most):
    game = played(f"""move(buy(side,number,number)). oblige(buy(red,1,70),"a.2").
permit(buy(red,A,B),"a.1") :- amount(A), amount(B), A <= 1, B <= {most}.""")
    assert [answer.move for answer in game.options() if answer.must] == ["red buy 1 70"]


def test_only_the_amount_that_falls_due_is_coming(played):
    [part] = played(PAY + 'oblige_by(pay(red,300),2,"a.2").').sheet("coming").parts
    assert [(row.kind, row.text, row.turn) for row in part.rows] == [("due", "red pay 300", "2")]


def test_the_coming_sheet_says_that_a_run_goes_on(played):
    [part] = played('move(pay(side,number)). permit(pay(red,N),"a.1") :- amount(N), reached(2).').sheet("coming").parts
    assert [row.text for row in part.rows] == ["red pay 0..40 and more"]


@pytest.mark.parametrize(
    ("gold", "most"),
    [("stored(gold,number,2000).", 2000), ("stored(gold,number,3990).", 3990), ("board(gold,number(0,900)).", 900)],
)
def test_up_to_400_amounts_in_steps_are_all_listed(played, gold, most):
    options = played(STEPS + gold).options()
    assert amounts(options) == [*range(0, most + 1, 10)]
    assert not any(answer.more for answer in options)


def test_up_to_400_amounts_that_depend_are_all_listed(played):
    game = played(
        'move(pay(side,number)). board(gold,number(0,399)). permit(pay(red,N),"a.1") :- amount(N), is(gold,G), N <= G.'
    )
    assert [(answer.objects[0], answer.verdict) for answer in game.options()] == [
        (0, "legal"),
        *((number, "depends") for number in range(1, 400)),
    ]


def test_a_cut_is_said_everywhere(played, told):
    game = played(STEPS + "stored(gold,number,4000).")
    *rest, last = game.options()
    assert (last.more, any(answer.more for answer in rest)) == (True, False)
    assert told(game, "options --json")["options"][-1]["more"]
    assert all("and more" in told(game, command) for command in ("options", "options --all"))
    [hand] = deal(LiveGame.loads(game.dumps()), Seat("table"))[1]
    assert [offer.goes_on for offers in hand.topics.values() for offer in offers] == [True]


@pytest.mark.parametrize("rule", ["amount(A), A >= 9990, B = 1", "A = 1, amount(B), B >= 9990"])
def test_nothing_goes_on_past_the_largest_number(played, told, rule):
    printed = told(played(f'move(give(side,number,number)). permit(give(red,A,B),"a.1") :- {rule}.'), "options")
    assert "9990..9999" in printed
    assert "more" not in printed


def test_an_amount_that_is_only_left_out_is_not_called_refused(played):
    rules = """move(pay(side,number)). board(rich,flag,no). permit(pay(red,N),"a.1") :- amount(N), N <= 100.
permit(pay(red,N),"a.1") :- amount(N), is(rich,yes)."""
    assert refused_by_reports(LiveGame.loads(played(rules, "set rich = yes").dumps())) == []
