% What casus status and casus sheet show.

heading(status, 70, "Soviet Workers").
row_if_set(status, 70, worker(City)) :- soviet_city(City).

%: The partisan region of {1}
sheet(partisans(soviet_city)).
heading(partisans(City), 1, "Reports") :- soviet_city(City).
row(partisans(City), 1, (factory_stacks(City); garrison(City); partisans(City))) :- soviet_city(City).
heading(partisans(City), 2, "The number") :- soviet_city(City).
row(partisans(City), 2, (base_partisan_number(City); partisan_number(City))) :- soviet_city(City).
heading(partisans(City), 3, "This turn's check") :- soviet_city(City).
row(partisans(City), 3, (chart_names_russia; partisan_roll(City); partisans_raised(City))) :- soviet_city(City).

%: Soviet Workers
sheet(workers).
heading(workers, 1, "Where they are").
row(workers, 1, worker(City)) :- heartland_city(City).
heading(workers, 2, "Due next turn").
row_if_set(workers, 2, worker_arrives(City)) :- soviet_city(City).

%: The Soviet set-up in the Far East
sheet(far_east).
heading(far_east, 1, "The rule").
row(far_east, 1, (far_east_required; far_east_legal)).
heading(far_east, 2, "The units").
row(far_east, 2, (on_pacific_map(Unit); hexes_to_manchuria(Unit))) :- far_east_unit(Unit).

%: The middle of three chits
sheet(chit_odds).
heading(chit_odds, 1, "The cup").
row_if_set(chit_odds, 1, cup(Value)) :- chit_value(Value).
row(chit_odds, 1, cup_size).
heading(chit_odds, 2, "The latest draw").
odds_row(chit_odds, 2, drawn_chit).
