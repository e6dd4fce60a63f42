% The moves, keys and names that several topics share.

faction(nationalists; republicans).
side_of(nationalists, axis).
side_of(republicans, allies).
alias(nationalists, ("Nationals"; "Nationalist"; "Nat"; "Nats"; "Nationalist Spain"; "Sp Nat")).
alias(republicans, ("Republican"; "Rep"; "Reps"; "Republic"; "Republican Spain"; "Sp Rep")).

region(rhineland; sudetenland; teschen; ruthenia; memel; danzig; karelia; hango; savoy).
region(french_somaliland; british_somaliland).
city(nice; marseilles; addis_ababa).

alias(rhineland, ("Rineland"; "Rheinland")).
alias(sudetenland, ("Sudetelands"; "Sudeteland"; "Sudeten"; "Sudetenlands")).
alias(danzig, ("Gdansk"; "Danzig corridor"; "Polish corridor"; "corridor")).
alias(memel, "Klaipeda").
alias(hango, "Hanko").
alias(savoy, ("Saboy"; "Savoie")).
alias(marseilles, ("Marseille"; "Marsella")).
alias(addis_ababa, ("Adis Adeba"; "Adis Ababa"; "Addis Abeba"; "Addis")).

% Land that a clause may add to another's home country.
sort(acquisition).
acquisition(austria; rhineland; teschen; ruthenia; memel; danzig).

%: The home country that {1} has been made part of
derived(home_country(acquisition), or_none(country)).

%: {1} takes over {2} without a fight.
move(annex(major, country)).

sort(pact).
pact(steel_pact; nazi_soviet_pact; mongolia_partition).
label(steel_pact, "Pact of Steel").
label(nazi_soviet_pact, "Nazi-Soviet pact").
alias(steel_pact, "Rome-Berlin Axis").
alias(nazi_soviet_pact, ("NSP"; "Molotov-Ribbentrop pact")).

%: {1} signs the {2}, for both parties.
move(sign(major, pact)).
%: The {1} is signed
stored(signed(pact), flag, no).

%: {1} imposes a peace on the war with {2}.
move(enforce_peace(major, country)).
alias(enforce_peace, ("enforces peace"; "enforced peace"; "enforces a peace"; "enforce a peace")).
timing(enforce_peace(Power, Country), turn_end) :- major(Power), country(Country).

% Where the players count a power's units for some rule.
sort(area).
area(mongolia; mongolia_border; sudetenland; karelia).

%: Units of {1} in {2}
board(units(country, area), number(0,999)).

% Helpers that one topic works out and others read.
%: The Little Entente is at war with Germany.
offers(entente_war).
%: Ukraine is an independent country.
offers(ukraine_independent).
%: Germany has recognised Ukraine, now or earlier.
offers(ukraine_recognised).

%! setup.1  These rules run from J/F 1936 to S/O 1939.
initial(turn, jf(1936), "setup.1").
