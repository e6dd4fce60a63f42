% What casus status and casus sheet show.

heading(status, 80, "Offensives and war economies").
row_if_set(status, 80, (offensive_chit_played(Power); national_effort(Power))) :- major(Power).
row_if_set(status, 80, (soviet_build_up; china_roused_by; china_reunited; eastern_poland_occupied)).

%: Production under the errata
sheet(war_economies).
heading(war_economies, 1, "China").
row(war_economies, 1, (pm(china); major_assault; accepted_six; factories_lost(china))).
heading(war_economies, 2, "USSR").
row(war_economies, 2, (pm(ussr); soviet_build_up)).

%: A conquered major power's units
sheet(conquest_table).
heading(conquest_table, 1, "On the map").
row(conquest_table, 1, conquest_fate(on_map, 1..6)).
heading(conquest_table, 2, "Ships being built or repaired").
row(conquest_table, 2, conquest_fate(off_map, 1..6)).

%: The naval search in question
sheet(naval_search).
heading(naval_search, 1, "Reports").
row(naval_search, 1, (search_roll(Side); search_number(Side); surprise_number(Side))) :- side(Side).
heading(naval_search, 2, "Result").
row(naval_search, 2, (naval_combat; flies_in_first)).
row(naval_search, 2, (surprised(Side); may_decline(Side))) :- side(Side).

%: The French territories under Vichy
sheet(vichy_territories).
heading(vichy_territories, 1, "What each becomes").
row(vichy_territories, 1, vichy_status(Territory)) :- french_territory(Territory).
