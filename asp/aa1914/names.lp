% The powers and pieces, and how players spell every name.

sort(power).
power(Power) :- central_power(Power).
power(Power) :- allied_power(Power).

sort(central_power).
central_power(austria_hungary; germany; ottomans).

sort(allied_power).
allied_power(russia; france; britain; italy; usa).

sort(unit).
unit(infantry; artillery; tank; fighter).
unit(Ship) :- ship(Ship).

sort(ship).
ship(submarine; transport; cruiser; battleship).

% What an attack may name.
sort(target).
target(italian_fleet).
target(Power) :- power(Power).
target(Territory) :- territory(Territory).

label(austria_hungary, "Austria-Hungary").
label(usa, "USA").
label(trans_jordan, "Trans-Jordan").
label(sz1, "SZ 1"; sz6, "SZ 6"; sz15, "SZ 15"; sz16, "SZ 16"; sz17, "SZ 17"; sz19, "SZ 19"; sz22, "SZ 22").
label(sz26, "SZ 26"; sz27, "SZ 27"; sz28, "SZ 28"; sz29, "SZ 29").

alias(austria_hungary, ("AH"; "A-H"; "Austria"; "Austro-Hungary"; "Austrians")).
alias(russia, ("RU"; "Rus"; "Russian"; "Russians"; "Russian Empire"; "SU"; "USSR"; "URSS")).
alias(germany, ("GE"; "Ger"; "German"; "Germans")).
alias(france, ("FR"; "Fra"; "French")).
alias(britain, ("UK"; "GB"; "CW"; "England"; "British"; "Great Britain"; "United Kingdom"; "British Empire")).
alias(britain, ("Commonwealth"; "Brits"; "Royal Navy")).
alias(germany, "Kaiser").
alias(russia, "Tsar").
alias(ottomans, ("Turkey"; "Turks"; "Ottoman"; "Ottoman Empire"; "OE")).
alias(italy, ("IT"; "Ita"; "Italians")).
alias(usa, ("US"; "United States"; "America"; "Yanks")).
alias(allies, ("AP"; "Allied"; "Allied Powers"; "Entente")).
alias(central_powers, "CP").

alias(infantry, "Inf").
alias(artillery, "Art").
alias(fighter, ("aircraft"; "plane")).
alias(submarine, "sub").
alias(transport, "TR").
alias(cruiser, "CA").
alias(battleship, "BB").

alias(north, "northern").
alias(south, "southern").
alias(ireland, ("Eire"; "Irish")).
alias(kamerun, "Cameroon").
alias(togoland, "Togo").
alias(sudan, "Anglo-Egyptian Sudan").
alias(south_africa, "Union of South Africa").
alias(south_west_africa, ("German South West Africa"; "Southwest Africa")).
alias(british_east_africa, ("Br. East Africa"; "BEA")).
alias(french_west_africa, ("Fr. West Africa"; "FWA")).
alias(french_equatorial_africa, "FEA").
alias(italian_somaliland, "Somaliland").
alias(belgian_congo, "Congo").
alias(portuguese_east_africa, "Mozambique").
alias(khiva, "Khanate of Khiva").
alias(romania, "Rumania").
alias(holland, ("Netherlands"; "Dutch")).
alias(switzerland, "Swiss").
alias(ethiopia, "Abyssinia").
alias(tyrolia, "Tyrol").
alias(marseilles, "Marseille").
