% The set-ups of Germany, Italy and Japan in J/F 1936.

%! setup.9  German air force: an Ar-68 and an He-51, with 2 pilots.
starts_plane(germany, (ar_68; he_51), "setup.9").
starts_with(germany, 2, pilots, "setup.9").

%! setup.10  German army, in build points: East Prussia 3, elsewhere in Germany 33.
starts_land(germany, 3, east_prussia, "setup.10").
starts_land(germany, 33, rest_of_germany, "setup.10").

%! setup.11  German navy afloat: Deutschland, Graf Spee and Schlesien, with 1 TRS and 10 convoy points.
starts_ship(germany, afloat, (deutschland; graf_spee; schlesien), "setup.11").
starts_with(germany, 1, transports, "setup.11").
starts_with(germany, 10, convoy_points, "setup.11").

%! setup.12  German ships awaiting repair: Admiral Scheer and Schleswig-Holstein.
starts_ship(germany, repair_pool, (admiral_scheer; schleswig_holstein), "setup.12").

%! setup.13  German ships being built, face down: Scharnhorst for M/J 1936 and Gneisenau for N/D.
starts_building(germany, mj(1936), face_down, scharnhorst, "setup.13").
starts_building(germany, nd(1936), face_down, gneisenau, "setup.13").

%! setup.14  Italian air force: a Ba-65, a CR-32 and an SM-81, with 2 pilots.
starts_plane(italy, (ba_65; cr_32; sm_81), "setup.14").
starts_with(italy, 2, pilots, "setup.14").

%! setup.15  Italian army, in build points: Italy and Sicily 13, Libya 3, Eritrea and Italian Somaliland 17.
starts_land(italy, 13, italy_or_sicily, "setup.15").
starts_land(italy, 3, libya, "setup.15").
starts_land(italy, 17, eritrea_or_somaliland, "setup.15").

%! setup.16  Italian navy afloat: Bolzano, Duca d'Aosta, Eugenio di Savoia, Fiume, Gorizia, Pola, Trento, Trieste and
%!    Zara, with 2 SUB, 1 TRS and 7 convoy points.
starts_ship(italy, afloat, (bolzano; duca_d_aosta; eugenio_di_savoia; fiume_ship; gorizia; pola; trento), "setup.16").
starts_ship(italy, afloat, (trieste; zara), "setup.16").
starts_with(italy, 2, subs, "setup.16").
starts_with(italy, 1, transports, "setup.16").
starts_with(italy, 7, convoy_points, "setup.16").

%! setup.17  Italian ships awaiting repair: Andrea Doria, Caio Duilio, Conte di Cavour, Giulio Cesare, Pisa and San
%!    Giorgio.
starts_ship(italy, repair_pool, (andrea_doria; caio_duilio; conte_di_cavour; giulio_cesare; pisa), "setup.17").
starts_ship(italy, repair_pool, san_giorgio, "setup.17").

%! setup.18  Italian ships being built, face down: Abruzzi and Garibaldi, both for M/A 1936.
starts_building(italy, ma(1936), face_down, (abruzzi; garibaldi), "setup.18").

%! setup.19  Japanese air force: a Ki-10 and a Ki-15, with 2 pilots.
starts_plane(japan, (ki_10; ki_15), "setup.19").
starts_with(japan, 2, pilots, "setup.19").

%! setup.20  Japanese army, in build points: Japan 6, Korea 3, Manchuria 18, and 11 wherever Japan likes.
starts_land(japan, 6, japan, "setup.20").
starts_land(japan, 3, korea, "setup.20").
starts_land(japan, 18, manchuria, "setup.20").
starts_land(japan, 11, anywhere, "setup.20").

%! setup.21  Japanese naval air arm: 6 carrier planes, with 4 pilots.
starts_with(japan, 6, carrier_planes, "setup.21").
starts_with(japan, 4, carrier_pilots, "setup.21").

%! setup.22  Japanese navy afloat: Ashigara, Chokai, Fuso, Haguro, Haruna, Hosho, Idzumo, Kaga, Maya, Myoko, Nachi,
%!    Nagato and Yamashiro, with 2 SUB, 2 TRS and 14 convoy points.
starts_ship(japan, afloat, (ashigara; chokai; fuso; haguro; haruna; hosho; idzumo; kaga; maya; myoko), "setup.22").
starts_ship(japan, afloat, (nachi; nagato; yamashiro), "setup.22").
starts_with(japan, 2, subs, "setup.22").
starts_with(japan, 2, transports, "setup.22").
starts_with(japan, 14, convoy_points, "setup.22").

%! setup.23  Japanese hulls in the construction pool: Ryuho, Shoho, Soryu and Suzuya.
starts_ship(japan, construction_pool, (ryuho; shoho; soryu; suzuya), "setup.23").

%! setup.24  Japanese ships awaiting repair: Akagi, Aoba, Asama, Atago, Furutaka, Hiei, Hyuga, Ise, Kako, Kinugasa,
%!    Kirishima, Kongo, Mikuma, Mogami, Mutsu, Ryujo and Takao.
starts_ship(japan, repair_pool, (akagi; aoba; asama; atago; furutaka; hiei; hyuga; ise; kako; kinugasa), "setup.24").
starts_ship(japan, repair_pool, (kirishima; kongo; mikuma; mogami; mutsu; ryujo; takao), "setup.24").

%! setup.25  Japanese ships being built: an AMPH, face up, for M/J 1936; and face down, Zuiho for M/J, Kumano for S/O
%!    and Chitose for N/D.
starts_building(japan, mj(1936), face_up, japanese_amph, "setup.25").
starts_building(japan, mj(1936), face_down, zuiho, "setup.25").
starts_building(japan, so(1936), face_down, kumano, "setup.25").
starts_building(japan, nd(1936), face_down, chitose, "setup.25").

label(ar_68, "Ar-68"; he_51, "He-51"; schleswig_holstein, "Schleswig-Holstein"; ba_65, "Ba-65"; cr_32, "CR-32").
label(sm_81, "SM-81"; duca_d_aosta, "Duca d'Aosta"; eugenio_di_savoia, "Eugenio di Savoia"; fiume_ship, "Fiume (ship)").
label(conte_di_cavour, "Conte di Cavour"; ki_10, "Ki-10"; ki_15, "Ki-15"; japanese_amph, "Japanese AMPH").
