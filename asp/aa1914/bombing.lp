% Raids on the enemy's treasury.

%: {1} makes a bombing raid on {2}.
move(bomb(power, power)).
%: {1} pays 1 IPC to mend 1 point of damage to its bombers.
move(repair(power, bombers)).

die(raid_die, 6).
die(loss_die, 6).

%: {1} has bombed this turn
stored(bombed(power), flag, no).
lasts(bombed, impulse).
%: What came of this turn's raid
stored(raid_result, or_none(one_of(missed, bombers_damaged, harmless_hit, costly_hit)), none).
lasts(raid_result, impulse).
%: Unrepaired damage taken by the bombers of {1}
stored(bombing_damage(power), number(0,40), 0).
%: IPCs that bombing takes from {1} in its next turn
stored(bombing_loss(power), number(0,40), 0).

%: The highest face with which a raid hits
derived(raid_hits_on, number(0,6), 0).
%: IPCs that {1} can spend after bombing losses
derived(ipcs_to_spend(power), number(0,120), 0).

%: {1} has no bombers.
reason(no_bombers(name)).
%: The bombers of {1} do not reach {2}.
reason(out_of_reach(name, name)).
%: {1} has bombed already this turn.
reason(already_bombed(name)).
%: Bombing comes at the start of the turn, before purchases and attacks.
reason(too_late_to_bomb).
%: The bombers of {1} are undamaged.
reason(nothing_to_repair(name)).

%! bombing.1  Every power but Russia, the Ottomans and the USA may open its turn with one bombing roll.
permit(bomb(Power, Target), "bombing.1") :- power(Power), power(Target), not off_target(Power, Target).
unmet(bomb(Power, Target), no_bombers(Power), "bombing.1") :- power(Power), power(Target), not bomber(Power).
blocked(bomb(Power, Target), already_bombed(Power), "bombing.1") :- power(Target), is(bombed(Power), yes).
blocked(bomb(Power, Target), too_late_to_bomb, "bombing.1") :- impulse_of(Power), power(Target), turn_under_way.
blocked(bomb(Power, Target), section_left_out, "bombing.1") :-
    power(Power),
    power(Target),
    ruling(strategic_bombing, ignored).
effect(bombed(Power), yes, "bombing.1") :- does(bomb(Power, _)).
rolls(raid_die, "bombing.1") :- does(bomb(_, _)).

bomber(Power) :- reaches(Power, _).
turn_under_way :- is(buying, yes).
turn_under_way :- is(attacking, yes).

%! bombing.2  Name the target before rolling. Germany trades raids with France and with Britain; Austria-Hungary trades
%!    them with Italy.
permit(bomb(Power, Target), "bombing.2") :- bomber(Power), power(Target).
unmet(bomb(Power, Target), out_of_reach(Power, Target), "bombing.2") :- off_target(Power, Target).

reaches(germany, (france; britain)).
reaches((france; britain), germany).
reaches(austria_hungary, italy; italy, austria_hungary).

off_target(Power, Target) :- bomber(Power), power(Target), not reaches(Power, Target).

%! bombing.3  Only a 1 finds the target.
hit(Power, Target, "bombing.3") :- does(bomb(Power, Target)), rolled(raid_die, 1).
value(raid_hits_on, 1, "bombing.3").
rolled_against(bomb(Power, Target), raid_hits_on) :- reaches(Power, Target).
roll_decides(bomb(Power, Target), raid_result) :- reaches(Power, Target).
effect(raid_result, missed, "bombing.3") :- does(bomb(_, _)), rolled(raid_die, 2..5).

%? bombing-penalty (ambiguity): off-the-loss, off-the-die
%?    Damage to the bombers may come off the IPCs lost, or off the second die, where it can turn a harmless 4 into a 3.

%? bombing-sixes (ambiguity): add-up, count-once
%?    The text does not say whether a second 6 weakens the bombers further.

%! bombing.4  A 6 damages the bombers for as long as the war lasts: each such 6 takes 1 from what later hits cost the
%!    enemy.
change(bombing_damage(Power), 1, "bombing.4") :- does(bomb(Power, _)), rolled(raid_die, 6), not damage_capped(Power).
effect(raid_result, bombers_damaged, "bombing.4") :- does(bomb(_, _)), rolled(raid_die, 6).
forbid(repair(Power, bombers), "bombing.4") :- is(bombing_damage(Power), Damage), Damage > 0.

damage_capped(Power) :- is(bombing_damage(Power), Damage), Damage > 0, ruling(bombing_sixes, count_once).

%! bombing.5  After a hit, roll again. The target loses the number rolled if it is 3 or less, and otherwise nothing.
rolls(loss_die, "bombing.5") :- hit(_, _, _).
change(bombing_loss(Target), Loss, "bombing.5") :- hit(_, Target, _), raid_loss(Loss).
effect(raid_result, costly_hit, "bombing.5") :- raid_loss(_).
effect(raid_result, harmless_hit, "bombing.5") :- hit(_, _, _), not raid_loss(_).

weakened_roll(Face, Face-Damage) :-
    hit(Power, _, _),
    rolled(loss_die, Face),
    is(bombing_damage(Power), Damage),
    Damage < Face.
raid_loss(Loss) :- weakened_roll(Face, Loss), Face <= 3.
raid_loss(Loss) :- weakened_roll(_, Loss), Loss <= 3, ruling(bombing_penalty, off_the_die).

%! bombing.6  The target pays in its next turn, before it buys, as far as its treasury goes. The loss is then wiped.
effect(bombing_loss(Power), 0, "bombing.6") :- impulse_ends(Power).
value(ipcs_to_spend(Power), Held-Loss, "bombing.6") :-
    is(treasury(Power), Held),
    is(bombing_loss(Power), Loss),
    Held > Loss.

%? harmless-hit (gap): starts-war, ignored
%?    A hit can cost its target nothing. The text does not say whether such a hit still provokes Italy.

%! bombing.7  Neutral Italy joins the Allies if Austro-Hungarian bombers hit it.
effect(side(italy), allies, "bombing.7") :- hit(austria_hungary, italy, _), ruling(harmless_hit, starts_war).
effect(side(italy), allies, "bombing.7") :- hit(austria_hungary, italy, _), raid_loss(_).

%? bombing-repair (contradiction): allowed, never
%?    The damage from a 6 is said to last for the rest of the war, and two steps later to be repairable.
overrides("bombing.8", "bombing.4") :- ruling(bombing_repair, allowed).
overrides("bombing.4", "bombing.8") :- ruling(bombing_repair, never).

%! bombing.8  Among its purchases, a power may mend its bombers: 1 IPC removes 1 point of damage.
permit(repair(Power, bombers), "bombing.8") :- power(Power).
unmet(repair(Power, bombers), nothing_to_repair(Power), "bombing.8") :- is(bombing_damage(Power), 0).
change(bombing_damage(Power), -1, "bombing.8") :- does(repair(Power, bombers)).
purchase(repair(Power, bombers), Power) :- power(Power).
costs(repair(Power, bombers), 1, "bombing.8") :- power(Power).
