% Sheets and status rows for Italy's ventures, Finland, Ukraine, Mongolia and China.

row_if_set(status, 10, chinese_civil_war).
row_if_set(status, 10, chinese_war_due).
row_if_set(status, 20, windfall).
row_if_set(status, 40, (china_truce; japan_truce; savoy_quarrel; yugoslav_march; oil_plant_due)).

%: China and Mongolia
sheet(china_and_mongolia).

heading(china_and_mongolia, 10, "The Chinese civil war").
row(china_and_mongolia, 10, (chinese_civil_war; chinese_army)).
row_if_set(china_and_mongolia, 10, (chinese_war_due; communist_commander; communist_limits)).
row_if_set(china_and_mongolia, 10, (communist_builder; communist_force_pool)).

heading(china_and_mongolia, 20, "China and Japan").
row(china_and_mongolia, 20, (war(china, japan); claim_status(influence_zones); claim_status(liao_he); chinese_navy)).
row(china_and_mongolia, 20, (war_entry(japan, china); war_entry(china, japan); gas_entry(japan))).
row_if_set(china_and_mongolia, 20, (china_truce; japan_truce)).

heading(china_and_mongolia, 30, "Mongolia").
row(china_and_mongolia, 30, (control(mongolia); aligned(mongolia); signed(mongolia_partition))).
row(china_and_mongolia, 30, (units(japan, mongolia); units(ussr, mongolia); units(ussr, mongolia_border))).
row(china_and_mongolia, 30, (may_enter_mongolia(Power); ulan_bator_supplies(Power); caravan_range(Power))) :-
    mongolian_rival(Power, _).

%: Ukraine and its counters
sheet(ukraine).

heading(ukraine, 10, "The country").
row(ukraine, 10, (control(ukraine); control(kiev); crimea_ukrainian; kiev_factory_red)).

heading(ukraine, 20, "The counters").
row(ukraine, 20, ukrainian_place(Group)) :- ukrainian_group(Group).
