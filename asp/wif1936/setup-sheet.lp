% A power's set-up, as a checklist.

%: The 1936 set-up of {1}
sheet(setup(major)).

heading(setup(Power), 10, "Land units") :- major(Power).
row(setup(Power), 10, setup_land(Power, Place)) :- starts_land(Power, _, Place, _).
row(setup(Power), 10, setup_points(Power)) :- major(Power).

heading(setup(Power), 20, "Aircraft") :- major(Power).
row(setup(Power), 20, setup_aircraft(Power)) :- major(Power).
row(setup(Power), 20, setup_count(Power, Plane)) :- starts_plane(Power, Plane, _).

heading(setup(Power), 30, "Pilots and other counters") :- major(Power).
row(setup(Power), 30, setup_count(Power, Item)) :- starts_with(Power, _, Item, _).

heading(setup(Power), 40, "Ships on the map") :- major(Power).
row(setup(Power), 40, ship_start(Ship)) :-
    starts_ship(Power, Berth, Ship, _),
    not pool_berth(Berth),
    Berth != production_circle.

heading(setup(Power), 50, "Ships in the pools") :- starts_ship(Power, Berth, _, _), pool_berth(Berth).
row(setup(Power), 50, ship_start(Ship)) :- starts_ship(Power, Berth, Ship, _), pool_berth(Berth).
pool_berth(construction_pool; repair_pool).

heading(setup(Power), 60, "Ships on the production circle") :- starts_building(Power, _, _, _, _).
row(setup(Power), 60, (ship_due(Ship); ship_face(Ship))) :- starts_building(Power, _, _, Ship, _).

heading(setup(Power), 70, "Territorials") :- starting_colony(Power, _).
row(setup(Power), 70, setup_territorials(Colony)) :- starting_colony(Power, Colony).
row(setup(italy), 70, aoi_setup(Colony)) :- starting_colony(italy, Colony).

starting_colony(italy, (eritrea; libya; italian_somaliland)).
starting_colony(japan, (korea; manchuria)).
starting_colony(usa, philippines).
starting_colony(cw, (british_somaliland; india; malaya)).
starting_colony(france, (algeria; french_somaliland; morocco; syria; tunisia)).
