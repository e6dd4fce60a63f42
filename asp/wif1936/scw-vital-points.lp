% The vital points of Spain: who starts with them, what they are worth, and how many win the war.

sort(vital_point).
vital_point(Point) :- first_held(Point, _, _).

sort(spanish_place).
spanish_place(Point) :- vital_point(Point).
spanish_place(gibraltar; spanish_countryside; balearic_islands; er_rif; canary_islands; spanish_sahara; rio_muni).

alias(sevilla, "Seville").
alias(zaragoza, "Saragossa").
alias(tanger, ("Tangier"; "Tangiers")).
alias(palma, ("Palma de Mallorca"; "Palma Mallorca")).
alias(el_ferrol, "Ferrol").
alias(cisneros, "Villa Cisneros").

sort(spanish_holder).
spanish_holder(Faction) :- spanish_faction(Faction).
spanish_holder(spain).
spanish_holder(Power) :- major(Power).

%: Who controls {1}
board(control(vital_point), spanish_holder).
%: Vital points held by the {1}
derived(vital_points(spanish_faction), number(0,24), 0).
%: What {1} is worth in vital points
derived(vital_worth(spanish_place), number(0,2)).

%? blank-vital-points (gap): counted, dropped
%?    The numbers of four resource hexes are left blank, and each side's 12 points add up only with them. By default the
%?    players agree on the hexes and each is worth 1. Dropped, they leave 20 points in play.
blank_point(republican_resource_1; republican_resource_2; nationalist_resource_1; nationalist_resource_2).
dropped_point(Point) :- blank_point(Point), ruling(blank_vital_points, dropped).

%! scw.42  Madrid counts double.
point_worth(madrid, 2, "scw.42").
capital_of(spain, madrid).

%! scw.43  The war opens with the Republicans in Madrid, Almeria, Barcelona, Bilbao, Cartagena, Malaga, Palma,
%!    Santander, Valencia and two resource hexes.
first_held((madrid; almeria; barcelona; bilbao; cartagena; malaga; palma; santander; valencia), republicans, "scw.43").
first_held((republican_resource_1; republican_resource_2), republicans, "scw.43").

%! scw.45  The war opens with the Nationalists in Benito, Cadiz, Cisneros, El Ferrol, Melilla, Sevilla, Tanger,
%!    Tenerife, Vigo, Zaragoza and two resource hexes.
first_held((benito; cadiz; cisneros; el_ferrol; melilla; sevilla; tanger; tenerife), nationalists, "scw.45").
first_held((vigo; zaragoza; nationalist_resource_1; nationalist_resource_2), nationalists, "scw.45").

initial(control(Point), Faction, Clause) :- first_held(Point, Faction, Clause).
point_worth(Point, 1, Clause) :- first_held(Point, _, Clause), Point != madrid, not dropped_point(Point).
value(vital_worth(Point), Worth, Clause) :- point_worth(Point, Worth, Clause).
add(vital_points(Faction), Worth, Point, Clause) :-
    point_worth(Point, Worth, Clause),
    spanish_faction(Faction),
    is(control(Point), Faction).

%! scw.11  Holding Gibraltar's port scores nothing.
value(vital_worth(gibraltar), 0, "scw.11").

%: Vital points that the {1} have gained since the outbreak
derived(points_gained(spanish_faction), number(-12,12)).

%! scw.44  The Republican count stands at 12 when the war opens.
opening_points(republicans, 12, "scw.44").

%! scw.46  The Nationalist count stands at 12 when the war opens.
opening_points(nationalists, 12, "scw.46").

opening_count(Faction, Points, Clause) :- opening_points(Faction, Points, Clause), ruling(blank_vital_points, counted).
opening_count(Faction, Points-2, Clause) :-
    opening_points(Faction, Points, Clause),
    ruling(blank_vital_points, dropped).
value(points_gained(Faction), Held-Points, Clause) :-
    opening_count(Faction, Points, Clause),
    is(vital_points(Faction), Held).

%: How many vital points the {1} need in total to win
derived(points_to_win(spanish_faction), number(0,24)).
%: How many more vital points the {1} still need to win
derived(points_needed(spanish_faction), number(0,24)).
%: The {1} have yet to take Madrid
derived(lacks_madrid(spanish_faction), flag, no).

%! scw.7  The Nationalists win once no more than 3 vital points are out of their hands: 21 of the 24.
points_spared(nationalists, 3, "scw.7").

%! scw.8  The Republicans win once no more than 2 vital points are out of their hands: 22 of the 24.
points_spared(republicans, 2, "scw.8").

%! scw.9  No count of points wins the war for a faction that does not hold Madrid.
value(lacks_madrid(Faction), yes, "scw.9") :- spanish_faction(Faction), not is(control(madrid), Faction).

points_in_play(24) :- ruling(blank_vital_points, counted).
points_in_play(20) :- ruling(blank_vital_points, dropped).

value(points_to_win(Faction), Total-Spared, Clause) :- points_spared(Faction, Spared, Clause), points_in_play(Total).
default(points_needed(Faction), 0, Clause) :- points_spared(Faction, _, Clause).
value(points_needed(Faction), Target-Held, Clause) :-
    points_spared(Faction, _, Clause),
    is(points_to_win(Faction), Target),
    is(vital_points(Faction), Held),
    Target != none,
    Held < Target.

%? victory-count (ambiguity): at-least, exactly
%?    "All except 3" can mean at most 3 or just 3. Read the second way, a faction that overshoots its mark does not win.
enough_points(Faction) :- is(points_to_win(Faction), Target), is(vital_points(Faction), Target).
enough_points(Faction) :-
    is(points_to_win(Faction), Target),
    is(vital_points(Faction), Held),
    Held > Target,
    ruling(victory_count, at_least).

%? victory-moment (ambiguity): at-once, peace-step
%?    The text names no step for the victory check, so by default the war ends the moment that the condition is met.
victory_checked :- ruling(victory_moment, at_once).
victory_checked :- closing.

trigger(scw_victory(Faction), Clause) :-
    points_spared(Faction, _, Clause),
    enough_points(Faction),
    is(lacks_madrid(Faction), no),
    victory_checked,
    scw_fighting,
    not scw_suspended.

%: Who holds {1} at the outbreak
derived(opening_holder(spanish_place), one_of(nationalists, republicans, contested)).

%! scw.26  At the outbreak a faction's own vital points are all that it holds of mainland Spain.
value(opening_holder(Point), Faction, "scw.26") :- first_held(Point, Faction, _).

%! scw.27  The rest of the mainland belongs to neither faction at the outbreak.
value(opening_holder(spanish_countryside), contested, "scw.27").

%! scw.28  The Republicans hold the Balearics at the outbreak.
value(opening_holder(balearic_islands), republicans, "scw.28").

%! scw.29  The Nationalists hold Spanish Africa at the outbreak: the Canaries, Er Rif, Rio Muni and the Sahara.
value(opening_holder((canary_islands; er_rif; rio_muni; spanish_sahara)), nationalists, "scw.29").
