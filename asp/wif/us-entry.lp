% US entry numbers, and the chits that they move.

%: The sum of the US entry numbers so far
stored(us_entry, number(-9999,9999), 0).
%: Chits in the US entry pools
stored(chits, number, 0).
alias(chits, "chit").
outcome(chits).

die(entry_die, 10).

%: The US entry number for a declaration of war by {1} on {2}
derived(war_entry(major, target_country), number(-999,999), 0).
%: The US entry number for {1} aligning {2}
derived(align_entry(major, minor), number(-999,999), 0).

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

% A pinned number comes from no clause.
entry(Number, "base.chits") :-
    does(declare_war(Power, Country)),
    is(war_entry(Power, Country), Number),
    not cites(war_entry(Power, Country), Number, _).
entry(Number, "base.chits") :-
    does(align(Power, Minor)),
    is(align_entry(Power, Minor), Number),
    not cites(align_entry(Power, Minor), Number, _).

change(us_entry, Number, Clause) :- entry(Number, Clause).

%! base.chits  A US entry number moves 1 chit for each full 10, and 1 more if a ten-sided die shows at most the rest. A
%!    positive number adds chits and a negative one removes them; it is assumed that an empty pool loses nothing.
rolls(entry_die, "base.chits") :- number_due(Number), |Number| \ 10 > 0.
may_roll(entry_die) :- number_due(_).
change(chits, Number/10, "base.chits") :- number_due(Number), not one_more(Number), |Number| >= 10.
change(chits, Number/10 + Number/|Number|, "base.chits") :- one_more(Number).

number_due(Number) :- entry(Number, _).
one_more(Number) :- number_due(Number), rolled(entry_die, Face), Face <= |Number| \ 10.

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
%?    These US entry numbers of the base game are recalled, not verified. A group with other figures sets war-entry or
%?    align-entry for the pair before the move.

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

%! base.entry-unlisted  A declaration between major powers for which no US entry number is known takes the one that the
%!    group chooses, 0 unless it says otherwise.
default(war_entry(Power, Other), Number, "base.entry-unlisted") :- unlisted_entry(Power, Other, Number).

unlisted_entry(Power, Other, Size) :- unlisted(Power, Other), side_of(Power, axis), ruling(unlisted_entry, Size).
unlisted_entry(Power, Other, -Size) :- unlisted(Power, Other), side_of(Power, allies), ruling(unlisted_entry, Size).

unlisted(germany, (cw; france; usa; china)).
unlisted(italy, (ussr; usa; china)).
unlisted(japan, china).
unlisted((cw; france), japan).
unlisted((usa; china), (germany; italy; japan)).

% The values of the chits are the US player's secret. The pools are one until they are split.
secret(chits, usa).
secret_pool(chits,1,common; chits,2,germany_italy; chits,3,japan).
