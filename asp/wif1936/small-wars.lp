% What the wars on Ethiopia, Finland, China and the Little Entente share: extra land moves and actions, and poison gas.

%: {1} takes its free extra land move.
move(take_extra_move(major)).
%: {1} has used its free extra land move
stored(extra_move_used(major), flag, no).

%? extra-move (ambiguity): each-impulse, each-turn, once
%?    The text does not say how often Italy in Ethiopia, or the USSR against Finland, has its extra land move. Activity
%?    limits are counted by the impulse, so the extra move is too.
blocked(take_extra_move(Power), already_done, Clause) :-
    extra_move_clause(Power, Clause),
    is(extra_move_used(Power), yes).
effect(extra_move_used(Power), yes, Clause) :- extra_move_clause(Power, Clause), does(take_extra_move(Power)).
effect(extra_move_used(Power), no, Clause) :-
    extra_move_clause(Power, Clause),
    extra_move_renewed,
    is(extra_move_used(Power), yes).

extra_move_renewed :- impulse_begins(_), ruling(extra_move, each_impulse).
extra_move_renewed :- turn_begins(_), ruling(extra_move, each_turn).

%: What each of the land actions that a war grants {1} is worth
derived(granted_land_action(major), one_of(none, whole_action, land_move)).

%? granted-land-actions (ambiguity): whole-action, land-move
%?    The "land actions" given to Germany against the Little Entente and to Italy in Ethiopia may be single land moves.
%?    They are taken as whole actions, which a neutral power is recalled not to have otherwise.
value(granted_land_action(germany), Worth, "danzig.33") :- entente_war, ruling(granted_land_actions, Worth).
value(granted_land_action(italy), Worth, "ethiopia.10") :- ruling(granted_land_actions, Worth).

%: {1} uses poison gas on units of {2}.
move(use_gas(major, country)).
alias(use_gas, ("gas"; "uses gas"; "use poison gas"; "uses poison gas")).
%: The US entry number for the next use of poison gas by {1}
derived(gas_entry(major), number(-9,9)).
