"""The page in a real browser, used as players use it."""

import re
import textwrap
from pathlib import Path

import pytest
from clicking import press
from playwright.sync_api import expect

from casus import Game
from casus.cli import main

HISTORY = Path(__file__).parents[2] / "docs" / "examples" / "history.casus"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab(page, name):
    press(page, page.get_by_role("navigation", name="Pages").get_by_role("link", name=name, exact=True))


def choose_move(page, move):
    offer = page.locator(f'[data-move="{move}"]')
    if not offer.is_visible():
        page.locator("details", has=offer).locator("summary").click()
    press(page, offer)


def choose_report(page, key, value):
    name, *arguments = key.split()
    tab(page, "Board")
    blank = page.locator(f'form[data-key="{name}"]')
    for argument in arguments:
        blank = blank.filter(has=page.locator(f'[value="{argument}"]'))
    if not blank.is_visible():
        page.locator("details", has=blank).locator("summary").click()
    for number, argument in enumerate(arguments, 1):
        if (gap := blank.locator(f'select[name="a{number}"]')).count():
            gap.select_option(argument)
    press(page, blank.get_by_role("button"))
    form = page.locator("#panel > form").first
    if value.isdigit():
        form.get_by_role("spinbutton").fill(value)
    elif form.get_by_role("combobox").count():
        form.get_by_role("combobox").select_option(value)
    press(page, form.locator(f'button[value="{value}"], button:not([value])'))


def click_through(page, line):
    """Play a line of a game file without typing it."""
    said, _, faces = line.partition(" roll ")
    if said.startswith("set "):
        choose_report(page, *said.removeprefix("set ").split(" = "))
    elif said.startswith("turn "):
        page.get_by_label("A later turn").select_option(said.removesuffix(" allies"))
        press(page, button(page, "Go"))
        if said.endswith(" allies"):
            choose_move(page, said)
    else:
        choose_move(page, said)
    for face in faces.split():
        press(page, page.get_by_role("link", name=f"Rolled {face}", exact=True))
    press(page, page.locator("#panel footer button").last)
    if said.startswith("set "):
        tab(page, "Play")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_history_is_played_by_clicks_on_a_phone(serve, open_page):
    said = [line.partition("#")[0].strip() for line in HISTORY.read_text().splitlines()]
    lines = [line for line in said if line and not line.startswith(("casus", "rules", "expect"))]
    served = serve(rules=None)
    page = open_page(served.url, "phone")
    page.locator('input[value="wif1936"]').check()
    press(page, button(page, "On to the rulings"))
    press(page, button(page, "Start the game"))
    lines = [line for line in lines if not any(given.startswith(line) for given in served.lines)]
    for line in lines:
        click_through(page, line)
        assert served.lines[-1] == line
        assert fits(page), line
    assert served.lines[-len(lines) :] == lines
    tab(page, "Situation")
    expect(page.locator(".curve .figure").first).to_have_text("36")


@pytest.mark.parametrize(
    ("rules", "size", "lines"),
    [
        ("wif-house", "phone", ["impulse", "end-of-turn", "turn N/D 1939", "set garrison kiev = 2", "turn J/F 1940"]),
        ("wif5-errata", "desktop", ["germany play-offensive-chit", "impulse", "cw declare-war nei", "turn J/F 1940"]),
        (
            "wie-ww1",
            "phone",
            [
                "set control north-sea = entente",
                "set unrestricted-subs = no",
                "entente pass-bremen 3",
                "turn 1915",
                "turn 1916",
            ],
        ),
        (
            "aa1914",
            "desktop",
            ["impulse", "impulse", "set units allies ireland = 0", "germany incite ireland 2 roll 6", "turn 2"],
        ),
    ],
)
def test_other_packs_are_played_by_clicks(serve, open_page, rules, size, lines):
    served = serve(rules=rules)
    page = open_page(served.url, size)
    for line in lines:
        click_through(page, line)
    assert served.lines == lines


def test_the_board_is_asked_about_where_a_move_depends_on_it(serve, open_page):
    page = open_page(serve().url, "phone")
    choose_move(page, "italy annex austria")
    expect(page.locator("#panel .badge")).to_have_text("depends")
    page.locator(".question").get_by_role("spinbutton").fill("4")
    press(page, button(page, "Report"))
    expect(page.locator("#panel .badge")).to_have_text("legal")


def test_a_move_is_completed_and_played_by_keyboard_alone(serve, open_page):
    served = serve()
    page = open_page(served.url)
    page.keyboard.press("/")
    page.keyboard.type("ger mil")
    expect(page.locator("#completions code").first).to_have_text("germany militarize rhineland")
    page.wait_for_load_state("networkidle")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#confirm")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".lately code")).to_have_text("germany militarize rhineland")
    assert served.lines == ["germany militarize rhineland"]


def test_why_not_links_to_the_clause_and_the_table_can_overrule(serve, open_page):
    served = serve()
    page = open_page(served.url)
    page.fill("#line", "germany clam austria")
    press(page, button(page, "Ask"))
    expect(page.locator("#slip")).to_contain_text("Did you mean claim?")
    expect(page.locator("#line")).to_have_value("germany clam austria")
    page.fill("#line", "Germany claims Austria")
    press(page, button(page, "Ask"))
    press(page, page.locator("#panel").get_by_role("link", name="austria.1", exact=True).first)
    expect(page.locator(".clause.sought")).to_contain_text("1937")
    page.go_back()
    press(page, page.get_by_role("link", name="Overrule the referee"))
    press(page, button(page, "Overrule and play"))
    tab(page, "Log")
    expect(page.locator("#line-3 .badge")).to_have_text("overruled")
    assert served.lines == ["force germany claim austria"]


