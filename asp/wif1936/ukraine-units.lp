% Where the Ukrainian counters go: at the start, on recognition and after a collapse.

sort(ukrainian_group).
ukrainian_group(Group) :- fifth_edition_group(Group).
ukrainian_group(kiev_militia; kiev_worker; other_city_units).
fifth_edition_group(starting_ukrainians; spare_ukrainians).
label(starting_ukrainians, "the Ukrainian cavalry and infantry on the map").
label(spare_ukrainians, "the other 5th edition Ukrainians").
label(kiev_militia, "the Kiev militia").
label(kiev_worker, "the Kiev worker").
label(other_city_units, "the militia and workers of other Ukrainian cities").

%: Whose counters {1} are
derived(ukrainian_owner(ukrainian_group), country, ussr).
%: The place of {1}
derived(ukrainian_place(ukrainian_group),
    one_of(none, soviet_army, soviet_pool, moved_to_ukraine, set_up_in_ukraine, german_pool, production_circle)).
%: The kind of unit that the workers of Ukrainian cities count as
derived(ukrainian_worker_type, one_of(worker, territorial), worker).
%: Turns until the Kiev worker joins Ukraine
timer(kiev_worker_due, 1).
%: Ukrainians of the Soviet army fight as Vichy units do (base rule 17.6) against a force all of {1}
derived(ukrainians_waver(major), flag, no).

ukraine_never_free :- not ukraine_recognised, not ukraine_independent.

%! ukraine.11  A collapse sends every Ukrainian unit to the Soviet force pool.
value(ukrainian_place(Group), soviet_pool, "ukraine.11") :-
    ukrainian_group(Group),
    ukraine_recognised,
    is(control(ukraine), ussr).

%! ukraine.12  Ukraine's army is made of the 5th edition's Ukrainian counters, with the Soviet militia and workers that
%!    belong to its cities.
value(ukrainian_owner(Group), ukraine, "ukraine.12") :- ukrainian_group(Group), ukraine_independent.

%! ukraine.13  In Ukraine's own army a worker is treated as a territorial.
value(ukrainian_worker_type, territorial, "ukraine.13") :- ukraine_independent.

%! ukraine.14  The Soviet army starts with two of the 5th edition's Ukrainians, a cavalry and an infantry.
value(ukrainian_place(starting_ukrainians), soviet_army, "ukraine.14") :- ukraine_never_free.

%! ukraine.15  All other Ukrainian counters start in the Soviet force pool.
value(ukrainian_place(Group), soviet_pool, "ukraine.15") :-
    ukrainian_group(Group),
    Group != starting_ukrainians,
    ukraine_never_free.

%! ukraine.16  At recognition Germany picks up the Ukrainians that are on the map and puts them where it likes in
%!    Ukraine.
value(ukrainian_place(starting_ukrainians), moved_to_ukraine, "ukraine.16") :- ukraine_independent.

%! ukraine.17  At recognition Germany sets up in Ukraine the Kiev militia, and the 5th edition's Ukrainians that are in
%!    the force pool.
value(ukrainian_place((spare_ukrainians; kiev_militia)), set_up_in_ukraine, "ukraine.17") :- ukraine_independent.

%! ukraine.18  At recognition the militia and workers of Ukrainian cities other than Kiev join the German force pool.
value(ukrainian_place(other_city_units), german_pool, "ukraine.18") :- ukraine_independent.

%! ukraine.19  The Kiev worker is a reserve: it waits on the production circle and arrives in the turn after
%!    recognition.
effect(kiev_worker_due, 1, "ukraine.19") :- ukraine_founded.
value(ukrainian_place(kiev_worker), production_circle, "ukraine.19") :- ukraine_independent, is(kiev_worker_due, 1).
value(ukrainian_place(kiev_worker), set_up_in_ukraine, "ukraine.19") :- ukraine_independent, is(kiev_worker_due, 0).

%! ukraine.20  The 5th edition's Ukrainians are unreliable in Soviet service: in a combat with none but German units,
%!    base rule 17.6 on Vichy units applies to them.
value(ukrainians_waver(germany), yes, "ukraine.20") :- is(control(ukraine), ussr).
