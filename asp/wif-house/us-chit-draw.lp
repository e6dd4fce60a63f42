% A draw with dice, so that the program can make it and give its odds. Number the chits in the cup from the lowest
% value up. The first die has a face for each, and the next two dice have a face for each chit that is left.

%: {1} draws three chits from the reported cup and keeps the middle one.
move(draw_chit(major)).
timing(draw_chit(usa), any_moment).

% Largest first, since that is the order in which a draw needs them.
die(d50,50; d49,49; d48,48; d47,47; d46,46; d45,45; d44,44; d43,43; d42,42; d41,41; d40,40; d39,39; d38,38).
die(d37,37; d36,36; d35,35; d34,34; d33,33; d32,32; d31,31; d30,30; d29,29; d28,28; d27,27; d26,26; d25,25).
die(d24,24; d23,23; d22,22; d21,21; d20,20; d19,19; d18,18; d17,17; d16,16; d15,15; d14,14; d13,13; d12,12).
die(d11,11; d10,10; d9,9; d8,8; d7,7; d6,6; d5,5; d4,4; d3,3; d2,2).

sort(chit_value).
chit_value(0..9).

%: Chits of value {1} in the cup
board(cup(chit_value), number(0,50), 0).
%: The place of the chit last kept, counting from the lowest in the cup
stored(kept_place, or_none(number(2,49)), none).
%: The value of the chit last kept, if the counts by value add up to the size of the cup
derived(drawn_chit, number(0,9)).

%: The dice draw from a cup of 3 to 50 chits. Report its size, as in: set cup-size = 30
reason(cup_unfit).

permit(draw_chit(usa), "us-chits.1").
unmet(draw_chit(usa), cup_unfit, "us-chits.1") :- not cup_holds(_).
rolls(Die, "us-chits.1") :- draw_left(_, Chits), sides(Die, Chits).
roll_decides(draw_chit(usa), drawn_chit).

cup_holds(Chits) :- sides(_, Chits), Chits >= 3, is(cup_size, Chits).
draw_left(Draw, Chits - Draw + 1) :- does(draw_chit(_)), cup_holds(Chits), Draw = 1..3.
sides(d50,50; d49,49; d48,48; d47,47; d46,46; d45,45; d44,44; d43,43; d42,42; d41,41; d40,40; d39,39; d38,38).
sides(d37,37; d36,36; d35,35; d34,34; d33,33; d32,32; d31,31; d30,30; d29,29; d28,28; d27,27; d26,26; d25,25).
sides(d24,24; d23,23; d22,22; d21,21; d20,20; d19,19; d18,18; d17,17; d16,16; d15,15; d14,14; d13,13; d12,12).
sides(d11,11; d10,10; d9,9; d8,8; d7,7; d6,6; d5,5; d4,4; d3,3; d2,2).

% The three dice of a draw leave different remainders by 3, so each face is ground once and not once for each draw.
shows_at_least(Draw, Least) :- remainder(Draw, Remainder), shown(Remainder, Least).
shows_at_least(3, 1) :- draw_left(3, 1).
remainder(Draw, Chits \ 3) :- draw_left(Draw, Chits).
shown(Chits \ 3, Least) :- in_hand(Chits), sides(Die, Chits), rolled(Die, Face), has_face(Die, Least), Least <= Face.
in_hand(Chits) :- draw_left(_, Chits).
has_face(Die, Face) :- sides(Die, Chits), Face = 1..Chits.

% The first two chits lie at min(First, Second) and max(First, Second+1). The middle of all three is Third+1, held
% between those two places.
effect(kept_place, Place, "us-chits.2") :- middle_from(Place), not middle_from(Later) : Later = Place+1..49.

middle_from(Place) :- shows_at_least(1, Place), shows_at_least(2, Place), Place >= 2.
middle_from(Place) :- shows_at_least(3, Place-1), shows_at_least(1, Place), Place = 2..49.
middle_from(Place) :- shows_at_least(3, Place-1), shows_at_least(2, Place-1), Place = 2..49.

value(drawn_chit, Value, "us-chits.2") :-
    is(kept_place, Place),
    cup_counted,
    Value = #min { Each : covered(Each, Place) },
    chit_value(Value).

covered(Value, Place) :- chits_up_to(Value, Chits), Place = 2..49, Place <= Chits.
cup_counted :- chits_up_to(9, Chits), is(cup_size, Chits).

chits_up_to(Value, Chits) :-
    chit_value(Value),
    Chits = #sum { Count, Each : is(cup(Each), Count), Each <= Value },
    Chits <= 50.
