% Czechoslovakia at the start, and the claim to the Sudetenland. A denial leads to czech-denied.lp and an allowance to
% czech-munich.lp.

claimable(sudetenland).
lies_in((sudetenland; teschen; ruthenia), czechoslovakia).
lies_in(sudetenland, germany; teschen, poland; ruthenia, hungary).

%: Germany's war with Czechoslovakia over the Sudetenland
stored(czech_war, one_of(none, due, after_denial, after_truce), none).
%: How the Sudeten crisis was settled
stored(czech_settlement, one_of(none, munich, enforced_peace), none).
%: How Germany came to hold Czechoslovakia
stored(czech_fate, one_of(none, pressure, conquered_after_denial, conquered_after_truce), none).
%: Where Czechoslovakia's {1} units go
derived(czech_units(unit_group), one_of(none, map, force_pool, removed)).
%: Land units of each type lost from the Czechoslovak force pool
stored(czech_pool_losses, number(0,9), 0).

% The minors that may fight Czechoslovakia at Germany's side.
sort(czech_neighbour).
czech_neighbour(hungary; poland).

%: Land moves an impulse for {1} in the Czech war
derived(czech_war_moves(czech_neighbour), or_none(number(0,9))).
%: Attacks an impulse for {1} in the Czech war
derived(czech_war_attacks(czech_neighbour), or_none(number(0,9))).

%! czech.1  The Sudetenland, like all else inside its borders, begins in Czechoslovakia's hands.
initial(control(sudetenland), czechoslovakia, "czech.1").

%! czech.2  Teschen, hexes 2931 and 2831, begins in Czechoslovakia's hands.
initial(control(teschen), czechoslovakia, "czech.2").

%! czech.3  Ruthenia, hexes 2429 and 2529, begins in Czechoslovakia's hands.
initial(control(ruthenia), czechoslovakia, "czech.3").

%? cw-bans (option): lasting, lifted
%?    As printed Germany can attack most of Europe, and after a denied Sudeten claim even France, while the Commonwealth
%?    looks on. The fix ends both bans in S/O 1939, or when Germany is at war with the USSR or has attacked France.
cw_bans_lifted :- ruling(cw_bans, lifted), reached(so(1939)).
cw_bans_lifted :- ruling(cw_bans, lifted), is(war(germany, ussr), yes).
cw_bans_lifted :- ruling(cw_bans, lifted), attacked_by_germany(france).
cw_bans_lifted :- crises_closed.

%! czech.4  So long as Germany has not claimed the Sudetenland, the Commonwealth needs a ground to declare war on it:
%!    either five German gains or a German attack.
forbid(declare_war(cw, germany), "czech.4") :- is(claim_status(sudetenland), unclaimed), not cw_bans_lifted.
overrides("czech.5", "czech.4").
overrides("czech.6", "czech.4").

%? cw-grounds (ambiguity): either, both
%?    The two grounds are joined by "&/or". If both were needed, the Commonwealth could not answer an attack on France.

%! czech.5  With the Sudetenland unclaimed, the Commonwealth has a ground for war if Germany holds all of
%!    Czechoslovakia, Austria, the Rhineland, Memel and Danzig.
permit(declare_war(cw, germany), "czech.5") :- is(claim_status(sudetenland), unclaimed).
unmet(declare_war(cw, germany), not_controlled(germany, Place), "czech.5") :- not_yet_german(Place).
unmet(declare_war(cw, germany), no_western_attack, "czech.5") :- ruling(cw_grounds, both), not attack_alarms_cw.

not_yet_german(Place) :- german_goal(Place), not is(control(Place), germany).
german_goal(czechoslovakia; austria; rhineland; memel; danzig).

%: Germany has not declared war on the Netherlands, Poland or France.
reason(no_western_attack).

%! czech.6  With the Sudetenland unclaimed, the Commonwealth has a ground for war once Germany declares war on France,
%!    Poland or the Netherlands.
permit(declare_war(cw, germany), "czech.6") :- is(claim_status(sudetenland), unclaimed), ruling(cw_grounds, either).
unmet(declare_war(cw, germany), no_western_attack, "czech.6") :- not attack_alarms_cw.

