% What casus check holds these rules to.

% A morale of 2 is par: it makes the Russian term 0, and so should a pair of allies that both have it.
must_equal(morale_term(2, 2), 0).

% The rates for cargo are stated once for invasions and once for convoys.
must_equal(invasion_load(Cargo, Count), transport_load(Cargo, Count)) :- cargo(Cargo), Count = 1..5.

% Whoever can invade can ship at least as much.
should_not_exceed(invasion_capacity(Country), transport_capacity(Country)) :- seafaring(Country).

% The entry table stops at 1918, and the blockade table and the limits on sorties leave countries out.
must_be_ruled((entry_low(Country); entry_high(Country))) :- waverer(Country).
must_be_ruled(blockade_loss(Country)) :- country(Country).
must_be_ruled(may_sortie(Country, Base, Base)) :- country(Country), sea_area(Base).
