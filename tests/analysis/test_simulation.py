"""Random games meet only goals that some game meets, and the search for dead clauses goes on where they end."""

from casus.analysis.bmc.simulation import goals_met
from casus.analysis.checks.parts import dead_letters
from casus.analysis.control.budget import Budget
from casus.analysis.model.system import System
from casus.packs.circuit import not_
from casus.table.live_game import LiveGame

RULES = """
sort(side). side(red). move(go(side)). move(stay(side)). move(bow(side)).
stored(gone, flag, no). stored(stayed, flag, no). stored(seen, flag, no). stored(bowed, flag, no).
board(near, flag, no). board(share, fraction(0,1)). die(coin, 2).
%! a.1  Red may go or stay, and not both. It goes only on a 2.
permit((go(red); stay(red)), "a.1") :- is(gone, no), is(stayed, no).
rolls(coin, "a.1") :- does(go(red)).
effect(gone, yes, "a.1") :- does(go(red)), rolled(coin, 2). effect(stayed, yes, "a.1") :- does(stay(red)).
%! a.2  Who is near is seen at once.
trigger(notice, "a.2") :- is(near, yes), is(seen, no). effect(seen, yes, "a.2") :- does(notice).
%! a.3  Red may bow while near and unseen, for which there is no time.
permit(bow(red), "a.3") :- is(near, yes), is(seen, no). effect(bowed, yes, "a.3") :- does(bow(red)).
%! a.4  Red must stay before time goes on, unless it has gone.
oblige(stay(red), "a.4") :- is(gone, no), is(stayed, no).
"""


def test_the_games_keep_to_guards_triggers_and_duties(make_pack):
    system = System(LiveGame.new(make_pack(RULES, ())).position)
    gone, stayed, seen, bowed = (system.has(key, "yes") for key in ("gone", "stayed", "seen", "bowed"))
    both, later = system.aig.both, system.has("turn", 2)
    possible = {"gone": gone, "stayed": stayed, "seen": seen, "later": later, "going": system.does["go(red)"]}
    impossible = {"both": both(gone, stayed), "bowed": bowed, "idle": both(later, not_(gone), not_(stayed))}
    assert goals_met(system, possible | impossible, Budget()) == possible.keys()


def test_among_many_clauses_just_the_dead_are_found(make_pack):
    """c.1 and c.2 have a hundred cases each, of which one at most can hold."""
    alive = "".join(f'%! b.{n}  Not then.\nforbid(bow(red), "b.{n}") :- is(turn, {n}).\n' for n in range(1, 21))
    many = """
sort(spot). spot(1..100). derived(open(spot), flag, no).
%! c.1  A spot is open once red has both gone and stayed. The last is open once it has gone.
value(open(S), yes, "c.1") :- spot(S), S < 100, is(gone, yes), is(stayed, yes), is(turn, 1 + S \\ 20).
value(open(100), yes, "c.1") :- is(gone, yes), is(seen, yes), is(turn, 3), is(near, no).
sort(hole). hole(1..100). derived(shut(hole), flag, no).
%! c.2  A hole is shut once red has both gone and stayed.
value(shut(H), yes, "c.2") :- hole(H), is(gone, yes), is(stayed, yes), is(turn, 1 + H \\ 20).
"""
    hasty = '%! d.1  No going while near and unseen.\nforbid(go(red), "d.1") :- is(near, yes), is(seen, no).\n'
    result = dead_letters(LiveGame.new(make_pack(RULES + alive + many + hasty, ())), Budget())
    assert ([finding.subject for finding in result.findings], result.undecided) == (["a.3", "c.2", "d.1"], [])
