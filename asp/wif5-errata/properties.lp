% What casus prove answers about these rules.

property(accepted_six_entry_range, "The US entry number that Japan can incur by accepting a 6 against a city.").
property_range(accepted_six_entry_range, six_entry).

property(positive_multiples, "No change to the production multiple of China or the USSR takes it to zero or below.").
property_fails(positive_multiples, pm(Power)) :- exact(pm(Power), Top, _), Top <= 0, Power = (china; ussr).
