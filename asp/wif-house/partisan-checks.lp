% Rolling for a region, and placing the partisan.

% It starts each turn as no, or no turn could be passed without the question.
%: The Partisan Chart has named Russia this turn
board(chart_names_russia, flag, no).
lasts(chart_names_russia, turn).

%: {1} rolls for the partisan region of {2}.
move(check_partisans(major, city)).
die(partisan_die, 10).

%: This turn's roll for the region of {1}
stored(partisan_roll(soviet_city), or_none(number(1,10)), none).
lasts(partisan_roll, turn).

%: The region of {1} raises a partisan this turn
derived(regional_partisan(soviet_city), flag, no).

%: The Partisan Chart has not named Russia this turn. If it has, report it: set chart-names-russia = yes
reason(russia_not_named).
%: {1} has no partisan region.
reason(no_region(name)).
%: The Axis does not hold {1}.
reason(not_axis_held(name)).

%? regions-checked (gap): all, axis-held
%?    Read to the letter, a region rolls even if the Axis cannot reach its city to garrison it.

%? regional-yield (gap): one, one-per-ten
%?    The text gives no die and no yield. The base game's check is assumed: a ten-sided die at most the number. With
%?    one-per-ten, each full 10 of the number gives a partisan and the die is rolled against the rest.

%: Partisans that the region of {1} raises this turn
derived(partisans_raised(soviet_city), number(0,99), 0).

%! partisans.5  When the chart names Russia, roll for every region as well as for the country. Roll them all before
%!    placing any partisan.
permit(check_partisans(ussr, City), "partisans.5") :- soviet_city(City).
unmet(check_partisans(ussr, City), Reason, "partisans.5") :- spared(City, Reason).
blocked(check_partisans(ussr, City), already_done, "partisans.5") :-
    soviet_city(City),
    not is(partisan_roll(City), none).
oblige(check_partisans(ussr, City), "partisans.5") :- soviet_city(City), not spared(City, _).
timing(check_partisans(ussr, City), turn_end) :- soviet_city(City).
% The chart names Russia whether or not it has been conquered.
overrides("partisans.5", "base.conquered").

rolls(partisan_die, "partisans.5") :- does(check_partisans(_, _)).
rolled_against(check_partisans(ussr, City), partisan_number(City)) :- soviet_city(City).
roll_decides(check_partisans(ussr, City), partisans_raised(City)) :- soviet_city(City).
effect(partisan_roll(City), Face, "partisans.5") :- does(check_partisans(_, City)), rolled(partisan_die, Face).

value(regional_partisan(City), yes, "partisans.5") :- checked(City, Face, Number), Face <= Number.
value(partisans_raised(City), 1, "partisans.5") :- is(regional_partisan(City), yes), ruling(regional_yield, one).
value(partisans_raised(City), (Number - Face) / 10 + 1, "partisans.5") :-
    checked(City, Face, Number),
    Face <= Number,
    ruling(regional_yield, one_per_ten).

spared(City, russia_not_named) :- soviet_city(City), is(chart_names_russia, no).
spared(City, no_region(City)) :- soviet_city(City), is(partisan_region(City), no).
spared(City, not_axis_held(City)) :- soviet_city(City), not axis_held(City), ruling(regions_checked, axis_held).

axis_held(City) :- soviet_city(City), is(control(City), Holder), side_of(Holder, axis).
axis_held(City) :- soviet_city(City), is(control(City), Minor), axis_ally(Minor).
axis_ally(Minor) :- is(aligned(Minor), Power), side_of(Power, axis).
checked(City, Face, Number) :-
    is(partisan_roll(City), Face),
    Face != none,
    is(partisan_number(City), Number),
    Number != none.

%: The base game's partisan rules allow a partisan in the hex in question
board(hex_eligible, flag).
lasts(hex_eligible, impulse).

%: The partisan of {1} may be placed {2} hexes from it, in a hex of the kind {3}
derived(may_place_partisan(soviet_city, number, hex_kind), flag).

%? placement-reach (ambiguity): all-russia, european-russia, any-land
%?    A region stops at the border and at the map's edge. The 6 hexes for placing its partisan have no such limit.

%! partisans.11  Put the new partisan in an eligible hex no more than 6 from the region's city.
default(may_place_partisan(City, Distance, Kind), Raised, "partisans.11") :-
    asked(may_place_partisan(City, Distance, Kind)),
    is(regional_partisan(City), Raised).
value(may_place_partisan(City, Distance, Kind), no, "partisans.11") :-
    asked(may_place_partisan(City, Distance, Kind)),
    Distance > 6.
value(may_place_partisan(City, Distance, Kind), no, "partisans.11") :-
    asked(may_place_partisan(City, Distance, Kind)),
    out_of_reach(Kind).

out_of_reach(open_sea).
out_of_reach(foreign_land) :- not ruling(placement_reach, any_land).
out_of_reach(asian_russia) :- ruling(placement_reach, european_russia).

%! partisans.12  A hex that is closed to an ordinary partisan is closed to a regional one.
value(may_place_partisan(City, Distance, Kind), no, "partisans.12") :-
    asked(may_place_partisan(City, Distance, Kind)),
    is(hex_eligible, no).

%: The rules that the partisans in the region of {1} follow
derived(partisan_rules(soviet_city), one_of(ordinary)).
%: A partisan in the region of {1} may move out of it
derived(may_leave_region(soviet_city), flag).

%! partisans.13  On the map, a regional partisan is played like any other.
value(partisan_rules(City), ordinary, "partisans.13") :- has_partisans(City).
reminder(may_place_partisan, "partisans.13").

%! partisans.14  Nothing ties a partisan to the region that raised it.
value(may_leave_region(City), yes, "partisans.14") :- has_partisans(City).
reminder(may_place_partisan, "partisans.14").

has_partisans(City) :- soviet_city(City), is(partisans(City), Count), Count > 0.
