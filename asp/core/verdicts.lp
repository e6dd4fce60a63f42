% The verdict on a move in one world, that is, with every board fact and die known. There it is legal, a conflict, or
% neither, which is illegal. The referee says `depends` where the worlds differ.
%
% Packs conclude permit, unmet, forbid and blocked, and duties.lp turns their obligations into duty/3. Each step below
% sifts those conclusions further, and keeps the clause, so that an answer can cite it.

% 1. Conditions. A permission is granted if none of its own conditions is unmet. An unmet condition is no prohibition:
%    another clause may still grant the move.
lacks(Move, Reason, Clause) :- unmet(Move, Reason, Clause), permit(Move, Clause).
granted(Move, Clause) :- permit(Move, Clause), not lacks(Move, _, Clause), not repealed(Clause, _).

% 2. Exceptions. A clause is defeated on a move where one that overrides it has something to say about the same move.
%    An exception that is silent on a move leaves the general rule alone.
concludes(Move, Clause) :- contested(Clause), granted(Move, Clause).
concludes(Move, Clause) :- contested(Clause), forbid(Move, Clause).
concludes(Move, Clause) :- contested(Clause), oblige(Move, Clause).
concludes(Move, Clause) :- contested(Clause), oblige_one(Duty, Move, Clause).
concludes(Move, Clause) :- contested(Clause), blocked(Move, Reason, Clause).
defeated(Move, Clause, Winner) :- beats(Winner, Clause), concludes(Move, Winner), concludes(Move, Clause).

% 3. What is left against the move. A stop says "not now" and beats everything. A ban says "you may not", and can
%    contradict a permission.
stops(Move, Reason, Clause) :- blocked(Move, Reason, Clause), not defeated(Move, Clause, _).
bans(Move, Clause) :- forbid(Move, Clause), not defeated(Move, Clause, _).

% 4. What is left for the move. House rules exist to forbid what the base game permits, so a ban needs no overrides
%    against a permission from a pack that its own pack extends.
outranked(Move, Clause) :-
    bans(Move, Ban),
    granted(Move, Clause),
    clause(Ban, Pack),
    clause(Clause, Extended),
    builds_on(Pack, Extended).
allows(Move, Clause) :- granted(Move, Clause), not defeated(Move, Clause, _), not outranked(Move, Clause).

%    A duty is its own permission, but does not excuse the conditions that a permission sets on the move.
allowed(Move) :- allows(Move, Clause).
allowed(Move) :- duty(_, Move, _), not unexcused(Move).
unexcused(Move) :- duty(_, Move, _), lacks(Move, Reason, Clause).

% 5. The verdict. Legal: something is for the move, and nothing against it.
legal(Move) :- allowed(Move), not bans(Move, _), not stops(Move, _, _).

%    A conflict: the rules say both yes and no, and nothing says which wins. A ban on one of several ways to meet a duty
%    is none, which is why the second rule reads only a duty that is named after the move itself.
conflict(Move) :- bans(Move, _), allows(Move, Clause), not stops(Move, _, _).
conflict(Move) :- bans(Move, _), duty(Move, Move, _).

%    The referee does not pick a side in a conflict, so it lets the players make the move.
playable(Move) :- legal(Move).
playable(Move) :- conflict(Move).

% The referee cites these where no pack's clause is behind an answer.

%! core.permission  A move that no clause allows is illegal.
%! core.report  A set line gives a key the players' own value.
%! core.adoption  A pack may be adopted if it fits the position and contradicts nothing in it. It holds from then on.
%! core.arithmetic  Where casus cannot decide a calculation for every number, it does not guess.
%! core.open-dice  A value that hangs on open dice in too many ways is unknown until it is reported.
