% Declarations of war, peace and neutrality pacts.

%: {1} and {2} are at war
stored(war(country, country), flag, no).
symmetric(war).
alias(war, "at war").

%: {1} made peace with {2} this turn
stored(made_peace(major, target_country), flag, no).
lasts(made_peace, turn).

sort(target_country).
target_country(Country) :- target(Country).

%: The neutrality pact between {1} and {2}
stored(neutrality_pact(major, major), one_of(none, new, old), none).
symmetric(neutrality_pact).

%: {1} has the garrison ratio that breaks its pact with {2}
board(breaking_ratio(major, major), flag).

sort(entry_option).
entry_option(1..50).

%: US entry option {1} has been chosen
board(us_option(entry_option), flag).
%: The USA has made its roll to declare war on {1}
board(us_war_roll(major), flag).

%: {1} declares war on {2}.
move(declare_war(major, country)).
alias(declare_war, ("DOW"; "declares war"; "declared war"; "declaring war"; "DOW'd"; "goes to war with")).

%: {1} and {2} are on the same side.
reason(same_side(name, name)).
%: {1} and {2} have a neutrality pact.
reason(pact_holds(name, name)).
%: {1} made peace with {2} this turn.
reason(fresh_peace(name, name)).
%: China declares war only where a clause lets it.
reason(china_needs_cause).
%: The USA needs entry option 38 to declare war on a minor.
reason(no_option_38).
%: The USA must first make its roll to declare war on {1}.
reason(no_war_roll(name)).

%! base.war  A major power may declare war on any unaligned minor, and on the major powers of the opposing side.
permit(declare_war(Power, Country), "base.war") :- major(Power), target(Country), Power != Country.
unmet(declare_war(Power, Other), same_side(Power, Other), "base.war") :-
    major(Power),
    major(Other),
    side_of(Power, Side),
    side_of(Other, Side).
unmet(declare_war(Power, Minor), already_aligned(Minor), "base.war") :-
    major(Power),
    minor(Minor),
    not is(aligned(Minor), none).
effect(war(Power, Country), yes, "base.war") :- does(declare_war(Power, Country)).
effect(neutrality_pact(Power, Other), none, "base.war") :- does(declare_war(Power, Other)), major(Power), major(Other).

%? declaration-limits (assumption): assumed, none
%?    The base game's limits on declarations are recalled, not verified: none on a pact partner or on a country that one
%?    made peace with this turn, none by China, and the USA only with option 38 or after its roll.
unmet(declare_war(Power, Country), Reason, "base.war") :-
    limited(Power, Country, Reason),
    ruling(declaration_limits, assumed).

limited(Power, Other, pact_holds(Power, Other)) :- is(neutrality_pact(Power, Other), new).
limited(Power, Other, pact_holds(Power, Other)) :-
    is(neutrality_pact(Power, Other), old),
    is(breaking_ratio(Power, Other), no).
limited(Power, Country, fresh_peace(Power, Country)) :- is(made_peace(Power, Country), yes).
limited(china, Country, china_needs_cause) :- target(Country).
limited(usa, Minor, no_option_38) :- minor(Minor), is(us_option(38), no).
limited(usa, Power, no_war_roll(Power)) :- side_of(Power, axis), is(us_war_roll(Power), no).

%! base.enemy  War is declared only on an independent country with which one is at peace.
blocked(declare_war(Power, Country), are_at_war(Power, Country), "base.enemy") :-
    move(declare_war(Power, Country)),
    is(war(Power, Country), yes).
blocked(declare_war(Power, Country), not_independent(Country), "base.enemy") :-
    move(declare_war(Power, Country)),
    not independent(Country).

%: In this event the major power {1} and {2} make peace under clause {3}.
accepts(peace(major, country, clause)).
effect(war(Power, Country), no, Clause) :- peace(Power, Country, Clause).
effect(made_peace(Power, Country), yes, Clause) :- peace(Power, Country, Clause).
effect(made_peace(Other, Power), yes, Clause) :- peace(Power, Other, Clause), major(Other).

%! base.pact  Assumed of the base game: a neutrality pact is unbreakable in the year of its signing, and afterwards
%!    holds until a party has the garrison ratio to break it.
effect(neutrality_pact(Power, Other), old, "base.pact") :-
    turn_begins(jf(_)),
    is(neutrality_pact(Power, Other), new).
