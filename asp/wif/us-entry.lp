% US entry numbers. The chits that they move are in chits.lp.

%: The sum of the US entry numbers so far
stored(us_entry, number(-9999,9999), 0).
alias(us_entry, "US entry level").

%: The US entry number for a declaration of war by {1} on {2}
derived(war_entry(major, target_country), number(-999,999), 0).
%: The US entry number for {1} aligning {2}
derived(align_entry(major, minor), number(-999,999), 0).

sort(entry_event).
%: The US entry number for {1}
derived(event_entry(entry_event), number(-999,999), 0).
%: The move or trigger {1} takes its US entry number from event_entry of {2}. This may read fixed facts only.
accepts(priced_as(event, entry_event)).

rolled_against(declare_war(Power, Country), war_entry(Power, Country)) :- major(Power), target(Country).
rolled_against(align(Power, Minor), align_entry(Power, Minor)) :- major(Power), minor(Minor).
rolled_against(Event, event_entry(Name)) :- priced_as(Event, Name).

%: This event has the US entry number {1} under clause {2}. An event has at most one; a second needs a trigger.
accepts(entry(number, clause)).

entry(Number, Clause) :-
    does(declare_war(Power, Country)),
    is(war_entry(Power, Country), Number),
    cites(war_entry(Power, Country), Number, Clause).
entry(Number, Clause) :-
    does(align(Power, Minor)),
    is(align_entry(Power, Minor), Number),
    cites(align_entry(Power, Minor), Number, Clause).
entry(Number, Clause) :- event_number(Name, Number), cites(event_entry(Name), Number, Clause).

event_number(Name, Number) :- priced_as(Event, Name), does(Event), is(event_entry(Name), Number).

% A pinned number comes from no clause.
entry(Number, "base.chits") :-
    does(declare_war(Power, Country)),
    is(war_entry(Power, Country), Number),
    not cites(war_entry(Power, Country), Number, _).
entry(Number, "base.chits") :-
    does(align(Power, Minor)),
    is(align_entry(Power, Minor), Number),
    not cites(align_entry(Power, Minor), Number, _).
entry(Number, "base.chits") :- event_number(Name, Number), Number != 0, not cites(event_entry(Name), Number, _).

change(us_entry, Number, Clause) :- entry(Number, Clause).

%: In the base game a declaration of war by {1} on {2} has the US entry number {3}.
offers(usual_entry(major, country, number)).
usual_entry(Power, Country, Number) :- verified_entry(Power, Country, Number).
usual_entry(Power, Country, Number) :- assumed_entry(Power, Country, Number), ruling(base_entry_numbers, assumed).
usual_entry(Power, Country, 0) :- assumed_entry(Power, Country, _), ruling(base_entry_numbers, zero).
usual_entry(Power, Country, Number) :- unlisted_entry(Power, Country, Number).

%! base.entry  An Axis declaration of war has US entry 12 on Poland, Spain, Turkey or an American country, and 8 on
%!    Belgium, the Netherlands, Rumania, Sweden or Switzerland. Japan's has 28 on the Commonwealth, France or the
%!    Netherlands, 45 on the USA and 3 on other minors. Germany or Italy aligning a minor has 3.
default(war_entry(Power, Country), Number, "base.entry") :- verified_entry(Power, Country, Number).
default(align_entry((germany; italy), Minor), 3, "base.entry") :- minor(Minor), not attacked(Minor).

verified_entry(Power, Country, 12) :- axis_major(Power), prominent(Country).
verified_entry(Power, (belgium; rumania; sweden; switzerland), 8) :- axis_major(Power).
verified_entry((germany; italy), netherlands, 8).
verified_entry(japan, (cw; france; netherlands), 28).
verified_entry(japan, usa, 45).
verified_entry(japan, Minor, 3) :- other_minor(Minor).

axis_major(Power) :- major(Power), side_of(Power, axis).
prominent(poland; spain; turkey).
prominent(Country) :- american(Country).
western_neutral(belgium; netherlands; rumania; sweden; switzerland).
other_minor(Minor) :- minor(Minor), not prominent(Minor), not western_neutral(Minor).
attacked(Minor) :- minor(Minor), major(Power), is(war(Minor, Power), yes).

%? base-entry-numbers (assumption): assumed, zero
%?    These US entry numbers of the base game are recalled, not verified. A group with other figures gives its own on
%?    the line, as in "germany declare-war greece chart 5".

%! base.entry-assumed  Assumed US entry of the base game's other declarations: Germany or Italy on another minor 3;
%!    Japan or Germany on the USSR, and Italy on the Commonwealth or France, 7; those two on Germany -9 and on Italy
%!    -12, once for both; the USSR on Japan -17, on Germany or Italy -35; on a minor, the Commonwealth or France -5, the
%!    USSR -8, the USA -12. An Ally aligning a minor that nobody has attacked has -5.
default(war_entry(Power, Country), Number, "base.entry-assumed") :-
    assumed_entry(Power, Country, Number),
    ruling(base_entry_numbers, assumed).
default(align_entry(Power, Minor), -5, "base.entry-assumed") :-
    major(Power),
    side_of(Power, allies),
    minor(Minor),
    not attacked(Minor),
    ruling(base_entry_numbers, assumed).

assumed_entry((germany; italy), Minor, 3) :- other_minor(Minor).
assumed_entry((germany; japan), ussr, 7).
assumed_entry(italy, (cw; france), 7).
assumed_entry(Power, Enemy, Number) :- shared_entry(Enemy, Number), partner(Power, Other), is(war(Other, Enemy), no).
assumed_entry(Power, Enemy, 0) :- shared_entry(Enemy, _), partner(Power, Other), is(war(Other, Enemy), yes).
assumed_entry(ussr, japan, -17).
assumed_entry(ussr, (germany; italy), -35).
assumed_entry((cw; france), Minor, -5) :- minor(Minor).
assumed_entry(ussr, Minor, -8) :- minor(Minor).
assumed_entry(usa, Minor, -12) :- minor(Minor).

shared_entry(germany, -9; italy, -12).
partner(cw, france; france, cw).

%? unlisted-entry (assumption): 0, 10, 20
%?    No source gives US entry for some declarations between major powers, such as Germany on France. The choice is its
%?    size: positive for an Axis declaration, negative for an Allied one.

%! base.entry-unlisted  No source gives this move's US entry number, so a stand-in is used. Give your chart's number on
%!    the line, as in "germany declare-war france chart 12".
unsourced("base.entry-unlisted").
default(war_entry(Power, Other), Number, "base.entry-unlisted") :- unlisted_entry(Power, Other, Number).

unlisted_entry(Power, Other, Size) :- unlisted(Power, Other), side_of(Power, axis), ruling(unlisted_entry, Size).
unlisted_entry(Power, Other, -Size) :- unlisted(Power, Other), side_of(Power, allies), ruling(unlisted_entry, Size).

%: No source prices a declaration of war by {1} on {2}.
offers(unlisted(major, country)).
unlisted(germany, (cw; france; usa; china)).
unlisted(italy, (ussr; usa; china)).
unlisted(japan, china).
unlisted((cw; france), japan).
unlisted((usa; china), (germany; italy; japan)).
