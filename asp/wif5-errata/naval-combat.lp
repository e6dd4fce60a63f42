% SUB targets and damaged ships.

%: Enemy ships of class {1} in the combat in question
board(target_ships(ship_type), number(0,99)).
lasts(target_ships, impulse).

%: A SUB may pick the class {1} as its target
derived(sub_may_target(ship_type), flag).
%: The chance that a given ship is attacked when a SUB picks its class, {1}
derived(target_chance(ship_type), fraction).

%? absent-targets (ambiguity): barred, allowed
%?    Nothing stops a SUB from naming a class of ship that the enemy does not have in the combat.

%! 10.5.5.1.a  A SUB names the class that it attacks: TRS, LS, HS or CV.
default(sub_may_target((trs; ls; hs; cv)), yes, "10.5.5.1.a").
default(sub_may_target(sub), no, "10.5.5.1.a").
value(sub_may_target(Type), no, "10.5.5.1.a") :- is(target_ships(Type), 0), ruling(absent_targets, barred).

%! 10.5.5.1.b  Chance decides which ship of that class is attacked.
value(target_chance(Type), 1, "10.5.5.1.b") :- is(sub_may_target(Type), yes), is(target_ships(Type), 1).
value(target_chance(Type), frac(1, Ships), "10.5.5.1.b") :-
    is(sub_may_target(Type), yes),
    is(target_ships(Type), Ships),
    Ships > 1.

%: The best major port that the damaged ship in question could reach with unlimited movement
board(major_port_in_reach, one_of(legal_base, other_port, none)).
lasts(major_port_in_reach, impulse).

%: What a damage result does to the ship in question
derived(damage_result, one_of(damaged, destroyed)).

%? repair-port (ambiguity): legal-base, any
%?    To the letter any major port saves a damaged ship, even one that is full or in enemy hands.

%! 10.5.7.2.a  Damage sinks a ship that has no way back to a major port, at any distance.
default(damage_result, destroyed, "10.5.7.2.a").
value(damage_result, damaged, "10.5.7.2.a") :- is(major_port_in_reach, legal_base).
value(damage_result, damaged, "10.5.7.2.a") :- is(major_port_in_reach, other_port), ruling(repair_port, any).
