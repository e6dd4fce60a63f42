% What casus check holds these rules to.

% Each contingent is sent the units that it lists, and each unit has a turn in which it lands.
must_equal(listed_size(Contingent), scheduled_size(Contingent)) :- contingent(Contingent).
must_be_ruled(volunteer_due(Unit)) :- volunteer(Unit).

must_be_ruled(pm(Power)) :- major(Power).

% India's multiple is worked out and not printed, so it is held to the lowest that the text prints for anyone.
should_not_exceed(frac(1,10), pm(india)).

% In the base game Axis aggression raises US entry, and Allied aggression lowers it.
aggression(Power, declare_war(Power, Country)) :- major(Power), country(Country).
aggression(Power, (align(Power, Country); annex(Power, Country))) :- major(Power), country(Country).
aggression(germany, (allow(france, sudetenland); enforce_peace(france, czechoslovakia))).
aggression(japan, use_gas(japan, china)).
aggression(ussr, (purge(ussr); sign(ussr, mongolia_partition))).

should_raise(Move, us_entry) :- aggression(Power, Move), side_of(Power, axis).
should_lower(Move, us_entry) :- aggression(Power, Move), side_of(Power, allies).
