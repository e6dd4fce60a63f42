"""Each fault in a pack gets an error with its file, line and cause."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from casus import Game
from casus.base.errors import PackError
from casus.packs.compiler import Compiler
from casus.packs.sources import read_packs
from small_game import write_small_game

CLAUSES = "%! club.1  The first.\n%! club.2  The second.\n"
BAN = 'forbid(declare_war(germany,italy), "club.1")'
GIFT = 'value(trade(sweden,germany), {}, "club.1")'

FAULTS = {
    "name in a move": ('forbid(declare_war(germany,itly), "club.1").', "itly", "italy"),
    "alias in a move": ('forbid(declare_war(ge,italy), "club.1").', "ge", "germany"),
    "string in a move": ('forbid(declare_war("germany",italy), "club.1").', "germany"),
    "verb": ('forbid(declare_wr(germany,italy), "club.1").', "declare_wr", "declare_war"),
    "hyphen": ('forbid(declare-war(germany,italy), "club.1").', "declare_war"),
    "arity of a move": ('forbid(declare_war(germany), "club.1").', "2 arguments"),
    "key": (f"{BAN} :- is(yaer,1938).", "yaer", "year"),
    "name in a key": (f"{BAN} :- is(control(swedn),germany).", "swedn", "sweden"),
    "value": (f"{BAN} :- is(control(sweden),germny).", "germny", "germany"),
    "value under not": (f"{BAN} :- not is(war(italy,sweden),yess).", "yess", "yes"),
    "concluded value": (GIFT.format("four") + ".", "four"),
    "comparison": (f"{BAN} :- is(control(sweden),C), C != germny.", "germny", "germany"),
    "comparison with a string": (f'{BAN} :- is(year,Y), Y = "1938".', '"1938"'),
    "order of names": (f"{BAN} :- is(control(sweden),C), C < italy.", "alphabet"),
    "aggregate": (f"{BAN} :- #count {{ P : is(war(P,swedn),yes) }} > 1.", "swedn", "sweden"),
    "equation": ('forbid(declare_war(germany,C), "club.1") :- C = (sweden; itly).', "itly", "italy"),
    "name in a helper": ('safe(itly).\nforbid(declare_war(germany,C), "club.1") :- safe(C).', "itly", "italy"),
    "far name in a helper": ('safe(narnia).\nforbid(declare_war(germany,C), "club.1") :- safe(C).', "narnia"),
    "name behind two helpers": (
        'safe(itly).\nalso(C) :- safe(C).\nforbid(declare_war(germany,C), "club.1") :- also(C), country(C).',
        "itly",
    ),
    "name in a counted list": (f"safe(sweden; itly).\n{BAN} :- #count {{ C : safe(C) }} > 1.", "itly", "italy"),
    "move in a helper": ('banned(declare_war(germany,itly)).\nforbid(M, "club.1") :- banned(M).', "itly", "italy"),
    "test of a helper": (f"{BAN} :- season(wintr).\nseason(winter).", "wintr", "winter"),
    "helper": (f"{BAN} :- seson(winter).\nseason(winter).", "seson", "season"),
    "alias": ('alias(germny, "Reich").', "germny", "germany"),
    "conclusion": ('forbidd(declare_war(germany,italy), "club.1").', "forbidd", "forbid"),
    "conclusion in other words": ('ban(declare_war(germany,italy), "club.1").', "do nothing"),
    "no clause": ("forbid(declare_war(germany,italy)).", "2 arguments"),
    "undeclared clause": ('forbid(declare_war(germany,italy), "club.9").', "club.9", "not declared"),
    "undeclared loser": ('overrides("club.1", "small.tade").', "small.trade"),
    "clause twice": ("%! club.1  Again.", "club.1", "too"),
    "clause with no statement": ("%! club.3", "statement"),
    "accent": ('forbid(declare_war(germany,itály), "club.1").', "accent", "italy"),
    "capital": ('forbid(declare_war(germany,Italy), "club.1").', "Italy", "small letters"),
    "decimal": (GIFT.format("0.5") + ".", "frac(1,2)"),
    "no full stop": (f"{BAN}\n\n{BAN}.", "full stop"),
    "open string": ('forbid(declare_war(germany,italy), "club.1).', "closing quote"),
    "open comment": (f"%* for now\n{BAN}.", "never closed"),
    "choice": (f"{{ {BAN} }}.", "choice"),
    "bounded choice": ("1 { a; b } 1.", "choice"),
    "disjunction": ("a | b.", "disjunction"),
    "choice through not": (f"a :- not b. b :- not a. {BAN} :- a.", "cycle"),
    "constraint": (":- is(year,1938).", "constraint"),
    "optimisation": ("#minimize { 1 : a }.", "optimisation"),
    "script": ("#script (python)\nprint(1)\n#end.", "script"),
    "script call": (GIFT.format("@gift()") + ".", "script"),
    "include": ('#include "../small/rules.lp".', "outside"),
    "division by zero": (GIFT.format("4/0") + " :- #false.", "division by zero"),
    "fraction by zero": (GIFT.format("frac(4,0)") + ".", "division by zero"),
    "division by a report": (GIFT.format("4/N") + " :- is(corps(italy),N).", "division by zero"),
    "division badly guarded": (GIFT.format("X") + " :- is(corps(italy),N), N < 5, X = 4/N.", "division by zero"),
    "overrides cycle": ('overrides("club.1","club.2"). overrides("club.2","club.1").', "cycle", "club.2"),
    "overrides itself": ('overrides("club.1","club.1").', "cycle"),
    "key on itself": (GIFT.format("N+1") + " :- is(trade(sweden,germany),N).", "itself"),
    "key on itself by a helper": ("h(N) :- is(trade(sweden,germany),N). " + GIFT.format("N+1") + " :- h(N).", "itself"),
    "key on itself by a key": (
        GIFT.format("N") + ' :- is(trade(italy,germany),N). value(trade(italy,germany),N,"club.2") '
        ":- is(trade(sweden,germany),N).",
        "itself",
    ),
    "key on itself by a variable": (GIFT.format("1") + " :- is(trade(C,germany),0).", "itself"),
    "key growing by a variable": (GIFT.format("N+1") + " :- is(trade(C,germany),N).", "itself"),
    "key in its own sum": (GIFT.format("S") + " :- S = #sum { N,C : is(trade(C,germany),N) }.", "itself"),
    "deep term": ("p(" + "f(" * 100_000 + "a" + ")" * 100_001 + ".", "nested"),
    "deep signs": ("p(" + "-" * 100_000 + "1).", "nested"),
    "many pools": ("p(" + ",".join(["(1;2;3;4;5;6;7;8;9)"] * 12) + ").", "pools"),
    "constant on itself": ("#const a = b. #const b = a.", "itself"),
    "large number": (GIFT.format("4294967300") + ".", "limit"),
    "power": (GIFT.format("2**40") + ".", "wrap"),
    "product": (GIFT.format("100000*100000") + ".", "wrap"),
    "product of facts": (GIFT.format("N*N") + " :- n(N). n(100000).", "wrap"),
    "product of ranges": (GIFT.format("N*N*N") + " :- is(corps(italy),N).", "wrap"),
    "product through a helper": (GIFT.format("S*S") + " :- s(S). s(N*N) :- is(corps(italy),N).", "wrap"),
    "power of a range": (GIFT.format("2**N") + " :- is(corps(italy),N).", "wrap"),
    "doubling": (f"d(N+1,X*2) :- d(N,X), N < 40. d(0,1). {BAN} :- d(40,0).", "wrap"),
    "adding up": (f"f(N+1,B,A+B) :- f(N,A,B), N < 60. f(0,1,1). {BAN} :- f(60,_,_).", "wrap"),
    "large sum": (f"{BAN} :- S = #sum {{ X : X = 990000..999999 }}, S > 0.", "wrap"),
    "large additions": ('add(trade(sweden,germany), N*1000, 1..3, "club.1") :- n(N). n(900000).', "additions", "wrap"),
    "large deductions": ('add(trade(sweden,germany), N*1000, C, "club.1") :- country(C), N = -900000.', "wrap"),
    "addition to a large value": (
        'add(trade(sweden,germany), N*900, "club.2") :- n(N). n(1000000). ' + GIFT.format("N*2000") + " :- n(N).",
        "wrap",
    ),
    "helper named like a conclusion": (f"step(1,2,3). change(A,B,C) :- step(A,B,C). {BAN} :- change(1,2,3).", "rename"),
    "helper named like the calendar": (f"calendar(1936,olympics). {BAN} :- calendar(1936,_).", "rename"),
    "helper named like the order of play": ("turn_order(germany,1).", "rename"),
    "unread helper named like a label": ("label(germany,big).", "rename"),
    "long calendar": ("calendar(N,N+1935) :- N = 6..1001.", "1,000"),
    "huge interval": ("n(1..1000*1000*1000).", "interval"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_with_its_line(make_pack, tmp_path, fault):
    rules, *named = FAULTS[fault]
    pack = make_pack(CLAUSES + rules, extends=[write_small_game(tmp_path)])
    with pytest.raises(PackError) as error:
        Compiler(read_packs([pack], Path())).compile()
    assert [word for word in [f"{Path(pack, 'rules.lp')}:3", *named] if word not in str(error.value)] == []


@pytest.mark.parametrize("rule", ["n(X+1) :- n(X). n(0).", "n(f(X,X)) :- n(X). n(0)."])
def test_a_rule_that_grounds_for_ever_is_stopped(make_pack, tmp_path, rule):
    pack = make_pack(f"% Counts on.\n{rule}", extends=())
    finished = subprocess.run(
        [sys.executable, "-m", "casus", "new", pack], cwd=tmp_path, capture_output=True, text=True
    )
    assert finished.returncode == 2
    assert "rules.lp:2" in finished.stderr
    assert "for ever" in finished.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on a file's size")
def test_a_full_disk_is_named_and_no_part_of_the_rules_is_cached(make_pack, tmp_path, monkeypatch):
    import resource

    monkeypatch.setenv("CASUS_CACHE", str(tmp_path / "cache"))
    # Python would leave bytecode that is cut short.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    finished = subprocess.run(
        [sys.executable, "-m", "casus", "new", write_small_game(tmp_path)],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
    )
    assert (finished.returncode, list(tmp_path.glob("cache/*"))) == (2, [])
    assert "no room" in finished.stderr


def test_a_large_typed_number_cannot_exhaust_the_players_process(make_pack):
    game = Game.new(
        make_pack(
            'derived(pairs(number), number).\n%! club.1  Counts pairs.\nvalue(pairs(N), C, "club.1") :-\n'
            "asked(pairs(N)), C = #count { A,B : A = 1..N, B = 1..N }.",
            extends=(),
        )
    )
    with pytest.raises(PackError, match="smaller"):
        game.get("pairs 9999")
    assert game.get("pairs 3") == 9


def test_several_faults_are_reported_at_once(make_pack):
    with pytest.raises(PackError, match=r"(?s)rules.lp:1: .*choice.*rules.lp:3: .*constraint"):
        Game.new(make_pack("{ a }.\nb.\n:- b.", extends=()))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ('name = "club"\nextends = ["wif1963"]', r"pack.toml:2: .*wif1936"),
        ('name = "club"\nextend = ["wif"]', r"pack.toml:2: .*extends"),
        ('name = "club"\nextends = ["club"]', r"pack.toml:2: .*cycle"),
        ('name = "club"\nextends = [1]', r"pack.toml:2: write extends"),
        ('name = "club"\nextends = ["wif", "aa1914"]', r"pack.toml:2: .*different games"),
        ('name = "cl\u00fcb"', r"pack.toml:1: .*plain letters"),
        ("name = club", r"pack.toml: .*line 1"),
    ],
)
def test_a_fault_in_the_settings_is_named(make_pack, settings, cause):
    pack = make_pack("")
    Path(pack, "pack.toml").write_text(settings, encoding="utf-8")
    with pytest.raises(PackError, match=cause):
        Game.new(pack)


def test_a_cycle_of_extends_names_its_packs(make_pack):
    make_pack("", extends=["../second"], name="first")
    with pytest.raises(PackError, match="second extends first extends second"):
        Game.new(make_pack("", extends=["first"], name="second"))


def test_packs_for_different_games_do_not_load_together():
    with pytest.raises(PackError, match="wif1936 and aa1914 are for different games"):
        Game.new("wif1936", "aa1914")


def test_a_file_that_an_editor_renamed_is_not_passed_over(make_pack):
    pack = make_pack("", extends=())
    Path(pack, "more.lp.txt").write_text("a.")
    with pytest.raises(PackError, match=r"more\.lp\.txt"):
        Game.new(pack)


def test_only_a_rule_that_can_feed_itself_a_new_term_is_suspected_of_having_no_end(make_pack, tmp_path):
    rules = [
        "allied(A,C) :- allied(A,B), allied(B,C). allied(A,B) :- is(war(A,B), no).",
        "count(N+1) :- count(N), N < 9. count(0).",
        "wide(A,B,C) :- A = 1..3, B = 1..3, C = 1..3.",
        "held(N+1) :- held(N), N < 9, is(war(italy,sweden), yes). held(0).",
    ]
    errors = []
    Compiler(read_packs([make_pack("\n".join(rules), extends=[write_small_game(tmp_path)])], Path())).compile(
        errors.append
    )
    places = [
        (re.findall(r"club.rules\.lp:(\d)", error), "for ever" in error, "too large" in error) for error in errors
    ]
    assert [lines for lines, endless, _ in places if endless] == [["2"], ["4"]]
    assert places[-1][0][0] == "3"
    assert places[-1][1:] == (False, True)
