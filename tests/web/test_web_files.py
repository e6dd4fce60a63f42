"""The game file and the packs, changed by hand while the page is served."""

import shutil
import time
from pathlib import Path

import pytest

RULES = """
sort(player). player(red).
move(charge(player)).
derived(toll, number(0,9)).
%! {name}.1  Red may charge, and the toll is {toll}.
permit(charge(red), "{name}.1").
value(toll, {toll}, "{name}.1").
"""


def test_a_misspelt_line_is_shown_and_can_be_taken_back(serve):
    served = serve("impulse", "germany atack albania", rules="aa1914")
    page = served.get("/").raise_for_status().text
    assert "germany atack albania" in page
    assert 'href="/amend?number=4"' in page
    assert "germany atack albania" in served.get("/log").raise_for_status().text
    for refused in (served.get("/api/status"), served.post("/api/do", json={"line": "impulse"})):
        assert refused.status_code == 400
        assert "game.casus:4" in refused.json()["error"]
    served.post("/undo", data={"version": served.version()})
    assert served.lines == ["impulse"]
    assert 'id="unreadable"' not in served.get("/").text


@pytest.mark.parametrize("adopted", [False, True])
def test_an_edited_pack_is_followed_and_a_broken_one_keeps_the_last_rules(serve, make_pack, adopted):
    base = make_pack("sort(side). side(north).", extends=(), name="base")
    club = make_pack(RULES.format(name="club", toll=2), extends=[base])
    served = serve(f"adopt {club}", rules=base) if adopted else serve(rules=club)

    def toll():
        return served.get("/api/get", params={"key": "toll"}).json()

    assert toll()["value"] == 2
    seen = served.version()
    Path(club, "rules.lp").write_text(RULES.format(name="club", toll=3))
    assert served.version() != seen
    assert served.post("/api/do", json={"line": "red charge", "version": seen}).status_code == 409
    assert toll()["value"] == 3
    Path(club, "rules.lp").write_text(RULES.format(name="club", toll=4) + "permit(charge(red)")
    assert toll()["value"] == 3
    assert "rules.lp:8" in toll()["warning"]
    assert "rules.lp:8" in served.get("/situation").raise_for_status().text
    served.post("/api/do", json={"line": "red charge", "version": served.version()}).raise_for_status()
    Path(club, "rules.lp").write_text(RULES.format(name="club", toll=5))
    assert toll()["value"] == 5
    assert "warning" not in toll()


@pytest.mark.parametrize("slip", ["rulse aa1914", "rules aa1941", "rules aa1914\nwithout irland"])
def test_a_misspelt_header_is_mended_on_the_page(serve, slip, tmp_path):
    served = serve("impulse", rules="aa1914")
    served.get("/").raise_for_status()
    served.path.write_text(f"casus 1\n{slip}\nimpulse\n")
    *before, faulty = slip.splitlines()
    assert f'value="{faulty}"' in served.get("/").text
    form = {"number": 2 + len(before), "version": served.version()}
    assert served.post("/amend-header", data=form | {"text": f"rules {tmp_path}"}).status_code == 400
    served.post("/amend-header", data=form | {"text": "" if before else "rules aa1914"})
    assert served.path.read_text() == "casus 1\nrules aa1914\nimpulse\n"
    assert served.post("/amend-header", data=form | {"version": served.version()}).status_code == 409


def test_a_search_says_when_the_rules_have_changed_since(serve, make_pack):
    club = make_pack(RULES.format(name="club", toll=2), extends=())
    served = serve(rules=club)
    for job in (served.post("/api/check", json={}), served.post("/api/plan", json={"goals": ["toll = 3"]})):
        while served.get("/api/job", params={"id": job.json()["id"]}).json()["status"] == "running":
            time.sleep(0.1)

    def are_marked():
        return [
            words in served.get(view).text
            for view, words in (("/check", "have changed since"), ("/plan", "Plan again from now"))
        ]

    assert "impossible" in served.get("/plan").text
    assert are_marked() == [False, False]
    Path(club, "rules.lp").write_text(RULES.format(name="club", toll=3))
    assert are_marked() == [True, True]


def test_a_pack_in_the_games_folder_is_adopted_by_its_path_from_there(serve, make_pack, tmp_path):
    base = make_pack("sort(side). side(north).", extends=(), name="base")
    club = tmp_path / "table-0" / "club"
    served = serve(rules=base, folders=[club])
    shutil.copytree(make_pack(RULES.format(name="club", toll=2), extends=[base], name="club"), club)
    served.post("/api/do", json={"line": "adopt club"}).raise_for_status()
    assert served.lines == ["adopt ./club"]
