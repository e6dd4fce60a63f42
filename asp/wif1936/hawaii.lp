% Hawaii as the 49th state.

sort(us_territory).
us_territory(hawaii).

%: {1} makes {2} one of its states.
move(admit(major, us_territory)).
%: What Hawaii is to the USA
stored(hawaii_status, one_of(possession, home_country), possession).

%! hawaii.1  The USA can admit Hawaii to the Union as long as it is neutral.
permit(admit(usa, hawaii), "hawaii.1").
unmet(admit(usa, hawaii), not_neutral(usa), "hawaii.1") :- not counts_as_neutral(usa).
blocked(admit(usa, hawaii), already_done, "hawaii.1") :- is(hawaii_status, home_country).

%! hawaii.2  As a state, Hawaii counts as part of the US home country.
effect(hawaii_status, home_country, "hawaii.2") :- does(admit(usa, hawaii)).

%! hawaii.3  The price of Hawaii's statehood is 2 more US resources a turn to Japan.
add(trade(usa, japan), 2, "hawaii.3") :- is(hawaii_status, home_country).

%: Resources that US convoys must carry to Japan for Hawaii
derived(hawaii_shipment, number(0,2), 0).
%: Resources to Japan that the USA may not cut off
derived(protected_supply, number(0,99), 0).

%! hawaii.4  US convoy points, not Japanese ones, have to deliver the 2 resources that are paid for Hawaii.
value(hawaii_shipment, 2, "hawaii.4") :- hawaii_supply_flows.

hawaii_supply_flows :- is(hawaii_status, home_country), is(trade(usa, japan), Flow), Flow >= 2.

%? hawaii-supply (ambiguity): extra-only, all-supply
%?    The supply that only war can stop is either Hawaii's 2 or all that the USA sends. By default the base game's
%?    embargoes still reach the rest.

%! hawaii.5  Nothing short of war with Japan lets the USA stop the resources that it pays for Hawaii.
value(protected_supply, 2, "hawaii.5") :- hawaii_supply_flows, ruling(hawaii_supply, extra_only).
value(protected_supply, Flow, "hawaii.5") :-
    hawaii_supply_flows,
    is(trade(usa, japan), Flow),
    ruling(hawaii_supply, all_supply).
