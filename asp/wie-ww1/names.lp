% The countries and places, and how players spell them.

sort(alliance).
alliance(entente; central_powers).

sort(country).
country(germany; austria; france; britain; russia; italy; usa; turkey; bulgaria; rumania; greece).

% Whoever may be named as making a move.
sort(player).
player(Side) :- alliance(Side).
player(Country) :- country(Country).

sort(sea_area).
sea_area(north_sea; atlantic; baltic; west_med; east_med; adriatic; black_sea).

sort(place).
place(paris).
place(Sea) :- sea_area(Sea).

sort(cargo).
cargo(divisions; resource_points; depots).

sort(voyage).
voyage(invasion; convoy).

label(usa, "USA").
label(west_med, "Western Mediterranean").
label(east_med, "Eastern Mediterranean").
label(u_boats, "U-boats").

alias(entente, ("Allies"; "Allied"; "Triple Entente")).
alias(central_powers, ("CP"; "Central"; "Central Power"; "Centrals")).
alias(germany, ("GE"; "Ger"; "German"; "Germans")).
alias(austria, ("AH"; "Austria-Hungary"; "Austrian")).
alias(france, ("FR"; "Fra"; "French")).
alias(britain, ("UK"; "GB"; "CW"; "England"; "English"; "British"; "Great Britain"; "United Kingdom")).
alias(britain, ("Commonwealth"; "Brits"; "Royal Navy"; "Grand Fleet")).
alias(germany, ("Kaiser"; "High Seas Fleet")).
alias(russia, "Tsar").
alias(russia, ("RU"; "Rus"; "Russian"; "Russians"; "SU"; "USSR"; "URSS")).
alias(italy, ("IT"; "Ita"; "Italian")).
alias(usa, ("US"; "United States"; "America"; "Yanks")).
alias(turkey, ("Turks"; "Ottomans"; "Ottoman Empire")).
alias(rumania, ("Romania"; "Roumania")).
alias(north_sea, ("N. Sea"; "N Sea")).
alias(baltic, "Baltic Sea").
alias(adriatic, "Adriatic Sea").
alias(west_med, ("W. Med"; "W Med"; "W. Mediterranean"; "West Mediterranean"; "Western Med")).
alias(east_med, ("E. Med"; "E Med"; "E. Mediterranean"; "East Mediterranean"; "Eastern Med")).
alias(dardanelles_forts, ("Dardanelles"; "Dardenelles"; "Dardenelles forts")).
alias(resource_points, ("RP"; "RPs")).
alias(unrestricted_subs, ("unrestricted submarine warfare"; "USW")).
alias(morale, "national morale").
