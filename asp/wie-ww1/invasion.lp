% Invasions: how large, how often and where.

%: {1} invades from the sea with {2} divisions, cargo included.
move(invade(country, number)).
%: {1} adds {2} divisions to an ally's invasion of this turn.
move(join_invasion(country, number)).

%: {1} has invaded this turn
stored(invaded(country), flag, no).
lasts(invaded, turn).

%: Divisions with which {1} may invade
derived(invasion_capacity(country), number(0,40), 0).
%: Divisions of invasion capacity taken by {2} {1}
derived(invasion_load(cargo, number), number).
%: Ships needed to escort {1} divisions
derived(escorts_needed(number), number).
%: Ships needed to escort {1} divisions and {2} Resource Points
derived(escorts_with_cargo(number(0,40), number(0,200)), number).
%: Beachhead markers that {1} has left
derived(beachheads_left(alliance), number(0,2), 0).
%: The chosen hex may be invaded
derived(may_invade_hex, flag, yes).
%: An invasion by {1} may cross the {2}
derived(may_invade_through(country, sea_area), flag, yes).
%: The modifier to the landing's combat roll
derived(landing_modifier, number(-1,1), 0).

%: Beachhead markers that {1} has on the map
board(beachheads(alliance), number(0,2), 0).
%: The kind of hex chosen for the landing
board(landing_hex, one_of(mountain, port, other)).
%: Enemy ships lie in the port chosen for the landing
board(enemy_ships_in_port, flag).
%: The enemy navy tried to intercept the invasion
board(navy_intercepts, flag).
%: Enemy units hold the hex chosen for the landing
board(landing_opposed, flag).

%: That is more than {1} can land in one turn.
reason(over_invasion_capacity(name)).
%: {1} has already invaded this turn.
reason(has_invaded(name)).
%: No ally of {1} has invaded this turn.
reason(nothing_to_join(name)).
%: Every beachhead marker of the {1} is on the map.
reason(no_beachhead(name)).

%! invasion.1  Britain and the USA can each land up to 20 divisions in a turn; Germany, France and Italy up to 10. No
%!    other country invades, nor does a neutral.
default(invasion_capacity((britain; usa)), 20, "invasion.1").
default(invasion_capacity((germany; france; italy)), 10, "invasion.1").

permit(Move, "invasion.1") :- landing(Move, _, _).
unmet(Move, still_neutral(Country), "invasion.1") :- landing(Move, Country, _), not at_war(Country).
unmet(Move, empty_ships, "invasion.1") :- landing(Move, _, 0).
unmet(Move, over_invasion_capacity(Country), "invasion.1") :-
    landing(Move, Country, Divisions),
    is(invasion_capacity(Country), Capacity),
    Divisions > Capacity.
unmet(join_invasion(Country, Divisions), nothing_to_join(Country), "invasion.1") :-
    landing(join_invasion(Country, Divisions), _, _),
    not ally_invaded(Country).

landing(invade(Country, Divisions), Country, Divisions) :- country(Country), amount(Divisions).
landing(join_invasion(Country, Divisions), Country, Divisions) :- seafaring(Country), amount(Divisions).

seafaring(germany; france; italy; britain; usa).

%! invasion.2  Invasions begin in 1915.
forbid(Move, "invasion.2") :- landing(Move, _, _), not reached(1915).
overrides("invasion.2", "invasion.1").

%? part-loads (gap): round-up, round-down
%?    The text does not say what room is taken by Resource Points that fall short of a full 5.
rounding_slack(4) :- ruling(part_loads, round_up).
rounding_slack(0) :- ruling(part_loads, round_down).

%! invasion.3  In an invasion, each 5 Resource Points take the room of a division.
value(invasion_load(divisions, Count), Count, "invasion.3") :- asked(invasion_load(divisions, Count)).
value(invasion_load(resource_points, Points), (Points+Slack)/5, "invasion.3") :-
    asked(invasion_load(resource_points, Points)),
    rounding_slack(Slack).

%! invasion.4  Depots take no room in an invasion.
value(invasion_load(depots, Count), 0, "invasion.4") :- asked(invasion_load(depots, Count)).

%? odd-division (gap): escorted, free
%?    The text does not say whether an odd division needs a ship of its own.
escort_slack(1) :- ruling(odd_division, escorted).
escort_slack(0) :- ruling(odd_division, free).

