"""The pictures show what the rules say."""

import pytest

from casus.packs.sources import bundled_names
from casus.table.live_game import LiveGame
from casus.web.pictures import pictures


def drawings(*lines, rules="wif1936"):
    game = LiveGame.new(rules)
    for line in lines:
        game.do(line)
    return {picture.kind: picture.drawing for picture in pictures(game)}


def test_a_war_joins_two_countries_across_the_ring():
    ring = drawings()["ties"]
    assert [tie.text for tie in ring.ties if tie.role == "enemy"] == ["Ethiopia and Italy are at war"]
    across = {node.name: node.x for node in ring.nodes}
    assert across["italy"] < 0 < across["ethiopia"]


def test_a_band_is_as_wide_as_its_trade():
    flows = drawings("set trade sweden germany = 2", "set trade turkey germany = 6")["flows"]
    widths = {band.key: band.width for band in flows.bands}
    assert widths["trade turkey germany"] == pytest.approx(3 * widths["trade sweden germany"], abs=0.3)


def test_the_curve_has_each_entry_number_and_the_odds_of_an_open_die():
    curve = drawings("set corps italy austria-border = 4", "italy annex austria")["curve"]
    assert [point.text for point in curve.points] == ["italy annex austria: 15"]
    assert [float(chance) for _, chance in curve.gauges[1].odds] == [0.5, 0.5]


def test_the_timeline_shows_openings_duties_and_truces():
    lanes = {lane.line: lane.when for lane in drawings()["timeline"].lanes}
    assert lanes["germany claim austria"].startswith("from J/F 1937")
    assert lanes["germany sign nazi-soviet-pact"].endswith("owed in J/A 1939")
    munich = drawings("turn S/O 1938", "germany claim sudetenland", "france allow sudetenland")["timeline"]
    assert {lane.key: lane.when for lane in munich.lanes}["czech-truce"] == "through J/F 1939"


def test_a_captured_place_moves_to_its_new_holder():
    holders = drawings("turn J/F 1937", "set control malaga = nationalists")["holdings"]
    assert [(h.name, c.text) for h in holders for c in h.counters if c.taken] == [("nationalists", "Malaga")]


def test_a_picture_declared_wrongly_is_left_out(make_pack):
    pack = make_pack(
        'picture(1, pie, "Unknown kind"). picture(2, ties, "Empty"). picture(3, curve, "No number"). '
        'picture(4, timeline, "No such move"). picture(5, flows, "No amounts"). '
        "depicts(3, phase, line). depicts(4, 7, opening). depicts(5, turn, flow). depicts(5, 7, flow).",
        extends=(),
    )
    assert drawings(rules=pack) == {}


@pytest.mark.parametrize("rules", [*bundled_names(), None])
def test_every_page_shows_for_every_pack(serve, make_pack, rules):
    served = serve("end-of-turn", rules=rules or make_pack("", extends=()))
    last_sheet = served.get("/api/sheets").json()["sheets"][-2:][0]["name"]
    for view in [
        "",
        *["situation", "board", "board?q=e", "log", "sheets", "rules", "rulings"],
        f"sheets?name={last_sheet}",
    ]:
        assert served.get(f"/{view}").status_code == 200, view


def test_a_place_that_counts_double_and_an_assumed_tie_are_marked(serve):
    page = serve().get("/situation").text
    assert "Madrid <b>\N{MULTIPLICATION SIGN}2</b>" in page
    assert page.count('class="count">12</span>') == 2
    assert "Commonwealth and USA co-operate (assumed)" in page
    assert "at war (assumed)" not in page


def test_the_ring_shows_with_no_assumed_tie(serve, make_pack):
    pack = make_pack(
        "sort(firm). firm(north; south). stored(partners(firm, firm), flag, yes). "
        'picture(1, ties, "Partners"). depicts(1, partners(north, south), pact).',
        extends=(),
    )
    page = serve(rules=pack).get("/situation").raise_for_status().text
    assert 'class="tie pact' in page
    assert "faint" not in page
