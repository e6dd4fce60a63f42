% Soviet Workers in the International Brigades, and the Axis volunteers' oil.

%: Soviet Workers may be in play in Spain
derived(workers_in_spain, flag, no).
%: The Worker of {1} is serving in Spain, or is on its way home
board(worker_away(soviet_city), flag, no).

%: The Worker of {1} is away with the International Brigades.
reason(worker_with_brigades(name)).

%? spanish-workers (contradiction): granted, barred
%?    Eight Workers go to Spain from S/O 1936, while the house rules allow none before a war with Germany. They are
%?    granted and not built, and come out of the same counters.

value(workers_in_spain, yes, "scw-volunteers.7") :- reached(so(1936)).
value(workers_in_spain, no, "workers.2") :- is(war(ussr, germany), no).
blocked(build_worker(ussr, City), worker_with_brigades(City), "workers.1") :- is(worker_away(City), yes).
overrides("scw-volunteers.7", "workers.2") :- ruling(spanish_workers, granted).
overrides("workers.2", "scw-volunteers.7") :- ruling(spanish_workers, barred).

%? returning-workers (mismatch): as-infantry, one-turn
%?    On its way home from Spain a Worker takes the 2 turns of infantry, while the house rules build one in 1.

value(build_turns(Worker), 1, "workers.3") :- spanish_worker(Worker).
overrides("scw-volunteers.5", "workers.3") :- ruling(returning_workers, as_infantry).
overrides("scw-volunteers.25", "workers.3") :- ruling(returning_workers, as_infantry).
overrides("workers.3", "scw-volunteers.5") :- ruling(returning_workers, one_turn).
overrides("workers.3", "scw-volunteers.25") :- ruling(returning_workers, one_turn).

spanish_worker(brigade_worker_1; brigade_worker_2; brigade_worker_3; brigade_worker_4).
spanish_worker(brigade_worker_5; brigade_worker_6; brigade_worker_7; brigade_worker_8).

%? volunteers-oil (gap): not-shared, shared
%?    Before their pact, Germany and Italy co-operate only through their units in Spain. That exception is for units,
%?    and oil is shared between powers.

permit((share_oil(germany, italy); share_oil(italy, germany)), "pacts.3") :-
    is(scw, fighting),
    ruling(volunteers_oil, shared).
