% A second place for Germany's new units.

%: Germany may place a new {1} in Munich
derived(may_place_in_munich(unit), flag, no).
%: The most units that Germany may place in Munich in a turn
derived(munich_limit, or_none(number(0,40))).
%: The most units that the group lets Britain place in India in a turn
board(india_limit, or_none(number(0,40)), none).

%? munich-units (assumption): land-units, fighters-too
%?    The text points to the base rule for India, which was not available. It is assumed to admit land units in any
%?    number. A group that plays with a limit reports india-limit.

%? contested-munich (gap): closed, open
%?    The text does not say whether units may arrive while Munich is being fought over.

%! munich.1  Germany may bring new units into Munich just as Britain brings them into India.
value(may_place_in_munich(Unit), yes, "munich.1") :- munich_open, built_inland(Unit), ruling(munich_builds, played).
value(munich_limit, Limit, "munich.1") :- is(india_limit, Limit).

munich_open :- is(control(munich), germany).
munich_open :- is(control(munich), contested), ruling(contested_munich, open).

built_inland(infantry; artillery; tank).
built_inland(fighter) :- ruling(munich_units, fighters_too).
