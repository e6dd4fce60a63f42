% Movement and supply in the Spanish Civil War.

%! scw.37  Apart from the exceptions here, the factions move and fight as the base game says.
%- It changes nothing, and the base game's movement and combat are played on the table.

%: The faction that draws primary supply from {1}
derived(vital_supply(vital_point), or_none(spanish_faction)).
%: The hex of {1} has a city
board(city_hex(vital_point), flag).

%! scw.38  For the length of the war, whoever holds a vital point may trace to it as a primary supply source.
value(vital_supply(Point), Faction, "scw.38") :-
    vital_point(Point),
    scw_fighting,
    spanish_faction(Faction),
    is(control(Point), Faction).

%! scw.39  With a major power invading, a vital point gives supply only if it is a city, as in China's war with Japan.
value(vital_supply(Point), none, "scw.39") :- scw_invaded, is(city_hex(Point), no).
overrides("scw.39", "scw.38").
initial(city_hex(madrid), yes, "scw.39").
initial(city_hex(Point), no, "scw.39") :- blank_point(Point).

sort(spanish_passage).
spanish_passage(gibraltar; france; portugal).

%: Units of the {1} may pass through {2}
derived(faction_may_pass(spanish_faction, spanish_passage), flag).
%: The power whose colony Gibraltar is
derived(gibraltar_owner, major).
%: Spanish and Commonwealth units may share the Gibraltar hex
derived(gibraltar_shared, flag, no).

%! scw.10  The factions treat Gibraltar as one more hex of Spain, and may cross there to and from Morocco. This ends
%!    with their war.
value(faction_may_pass(Faction, gibraltar), yes, "scw.10") :- spanish_faction(Faction), scw_fighting.
default(faction_may_pass(Faction, gibraltar), no, "scw.10") :- spanish_faction(Faction).

%! scw.12  To everybody else Gibraltar is still the Commonwealth's colony.
value(gibraltar_owner, cw, "scw.12").

%! scw.13  So, during the war, Spanish counters may stand in Gibraltar beside the Commonwealth's.
value(gibraltar_shared, yes, "scw.13") :- scw_fighting.

%! scw.47  France opens the hexes that it controls to the Republicans for the length of the war.
opens_border(france, republicans, "scw.47").

%! scw.48  France keeps the Nationalists out.
value(faction_may_pass(nationalists, france), no, "scw.48").

%! scw.49  Portugal opens the hexes that it controls to the Nationalists for the length of the war.
opens_border(portugal, nationalists, "scw.49").

%! scw.50  Portugal keeps the Republicans out.
value(faction_may_pass(republicans, portugal), no, "scw.50").

default(faction_may_pass(Faction, Neighbour), no, Clause) :- opens_border(Neighbour, Faction, Clause).
value(faction_may_pass(Faction, Neighbour), yes, Clause) :-
    opens_border(Neighbour, Faction, Clause),
    scw_fighting,
    independent(Neighbour).
