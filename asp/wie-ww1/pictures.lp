% What the web page draws, and the sides' colours.

picture(10, holdings, "The sides").
depicts(10, side(Country), place) :- country(Country).

picture(20, holdings, "Control of the sea").
depicts(20, control(Sea), place) :- sea_area(Sea).

tint(entente,blue; central_powers,brown; neutral,grey).
tint(germany,grey; austria,yellow; france,blue; britain,navy; russia,red; italy,green; usa,olive; turkey,teal).

seated(entente, (entente; france; britain; russia)).
seated(central_powers, (central_powers; germany; austria)).
