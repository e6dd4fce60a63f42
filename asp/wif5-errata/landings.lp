% Invasions and paradrops against a hex that may hold a notional unit.

sort(landing).
landing(invasion; paradrop).

%: The hex in question can have a notional unit
board(notional_eligible, flag).
%: The defender wants its notional unit in the hex in question
board(notional_wanted, flag).
%: Real units defend the hex in question
board(hex_defended, flag).
lasts(notional_eligible, impulse).
lasts(notional_wanted, impulse).
lasts(hex_defended, impulse).

%: A notional unit meets the {1}
derived(notional_present(landing), flag, no).
%: The {1} succeeds with no combat
derived(lands_unopposed(landing), flag, no).
%: Adjacent land units may support the {1}
derived(may_support(landing), flag, yes).

%? unopposed-landings (ambiguity): empty-hexes, any-hex
%?    To the letter, a landing succeeds once the notional unit is waived, even against real defenders.

waived(Landing) :- is(notional_eligible, yes), is(notional_present(Landing), no), is(hex_defended, no).
waived(Landing) :- is(notional_eligible, yes), is(notional_present(Landing), no), ruling(unopposed_landings, any_hex).

%! 10.7.4.5.a  When an invasion is about to be fought, the defender says whether the hex's notional unit is there.
value(notional_present(invasion), Wanted, "10.7.4.5.a") :- is(notional_eligible, yes), is(notional_wanted, Wanted).

%! 10.7.4.5.b  With the notional unit waived, invaders land without a roll.
value(lands_unopposed(invasion), yes, "10.7.4.5.b") :- waived(invasion).

%! 10.7.4.5.c  Land units next to the hex then take no part in the invasion.
value(may_support(invasion), no, "10.7.4.5.c") :- is(lands_unopposed(invasion), yes).

%! 10.7.5.2.a  When a paradrop is about to be fought, the defender says whether the hex's notional unit is there.
value(notional_present(paradrop), Wanted, "10.7.5.2.a") :- is(notional_eligible, yes), is(notional_wanted, Wanted).

%! 10.7.5.2.b  With the notional unit waived, paratroops land without a roll.
value(lands_unopposed(paradrop), yes, "10.7.5.2.b") :- waived(paradrop).

%! 10.7.5.2.c  Land units next to the hex then take no part in the paradrop.
value(may_support(paradrop), no, "10.7.5.2.c") :- is(lands_unopposed(paradrop), yes).
