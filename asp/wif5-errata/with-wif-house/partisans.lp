% Partisans in Russia, where the house rules and the errata differ.

%: Nobody has declared war on {1}, so it has no partisans.
reason(no_aggressor(name)).

%? russian-partisans (mismatch): house-rules, errata
%?    The house rules roll for Russia whenever the chart names it. Under the errata a country has partisans only once
%?    war is declared on it, so the USSR would have none in a war that it began.

value(partisans_eligible(ussr), yes, "partisans.5") :- is(chart_names_russia, yes), ussr_struck_first.
value(partisans_eligible(ussr), no, "11.1.a") :- ussr_struck_first.
value(partisans_affect(Power, ussr), yes, "partisans.5") :-
    is(partisans_eligible(ussr), yes),
    is(war(ussr, Power), yes),
    major(Power),
    ussr_struck_first.
blocked(check_partisans(ussr, City), no_aggressor(ussr), "11.1.a") :-
    soviet_city(City),
    not is(aggressor(_, ussr), yes),
    ruling(russian_partisans, errata).
overrides("partisans.5", "11.1.a") :- ruling(russian_partisans, house_rules).
overrides("11.1.a", "partisans.5") :- ruling(russian_partisans, errata).

ussr_struck_first :- not neutral(ussr), not is(aggressor(_, ussr), yes).
