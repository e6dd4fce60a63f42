% Occupied China, partisans, Vichy and liberation on the map of 1936.

initial(control(peking), china, "setup.1").
initial(holder((manchuria; korea)), japan, "setup.20").

%? occupied-lands-1936 (contradiction): manchuria-and-korea, all-four
%?    The errata open every scenario with Occupied China and Indo-China conquered. In 1936 Japan is at peace with China,
%?    and Indo-China is simply French.

value(counts_as_conquered(Land), no, "setup.1") :- free_in_1936(Land).
value(partisans_eligible(Land), no, "setup.1") :- free_in_1936(Land).
value(supply_source(Kind, occupied_china), no, "setup.1") :- source_kind(Kind).
overrides("setup.1", ("11.1.d"; "11.1.g"; "4.3.d")) :- ruling(occupied_lands_1936, manchuria_and_korea).
overrides(("11.1.d"; "11.1.g"; "4.3.d"), "setup.1") :- ruling(occupied_lands_1936, all_four).

free_in_1936(occupied_china; indo_china).

%? peaceful-gains (gap): no-partisans, partisans
%?    Only a declaration of war makes a country eligible for partisans, and an annexation by pressure involves none.
%?    Italy, which starts at war with Ethiopia, is its aggressor.

initial(aggressor(italy, ethiopia), yes, "ethiopia.1").
effect(aggressor(Power, Minor), yes, "11.1.b") :-
    does(annex(Power, Minor)),
    minor(Minor),
    ruling(peaceful_gains, partisans).

%? ceded-territories (contradiction): stay-italian, follow-errata
%?    Italy can get Corsica, Tunisia and French Somaliland without a conquest, and the errata would then hand the first
%?    two to Vichy and make the third neutral.

french_territory(french_somaliland).

value(vichy_status(Territory), conquered, "savoy.10") :- ceded(Territory).
default(vichy_era_controller(Territory), italy, "savoy.10") :-
    ceded(Territory),
    ruling(ceded_territories, stay_italian).
overrides("savoy.10", ("16.1.a"; "16.1.d")) :- ruling(ceded_territories, stay_italian).
overrides(("16.1.a"; "16.1.d"), "savoy.10") :- ruling(ceded_territories, follow_errata).

ceded(Territory) :- Territory = (corsica; tunisia; french_somaliland), is(control(Territory), italy).

%? restored-borders (ambiguity): at-conquest, of-1939
%?    Liberation restores the borders of the 1939 campaign, which a game from 1936 may never have had.

value(restored_hex(owned_at_conquest), yes, "14.3.a") :- ruling(restored_borders, at_conquest).
value(restored_hex(owned_in_1939), no, "14.3.a") :- ruling(restored_borders, at_conquest).
