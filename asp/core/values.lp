% The value of a derived key. The bridge copies each rule that has the variable Key once for each key name, since one
% shared predicate would make every key look recursive to the grounder.

addition(Key, Amount, none, Clause) :- add(Key, Amount, Clause), asked(Key).
addition(Key, Amount, Source, Clause) :- add(Key, Amount, Source, Clause), asked(Key).

stated(Key) :- default(Key, _, _).
stated(Key) :- value(Key, _, _).
stated(Key) :- addition(Key, _, _, _).

speaks(Key, Clause) :- contested(Clause), default(Key, Value, Clause).
speaks(Key, Clause) :- contested(Clause), value(Key, Value, Clause).
speaks(Key, Clause) :- contested(Clause), fixed(Key, Value, Clause).
speaks(Key, Clause) :- contested(Clause), addition(Key, Amount, Source, Clause).

overruled(Key, Clause) :- speaks(Key, Clause), beats(Winner, Clause), speaks(Key, Winner).
overruled(Key, Clause) :-
    default(Key, _, Clause),
    default(Key, _, Winner),
    clause(Winner, Pack),
    clause(Clause, Extended),
    builds_on(Pack, Extended),
    not beats(Clause, Winner).

stands(Key, Value, 1, Clause) :- default(Key, Value, Clause), asked(Key), not overruled(Key, Clause).
stands(Key, Value, 2, Clause) :- value(Key, Value, Clause), asked(Key), not overruled(Key, Clause).
stands(Key, Value, 3, Clause) :- fixed(Key, Value, Clause), asked(Key), not overruled(Key, Clause).
ranked(Key, Rank) :- stands(Key, Value, Rank, Clause).

is_fixed(Key) :- fixed(Key, Value, Clause), stands(Key, Value, 3, Clause).

gives(Key, Value, Clause) :- stands(Key, Value, Rank, Clause), not ranked(Key, Rank+1), not ranked(Key, Rank+2).
adds(Key, Amount, Source, Clause) :-
    addition(Key, Amount, Source, Clause),
    not overruled(Key, Clause),
    not is_fixed(Key).

% A default that a value repeats is still cited.
agrees(Key, Value, Clause) :- gives(Key, Value, Clause).
agrees(Key, Value, Clause) :-
    stands(Key, Value, Rank, Clause),
    stands(Key, Value, Higher, Giver),
    Rank < Higher,
    gives(Key, Value, Giver).

% What the additions are added to.
added_to(Key) :- adds(Key, _, _, _).
basis(Key, Value) :- added_to(Key), gives(Key, Value, Clause).
basis(Key, Value) :- added_to(Key), fallback(Key, Value), not ranked(Key, _).

% Two candidates make the key disputed, and each is then its value in a world of its own.
% Integers sort before every name, so Value < a tells a number.
candidate(Key, Value) :- gives(Key, Value, Clause), not added_to(Key).
candidate(Key, Value) :- fallback(Key, Value), not ranked(Key, _), not added_to(Key).
candidate(Key, Value) :- basis(Key, Value), Value >= a, #count { 1 : Value = frac(_,_) } = 0.
candidate(Key, frac(Top+Total*Bottom, Bottom)) :- basis(Key, frac(Top, Bottom)), total(Key, Total).
candidate(Key, Value+Total) :- basis(Key, Value), Value < a, total(Key, Total), not limited(Key).

total(Key, Total) :- added_to(Key), Total = #sum { Amount, Source, Clause : adds(Key, Amount, Source, Clause) }.

cited_later(Key, Value, Clause) :- gives(Key, Value, Clause), gives(Key, Value, Other), Other < Clause.
cites(Key, Value, Clause) :- gives(Key, Value, Clause), not cited_later(Key, Value, Clause).

exact(Key, Value, 1) :- is(Key, Value), Value < a.
exact(Key, Numerator, Denominator) :- is(Key, frac(Numerator, Denominator)).
