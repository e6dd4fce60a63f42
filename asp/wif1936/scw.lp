% The Spanish Civil War: how it starts, who runs it, an invasion from outside, and how it ends.

sort(spanish_faction).
spanish_faction(nationalists; republicans).

%: The Spanish Civil War
stored(scw, one_of(not_started, fighting, over), not_started).
label(scw, "Spanish Civil War").
%: The winner of the Spanish Civil War
stored(scw_winner, or_none(spanish_faction), none).
%: The turn in which the Spanish Civil War ended
stored(scw_ended, or_none(game_turn), none).

scw_fighting :- is(scw, fighting).

%: {1} can have a civil war
derived(civil_war_possible(target_country), flag).

%! scw.1  Only two countries can fall into civil war: China, and among the minors Spain.
default(civil_war_possible(Country), no, "scw.1") :- target(Country).
value(civil_war_possible((china; spain)), yes, "scw.1").

sort(faction_activity).
faction_activity(land_moves; land_attacks; air_missions; naval_moves).

%: The {2} that a combined action gives {1}
board(combined_allowance(major, faction_activity), number(0,20)).
%: The {2} that the {1} have in an impulse
derived(faction_limit(spanish_faction, faction_activity), number(0,20)).
%: Who plays the {1}
derived(faction_player(spanish_faction), major).

%? faction-players (gap): germany-and-ussr, italy-and-france
%?    Nobody is named to play the factions. By default each goes to the power whose activity limits it borrows.

%! scw.2  In an impulse the Republicans may do as much as the USSR may in a combined action.
borrows_limits(republicans, ussr, "scw.2").
value(faction_player(republicans), france, "scw.2") :- ruling(faction_players, italy_and_france).

%! scw.3  In an impulse the Nationalists may do as much as Germany may in a combined action.
borrows_limits(nationalists, germany, "scw.3").
value(faction_player(nationalists), italy, "scw.3") :- ruling(faction_players, italy_and_france).

default(faction_player(Faction), Power, Clause) :- borrows_limits(Faction, Power, Clause).
value(faction_limit(Faction, Activity), Limit, Clause) :-
    borrows_limits(Faction, Power, Clause),
    scw_fighting,
    is(combined_allowance(Power, Activity), Limit).

%: The Spanish faction with the initiative
derived(scw_initiative, spanish_faction).

%! scw.4  From the first day of the war to the last, the initiative is with the Nationalists.
value(scw_initiative, nationalists, "scw.4") :- scw_fighting.

%? short-summer (gap): end-of-turn, next-turn
%?    J/A 1936 may close before its third impulse. The civil war then breaks out in that turn's closing steps, or else
%?    as S/O 1936 opens.

%! scw.5  Civil war breaks out in Spain as impulse 3 of J/A 1936 begins.
trigger(scw_outbreak, "scw.5") :- is(scw, not_started), scw_due.
effect(scw, fighting, "scw.5") :- does(scw_outbreak).
effect(war(nationalists, republicans), yes, "scw.5") :- does(scw_outbreak).

scw_due :- is(turn, ja(1936)), is(impulse, Impulse), Impulse >= 3.
scw_due :- is(turn, ja(1936)), closing, ruling(short_summer, end_of_turn).
scw_due :- reached(so(1936)).

%? conquered-spain (gap): war-ends, war-goes-on
%?    The text does not foresee a major power conquering Spain before either faction has won. By default the civil war
%?    ends there, with no winner.

%! scw.6  The civil war goes on, with no time limit, until a faction has won it.
effect(scw_winner, Faction, "scw.6") :- does(scw_victory(Faction)).
effect(scw, over, "scw.6") :- scw_stops.
effect(scw_ended, Turn, "scw.6") :- scw_stops, is(turn, Turn).
effect(war(nationalists, republicans), no, "scw.6") :- scw_stops.
trigger(scw_end, "scw.6") :- scw_fighting, not independent(spain), ruling(conquered_spain, war_ends).

% A group that starts from a later position may set just the winner, or just that the war is over.
trigger(scw_end, "scw.6") :- not is(scw_winner, none), not is(scw, over).
trigger(scw_end, "scw.6") :- is(scw, over), is(scw_ended, none).

scw_stops :- does(scw_victory(_)).
scw_stops :- does(scw_end).

%? invaded-spain (ambiguity): war-suspended, three-sided
%?    Both factions fight an invader, but the text does not say whether they also go on fighting each other. By default
%?    neither can win while the invasion lasts.
scw_suspended :- scw_invaded, ruling(invaded_spain, war_suspended).
scw_invaded :- scw_invader(_).
scw_invader(Power) :- scw_fighting, major(Power), is(war(Power, spain), yes).

%? spanish-resistance (ambiguity): against-invader, beside-invader
%?    The factions fight "with" the aggressor. That is read as against it, since the sentence goes on to deny them
%?    co-operation with each other. With beside-invader, neither faction is at war with it.
resisting_faction(Faction) :- spanish_faction(Faction), ruling(spanish_resistance, against_invader).

%! scw.40  A major power that goes to war with Spain in its civil war has both factions for enemies.
effect(war(Power, Faction), yes, "scw.40") :- does(declare_war(Power, spain)), scw_fighting, resisting_faction(Faction).
effect(war(Power, Faction), yes, "scw.40") :-
    does(scw_outbreak),
    major(Power),
    is(war(Power, spain), yes),
    resisting_faction(Faction).
effect(war(Power, Faction), no, "scw.40") :- scw_invasion_ends(Power), spanish_faction(Faction).

scw_invasion_ends(Power) :- major(Power), falls(Power).
scw_invasion_ends(Power) :- major(Power), falls(spain).
scw_invasion_ends(Power) :- major(Power), scw_stops.

%: The two Spanish factions may fight {1} as one force
derived(joint_resistance(major), flag).

%! scw.41  A common enemy does not make the factions co-operate: each fights the invader by itself.
value(cooperate(nationalists, republicans), no, "scw.41") :- scw_invaded.
value(joint_resistance(Power), no, "scw.41") :- scw_invader(Power).
