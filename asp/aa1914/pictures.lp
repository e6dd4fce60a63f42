% What the web page draws, and the powers' colours.

picture(10, holdings, "The sides").
depicts(10, side(Power), place) :- power(Power).

picture(20, holdings, "Who holds what").
depicts(20, control(Territory), place) :- territory(Territory).

tint(allies,blue; central_powers,brown; neutral,grey).
tint(austria_hungary,green; russia,red; germany,grey; france,blue; britain,navy; ottomans,teal; italy,orange).
tint(usa,olive).

seated(Power, Power) :- power(Power).