attack_alarms_cw :- attacked_by_germany((france; poland; netherlands)).

%: {1} holds {2} already.
reason(already_held(name, name)).

%? sudeten-date (option): any-time, from-1938
%?    As printed Germany can have all of Czechoslovakia by M/J 1936. The fix makes the claim wait for 1938.

%! czech.7  Germany may claim the Sudetenland from a neutral Czechoslovakia in any of its impulses.
permit(claim(germany, sudetenland), "czech.7").
unmet(claim(germany, sudetenland), not_neutral(czechoslovakia), "czech.7") :- not neutral(czechoslovakia).
unmet(claim(germany, sudetenland), too_early(jf(1938)), "czech.7") :-
    ruling(sudeten_date, from_1938),
    not reached(jf(1938)).
blocked(claim(germany, sudetenland), already_held(germany, sudetenland), "czech.7") :-
    is(control(sudetenland), germany),
    ruling(claims_once, once).

%! czech.8  France mediates the Sudeten claim, and owes an answer: allow or deny.
answers(france, sudetenland, "czech.8").

% What Germany does about Czechoslovakia and Poland depends on the answer to either claim, so it waits for that answer.
awaits_answer(Move, Claim) :- crisis_move(Move), crisis_claim(Claim).

crisis_claim(sudetenland; danzig).
crisis_move(claim(germany, Claim)) :- crisis_claim(Claim).
crisis_move(declare_war(germany, (czechoslovakia; poland)); annex(germany, czechoslovakia); align(germany, poland)).

% Germany's war with the minor stops in this event.
german_war_ends(Minor) :- entente_member(Minor), falls(Minor).
german_war_ends(Minor) :- entente_member(Minor), falls(germany).
german_war_ends(Minor) :- entente_member(Minor), peace(germany, Minor, _).

%? border-gifts (ambiguity): home-country, only-controlled
%?    Teschen and Ruthenia become "home country" after a conquest, but are only "controlled" after pressure. No reason
%?    for a difference is given.

% Where a clause gives the region to a neighbour that has been conquered, its conqueror takes it.
effect(control(Region), Holder, Clause) :-
    border_gift(Region, Clause),
    gift_for(Region, Neighbour),
    is(control(Neighbour), Holder).
gift_for(teschen, poland; ruthenia, hungary).

effect(aligned(Minor), none, Clause) :- stands_down(Minor, Clause), is(aligned(Minor), germany).

%! czech.allies  As Germany's ally, Hungary or Poland shares its wars with Czechoslovakia and Poland, for as long as
%!    those last.
effect(war(Ally, Enemy), yes, "czech.allies") :-
    does(align(germany, Ally)),
    crisis_pair(Ally, Enemy),
    is(war(germany, Enemy), yes).
effect(war(Ally, Enemy), no, "czech.allies") :- crisis_pair(Ally, Enemy), german_war_ends(Enemy).
effect(war(Ally, Enemy), no, "czech.allies") :- crisis_pair(Ally, Enemy), falls(Ally).

crisis_pair(Ally, Enemy) :- czech_neighbour(Ally), entente_member(Enemy), Ally != Enemy.

%? rumanian-grants (ambiguity): replace, add
%?    Rumania's figures after the fall of Czechoslovakia could come on top of the earlier ones. Replacing them gives 2
%?    and 1, the base game's position as recalled.
add(trade(rumania, (germany; italy)), 1, Clause) :-
    ruling(rumanian_grants, add),
    first_rumanian_grant(Clause),
    not is(czech_fate, none).

first_rumanian_grant("czech.25") :- is(czech_settlement, enforced_peace).
first_rumanian_grant("czech.46") :- is(czech_settlement, munich).

% The grant stands even if Rumania is later unable to deliver.
rumanian_grant_made :- not is(czech_settlement, none).
rumanian_grant_made :- not is(czech_fate, none).
