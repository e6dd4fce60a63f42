% The garrison ratio, and when it lets the USSR declare war.

%: The USSR has built all its white-print units
board(white_print_built, flag).
%: The garrison value of {1} on the Russo-German border
board(border_garrison(ussr), number(0,999)).
%: The garrison value of {1} on the Russo-German border
board(border_garrison(germany), number(0,999)).

sort(ratio_year).
ratio_year(1937..1943).
%: The Soviet to German garrison ratio that the rulebook prints for {1}
board(printed_ratio(ratio_year), fraction(0,99)).
%: The Soviet to German garrison ratio that is needed in {1}
derived(ratio_needed(number(1936,1946)), fraction).

%? ratio-direction (gap): soviet-to-german, german-to-soviet
%?    The ratio 1:2 comes with no word on whose garrison is first. Those of earlier years are not in the errata.

%! 17.2.e  From 1944 on, the garrison ratio between the USSR and Germany is 1:2.
default(ratio_needed(Year), Ratio, "17.2.e") :- asked(ratio_needed(Year)), needed(Year, Ratio).

needed(Year, Ratio) :- ratio_year(Year), is(printed_ratio(Year), Ratio).
needed(1944..1946, frac(1,2)) :- ruling(ratio_direction, soviet_to_german).
needed(1944..1946, 2) :- ruling(ratio_direction, german_to_soviet).

sort(western_axis).
western_axis(germany; italy).

%: Its white-print units and its garrison let the USSR declare war on {1}
derived(white_print_war(western_axis), flag).

%! 17.2.a  Having built all its white-print units is not, alone, a licence for the USSR to attack Germany or Italy.
default(white_print_war(Enemy), no, "17.2.a") :- western_axis(Enemy).

%? white-print-targets (gap): both, germany-only
%?    The ban names Germany and Italy. The permission that follows it names neither.

%! 17.2.b  With them all built, the USSR may declare war as soon as it has the garrison ratio set for next year.
value(white_print_war(germany), yes, "17.2.b") :- ready_early.
value(white_print_war(italy), yes, "17.2.b") :- ready_early, ruling(white_print_targets, both).

ready_early :-
    is(white_print_built, yes),
    next_ratio(Numerator, Denominator),
    is(border_garrison(ussr), Soviet),
    is(border_garrison(germany), German),
    Soviet * Denominator >= German * Numerator.

next_ratio(Numerator, Denominator) :- is(year, Year), needed(Year+1, frac(Numerator, Denominator)).
next_ratio(Whole, 1) :- is(year, Year), needed(Year+1, Whole), Whole <= 99.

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
