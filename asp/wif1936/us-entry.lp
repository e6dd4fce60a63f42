% US entry before the war: one pool, its split in S/O 1939, and the entry options.

%: {1} chooses US entry option {2}.
move(choose_option(major, number)).
alias(choose_option, ("chooses option"; "picks option"; "pick option")).

%: US entry options chosen this turn
stored(options_chosen, number(0,2), 0).
lasts(options_chosen, turn).

%: The USA has chosen all the options that it may this turn.
reason(options_spent).

%? options-a-turn (assumption): 1, 2, any
%?    The base game's limit on options was not available. One a turn is recalled, not verified; a group whose rules
%?    allow one against each pool chooses 2.
blocked(choose_option(usa, Option), options_spent, "us-entry.1") :- entry_option(Option), turns_options_taken.
turns_options_taken :- ruling(options_a_turn, Limit), Limit != any, is(options_chosen, Chosen), Chosen >= Limit.

%! us-entry.1  US entry works as in the base game, with more events. The USA chooses an option at the end of a turn,
%!    never the same one twice, and the players see to the entry level that each needs.
change(options_chosen, 1, "us-entry.1") :- does(choose_option(usa, _)).
permit(choose_option(usa, Option), "us-entry.1") :- entry_option(Option).
timing(choose_option(usa, Option), turn_end) :- entry_option(Option).
blocked(choose_option(usa, Option), already_done, "us-entry.1") :- is(us_option(Option), yes).
effect(us_option(Option), yes, "us-entry.1") :- does(choose_option(usa, Option)), entry_option(Option).

%: The US entry number for {1} annexing {2}
derived(annex_entry(major, minor), number(-999,999), 0).
rolled_against(annex(Power, Minor), annex_entry(Power, Minor)) :- Power = (germany; italy), minor(Minor).

entry(Number, Clause) :-
    does(annex(Power, Minor)),
    is(annex_entry(Power, Minor), Number),
    cites(annex_entry(Power, Minor), Number, Clause).
% A pinned number comes from no clause.
entry(Number, "us-entry.1") :-
    does(annex(Power, Minor)),
    is(annex_entry(Power, Minor), Number),
    Number != 0,
    not cites(annex_entry(Power, Minor), Number, _).

% The events whose numbers are not those of a declaration, an alignment or an annexation.
entry_event(steel_pact; nazi_soviet_pact; mongolia_partition).
entry_event(Event) :- event_label(Event, _).
label(Event, Label) :- event_label(Event, Label).
event_label(nationalist_victory, "a Nationalist victory"; republican_victory, "a Republican victory").
event_label(sudeten_cession, "ceding the Sudetenland"; czech_conquest, "conquering Czechoslovakia").
event_label(entente_peace, "the peace with the Little Entente"; baltic_aid, "Soviet help for the Baltic States").
event_label(savoy_surrender, "buying peace with Savoy"; somaliland_occupation, "taking French Somaliland from Vichy").
event_label(ethiopian_action, "an extra land action in Ethiopia"; hango_demand, "demanding Hango").
event_label(ukrainian_independence, "recognising Ukraine"; indian_independence, "setting India free").
event_label(army_purge, "the purge"; mongolian_conquest, "conquering Mongolia"; liao_he_cession, "ceding the Liao He").
event_label(other_axis_gain, "an Axis gain that the text does not price").
event_label(other_allied_gain, "an Allied gain that the text does not price").

%? entry-rounding (gap): up, away-from-zero
%?    Half of an odd US entry number needs rounding. The base game sends halves up, which makes -4 of half of -9.
halved_entry(Power, Country, (Usual+1)/2) :- usual_entry(Power, Country, Usual), Usual >= 0.
halved_entry(Power, Country, -(-Usual/2)) :- usual_entry(Power, Country, Usual), Usual < 0, ruling(entry_rounding, up).
halved_entry(Power, Country, -((1-Usual)/2)) :-
    usual_entry(Power, Country, Usual),
    Usual < 0,
    ruling(entry_rounding, away_from_zero).

