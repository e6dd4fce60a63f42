% The set-ups of the USSR, the USA, China, the Commonwealth and France in J/F 1936.

%! setup.26  Soviet air force: an I-5, an I-15, the I-16 of 1934 and the TB-3 of 1931, with 3 pilots.
starts_plane(ussr, (i_5; i_15; i_16; tb_3), "setup.26").
starts_with(ussr, 3, pilots, "setup.26").

%! setup.27  Soviet army, in build points: Europe 23, the Asian and Pacific maps 12, and 2 wherever the USSR likes.
starts_land(ussr, 23, europe, "setup.27").
starts_land(ussr, 12, asia_or_pacific, "setup.27").
starts_land(ussr, 2, anywhere, "setup.27").

%! setup.28  On top of that, two Ukrainian counters of the 5th edition, a CAV and an INF, start in Ukraine as Soviet
%!    units.
starts_with(ussr, 1, (ukrainian_cavalry; ukrainian_infantry), "setup.28").

%! setup.29  Soviet Baltic fleet, in port: Marat and October Revolution.
starts_ship(ussr, baltic_ports, (marat; october_revolution), "setup.29").

%! setup.30  Soviet Black Sea fleet: Krasny Kavkaz and Paris Commune.
starts_ship(ussr, black_sea, (krasny_kavkaz; paris_commune), "setup.30").

%! setup.31  The rest of the Soviet navy: 3 SUB, of which Europe has 2 and the Pacific map 1; and anywhere, 1 TRS and 1
%!    convoy point.
starts_with(ussr, 2, european_subs, "setup.31").
starts_with(ussr, 1, (pacific_subs; transports; convoy_points), "setup.31").

%! setup.32  Soviet ship being built, face down: Voroshilov for M/J 1936.
starts_building(ussr, mj(1936), face_down, voroshilov, "setup.32").

%! setup.33  US air force: a P-26, with 1 pilot.
starts_plane(usa, p_26, "setup.33").
starts_with(usa, 1, pilots, "setup.33").

%! setup.34  US army, in build points: the USA 12, the Philippines 2.
starts_land(usa, 12, usa, "setup.34").
starts_land(usa, 2, philippines, "setup.34").

%! setup.35  US naval air arm: 5 carrier planes, with 3 pilots.
starts_with(usa, 5, carrier_planes, "setup.35").
starts_with(usa, 3, carrier_pilots, "setup.35").

%! setup.36  US east coast fleet: Arkansas, Indianapolis, Louisville and Portland.
starts_ship(usa, east_coast, (arkansas; indianapolis; louisville; portland), "setup.36").

%! setup.37  US west coast fleet: Arizona, Astoria, Augusta, Chester, Chicago, Idaho, Langley, Lexington, Minneapolis,
%!    Mississippi, Nevada, New Mexico, New Orleans, New York, Northampton, Oklahoma, Pennsylvania, Pensacola, Ranger,
%!    Salt Lake City, San Francisco, Texas and Tuscaloosa.
starts_ship(usa, west_coast, (arizona; astoria; augusta; chester; chicago; idaho; langley; lexington), "setup.37").
starts_ship(usa, west_coast, (minneapolis; mississippi; nevada; new_mexico; new_orleans; new_york), "setup.37").
starts_ship(usa, west_coast, (northampton; oklahoma; pennsylvania; pensacola; ranger; salt_lake_city), "setup.37").
starts_ship(usa, west_coast, (san_francisco; texas; tuscaloosa), "setup.37").

%! setup.38  The rest of the US navy, anywhere: 3 SUB, 2 TRS and 25 convoy points.
starts_with(usa, 3, subs, "setup.38").
starts_with(usa, 2, transports, "setup.38").
starts_with(usa, 25, convoy_points, "setup.38").

%! setup.39  US hull in the construction pool: Wyoming.
starts_ship(usa, construction_pool, wyoming, "setup.39").

%! setup.40  US ships awaiting repair: California, Colorado, Houston, Maryland, Saratoga, Tennessee and West Virginia.
starts_ship(usa, repair_pool, (california; colorado; houston; maryland; saratoga; tennessee), "setup.40").
starts_ship(usa, repair_pool, west_virginia, "setup.40").

%! setup.41  US ships being built: Quincy, face up, for M/J 1936; and face down, Vincennes and Yorktown for M/A and
%!    Enterprise for S/O.
starts_building(usa, mj(1936), face_up, quincy, "setup.41").
starts_building(usa, ma(1936), face_down, (vincennes; yorktown), "setup.41").
starts_building(usa, so(1936), face_down, enterprise, "setup.41").

%! setup.42  Chinese air force: there is none.
value(setup_aircraft(china), 0, "setup.42").

%! setup.43  Chinese army, in build points: 43, all inside China.
starts_land(china, 43, china, "setup.43").

%! setup.44  Chinese navy afloat: Ning Hai and Ying Swei, with 2 convoy points.
starts_ship(china, afloat, (ning_hai; ying_swei), "setup.44").
starts_with(china, 2, convoy_points, "setup.44").

%! setup.45  Commonwealth air force: a Vildebeest, with 1 pilot.
starts_plane(cw, vildebeest, "setup.45").
starts_with(cw, 1, pilots, "setup.45").

