% What casus check holds these rules to.

% The worked example of a doubled cost, from -5* to -4***. In a game from 1936 nothing is doubled.
must_equal(soviet_cost_stars(1, 5), 3) :- not loaded(wif1936).
must_equal(soviet_cost_digit(1, 5), 4) :- not loaded(wif1936).

% Each face of the die has a result in both conquest tables.
must_be_ruled(conquest_fate(Place, 1..6)) :- unit_place(Place).

% The errata give no Soviet multiple for peacetime, and no US entry for an accepted 6 before 1939.
must_be_ruled(pm((china; ussr))).
must_be_ruled(six_entry).

must_be_ruled(vichy_status(Territory)) :- french_territory(Territory).

% Japanese aggression raises US entry, and Soviet aggression lowers it.
should_raise(accept_six(japan), us_entry).
should_lower(declare_war(ussr, Minor), us_entry) :- minor(Minor), not loaded(wif1936).
