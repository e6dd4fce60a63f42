"""casus pack."""

import shutil
from pathlib import Path

import pytest


@pytest.mark.parametrize("extends", ["", "--extends wif1936", "--extends wie-ww1", "--extends aa1914"])
def test_a_new_pack_works_as_it_is(casus, extends):
    assert casus(f"pack new club {extends}").status == 0
    assert casus("pack lint club") == (0, "club: ok (1 clause, 0 rulings)\n", "")
    [case] = casus("pack test club --json").json["files"]
    assert case["ok"] and case["expectations"]
    assert casus("new club").status == 0


def test_a_game_with_no_calendar_has_twenty_turns(casus):
    casus("pack new club")
    casus("new club")
    assert casus("get turn --json").json["value"] == 1
    assert (casus("do turn 20").status, casus("do turn 21").status) == (0, 1)


def test_packs_and_game_can_move_together(casus):
    casus("pack new old/base")
    assert casus("pack new old/club --extends old/base").status == 0
    assert casus("new old/club -g old/game.casus").status == 0
    shutil.move("old", "new")
    assert casus("pack test new/club").status == 0
    assert casus("status -g new/game.casus").status == 0


@pytest.mark.parametrize("words", ["taken", "wif1936", "clüb", "club --extends wif1963", "club --extends wif,aa1914"])
def test_a_pack_that_cannot_be_made_leaves_nothing(casus, words):
    Path("taken").mkdir()
    assert casus(f"pack new {words}").status == 2
    assert list(Path().rglob("*")) == [Path("taken")]


def test_lint_names_the_file_the_line_and_the_nearest_word(casus):
    casus("pack new club")
    Path("club/more.lp").write_text('%! club.1  No.\nforbid(score(bleu), "club.1").\n')
    run = casus("pack lint club")
    assert run.status == 2 and "more.lp:2" in run.err and "blue" in run.err


def test_lint_warns_of_a_clause_that_nothing_cites(casus, monkeypatch):
    casus("pack new club")
    Path("club/more.lp").write_text("%! club.1  Forgotten.\n\n%! club.2  Be kind.\n%- Nothing to ask.\n")
    monkeypatch.chdir("club")
    run = casus("pack lint")
    assert run.status == 0 and "club.1" in run.err and "club.2" not in run.err


def test_a_failing_case_fails_and_no_case_is_an_error(casus):
    casus("pack new club")
    Path("club/cases/first.casus").write_text("rules ..\nexpect points red = 1\n")
    assert casus("pack test club").status == 1
    Path("club/cases/first.casus").unlink()
    assert casus("pack test club").status == 2


def test_words_gives_the_term_and_the_typed_form(casus):
    words = {word["term"]: word for word in casus("pack words wif1936 --json").json["words"]}
    assert words["declare_war(major,country)"]["typed"] == "MAJOR declare-war COUNTRY"
    assert "germany" in words["major"]["values"]
    found = casus("pack words wif1936 declare-war").out
    assert "declare_war(major,country)" in found and "annex(" not in found
