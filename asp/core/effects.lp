% What an event does to the stored keys. A key that nothing sets or changes keeps its value.

writes(Stored, Clause) :- contested(Clause), effect(Stored, _, Clause).
writes(Stored, Clause) :- contested(Clause), change(Stored, _, Clause).

% Where two clauses write one key in one event, a clause gives way to one that overrides it. An effect also gives way
% to an effect from a pack that extends its own. Changes never displace each other unasked: they add up.
displaced(Stored, Clause) :- beats(Winner, Clause), writes(Stored, Winner), writes(Stored, Clause).
displaced(Stored, Clause) :-
    effect(Stored, _, Clause),
    effect(Stored, _, Winner),
    clause(Winner, Pack),
    clause(Clause, Extended),
    builds_on(Pack, Extended),
    not beats(Clause, Winner).

% The referee reads these two. It sets the key, then adds the changes. Two different values make the key disputed.
sets(Stored, Value, Clause) :- effect(Stored, Value, Clause), not displaced(Stored, Clause).
changes(Stored, Amount, Clause) :- change(Stored, Amount, Clause), not displaced(Stored, Clause).

% The bridge lists the keys in counts_down/1 and lapses/3, from the declarations timer and lasts.

%! core.timer  A running timer counts down by 1 as each turn begins.
effect(Key, Left-1, "core.timer") :- turn_begins(_), counts_down(Key), is(Key, Left), Left != none, Left > 0.

%! core.lapse  What holds for one turn or one impulse ends as the next begins.
effect(Key, Start, "core.lapse") :- begins(Span), lapses(Key, Span, Start).

% A new turn also ends what lasts an impulse, in a game that has no impulses too.
begins(turn) :- turn_begins(_).
begins(impulse) :- impulse_begins(_).
begins(impulse) :- turn_begins(_).
