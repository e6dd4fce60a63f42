% What casus prove answers about these rules.

property(irish_modifier_range, "What Allied units in Ireland can add to the Irish roll.").
property_range(irish_modifier_range, irish_modifier(allies)).

property(british_north_african_budget_range, "Britain's budget for builds in the north of Africa.").
property_range(british_north_african_budget_range, african_budget(britain, north)).

property(no_negative_african_budget, "What is left of an African budget never goes below zero.").
property_fails(no_negative_african_budget, african_left(Zone)) :- is(african_left(Zone), Left), Left < 0.
