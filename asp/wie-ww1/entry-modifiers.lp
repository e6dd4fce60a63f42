% What moves an entry roll. A plus favours the Central Powers.

%: The national morale of {1}
board(morale(country), number(0,20)).
%: Russian star cities that the Central Powers hold
board(star_cities_lost, number(0,20)).
%: Entente combat units in Greece
board(units(entente, greece), number).

sort(front).
front(west; east).

%: What Entente morale adds to entry rolls in the {1}
derived(entente_weariness(front), number(-36,24), 0).
%: What Central Powers morale takes from entry rolls in the {1}
derived(central_weariness(front), number(-36,24), 0).
%: What the other side gains on entry rolls from two allies whose morale is {1} and {2}, before any floor
derived(morale_term(number(0,20), number(0,20)), number(-36,24)).
%: What lost Russian star cities add to entry rolls in the east
derived(star_city_bonus, number(0,20), 0).
%: The modifier to the entry roll for {1}
derived(entry_modifier(waverer), number(-99,99), 0).

%? morale-formula (mismatch): sum, printed
%?    Taken to the letter, 4 - A + B has each side gain from the high morale of an enemy, France or Austria. The Russian
%?    term suggests that 4 less the sum of the two was meant.
second_sign(-1) :- ruling(morale_formula, sum).
second_sign(1) :- not ruling(morale_formula, sum).

value(morale_term(Morale, Other), 4 - Morale + Sign*Other, ("entry-west.2"; "entry-west.5"; "entry-east.5")) :-
    asked(morale_term(Morale, Other)),
    second_sign(Sign).

shortfall(First, 4 - Morale + Sign*Other) :- morale_pair(First, Morale, Other), second_sign(Sign).
shortfall(russia, 2-Morale) :- is(morale(russia), Morale).

morale_pair(britain, Morale, Other) :- is(morale(britain), Morale), is(morale(france), Other).
morale_pair(germany, Morale, Other) :- is(morale(germany), Morale), is(morale(austria), Other).

%? morale-floor (ambiguity): every-term, western-entente-only
%?    Only the term for British and French morale is printed with a floor of 0. Without one, the other terms change sign
%?    when morale is high.
weariness(Country, Points) :- shortfall(Country, Points), Points > 0.
weariness(Country, Points) :- shortfall(Country, Points), Points <= 0, unfloored(Country).
weariness(Country, 0) :- shortfall(Country, Points), Points <= 0, not unfloored(Country).

unfloored(germany; russia) :- ruling(morale_floor, western_entente_only).

% The large terms are combined two at a time, which keeps the step small.
balance(Front, Plus-Minus) :- is(entente_weariness(Front), Plus), is(central_weariness(Front), Minus).
eastern_balance(Balance+Cities) :- balance(east, Balance), is(star_city_bonus, Cities).

value(entry_modifier(Country), Balance, "entry.2") :- western(Country), balance(west, Balance).
value(entry_modifier(Country), Balance, "entry.2") :- eastern(Country), eastern_balance(Balance).

%! entry-west.1  Paris in Central Powers hands adds 1 to a western roll.
add(entry_modifier(Country), 1, "entry-west.1") :- western(Country), is(control(paris), central_powers).

%! entry-west.2  A western roll gains 1 for each point by which British and French morale together fall short of 4.
value(entente_weariness(west), Points, "entry-west.2") :- weariness(britain, Points).

%! entry-west.3  Unrestricted submarine warfare takes 1 from the roll for the USA.
add(entry_modifier(usa), -1, "entry-west.3") :- is(unrestricted_subs, yes).

%! entry-west.4  With the USA in the war, take 1 from the roll for Italy.
add(entry_modifier(italy), -1, "entry-west.4") :- at_war(usa).

%! entry-west.5  A western roll loses 1 for each point by which German and Austrian morale together fall short of 4.
value(central_weariness(west), Points, "entry-west.5") :- weariness(germany, Points).

%! entry-east.1  Each Russian star city in Central Powers hands adds 1 to an eastern roll.
value(star_city_bonus, Cities, "entry-east.1") :- is(star_cities_lost, Cities).

%? balkan-bonus (ambiguity): once, each
%?    The text does not say whether the bonus doubles when both Turkey and Bulgaria have joined.

%! entry-east.2  With Turkey, Bulgaria or both among the Central Powers, add 1 to an eastern roll.
add(entry_modifier(Country), 1, "entry-east.2") :- eastern(Country), is(side((turkey; bulgaria)), central_powers).
add(entry_modifier(Country), 1, bulgaria, "entry-east.2") :-
    eastern(Country),
    is(side(turkey), central_powers),
    is(side(bulgaria), central_powers),
    ruling(balkan_bonus, each).

%! entry-east.3  An eastern roll gains 1 for each point by which Russian morale falls short of 2.
value(entente_weariness(east), Points, "entry-east.3") :- weariness(russia, Points).

%! entry-east.4  Any Entente combat unit in Greece takes 1 from the roll for Greece.
add(entry_modifier(greece), -1, "entry-east.4") :- is(units(entente, greece), Units), Units > 0.

%! entry-east.5  An eastern roll loses 1 for each point by which German and Austrian morale together fall short of 4.
value(central_weariness(east), Points, "entry-east.5") :- weariness(germany, Points).
