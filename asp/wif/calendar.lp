% Six turns a year, and the moment at which each move is made.

label(jf,"J/F"; ma,"M/A"; mj,"M/J"; ja,"J/A"; so,"S/O"; nd,"N/D").
alias(jf, ("Jan/Feb"; "January/February"; "Jan/February"; "January/Feb")).
alias(ma, ("Mar/Apr"; "March/April"; "Mar/April"; "March/Apr")).
alias(mj, ("May/Jun"; "May/June")).
alias(ja, ("Jul/Aug"; "July/August"; "Jul/August"; "July/Aug")).
alias(so, ("Sep/Oct"; "Sept/Oct"; "September/October"; "Sep/October"; "Sept/October"; "September/Oct")).
alias(nd, ("Nov/Dec"; "November/December"; "Nov/December"; "November/Dec")).

%: {1} is a turn of the year {2}.
offers(turn_of(turn, number)).
turn_of(Turn, Year) :- dated(Turn, Year, _).
dated(jf(Year),Year,1; ma(Year),Year,2; mj(Year),Year,3; ja(Year),Year,4; so(Year),Year,5; nd(Year),Year,6) :-
    Year = 1936..1945.

calendar(6*(Year-1936)+N, Turn) :- dated(Turn, Year, N).
turn_order(1, axis).
turn_order(2, allies).

%: The year
derived(year, number(1936,1945), 1939).

%! base.calendar  A year has six turns. The game opens with the Axis impulse of S/O 1939 and may run through 1945.
initial(turn, so(1939), "base.calendar").
value(year, Year, "base.calendar") :- is(turn, Turn), turn_of(Turn, Year).

%: The move {1} is made at {2}, which is any_moment or turn_end, and not in its actor's impulse.
accepts(timing(move, moment)).

%: {1} moves only in an impulse of the {2}.
reason(not_own_impulse(name, name)).
%: This is done among the turn's closing steps: play end-of-turn first.
reason(turn_not_ended).

%! base.impulse  A power moves in its own side's impulse, unless a rule names another moment.
blocked(Move, not_own_impulse(Power, Side), "base.impulse") :-
    actor(Move, Power),
    side_of(Power, Side),
    not timing(Move, _),
    not impulse_of(Side).

%! base.closing  Production, conquest and peace come after the turn's last impulse.
blocked(Move, turn_not_ended, "base.closing") :-
    move(Move),
    timing(Move, turn_end),
    not timing(Move, any_moment),
    not closing.

%: Not before {1}.
reason(too_early(turn)).
%: That has been done already.
reason(already_done).
%: {1} is not neutral.
reason(not_neutral(name)).
%: {1} and {2} are not at war.
reason(not_at_war(name, name)).
%: {1} and {2} are at war.
reason(are_at_war(name, name)).
%: {1} does not control {2}.
reason(not_controlled(name, name)).
