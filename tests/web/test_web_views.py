"""What the views put first, and what they leave out."""

import csv
import io
import re
import time

import pytest
from siege import RULES

from casus.cli import main
from casus.table.live_game import LiveGame
from casus.views.asking.goals import Unclear, examples, read_goals
from casus.views.preview import preview
from casus.web import board


@pytest.fixture
def siege(make_pack):
    return make_pack(RULES, extends=(), name="siege")


def test_a_spreadsheet_gets_the_turn_the_encoding_and_no_date(serve, siege):
    reply = serve("turn 2", rules=siege).get("/sheets.csv", params={"name": "status"})
    assert reply.headers["content-disposition"] == 'attachment; filename="status-round-2.csv"'
    assert reply.content.startswith(b"\xef\xbb\xbfpart,turn,")
    [row] = csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig")))
    assert (row["turn"], row["key"], row["value"]) == ("2", "share", "0.333333")


@pytest.mark.long
def test_the_rulings_that_matter_come_first_with_their_meanings(serve, siege):
    served = serve("red raise-toll", rules=siege)
    deadline = time.monotonic() + 120
    while "data-waiting" in (page := served.get("/rulings").text) and time.monotonic() < deadline:
        time.sleep(0.2)
    assert page.index("These matter in this game") < page.index("A raised toll is twopence.") < page.index("By topic")
    assert "High toll" in served.get("/rulings", params={"q": "smudges"}).text
    assert "A raised toll is three pence." in served.get("/rulebook.html").raise_for_status().text


def test_the_terminal_tells_a_roll_and_its_reminder(siege, tmp_path, capsys):
    (path := tmp_path / "game.casus").write_text(f"rules {siege}\nset ladders red = 3\nturn 2\n")

    def told(*words):
        assert main([*words, "-g", str(path)]) == 0
        return re.sub(r"\s+", " ", capsys.readouterr().out)

    before = told("can", "red storm oakford")
    for words in ("Ladders of Red: 3, reported in Round 1", "Rolled against 3", "red at 50%", "on the wall hex"):
        assert words in before
    assert "Who holds Oakford: none (beforehand none at 50%, Red at 50%)" in told("do", "red storm oakford roll 4")
    assert "Rolled against 3" in told("log")


def test_a_search_of_the_board_fills_the_gaps_with_its_names():
    [found] = board.blanks(LiveGame.new("wif1936"), "memel").values()
    gaps = [piece for blank in found for piece in blank.pieces if isinstance(piece, board.Gap)]
    assert found[0].name == "control"
    assert {gap.preset for gap in gaps} - {""} == {"memel"}


def test_a_preview_has_worked_out_values_and_a_refusal_leads_with_its_point():
    game = LiveGame.new("wif1936")
    assert [reason.clause for reason in preview(game, "france militarize rhineland").reasons[:2]] == [
        "rhineland.16",
        "base.impulse",
    ]
    assert "maginot" in [change.effect.key for change in preview(game, "force france militarize rhineland").worked_out]


@pytest.mark.parametrize(
    ("words", "goals"),
    [
        ("Memel and Danzig", "control memel = germany; control danzig = germany"),
        ("germany controls memel", "control memel = germany"),
        ("Italy controls Albania and Savoy", "control albania = italy; control savoy = italy"),
        ("Germany and Poland at war, at least 10 chits", "war germany poland = yes; chits >= 10"),
        ("Italy is not at war with Ethiopia", "war ethiopia italy = no"),
        ("Germany annexes Austria; us-entry < 0", "control austria = germany; us-entry < 0"),
        ("Germany gets Memel, Savoy for Italy", "control memel = germany; control savoy = italy"),
        ("Poland keeps Danzig", "control danzig = poland"),
        ("Italy never gets Albania", "control albania != italy"),
        ("Spain aligned with Germany", "aligned spain = germany"),
        ("keep Danzig from Germany", "control danzig != germany"),
        ("Germany and Italy are at war with France", "war france germany = yes; war france italy = yes"),
        ("Austria and Memel are German", "control austria = germany; control memel = germany"),
        ("Memel and Italy annexes Albania", "control memel = germany; control albania = italy"),
        ("Pact of Steel", "signed steel-pact = yes"),
    ],
)
def test_goals_are_read_from_words(words, goals):
    game = LiveGame.new("wif1936")
    assert "; ".join(goal.typed(game) for goal in read_goals(game, words)) == goals


def test_to_join_a_side_is_not_just_to_be_able_to():
    game = LiveGame.new("wie-ww1")
    assert [goal.typed(game) for goal in read_goals(game, "Greece joins the Entente")] == ["side greece = entente"]


@pytest.mark.parametrize("words", ["Germany seizes Memel", "Germany loses Memel"])
def test_a_goal_with_a_word_left_over_is_only_offered(words):
    game = LiveGame.new("wif1936")
    with pytest.raises(Unclear) as doubt:
        read_goals(game, words)
    assert doubt.value.choices[0].typed(game) == "control memel = germany"


def test_a_move_that_others_can_make_too_is_not_just_its_effect(make_pack):
    pack = make_pack(
        "sort(firm). firm(north; south). sort(ship). ship(queen). move(sell(firm, ship)). stored(gone(ship), flag, no)."
        '\n%! sale.1  Any firm may sell.\npermit(sell(F, queen), "sale.1") :- firm(F).'
        'effect(gone(S), yes, "sale.1") :- does(sell(_, S)).',
        extends=(),
    )
    with pytest.raises(Unclear):
        read_goals(LiveGame.new(pack), "north sells queen")


def test_a_preview_finds_a_change_that_shares_no_name_with_the_line():
    game = LiveGame.new("wif1936")
    game.do("turn N/D 1936")
    changes = preview(game, "germany sign steel-pact roll 8").worked_out
    assert ("cooperate germany italy", "no", "yes") in [(each.effect.key, each.before, each.after) for each in changes]


def test_the_board_asks_once_for_a_report_that_many_amounts_wait_for(serve):
    shown = serve(rules="wie-ww1").get("/board").text.partition('id="awaited"')[2].partition("</section>")[0]
    for power in ("Austria", "Britain", "Germany", "Russia"):
        assert shown.count(f"Resource Points that {power} has in hand?") == 1


def test_the_examples_are_goals_and_doubt_gets_choices(siege):
    game = LiveGame.new(siege)
    offered = examples(game)
    assert offered
    assert read_goals(game, " and ".join(goal.sentence(game) for goal in offered)) == offered
    with pytest.raises(Unclear) as doubt:
        read_goals(game, "Oakford")
    assert [goal.typed(game) for goal in doubt.value.choices] == ["lord oakford = red", "lord oakford = blue"]


def test_the_page_says_which_words_of_a_question_it_passed_over(serve):
    shown = serve().get("/", params={"line": "can Germany claim Memel quickly?"}).text
    assert "Germany claims Memel." in shown and "Passed over: &#39;quickly&#39;." in shown
