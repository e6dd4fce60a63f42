% The calendar, the two sides, and the reports that several topics share.

%! intro.1  This pack is a fan's supplement to the First World War module: it covers the sea and the neutrals.
%- It says what the text is, so there is nothing to ask.

calendar(Year-1913, Year) :- Year = 1914..1920.

%: The year
derived(year, number(1914,1920), 1914).

%! base.calendar  A turn is a year, from 1914 to 1920. It has no impulses: either side moves at any time.
value(year, Year, "base.calendar") :- is(turn, Year), calendar(_, Year).

%: The side of {1}
stored(side(country), one_of(entente, central_powers, neutral), neutral).

%! base.sides  The war opens with Germany and Austria as the Central Powers, against an Entente of France, Britain and
%!    Russia. Every other country starts neutral.
initial(side((germany; austria)), central_powers, "base.sides").
initial(side((france; britain; russia)), entente, "base.sides").

%: The side that controls {1}
board(control(place), or_none(alliance)).
%: Unrestricted submarine warfare is in force
board(unrestricted_subs, flag).

%: The Dardanelles forts
board(dardanelles_forts, one_of(standing, destroyed), standing).

%: {1} has joined a side.
offers(at_war(country)).
at_war(Country) :- is(side(Country), Side), alliance(Side).

%: The enemies of {1} control {2}.
offers(enemy_sea(country, sea_area)).
enemy_sea(Country, Sea) :- is(side(Country), Side), opposed(Side, Enemy), is(control(Sea), Enemy), sea_area(Sea).

opposed(entente, central_powers; central_powers, entente).

%: {1} is still neutral.
reason(still_neutral(name)).
%: At least 1 division must sail.
reason(empty_ships).
