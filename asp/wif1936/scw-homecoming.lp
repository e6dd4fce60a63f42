% When a volunteer may leave Spain, and when it gets home.

%: The year on the back of {1}
board(counter_date(volunteer), or_none(number(1900,1950))).
%: The turns that it takes to build {1}
derived(build_turns(volunteer), number(1,6)).
%: {1} may leave Spain for home
derived(may_go_home(volunteer), flag, no).
%: The turns that {1} takes to get home
derived(journey_home(volunteer), number(1,9)).
%: The turn in which {1} gets home if it leaves now, or when the war ended
derived(home_turn(volunteer), game_turn).
%: {1} may stay as a unit of Spain
derived(may_stay(volunteer), flag, no).

% A unit that never reaches Spain has no journey home.
served(Unit) :- volunteer(Unit), not stays_home(Unit).
volunteer_won(Unit) :- enlisted(Unit, Contingent, _, _), fights_for(Contingent, Faction), is(scw_winner, Faction).

%! scw-volunteers.2  Once the war is over, any volunteer may go home, where it arrives as a reinforcement.
value(may_go_home(Unit), yes, "scw-volunteers.2") :- volunteer(Unit), landed(Unit), is(scw, over).

%? journey-after-war (ambiguity): on-top-of-building, flat
%?    The 1 or 2 turns can be the whole journey, or come on top of the unit's building time. Only the second gives a
%?    point to the remark that workers count as infantry.

%! scw-volunteers.3  After the war, a volunteer of the winning side is home in its building time plus 1 turn.
homeward_delay(Unit, 1, "scw-volunteers.3") :- is(scw, over), served(Unit), volunteer_won(Unit).

%! scw-volunteers.4  After the war, a volunteer whose side did not win is home in its building time plus 2 turns.
homeward_delay(Unit, 2, "scw-volunteers.4") :- is(scw, over), served(Unit), not volunteer_won(Unit).

%! scw-volunteers.5  For the journey home after the war, a worker has the building time of infantry, 2 turns.
value(build_turns(Worker), 2, "scw-volunteers.5") :- brigade_worker(Worker), is(scw, over).

%! scw-volunteers.6  The winning side's volunteers may stay instead, and are then among the units that Spain sets up.
value(may_stay(Unit), yes, "scw-volunteers.6") :- volunteer_won(Unit), landed(Unit), independent(spain).

%? volunteer-tour (option): none, one-year
%?    Sent home as they land, the volunteers are a free army for their owners. With this fix each serves six turns
%?    first.

%! scw-volunteers.21  A volunteer need not wait for the end of the war to go home.
default(may_go_home(Unit), yes, "scw-volunteers.21") :- volunteer(Unit), scw_fighting, free_to_leave(Unit).

free_to_leave(Unit) :- landed(Unit), not on_first_tour(Unit).
on_first_tour(Unit) :-
    ruling(volunteer_tour, one_year),
    wave(Landed, Unit, _),
    calendar(N, Landed),
    calendar(N+6, Served),
    not reached(Served).

%? early-return-dates (ambiguity): up-to-next-year, this-or-next-year
%?    To the letter, only a counter of this year or the next may leave early, which would hold the MBR-2 of 1933 for
%?    good. By default older counters may leave too.

%! scw-volunteers.22  A volunteer cannot leave early if the date on its counter is beyond next year: a counter of 1938
%!    may leave from 1937.
value(may_go_home(Unit), no, "scw-volunteers.22") :- volunteer(Unit), scw_fighting, not date_allows_return(Unit).
initial(counter_date(mbr_2), 1933, "scw-volunteers.22").
initial(counter_date(ctv_mot), 1940, "scw-volunteers.22").

this_year(Year) :- is(turn, Turn), turn_of(Turn, Year).
date_allows_return(Unit) :- this_year(Year), is(counter_date(Unit), (Year; Year+1)).
date_allows_return(Unit) :-
    is(counter_date(Unit), Date),
    is(year, Year),
    Date < Year,
    ruling(early_return_dates, up_to_next_year).

