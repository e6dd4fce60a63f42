% Italy's political demand for Savoy, and the war that a denial leads to. The demand made in war is in savoy-war.lp.

claimable(savoy).
region(corsica; tunisia).
alias(tunisia, ("Tunicia"; "Tunis")).
lies_in(savoy, france).

sort(savoy_part).
savoy_part(Part) :- savoy_order(Part, _).
savoy_order(savoy,1; corsica,2; tunisia,3; french_somaliland,4).

%: Hex {1} of France is in Savoy
derived(savoy_hex(number), flag, no).

%! savoy.11  The Savoy that Italy wants has four parts, all French at the start: Corsica, Tunisia, French Somaliland,
%!    and Savoy proper, which is hexes 1022, 1121, 1122, 1123, 1221, 1222 and 1223 of France.
initial(control(Part), france, "savoy.11") :- savoy_part(Part).
initial(control((nice; marseilles; paris)), france, "savoy.11").
value(savoy_hex((1022; 1121; 1122; 1123; 1221; 1222; 1223)), yes, "savoy.11").

french_part(Part) :- savoy_part(Part), is(control(Part), france).

%: The war in which France last declared on Germany
stored(french_declaration, one_of(none, entente_war, other_war), none).
%: The kind of Italy's latest demand for Savoy
stored(savoy_demand, one_of(none, political, wartime), none).
%: The quarrel over a denied political demand for Savoy
stored(savoy_quarrel, one_of(none, open, war), none).

%: France has not declared the war on Germany that gives Italy its chance.
reason(no_french_declaration).
%: France has no part of Savoy left to give.
reason(savoy_gone).

%? savoy-occasion (ambiguity): entente-war, any-war
%?    The demand follows "if France declares war on Germany". The sentence stands among the rules for the war with the
%?    Little Entente, so only a declaration made in that war counts.

%! savoy.1  When France has declared war on Germany, Italy may press it for Savoy without going to war.
permit(claim(italy, savoy), "savoy.1").
unmet(claim(italy, savoy), no_french_declaration, "savoy.1") :- not savoy_occasion.
unmet(claim(italy, savoy), not_at_war(france, germany), "savoy.1") :- savoy_occasion, is(war(france, germany), no).
unmet(claim(italy, savoy), are_at_war(italy, france), "savoy.1") :- is(war(italy, france), yes).
blocked(claim(italy, savoy), savoy_gone, "savoy.1") :- not french_part(_).

effect(french_declaration, entente_war, "savoy.1") :- does(declare_war(france, germany)), entente_war.
effect(french_declaration, other_war, "savoy.1") :- does(declare_war(france, germany)), not entente_war.
effect(savoy_demand, political, "savoy.1") :- does(claim(italy, savoy)), is(war(italy, france), no).

savoy_occasion :- is(french_declaration, entente_war).
savoy_occasion :- is(french_declaration, other_war), ruling(savoy_occasion, any_war).

%: The US entry number for a political demand for Savoy
derived(savoy_demand_entry, number(-9,9)).

%! savoy.2  Italy's political demand for Savoy leaves US entry as it is.
value(savoy_demand_entry, 0, "savoy.2").
entry(Number, "savoy.2") :-
    does(claim(italy, savoy)),
    is(war(italy, france), no),
    is(savoy_demand_entry, Number),
    Number != none.

%: {1} names {2} as a part of Savoy that it gives up if it allows the demand.
move(offer(major, savoy_part)).
%: France has offered {1}
stored(savoy_offer(savoy_part), flag, no).

%: France must first offer 2 parts of Savoy.
reason(too_few_offers).

%? savoy-choice (gap): in-order, must-offer
%?    The text does not say what happens if France allows the demand without naming its 2 parts. Those missing are taken
%?    in the printed order (Savoy proper, Corsica, Tunisia, French Somaliland), unless the group insists on offers
%?    first.

%! savoy.3  France answers the political demand. To allow it is to hand over at least 2 of the four parts.
answers(france, savoy, "savoy.3") :- not is(savoy_demand, wartime).
awaits_answer(declare_war(italy, france), savoy).
effect(control(Part), italy, "savoy.3") :- savoy_conceded, savoy_shortfall(Part).
blocked(allow(france, savoy), too_few_offers, "savoy.3") :-
    savoy_pressed,
    savoy_shortfall(_),
    ruling(savoy_choice, must_offer).

savoy_pressed :- is(claim_status(savoy), pending), not is(savoy_demand, wartime).
savoy_conceded :- does(allow(france, savoy)), not is(savoy_demand, wartime).

savoy_shortfall(Part) :-
    savoy_counts(Part),
    not savoy_chosen(Part),
    savoy_order(Part, Place),
    #count {
        Other : savoy_chosen(Other);
        Other : savoy_counts(Other), savoy_order(Other, Earlier), Earlier < Place
    } < 2.

%! savoy.4  France picks the parts: it offers each one before it allows the demand.
permit(offer(france, Part), "savoy.4") :- savoy_part(Part).
unmet(offer(france, Part), nothing_to_answer(savoy), "savoy.4") :- savoy_part(Part), not savoy_pressed.
unmet(offer(france, Part), not_controlled(france, Part), "savoy.4") :- savoy_part(Part), not french_part(Part).
blocked(offer(france, Part), already_done, "savoy.4") :- is(savoy_offer(Part), yes).
timing(offer(france, Part), any_moment) :- savoy_part(Part).

effect(savoy_offer(Part), yes, "savoy.4") :- does(offer(france, Part)).
effect(savoy_offer(Part), no, "savoy.4") :- does((allow(france, savoy); deny(france, savoy))), savoy_part(Part).
effect(control(Part), italy, "savoy.4") :- savoy_conceded, is(savoy_offer(Part), yes).

savoy_chosen(Part) :- savoy_counts(Part), is(savoy_offer(Part), yes).

%? savoy-somaliland (ambiguity): extra, counts
%?    With Ethiopia, Italy wins French Somaliland "too" and "free", so it comes on top of the 2 parts.

%! savoy.5  If Italy holds Ethiopia, an allowed political demand brings it French Somaliland as well.
effect(control(french_somaliland), italy, "savoy.5") :- savoy_conceded, savoy_bonus(french_somaliland).

savoy_bonus(french_somaliland) :- is(control(ethiopia), italy), french_part(french_somaliland).
savoy_counts(Part) :- french_part(Part), not savoy_bonus(Part).
savoy_chosen(Part) :- savoy_bonus(Part), ruling(savoy_somaliland, counts).

%! savoy.6  A denied political demand entitles Italy to declare war on France.
effect(savoy_quarrel, open, "savoy.6") :- does(deny(france, savoy)), not is(savoy_demand, wartime).
permit(declare_war(italy, france), "savoy.6") :- is(savoy_quarrel, open).
effect(savoy_quarrel, war, "savoy.6") :- does(declare_war(italy, france)), is(savoy_quarrel, open).

%! savoy.7  Italy's war over a denied political demand for Savoy has a quarter of its usual US entry number.
value(war_entry(italy, france), (Usual+2)/4, "savoy.7") :- is(savoy_quarrel, open), usual_entry(italy, france, Usual).