% The declaration on Country costs half of the usual one on Model. Half of a stand-in is still a stand-in.
value(war_entry(Power, Country), Half, Clause) :-
    half_price(Power, Country, Model, Clause),
    halved_entry(Power, Model, Half).
value(war_entry(Power, Country), Half, "base.entry-unlisted") :-
    half_price(Power, Country, Model, _),
    halved_entry(Power, Model, Half),
    unlisted(Power, Model).

%: The USA has split its entry pool
stored(pool_split, flag, no).
%: US entry levels that are kept
derived(entry_levels, number(1,2), 2).

%! us-entry.2  The USA begins with one entry level against all three Axis powers.
value(entry_levels, 1, "us-entry.2") :- is(pool_split, no).

%: The pool that takes the chits for what {1} does
derived(pool_for(major), one_of(none, single, german_italian, japanese)).

%! us-entry.3  Until the split in S/O 1939, every US entry event adds its chits to one pool or takes them from it.
value(pool_for(Power), single, "us-entry.3") :- major(Power), is(pool_split, no).

%: {1} puts {2} chits in the German-Italian pool and {3} in the Japanese.
move(split(major, number, number)).
alias(split, "divide").
%: Chits that the split put in the {1} pool
stored(split_chits(entry_pool), number, 0).

%: The two shares must add up to the chits in the pool.
reason(wrong_total).

%! us-entry.4  As S/O 1939 opens, the USA owes a split of all its chits into a German-Italian pool and a Japanese one.
oblige_one(split, split(usa, A, B), "us-entry.4") :- division(A, B).
timing(split(usa, A, B), any_moment) :- amount(A), amount(B).
blocked(split(usa, A, B), wrong_total, "us-entry.4") :- move(split(usa, A, B)), not division(A, B).
blocked(split(usa, A, B), too_early(so(1939)), "us-entry.4") :- move(split(usa, A, B)), not reached(so(1939)).
blocked(split(usa, A, B), already_done, "us-entry.4") :- move(split(usa, A, B)), is(pool_split, yes).
effect(pool_split, yes, "us-entry.4") :- does(split(usa, _, _)).
effect(split_chits(german_italian), A, "us-entry.4") :- does(split(usa, A, _)).
effect(split_chits(japanese), B, "us-entry.4") :- does(split(usa, _, B)).
effect(japanese_chits, B, "us-entry.4") :- does(split(usa, _, B)).
two_pools :- is(pool_split, yes).
default(pool_for((germany; italy)), german_italian, "us-entry.4").
default(pool_for(japan), japanese, "us-entry.4").

% The USSR's dealings in Mongolia are aimed at Japan, and Hawaii's statehood is paid to it.
concerns_japan :- does((align(ussr, mongolia); conquer(ussr, mongolia); declare_war(ussr, mongolia))).
concerns_japan :- does((sign(ussr, mongolia_partition); admit(usa, hawaii))).

division(A, B) :- is(pool_split, no), is(chits, N), amount(A), B = N-A, B >= 0.

%: Neither share in the split holds more than 60% of the chits' total value
board(split_values_fair, flag).

%? split-measure (ambiguity): by-number, by-value
%?    The 60% may be of the chits or of what is printed on them. Only the count can be checked, since the values are
%?    the US player's secret.

%! us-entry.5  Neither pool may get more than 60% of the chits in the split.
forbid(split(usa, A, B), "us-entry.5") :- division(A, B), not fair_split(A, B), ruling(split_measure, by_number).
forbid(split(usa, A, B), "us-entry.5") :- division(A, B), is(split_values_fair, no), ruling(split_measure, by_value).

fair_split(A, B) :- division(A, B), 100*A <= 60*(A+B), 100*B <= 60*(A+B).

%? unsplittable-pool (mismatch): even-as-possible, any-split
%?    Pools of 1 and 3 chits cannot be split within 60% to 40%, so they are split as evenly as they can be.