%! scw-volunteers.23  A volunteer with no date on its counter, such as a worker, may leave in any year.
value(may_go_home(Unit), yes, "scw-volunteers.23") :- scw_fighting, free_to_leave(Unit), is(counter_date(Unit), none).
overrides("scw-volunteers.23", "scw-volunteers.22").
initial(counter_date(Worker), none, "scw-volunteers.23") :- brigade_worker(Worker).

%? early-journey (ambiguity): building-time, printed-year
%?    What a unit "has on its back" can be its building time or its year. The worker's example takes 5 turns, which is 3
%?    and infantry's 2. Read the other way, a dated unit is home 3 turns after its year opens, or after it leaves if
%?    later.

%! scw-volunteers.24  A volunteer that leaves early is home in its building time plus 3 turns.
homeward_delay(Unit, 3, "scw-volunteers.24") :- served(Unit), scw_fighting.
default(build_turns(Unit), Turns, "scw-volunteers.24") :- printed_turns(Unit, Turns).

% The building times are the base game's.
printed_turns(lisbon_militia, 1).
printed_turns((brigade_infantry; ctv_infantry; bf_109; hs_123; ju_87b; i_153; mbr_2), 2).
printed_turns((brigade_mech; brigade_at; brigade_aa; brigade_artillery; condor_mountain; condor_aa), 3).
printed_turns((first_ju_52; second_ju_52; ju_86g; ca_133; ctv_cavalry; ctv_mot; ctv_alpine_1; ctv_alpine_2), 3).
printed_turns((ctv_trento; ctv_mech; ctv_artillery; ctv_ansaldo; ctv_at; ctv_aa), 3).
printed_turns((condor_para; ctv_folgore; ctv_ariete), 4).

% No source gives an engineer's building time, so the players read it off the counter.
%: The turns on the back of the CTV's engineer division
board(engineer_turns, number(1,6)).
printed_turns(ctv_engineer, Turns) :- is(engineer_turns, Turns).

%! scw-volunteers.25  A worker that leaves early counts infantry's 2 turns: one that leaves in J/F 1937 is in the USSR
%!    in N/D 1937.
value(build_turns(Worker), 2, "scw-volunteers.25") :- brigade_worker(Worker), not is(scw, over).

value(journey_home(Unit), Turns+Delay, Clause) :-
    homeward_delay(Unit, Delay, Clause),
    is(build_turns(Unit), Turns),
    Turns != none,
    not skips_building(Unit).
value(journey_home(Unit), Delay, Clause) :- homeward_delay(Unit, Delay, Clause), skips_building(Unit).

skips_building(Unit) :- volunteer(Unit), is(scw, over), ruling(journey_after_war, flat).
skips_building(Unit) :- leaves_by_year(Unit, _).
leaves_by_year(Unit, Date) :-
    scw_fighting,
    ruling(early_journey, printed_year),
    is(counter_date(Unit), Date),
    Date != none.

value(home_turn(Unit), Home, Clause) :- homeward_delay(Unit, _, Clause), gets_home(Unit, Home).

gets_home(Unit, Home) :- travels_for(Unit, Turns), landed(Unit), not held_back(Unit), arrival(Turns, Home).
gets_home(Unit, Home) :-
    travels_for(Unit, Turns),
    landed(Unit),
    waits_for_year(Unit, Date),
    calendar(N, jf(Date)),
    calendar(N+Turns, Home).

% The lengths are listed, or the journey would be compared with each two turns of the calendar.
travels_for(Unit, Turns) :- journey_length(Turns), is(journey_home(Unit), Turns).
journey_length(N-1) :- calendar(N, _).

arrival(Turns, Home) :- departure(Left), journey_length(Turns), calendar(N, Left), calendar(N+Turns, Home).
departure(Turn) :- is(scw, over), is(scw_ended, Turn).
departure(Turn) :- scw_fighting, is(turn, Turn).

held_back(Unit) :- waits_for_year(Unit, _).
waits_for_year(Unit, Date) :- leaves_by_year(Unit, Date), is(year, Year), Date > Year.