%? cargo-escorts (gap): escorted, free
%?    Resource Points count as divisions for capacity. The text does not say whether they do for escorts.

%! invasion.5  Send at least one escorting ship with each pair of invading divisions.
value(escorts_needed(Divisions), (Divisions+Odd)/2, "invasion.5") :-
    asked(escorts_needed(Divisions)),
    escort_slack(Odd).
value(escorts_with_cargo(Divisions, Points), (Divisions + (Points+Slack)/5 + Odd)/2, "invasion.5") :-
    asked(escorts_with_cargo(Divisions, Points)),
    rounding_slack(Slack),
    escort_slack(Odd),
    ruling(cargo_escorts, escorted).
value(escorts_with_cargo(Divisions, Points), (Divisions+Odd)/2, "invasion.5") :-
    asked(escorts_with_cargo(Divisions, Points)),
    escort_slack(Odd),
    ruling(cargo_escorts, free).

%! invasion.6  Nobody lands in a mountain hex.
value(may_invade_hex, no, "invasion.6") :- is(landing_hex, mountain).

%? invasion-limit (ambiguity): per-side, per-country, per-game
%?    The one invasion of a turn may be each side's, each country's, or the only one at the table.

%! invasion.7  A side makes one invasion a turn. Its other countries may join that one, each within its own capacity.
effect(invaded(Country), yes, "invasion.7") :- does(Move), landing(Move, Country, _).
blocked(Move, has_invaded(Country), "invasion.7") :- landing(Move, Country, _), is(invaded(Country), yes).
forbid(invade(Country, Divisions), "invasion.7") :- country(Country), amount(Divisions), invasion_used(Country).
overrides("invasion.7", "invasion.1").

invasion_used(Country) :- is(invaded(Country), no), ally_invaded(Country), not ruling(invasion_limit, per_country).
invasion_used(Country) :- is(invaded(Country), no), is(invaded(_), yes), ruling(invasion_limit, per_game).

ally_invaded(Country) :- is(side(Country), Side), side_invaded(Side).
side_invaded(Side) :- is(invaded(Country), yes), is(side(Country), Side).

%? beachhead-markers (gap): required, optional
%?    The text counts the markers, but does not say whether an invasion can go ahead without a free one.
marker_lacking(Country, Side) :-
    is(side(Country), Side),
    is(beachheads_left(Side), 0),
    ruling(beachhead_markers, required).

%! invasion.8  The Entente shares two beachhead markers, and needs a free one to invade.
value(beachheads_left(entente), 2-Used, "invasion.8") :- is(beachheads(entente), Used).
blocked(invade(Country, Divisions), no_beachhead(entente), "invasion.8") :-
    marker_lacking(Country, entente),
    amount(Divisions).

%! invasion.9  The Central Powers share a single beachhead marker, and need it free to invade.
value(beachheads_left(central_powers), 1, "invasion.9") :- is(beachheads(central_powers), 0).
blocked(invade(Country, Divisions), no_beachhead(central_powers), "invasion.9") :-
    marker_lacking(Country, central_powers),
    amount(Divisions).

%! invasion.10  Enemy ships in a port protect it from invasion.
value(may_invade_hex, no, "invasion.10") :- is(landing_hex, port), is(enemy_ships_in_port, yes).

%! invasion.11  Sea areas that the enemy controls are closed to an invasion.
value(may_invade_through(Country, Sea), no, "invasion.11") :- enemy_sea(Country, Sea).

%? landing-modifiers (ambiguity): combat, interception
%?    These two modifiers name no roll. They stand next to the submarine table, but there they would punish a landing
%?    for meeting no resistance.

%! invasion.12  Add 1 to the landing's roll if the enemy fleet did not try to intercept.
add(landing_modifier, 1, "invasion.12") :- is(navy_intercepts, no), ruling(landing_modifiers, combat).
add(interception_modifier, 1, "invasion.12") :- is(navy_intercepts, no), ruling(landing_modifiers, interception).

%! invasion.13  Take 1 from the landing's roll if enemy units hold the hex.
add(landing_modifier, -1, "invasion.13") :- is(landing_opposed, yes), ruling(landing_modifiers, combat).
add(interception_modifier, -1, "invasion.13") :- is(landing_opposed, yes), ruling(landing_modifiers, interception).