%! us-entry.uneven  By ruling, a pool that has no such split is divided all the same.
permit(split(usa, A, B), "us-entry.uneven") :-
    division(A, B),
    not fair_split_exists,
    ruling(unsplittable_pool, even_as_possible),
    |A-B| <= 1.
permit(split(usa, A, B), "us-entry.uneven") :-
    division(A, B),
    not fair_split_exists,
    ruling(unsplittable_pool, any_split).
overrides("us-entry.uneven", "us-entry.5").

fair_split_exists :- fair_split(_, _).

%! us-entry.6  The US entry pool opens with 8 chits.
initial(chits, 8, "us-entry.6").

%? options-war (ambiguity): between-majors, any-war
%?    If a war with a minor counted, Italy's in Ethiopia would open the options in the first turn.
war_opens_options :- major(Power), major(Enemy), is(war(Power, Enemy), yes), not far_east_pair(Power, Enemy).
war_opens_options :- ruling(options_war, any_war), major(Power), minor(Minor), is(war(Power, Minor), yes).

far_east_pair(china, japan; japan, china).

%? early-options (option): opened-by-war, always-wait
%?    As printed a free French declaration in 1936 opens the options with every chit in one pool. The fix keeps the ban.
options_open_early :- war_opens_options, ruling(early_options, opened_by_war).

%! us-entry.7  Before S/O 1939 the USA chooses no option unless major powers are at war, and China against Japan is not
%!    enough.
forbid(choose_option(usa, Option), "us-entry.7") :- entry_option(Option), not reached(so(1939)), not options_open_early.
overrides("us-entry.7", "us-entry.1").

%! us-entry.8  A war between China and Japan opens US entry option 1, from M/A 1938.
permit(choose_option(usa, 1), "us-entry.8") :- not reached(so(1939)).
unmet(choose_option(usa, 1), already_done, "us-entry.8") :- is(us_option(1), yes).
unmet(choose_option(usa, 1), too_early(ma(1938)), "us-entry.8") :- not reached(ma(1938)).
unmet(choose_option(usa, 1), not_at_war(china, japan), "us-entry.8") :- is(war(china, japan), no).
overrides("us-entry.8", "us-entry.7").

%? early-chits (ambiguity): none, every-turn
%?    The routine chit is named only from S/O 1939. Another 22 before it would swamp the pool.

%: The pool for which the USA draws its routine chit
board(draw_pool, entry_pool, german_italian).

%! us-entry.9  Starting with S/O 1939, the USA draws a routine chit at the end of each turn. It goes to the pool that
%!    the USA has named as its draw-pool, at first the German-Italian.
change(japanese_chits, 1, "us-entry.9") :- turn_ends, two_pools, is(draw_pool, japanese).
change(chits, 1, "us-entry.9") :- turn_ends, reached(so(1939)).
change(chits, 1, "us-entry.9") :- turn_ends, ruling(early_chits, every_turn).

%? unpriced-entry (gap): 0, 3, 5
%?    Some events are given no US entry number, and so by default they have none. The other choices give each a size:
%?    positive for an Axis gain, negative for an Allied one.

%! us-entry.unpriced  By ruling, US entry ignores militarising the Rhineland, ceding Memel, Danzig, Karelia or a
%!    Somaliland on demand, Hawaii's statehood, invoking the Monroe Doctrine, and Japan's starting the civil war.
value(event_entry(other_axis_gain), Size, "us-entry.unpriced") :- ruling(unpriced_entry, Size).
value(event_entry(other_allied_gain), -Size, "us-entry.unpriced") :- ruling(unpriced_entry, Size).

priced_as((militarize(germany, rhineland); start(japan, chinese_civil_war)), other_axis_gain).
priced_as((allow(ussr, memel); allow((cw; poland), danzig)), other_axis_gain).
priced_as(claim(italy, Colony), other_axis_gain) :- somaliland(Colony).
priced_as((militarize(france, rhineland); allow(finland, karelia); admit(usa, hawaii)), other_allied_gain).
priced_as(invoke_monroe(usa, Minor), other_allied_gain) :- american(Minor).
