% Stalin's purge of the army.

%: {1} purges its army.
move(purge(major)).
%: The Soviet army has been purged
stored(purged, flag, no).

%? neutral-power (ambiguity): no-major-enemy, no-enemy
%?    The purge, Hawaii's statehood and the expedition to Spain need a "neutral" power. In the base game a war with a
%?    minor does not end neutrality; read strictly, any war does.
counts_as_neutral(Power) :- major(Power), neutral(Power), not compromised_by_minor(Power).
compromised_by_minor(Power) :- major(Power), minor(Minor), is(war(Power, Minor), yes), ruling(neutral_power, no_enemy).

%! purge.1  Stalin may order the purge whenever he likes, in anybody's impulse, as long as the USSR is neutral.
permit(purge(ussr), "purge.1").
timing(purge(ussr), any_moment).
unmet(purge(ussr), not_neutral(ussr), "purge.1") :- not counts_as_neutral(ussr).
blocked(purge(ussr), already_done, "purge.1") :- is(purged, yes).
effect(purged, yes, "purge.1") :- does(purge(ussr)).

sort(purge_asset).
purge_asset(tukhachevsky; yeremenko; ge_leaders; banner_units).
label(ge_leaders, "leaders marked GE").

%: The USSR may use {1}
derived(soviet_may_use(purge_asset), flag).

%! purge.2  The Tukhachevsky HQ serves until the purge, and is then out of the game.
value(soviet_may_use(tukhachevsky), yes, "purge.2") :- is(purged, no).
value(soviet_may_use(tukhachevsky), no, "purge.2") :- is(purged, yes).

%! purge.3  After the purge, the Yeremenko HQ takes Tukhachevsky's place.
value(soviet_may_use(yeremenko), yes, "purge.3") :- is(purged, yes).

%! purge.4  Only the purge brings in Yeremenko: before it he cannot even be built.
value(soviet_may_use(yeremenko), no, "purge.4") :- is(purged, no).

%: Soviet INF on the map when the purge is made
board(soviet_infantry, number(0,99)).
%: Soviet INF that the purge removes
derived(purge_losses, number(0,1), 0).

%! purge.5  The purge costs one Soviet INF on the map, picked at random.
value(purge_losses, 1, "purge.5") :- is(purged, yes), not is(soviet_infantry, 0).

%: Leaders that the USSR has added this year
board(soviet_leaders_added, number(0,99)).
%: The yearly limit stops the USSR from adding a leader
derived(soviet_leaders_capped, flag, no).

%! purge.6  Until the purge, the USSR gains at most one leader a year, drawn at random.
value(soviet_leaders_capped, yes, "purge.6") :- is(purged, no), is(soviet_leaders_added, Added), Added >= 1.
effect(soviet_leaders_added, 0, "purge.6") :- turn_begins(jf(_)), is(purged, no).

%! purge.7  Soviet leaders with GE on their backs have to wait for the purge.
value(soviet_may_use(ge_leaders), Purged, "purge.7") :- is(purged, Purged).

%! purge.8  The Soviet banner units have to wait for the purge.
value(soviet_may_use(banner_units), Purged, "purge.8") :- is(purged, Purged).

%: Soviet leaders who would have arrived but for the want of a purge
board(soviet_leaders_withheld, number(0,99)).
%: Leaders that the purge puts into the Soviet force pool
derived(soviet_leaders_released, number(0,99), 0).

%! purge.9  Every leader who was held back for want of a purge joins the Soviet force pool when it is made.
value(soviet_leaders_released, Leaders, "purge.9") :- is(purged, yes), is(soviet_leaders_withheld, Leaders).

%? purge-sign (option): as-printed, flipped
%?    Allied misdeeds usually lower US entry, yet the purge raises it. The flip makes it -8.

%! purge.10  US entry is +8 for the purge.
priced_as(purge(ussr), army_purge).
value(event_entry(army_purge), 8, "purge.10") :- ruling(purge_sign, as_printed).
value(event_entry(army_purge), -8, "purge.10") :- ruling(purge_sign, flipped).
