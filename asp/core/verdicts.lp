% In one world a move is legal, a conflict, or neither, which is illegal.

lacks(Move, Reason, Clause) :- unmet(Move, Reason, Clause), permit(Move, Clause).
granted(Move, Clause) :- permit(Move, Clause), not lacks(Move, _, Clause).

concludes(Move, Clause) :- granted(Move, Clause).
concludes(Move, Clause) :- forbid(Move, Clause).
concludes(Move, Clause) :- oblige(Move, Clause).
concludes(Move, Clause) :- oblige_one(_, Move, Clause).
concludes(Move, Clause) :- blocked(Move, _, Clause).
defeated(Move, Clause, Winner) :- beats(Winner, Clause), concludes(Move, Winner), concludes(Move, Clause).

stops(Move, Reason, Clause) :- blocked(Move, Reason, Clause), not defeated(Move, Clause, _).
bans(Move, Clause) :- forbid(Move, Clause), not defeated(Move, Clause, _).

outranked(Move, Clause) :-
    bans(Move, Ban),
    granted(Move, Clause),
    clause(Ban, Pack),
    clause(Clause, Extended),
    builds_on(Pack, Extended).
allows(Move, Clause) :- granted(Move, Clause), not defeated(Move, Clause, _), not outranked(Move, Clause).

allowed(Move) :- allows(Move, _).
allowed(Move) :- duty(_, Move, _), not lacks(Move, _, _).

legal(Move) :- allowed(Move), not bans(Move, _), not stops(Move, _, _).

conflict(Move) :- bans(Move, _), allows(Move, _), not stops(Move, _, _).
conflict(Move) :- bans(Move, _), duty(Move, Move, _).

playable(Move) :- legal(Move).
playable(Move) :- conflict(Move).

%! core.permission  A move that no clause allows is illegal.
%! core.report  A set line gives a key the players' own value.