%! setup.46  Commonwealth army, in build points: the United Kingdom 11, India 3, Gibraltar or Malta 2, and 2 among Hong
%!    Kong, Malaya and Singapore.
starts_land(cw, 11, british_isles, "setup.46").
starts_land(cw, 3, india, "setup.46").
starts_land(cw, 2, (gibraltar_or_malta; far_east_colonies), "setup.46").
label(british_isles, "the United Kingdom proper"; far_east_colonies, "Hong Kong, Malaya or Singapore").

%! setup.47  Commonwealth naval air arm: 5 carrier planes, with 4 pilots.
starts_with(cw, 5, carrier_planes, "setup.47").
starts_with(cw, 4, carrier_pilots, "setup.47").

%! setup.48  Commonwealth fleet in Europe: Barham, Glorious, Hood, Ramillies, Resolution, Revenge and Royal Sovereign.
starts_ship(cw, europe, (barham; glorious; hood; ramillies; resolution; revenge; royal_sovereign), "setup.48").

%! setup.49  Commonwealth fleet on the Pacific map: Canberra, Eagle and Hermes.
starts_ship(cw, pacific_map, (canberra; eagle; hermes), "setup.49").

%! setup.50  The rest of the Commonwealth navy, anywhere: Berwick, Devonshire, Dorsetshire, Exeter, Norfolk, Shropshire,
%!    Sussex and York, with 2 SUB, 3 TRS and 78 convoy points.
starts_ship(cw, anywhere, (berwick; devonshire; dorsetshire; exeter; norfolk; shropshire; sussex; york), "setup.50").
starts_with(cw, 2, subs, "setup.50").
starts_with(cw, 3, transports, "setup.50").
starts_with(cw, 78, convoy_points, "setup.50").

%! setup.51  Commonwealth hulls in the construction pool: Iron Duke and Newcastle.
starts_ship(cw, construction_pool, (iron_duke; newcastle), "setup.51").

%! setup.52  Commonwealth ships awaiting repair: Argus, Australia, Cornwall, Courageous, Cumberland, Effingham,
%!    Frobisher, Furious, Hawkins, Kent, London, Malaya, Nelson, Queen Elizabeth, Renown, Repulse, Rodney, Royal Oak,
%!    Suffolk, Valiant and Warspite.
starts_ship(cw, repair_pool, (argus; australia_ship; cornwall; courageous; cumberland; effingham), "setup.52").
starts_ship(cw, repair_pool, (frobisher; furious; hawkins; kent; london_ship; malaya_ship; nelson), "setup.52").
starts_ship(cw, repair_pool, (queen_elizabeth; renown; repulse; rodney; royal_oak; suffolk; valiant), "setup.52").
starts_ship(cw, repair_pool, warspite, "setup.52").

%! setup.53  Commonwealth ships being built, face down: Glasgow for M/J 1936, Sheffield for J/A, and Birmingham and
%!    Southampton for S/O.
starts_building(cw, mj(1936), face_down, glasgow, "setup.53").
starts_building(cw, ja(1936), face_down, sheffield, "setup.53").
starts_building(cw, so(1936), face_down, (birmingham; southampton), "setup.53").

%! setup.54  French air force: an Amiot-143 and a D-500, with 1 pilot.
starts_plane(france, (amiot_143; d_500), "setup.54").
starts_with(france, 1, pilots, "setup.54").

%! setup.55  French army, in build points: France 30, Syria 3, and 3 among Algeria, Morocco and Tunisia.
starts_land(france, 30, france, "setup.55").
starts_land(france, 3, (syria; french_north_africa), "setup.55").
label(french_north_africa, "Algeria, Morocco or Tunisia").

%! setup.56  French naval air arm: 2 carrier planes, with 1 pilot.
starts_with(france, 2, carrier_planes, "setup.56").
starts_with(france, 1, carrier_pilots, "setup.56").

%! setup.57  French fleet in Europe: Algerie, Bearn, Bretagne, Colbert, Commandant Teste, Duguay-Trouin, Dupleix,
%!    Duquesne, Foch, Lorraine, Provence, Suffren and Tourville.
starts_ship(france, europe, (algerie; bearn; bretagne; colbert; commandant_teste; duguay_trouin; dupleix), "setup.57").
starts_ship(france, europe, (duquesne; foch; lorraine; provence; suffren; tourville), "setup.57").

%! setup.58  French ship on the Pacific map: Lamotte-Picquet.
starts_ship(france, pacific_map, lamotte_picquet, "setup.58").

%! setup.59  The rest of the French navy, anywhere: 2 SUB, 1 TRS and 9 convoy points.
starts_with(france, 2, subs, "setup.59").
starts_with(france, 1, transports, "setup.59").
starts_with(france, 9, convoy_points, "setup.59").

%! setup.60  French hull in the construction pool: Dunkerque.
starts_ship(france, construction_pool, dunkerque, "setup.60").

%! setup.61  French ships awaiting repair: Courbet, Jean Bart, Paris and Primauguet.
starts_ship(france, repair_pool, (courbet; jean_bart; paris_ship; primauguet), "setup.61").

%! setup.62  French ship being built, face down: Strasbourg for N/D 1936.
starts_building(france, nd(1936), face_down, strasbourg, "setup.62").

label(i_5, "I-5"; i_15, "I-15"; i_16, "I-16"; tb_3, "TB-3"; p_26, "P-26"; australia_ship, "Australia (ship)").
label(london_ship, "London (ship)"; malaya_ship, "Malaya (ship)"; amiot_143, "Amiot-143"; d_500, "D-500").
label(duguay_trouin, "Duguay-Trouin"; lamotte_picquet, "Lamotte-Picquet"; paris_ship, "Paris (ship)").
