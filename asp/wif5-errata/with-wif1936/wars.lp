% The wars that wif1936 scripts, eastern Poland, and co-operation.

%: The war on {1} has peace terms of its own, and does not lapse.
reason(scripted_war(name)).

%? scripted-wars (contradiction): never-lapse, may-lapse
%?    The wars that wif1936 compels or begins with could lapse after one idle impulse, which would get round their peace
%?    terms.

blocked(lapse_war(Minor), scripted_war(Minor), Clause) :- scripted(Minor, Clause), ruling(scripted_wars, never_lapse).
forbid(lapse_war(Minor), Clause) :- scripted(Minor, Clause), ruling(scripted_wars, as_written).

scripted(ethiopia, "ethiopia.1") :- is(war(italy, ethiopia), yes).
scripted(czechoslovakia, "czech.9") :- not is(czech_war, none).
scripted(czechoslovakia, "danzig.21") :- entente_war.
scripted(poland, "danzig.4") :- is(claim_status(danzig), denied), is(war(germany, poland), yes).
scripted(finland, "karelia.7") :- is(karelia_quarrel, denied), is(war(ussr, finland), yes).
scripted(ukraine, "ukraine.3") :- is(war(ussr, ukraine), yes).

%: Poland was conquered before the USSR had a pact to act on
stored(poland_fell_early, flag, no).

%: The Nazi-Soviet pact is not signed.
reason(no_share_of_poland).

%? late-partition (contradiction): wif1936, errata
%?    The errata shut the USSR out of eastern Poland unless it goes in before the conquest. Under wif1936 Poland can
%?    fall before there is a pact, or to a joint attack, and is divided afterwards.

unmet(occupy_eastern_poland(ussr), no_share_of_poland, "18.5.a") :-
    is(signed(nazi_soviet_pact), no),
    is(pact_terms, none),
    is(war(ussr, germany), no),
    is(war(ussr, poland), no).
effect(poland_fell_early, yes, "pacts.6") :- falls(poland), is(signed(nazi_soviet_pact), no).
value(eastern_poland_closed, no, "pacts.6") :- is(poland_fell_early, yes), is(signed(nazi_soviet_pact), yes).
value(eastern_poland_closed, no, "danzig.43") :- is(soviet_campaign, over).
overrides(("pacts.6"; "danzig.43"), "18.5.a") :- ruling(late_partition, wif1936).
overrides("18.5.a", ("pacts.6"; "danzig.43")) :- ruling(late_partition, errata).

%? ratios-before-pact (gap): unused, used
%?    The garrison ratios break a pact, and a game from 1936 has none until it is signed.

fixed(white_print_war(Enemy), no, "17.2.b") :-
    western_axis(Enemy),
    is(signed(nazi_soviet_pact), no),
    ruling(ratios_before_pact, unused).

%? france-and-cw (gap): final-edition, errata
%?    The errata let France co-operate with the Commonwealth once the USA fights Germany. The Final Edition, for which
%?    wif1936 is written, is recalled to have no such rule.

fixed(cooperate(cw, france), no, "19.1.a") :- ruling(france_and_cw, final_edition).

% A liberation is no substitute for the Pact of Steel.
overrides("pacts.2", "14.3.d").
