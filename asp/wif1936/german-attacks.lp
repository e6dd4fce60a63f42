% Several clauses ask whether Germany has ever declared war on a certain country.

sort(watched_country).
watched_country(france; poland; netherlands; belgium).

%: Germany has declared war on {1}
stored(german_declaration(watched_country), flag, no).

%: Germany has not declared war on {1}.
reason(no_german_declaration(name)).

effect(german_declaration(Country), yes, "base.war") :- does(declare_war(germany, Country)), watched_country(Country).

attacked_by_germany(Country) :- is(german_declaration(Country), yes).
% A minor declares no wars, so a position set up with one at war needs no second correction.
attacked_by_germany(Minor) :- watched_country(Minor), minor(Minor), is(war(germany, Minor), yes).
