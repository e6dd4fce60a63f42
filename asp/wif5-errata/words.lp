% The names that several topics share.

sort(unit_class).
unit_class(land_unit; hq; aircraft; ship).
label(hq, "HQ").

sort(ship_type).
ship_type(cv; hs; ls; trs; sub).
label(cv, "CV"; hs, "HS"; ls, "LS"; trs, "TRS"; sub, "SUB").
alias(cv, "carrier").

sort(impulse_action).
impulse_action(land; air; naval; combined).

% The lands that are conquered before any scenario begins.
sort(occupied_land).
occupied_land(indo_china; occupied_china; manchuria; korea).
label(indo_china, "French Indo-China").

%: The type of action that {1} has chosen this impulse
board(action_chosen(major), impulse_action).
lasts(action_chosen, impulse).

%: The major power that has liberated {1}
board(liberator(target_country), or_none(major), none).

%: {1} is conquered and not liberated.
offers(under_conquest(country)).
under_conquest(Country) :- target(Country), not independent(Country), is(liberator(Country), none).

opposed(axis, allies; allies, axis).
