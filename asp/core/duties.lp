% A duty has one or more ways to meet it. A plain duty is named after its only move.

oblige(Move, Clause) :- oblige_by(Move, Turn, Clause), reached(Turn).

duty(Move, Move, Clause) :- oblige(Move, Clause), not defeated(Move, Clause, _), not stops(Move, _, _).
duty(Duty, Move, Clause) :- oblige_one(Duty, Move, Clause), not defeated(Move, Clause, _), not stops(Move, _, _).

owed(Duty) :- duty(Duty, _, _).

% A duty that cannot be met never stops the game.
holds_clock(Duty) :- duty(Duty, Move, _), legal(Move).
halted :- holds_clock(_).
