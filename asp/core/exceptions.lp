% Which clause yields to which. The bridge ties exception/2 to overrides/2, so that a key depends only on the
% exceptions among its own clauses. It also lists in contested/1 the few clauses that overrides/2 can name, which spares
% the grounder all the others.

% An exception to an exception also beats the rule, so beats/2 follows chains. Each level doubles their length, as often
% as the bridge says in doublings/1. Two rulings may order a pair of clauses both ways, and plain recursion would then
% make the ground step cyclic.
chain(Winner, Loser, 0) :- exception(Winner, Loser).
chain(Winner, Loser, Level+1) :- chain(Winner, Loser, Level), doublings(Most), Level < Most.
chain(Winner, Loser, Level+1) :- chain(Winner, Middle, Level), chain(Middle, Loser, Level), doublings(Most), Level < Most.

beats(Winner, Loser) :- chain(Winner, Loser, Most), doublings(Most).

% A pack is refused on loading if this can ever hold.
circular(Clause) :- beats(Clause, Clause).

% A repealed clause concludes nothing: the bridge adds that condition to each rule that cites it. Only its permissions
% stay, for verdicts.lp to refuse, so that a player is told why the move has gone.
repealed(Clause, By) :- repeals(By, Clause).
