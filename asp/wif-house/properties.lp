% What casus prove answers about these rules.

property(kiev_base_partisan_range, "The partisan number of Kiev's region, before its garrison and its partisans.").
property_range(kiev_base_partisan_range, base_partisan_number(kiev)).

property(no_free_worker, "No Worker costs less than 1 build point.").
property_fails(no_free_worker, worker_cost(City)) :- is(worker_cost(City), Cost), Cost < 1.