def test_an_open_page_follows_casus_do_and_keeps_the_typing(serve, open_page):
    served = serve()
    page = open_page(served.url)
    page.fill("#line", "half a thou")
    assert main(["do", "impulse", "-g", str(served.path)]) == 0
    expect(page.get_by_role("heading", level=1)).to_have_text("Allies to move")
    expect(page.locator("#line")).to_have_value("half a thou")


def test_a_phone_follows_another_and_plays_only_its_seat(serve, open_page):
    served = serve("turn M/A 1938", "set corps germany austria-border = 3", share=True)
    germany, italy = (open_page(f"{served.url}/seat/{served.tokens[seat]}", "phone") for seat in ("germany", "italy"))
    click_through(germany, "germany claim austria")
    choose_move(germany, "italy allow austria")
    expect(germany.locator("#panel footer")).to_have_text("Italy is played from another seat.")
    expect(italy.locator(".owed")).to_be_visible()
    click_through(italy, "italy allow austria")
    assert served.lines[-2:] == ["germany claim austria", "italy allow austria"]


def test_a_what_if_leaves_the_game_alone_and_an_amendment_is_shown_first(serve, open_page):
    lines = ["turn M/A 1938", "set corps germany austria-border = 3", "germany claim austria"]
    served = serve(*lines)
    page = open_page(served.url)
    press(page, page.get_by_role("link", name="What if"))
    click_through(page, "italy deny austria")
    expect(page.locator(".copy")).to_contain_text("step 1 of 1")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".owed")).to_be_visible()
    press(page, page.get_by_role("link", name="Leave the copy"))
    tab(page, "Log")
    press(page, page.get_by_role("link", name="Mend line 3"))
    page.fill("#line", "turn M/A 1936")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text("Line 5 germany claim austria")
    assert served.lines == lines
    press(page, button(page, "Mend it"))
    assert served.lines == ["turn M/A 1936", *lines[1:]]


def test_a_finding_is_stepped_through(serve, open_page, make_pack):
    rules = """
        sort(player). player(red).
        move(charge(player)).
        %! club.1  Red may charge.
        permit(charge(red), "club.1").
        %! club.2  Nobody charges from turn 3 on.
        forbid(charge(red), "club.2") :- reached(3).
    """
    served = serve(rules=make_pack(textwrap.dedent(rules), extends=()))
    page = open_page(f"{served.url}/check")
    press(page, button(page, "Check this game's rules"))
    finding = page.locator(".finding", has=page.locator(".badge.contradiction"))
    finding.locator("summary").click(timeout=120_000)
    press(page, finding.get_by_role("link", name="Step through it"))
    expect(page.locator('[data-move="red charge"] .badge')).to_have_count(0)
    while page.locator("#step-on").count():
        press(page, page.locator("#step-on"))
    expect(page.locator('[data-move="red charge"] .badge')).to_have_text("conflict")
    expect(page.locator("#clash li")).to_contain_text(["Red may charge.", "Nobody charges from turn 3 on."])
    assert served.lines == []


def test_the_page_works_without_scripts(serve, open_page):
    served = serve("turn N/D 1936")
    page = open_page(served.url, java_script_enabled=False)
    page.locator('[data-move="germany sign steel-pact"]').click()
    button(page, "Roll for me and play").click()
    expect(page.locator(".lately code")).to_contain_text("steel-pact")
    assert re.fullmatch(r"germany sign steel-pact roll ([1-9]|10)", served.lines[-1])
    assert Game.load(served.path).get("signed steel-pact") is True


def test_every_view_fits_a_phone_and_comments_stay_text(serve, open_page):
    note = "<img src=x onerror=alert(1)><b id=injected>" + "long" * 40
    long_names = ["set war germany nei = yes", "set war czechoslovakia italy = yes", "set trade nei cw = 12"]
    url = serve(*long_names, "turn M/A 1937", f"impulse # {note}").url
    page = open_page(url, "phone", color_scheme="dark")
    views = (
        "situation board sheets sheets?name=status rules?q=austria rulings plan check mail chits more amend?number=4 "
        "adopt board?q=memel rulings?q=spain"
    )
    for view in [*views.split(), "", "log"]:
        assert page.goto(f"{url}/{view}").status == 200
        assert fits(page), view
        assert not page.locator("#injected, img").count()
        expect(page.get_by_role("combobox", name="A move, a question or a topic")).to_be_visible()
    expect(page.locator(".comment")).to_have_text(note)
    page.goto(f"{url}/situation")
    sizes = "texts => texts.map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"
    assert min(page.locator(".picture text").evaluate_all(sizes)) >= 11.5
    edges = "texts => texts.map(text => text.getBoundingClientRect()).flatMap(box => [box.left, box.right])"
    assert all(0 < edge < page.viewport_size["width"] for edge in page.locator(".picture text").evaluate_all(edges))
