% What casus check holds these rules to.

% A printed factory stack is worth the same after it is gone.
must_equal(stack_bonus(History), stack_bonus(printed)) :- History = (destroyed; railed_away).
must_be_ruled(stack_bonus(History)) :- stack_history(History).

% The text is silent on counting over lakes and foreign land, and on what becomes of the discarded chits.
must_be_ruled(may_count_over(Crossing)) :- crossing(Crossing).
must_be_ruled(discarded_chits).
