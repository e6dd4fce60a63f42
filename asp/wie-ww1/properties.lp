% What casus prove answers about these rules.

property(german_blockade_range, "The Resource Points that blockade can cost Germany in a turn.").
property_range(german_blockade_range, blockade_loss(germany)).

property(british_blockade_range, "The Resource Points that blockade can cost Britain in a turn.").
property_range(british_blockade_range, blockade_loss(britain)).

property(italian_entry_modifier_range, "The modifier to the entry roll for Italy.").
property_range(italian_entry_modifier_range, entry_modifier(italy)).

property(entry_bands_in_order, "No entry roll can bring a country in on both sides: each band's ends are in order.").
property_fails(entry_bands_in_order, entry_low(Country)) :-
    is(entry_low(Country), Low),
    is(entry_high(Country), High),
    Low > High.
