% The cities of an independent Ukraine. A rule here that cites a clause of wif1936 speaks for that text.

ukrainian_city(kiev).
ukrainian_city(City) :- other_ukrainian_city(City).
other_ukrainian_city(dnepropetrovsk; kharkov; odessa).

in_free_ukraine(City) :- ukrainian_city(City), ukraine_independent.

% wif1936 itself looks after Kiev and Moscow.
initial(control(City), ussr, "ukraine.1") :- soviet_city(City), City != kiev, City != moscow, City != riga.
initial(control(riga), latvia, "partisans.2").
effect(control(City), ukraine, "ukraine.3") :- does(recognize(germany, ukraine)), other_ukrainian_city(City).
effect(control(City), ussr, "ukraine.10") :-
    does(ukraine_collapses),
    other_ukrainian_city(City),
    is(control(City), ukraine).
effect(control(City), Power, "ukraine.4") :- does(conquer(Power, ukraine)), other_ukrainian_city(City).
effect(control(City), Power, "base.conquest") :-
    does(conquer(Power, ussr)),
    soviet_city(City),
    is(control(City), ussr).

%? ukrainian-workers (contradiction): ukrainian, removed
%?    wif1936 gives the Workers of Ukrainian cities to Ukraine, and back to the USSR if it collapses. Under the house
%?    rules, a Worker whose city stops being Soviet leaves the game.

value(worker_forfeit(City), no, "ukraine.12") :- in_free_ukraine(City), is(worker(City), (unbuilt; building)).
effect(worker(City), unbuilt, "ukraine.12") :-
    does(recognize(germany, ukraine)),
    ukrainian_city(City),
    not is(worker(City), eliminated),
    ruling(ukrainian_workers, ukrainian).
blocked(build_worker(ussr, City), worker_in_ukraine(City), "ukraine.12") :- in_free_ukraine(City).
overrides("ukraine.12", "workers.5") :- ruling(ukrainian_workers, ukrainian).
overrides("workers.5", "ukraine.12") :- ruling(ukrainian_workers, removed).

%: The Worker of {1} is not a Soviet unit while Ukraine is independent.
reason(worker_in_ukraine(name)).

%? ukrainian-worker-losses (contradiction): as-territorials, for-good
%?    A Ukrainian Worker counts as a territorial, which is back a turn after it is destroyed, but no Worker is ever
%?    rebuilt.

value(worker_replaceable(City), yes, "ukraine.13") :- in_free_ukraine(City), is(has_worker(City), yes).
overrides("ukraine.13", "workers.9") :- ruling(ukrainian_worker_losses, as_territorials).
overrides("workers.9", "ukraine.13") :- ruling(ukrainian_worker_losses, for_good).

%? ukrainian-regions (ambiguity): suspended, kept
%?    The cities of an independent Ukraine are inside the 1939 borders, but are no longer Soviet home cities.

value(partisan_region(City), no, "ukraine.3") :- in_free_ukraine(City), ruling(ukrainian_regions, suspended).
