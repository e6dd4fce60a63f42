% What casus check holds these rules to.

% The printed African budgets are what the colonies on the map add up to, and no other power has any.
must_equal(starting_colonies(Power, Zone), first_budget(Power, Zone)) :- power(Power), zone(Zone).

% The zones are given as a route and not as a list, so a territory could fall between them.
must_be_ruled(african_zone(Territory)) :- african(Territory).
must_be_ruled(ipc_value(Territory)) :- african_or_new(Territory).

must_be_ruled(irish_modifier(Force)) :- irish_force(Force).
must_be_ruled(us_may_fight).

% The set-up takes away no ship that is not there.
should_not_exceed(0, setup_ships(Power, Ship, Zone)) :- printed(Power, Ship, Zone).

should_raise(bomb(Power, Target), bombing_loss(Target)) :- reaches(Power, Target).
should_lower(repair(Power, bombers), bombing_damage(Power)) :- bomber(Power).
