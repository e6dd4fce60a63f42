% Declarations of war of which the text says nothing.

%: Before S/O 1939 a declaration of war needs a clause that grants it.
reason(needs_a_clause).

%? silent-declarations (gap): base-game, barred
%?    The text grants some declarations and bans others, and its general rule is lost. Where it is silent the base game
%?    decides.
unmet(declare_war(Power, Country), needs_a_clause, "base.war") :-
    ruling(silent_declarations, barred),
    not reached(so(1939)),
    major(Power),
    target(Country),
    not bound_to_declare(Power, Country).

bound_to_declare(Power, germany) :- owes_war(Power).
