% The wars over the Rhineland and Mongolia, to which the text gives no end.

%? early-peace (gap): none, by-declarer
%?    France's war over the Rhineland and the Soviet war on Japan over Mongolia are given no peace, so by default they
%?    have none. With by-declarer, the power that began one may enforce a peace at the end of a turn before S/O 1939,
%?    and no land changes hands by it.
permit(enforce_peace(Power, Enemy), Clause) :-
    early_war(Power, Enemy, Clause),
    not reached(so(1939)),
    ruling(early_peace, by_declarer).

early_war(france, germany, "rhineland.11") :- is(rhineland_reply, war), is(war(france, germany), yes).
early_war(ussr, japan, "mongolia.11") :- mongolian_war_on.

peace(france, germany, "rhineland.11") :- does(enforce_peace(france, germany)).
peace(ussr, japan, "mongolia.11") :- does(enforce_peace(ussr, japan)).
effect(mongolian_war, no, "mongolia.11") :- does(enforce_peace(ussr, japan)).
