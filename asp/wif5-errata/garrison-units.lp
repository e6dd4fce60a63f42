% Which units count towards a garrison.

sort(map_scale).
map_scale(european_scale; pacific_scale).

%: Where the unit in question stands
board(unit_stands_in, one_of(home_country, controlled_minor, elsewhere)).
%: The unit in question is in an enemy ZOC
board(unit_in_zoc, flag).
lasts(unit_stands_in, impulse).
lasts(unit_in_zoc, impulse).

% What a piece of land is to the other major power.
sort(far_side).
far_side(its_home_country; conquered_minor; liberated_minor; aligned_minor; minor_it_attacked; other_land).

%: The unit in question is a garrison when it is {1} hexes on the {2} from {3}
derived(counts_as_garrison(number, map_scale, far_side), flag).

%! 17.2.c  A garrison unit stands clear of enemy ZOC, at home or in a minor that its side controls, and within 3
%!    European or 2 Pacific hexes of the other power's land.
default(counts_as_garrison(Hexes, Scale, Land), yes, "17.2.c") :- asked(counts_as_garrison(Hexes, Scale, Land)).
value(counts_as_garrison(Hexes, Scale, Land), no, "17.2.c") :-
    asked(counts_as_garrison(Hexes, Scale, Land)),
    garrison_range(Scale, Range),
    Hexes > Range.
value(counts_as_garrison(Hexes, Scale, Land), no, "17.2.c") :-
    asked(counts_as_garrison(Hexes, Scale, Land)),
    badly_placed.

garrison_range(european_scale, 3; pacific_scale, 2).
badly_placed :- is(unit_stands_in, elsewhere).
badly_placed :- is(unit_in_zoc, yes).

%? declared-in (ambiguity): aligned, attacked
%?    A minor that the other power has "declared in the war" may be one that it aligned, or one that it declared war on.

%! 17.2.d  Garrison range is counted to whatever the other power holds of its home country, and to any minor that is its
%!    conquest, its ally in the war, or was freed by it.
value(counts_as_garrison(Hexes, Scale, Land), no, "17.2.d") :-
    asked(counts_as_garrison(Hexes, Scale, Land)),
    not watched(Land).

watched(its_home_country; conquered_minor; liberated_minor).
watched(aligned_minor) :- ruling(declared_in, aligned).
watched(minor_it_attacked) :- ruling(declared_in, attacked).

%: The unit in question is a garrison against {1} when it is {2} hexes on the {3} from {4}
derived(garrison_against(major, number, map_scale, target_country), flag).

default(garrison_against(Power, Hexes, Scale, Country), no, "17.2.d") :-
    asked(garrison_against(Power, Hexes, Scale, Country)).
value(garrison_against(Power, Hexes, Scale, Country), yes, ("17.2.c"; "17.2.d")) :-
    asked(garrison_against(Power, Hexes, Scale, Country)),
    watches(Power, Country),
    garrison_range(Scale, Range),
    Hexes <= Range,
    not badly_placed.

watches(Power, Country) :- land_to(Power, Country, Land), watched(Land).
land_to(Power, Power, its_home_country) :- major(Power), independent(Power).
land_to(Power, Minor, conquered_minor) :- minor(Minor), under_conquest(Minor), is(control(Minor), Power).
land_to(Power, Minor, liberated_minor) :- minor(Minor), is(liberator(Minor), Power).
land_to(Power, Minor, aligned_minor) :- is(aligned(Minor), Power).
land_to(Power, Minor, minor_it_attacked) :- minor(Minor), is(aggressor(Power, Minor), yes).
