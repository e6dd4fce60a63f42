% Liberation, surrendered minors and co-operation.

% When the liberated power owned a hex: at both times, only as the 1939 campaign starts, only when it fell, or never.
sort(hex_past).
hex_past(always_owned; owned_in_1939; owned_at_conquest; never_owned).

%: {1} has only just been liberated
board(just_liberated(major), flag).
lasts(just_liberated, turn).

%: Whether {1} gives the liberated {2} back its hexes
derived(hand_back(major, major), one_of(required, optional, barred)).
%: Liberation gives back a hex that is {1}
derived(restored_hex(hex_past), flag).

%! 14.3.a  The liberator gives a major power back every hex it holds that was that power's as the 1939 campaign starts.
default(restored_hex((always_owned; owned_in_1939)), yes, "14.3.a").
default(restored_hex((owned_at_conquest; never_owned)), no, "14.3.a").
value(hand_back(Power, Freed), required, "14.3.a") :- major(Freed), is(liberator(Freed), Power), major(Power).

%! 14.3.b  A liberated power's other allies may give back what they hold of it too, but only at the moment of
%!    liberation.
default(hand_back(Power, Freed), barred, "14.3.b") :- ally_of_freed(Power, Freed).
value(hand_back(Power, Freed), optional, "14.3.b") :-
    ally_of_freed(Power, Freed),
    not is(liberator(Freed), Power),
    is(just_liberated(Freed), yes).

ally_of_freed(Power, Freed) :-
    major(Power),
    major(Freed),
    Power != Freed,
    side_of(Power, Side),
    side_of(Freed, Side),
    not is(liberator(Freed), none).

%: How much {1} gave back of what it held of the liberated {2}
board(territory_returned(major, major), one_of(held_none, everything, part, nothing)).
%: {1} and {2} agreed at the liberation to co-operate
board(agreed_to_cooperate(major, major), flag).
symmetric(agreed_to_cooperate).

%? partial-return (ambiguity): not-enough, enough
%?    A power that gives back only some territory has both kept some and returned some.

%! 14.3.c  An ally that keeps the liberated power's territory cannot co-operate with it.
value(cooperate(Power, Freed), no, "14.3.c") :- ally_of_freed(Power, Freed), gave_back(Power, Freed, no).
overrides("14.3.c", "14.3.d").

%! 14.3.d  An ally that gives back a liberated power's territory co-operates with it if the two agree to, there and
%!    then.
value(cooperate(Power, Freed), Agreed, "14.3.d") :-
    ally_of_freed(Power, Freed),
    gave_back(Power, Freed, yes),
    is(agreed_to_cooperate(Power, Freed), Agreed).

gave_back(Power, Freed, yes) :- is(territory_returned(Power, Freed), everything).
gave_back(Power, Freed, no) :- is(territory_returned(Power, Freed), nothing).
gave_back(Power, Freed, yes) :- is(territory_returned(Power, Freed), part), ruling(partial_return, enough).
gave_back(Power, Freed, no) :- is(territory_returned(Power, Freed), part), ruling(partial_return, not_enough).

%! 19.1.a  It takes a war between the USA and Germany for France, or Free France, to co-operate with the Commonwealth,
%!    and the rules on liberation still apply.
default(cooperate(cw, france), yes, "19.1.a") :- is(war(usa, germany), yes).
value(cooperate(cw, france), no, "19.1.a") :- is(war(usa, germany), no).
overrides("19.1.a", "14.3.d") :- is(war(usa, germany), no).

%: The major power that controls {1}
derived(minor_controller(minor), major).

%! 14.3.e  A minor that is liberated comes under the power that freed it.
default(minor_controller(Minor), Power, "14.3.e") :- is(aligned(Minor), Power), major(Power).
value(minor_controller(Minor), Power, "14.3.e") :- minor(Minor), is(liberator(Minor), Power), major(Power).

%! 14.3.f  A liberated minor co-operates with the power that freed it.
default(cooperate(Minor, Power), yes, "14.3.f") :- minor(Minor), is(liberator(Minor), Power), major(Power).

%: Conquest phases in a row, this one included, in which the ally's units have held the surrendered minor's capital
board(capital_held_for, number(0,99)).
lasts(capital_held_for, turn).

%: {1}, whose units hold the capital of a minor that surrendered to {2}, takes that minor over
derived(takes_surrendered_minor(major, major), flag).

%? surrender-ally (ambiguity): any-ally, allied-side
%?    An "allied" power may be any friend of the one that took the surrender, or one of the Allies.

%! 14.4.a  Sitting in the capital of a minor that has surrendered does not give that minor to an ally.
default(takes_surrendered_minor(Power, Victor), no, "14.4.a") :- victors_ally(Power, Victor).

%! 14.4.b  If the ally is still there in the next turn's conquest phase, it conquers the minor anew.
value(takes_surrendered_minor(Power, Victor), yes, "14.4.b") :-
    victors_ally(Power, Victor),
    is(capital_held_for, Phases),
    Phases >= 2.

victors_ally(Power, Victor) :-
    major(Power),
    major(Victor),
    Power != Victor,
    side_of(Power, Side),
    side_of(Victor, Side),
    bound_side(Side).
bound_side(allies).
bound_side(axis) :- ruling(surrender_ally, any_ally).
