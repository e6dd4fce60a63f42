"""Everyday English for the words that packs tend to use."""

from itertools import product

SYNONYMS = {
    "hold, own, owner, holder, possess, occupy, belong, have, whose, rule, run, charge": "control",
    "control, own, have": "hold",
    "take, grab, seize, get, have": "claim, annex, occupy",
    "annex, ask, want, ask for": "claim",
    "march through, go through, pass through, move through": "cross",
    "set up, create, establish, form": "install",
    "land": "invade, invasion",
    "join, neutral": "side",
    "in war, enter war, join war, at war": "side, fight",
    "cost": "loss, lose, pay, owe, number",
    "active, armed": "live",
    "rebuild": "build",
    "dead, killed": "destroyed, eliminated",
    "fraction": "half, round",
    "multiplier": "multiple",
    "oil": "resource",
    "absorb, swallow": "annex",
    "attack, invade, fight, go war, start war, declare, make war": "declare war",
    "declare war, go war, invade, strike": "attack",
    "fight, enemy, hostile": "war",
    "enter, invade, march, reoccupy, send troop, move troop, send unit, move, take": "occupy",
    "move, go, march, walk": "enter",
    "ally, alliance, bring, recruit": "align",
    "team, alliance, ally, camp, fight": "side",
    "say no, reject, refuse, turn down, decline, block, veto, oppose": "deny",
    "say yes, agree, concede, approve, consent, cede": "allow",
    "buy, purchase, produce, construct, raise, recruit, order, lay down": "build",
    "build, deploy, put, mobilize": "place",
    "raise, recruit, levy, build, buy, draft": "conscript",
    "put down": "build",
    "put, invest": "spend",
    "hit, dow": "declare war, declaration war",
    "set up": "recognize",
    "break contact, disengage": "evade",
    "go for, go after": "claim",
    "fix, mend": "repair",
    "reduce, cut, decrease, build fewer": "lower",
    "boost, expand, step up, build more, more": "raise",
    "begin, launch, trigger, break": "start",
    "conclude, form": "sign",
    "free": "liberate, independence",
    "pick, select": "choose",
    "carry, move, ship, ferry, convoy, sealift, lift": "transport",
    "dodge, escape, avoid, evasion": "evade",
    "raid": "bomb",
    "money, cash, fund, bank": "treasury",
    "price, pay, expensive": "cost",
    "worth, produce, yield, income": "value",
    "value": "worth",
    "maximum, max, cap, most, capacity, allowance": "limit",
    "maximum, max, limit, most, cap": "capacity",
    "remain, remainder": "left",
    "require, take": "need",
    "bonus, penalty, drm, mod, adjustment": "modifier",
    "send, deliver, export, import, ship, supply, give, receive, get": "trade",
    "troop, force, guy, men, army, piece, counter": "unit",
    "plane, airplane": "aircraft",
    "sub, u boat": "submarine",
    "submarine": "sub",
    "invade": "invasion",
    "invasion": "invade",
    "rebel, revolt, uprising, rising": "rebellion",
    "revolt": "rebel",
    "win, victor": "winner",
    "defend, defender": "defense",
    "lose": "loss",
    "arrive, come": "due",
    "big, large, strong, strength": "size",
    "how long": "turn",
    "how much": "cost",
    "how many": "size, count",
    "date, round": "turn",
    "die, dice": "roll",
    "let have, let take, let keep, let annex, hand over, give up, give in, give way, back down, cave, yield, "
    "surrender, give blessing, bless, go along, sign off, acquiesce, relinquish, give away, green light": "allow",
    "tell no, stand firm, resist, say no, hold out, object, rebuff, stand up": "deny",
    "put in claim, lodge, stake": "claim",
    "press, press claim, request, call for, ultimatum, get back, take back, lay claim": "claim",
    "kick off, spark, set off, provoke, stir up, foment, instigate, unleash, ignite, break out, open": "start",
    "stir up, foment, stoke, provoke, instigate, spark, start, fund, finance, arm": "incite",
    "force end, force peace, impose, end war, stop war, make peace, dictate": "enforce peace",
    "bring in, win over, bring side, get side, pull in": "align",
    "get away, slip away, run away, break off, flee, shake, lose, run": "evade",
    "send bomber, fly bomber, air raid, strike": "bomb",
    "gobble up, take over, incorporate, gobble, finish off": "annex",
    "march into, roll into, move into, go into, walk into, overrun, seize, grab, take over": "occupy",
    "reach, show up, turn up, land": "arrive",
    "happen": "become, go, fate",
    "come in, come into war, enter war, join war, bring in, get in": "entry, join",
    "agree, make, seal, ink, ratify, do deal": "sign",
    "stop, board, intercept, inspect, capture, grab, take": "seize",
    "lend, give": "share",
    "pull, take, pick": "draw",
    "keep, take, stick with, stay with": "accept",
    "roll again, re roll, throw again": "reroll",
    "set free, give, let go": "grant",
    "help, assist, back, defend, protect, come aid": "support, aid",
    "put sea, send out, sail, set sail, send sea": "sortie",
    "ramp up, crank up, scale up, up": "raise",
    "cut back, scale back, scale down, ease off, wind down, drop": "lower",
    "expire, run out, fizzle, end": "lapse",
    "patch up, patch": "repair",
    "work together, operate together, stack together, fight together": "cooperate",
    "chance, odds, likely, probability": "chance",
    "ceasefire, armistice": "truce",
    "in hand, hand of": "control",
    "take, opt for, go for, play": "choose",
    "afford, pay for": "buy",
    "go after, shoot, fire on, assault": "attack",
    "throw away, toss, put back": "discarded",
    "play with, switched on, in play": "utilize",
    "bring into war": "entry, join",
    "last, most recent": "latest",
    "face": "number",
    "worth": "strength",
    "wait": "turn",
    "before": "until",
    "port": "harbor",
    "harbor": "port",
    "battle, fight, engagement, engage": "combat",
    "refuse, avoid, duck, turn down, skip, back out": "decline",
    "show up, turn up, pop up, arise, arrive, spawn": "appear",
    "start with, begin with, start off, at start, initial": "set up",
    "set up, setup, begin, deploy": "start",
    "start, begin, beginning, outset": "set up",
    "go into, enter, move into, operate in, drive into, go": "admit, enter",
    "add, contribute, reinforce, chip in, tag along": "join",
    "kill, destroy, wipe out, die, eliminate": "lose, eliminated",
    "get, produce, generate, spawn, build": "raise",
    "carve up, split, divide, share out": "partition",
    "pull out, withdraw, evacuate, exit, get out, clear out": "leave",
    "return, give back, hand back, restore": "return, back",
    "improve, bump, bump up, increase, up, better": "shift, raise",
    "return, go back, come back": "home",
    "plane, air": "aircraft",
    "vessel, boat, warship, battleship, cruiser": "ship",
    "soldier, infantry": "inf",
    "leader, general, commander": "hq, commander",
    "far, distance, reach": "range",
    "use, spend, cash in, burn": "play",
    "test, try, dice, throw, check": "roll",
    "roll": "check",
    "proclaim, announce, call, start, begin, launch, make": "declare",
    "acknowledge, create, proclaim": "recognize",
    "statehood": "admit",
    "stay, remain": "stay",
    "cut off, surround, encircle": "isolated",
    "valid, correct, ok": "legal",
    "earn, collect, bring in, make": "income",
    "hurt, harm, hit": "damage",
    "in force, in effect, in place": "sign, apply",
    "part of": "belong",
    "trade, swap, exchange": "give up",
    "go into, march into, move into, roll into, push into, cross into, violate": "attack",
    "get join, persuade, sway, sign up": "align",
    "give, hand, leave": "allow",
    "send through, go via": "cross",
    "rise, rise up": "rebel",
    "non aggression": "neutrality",
    "beat, defeat": "conquer",
    "invoke, apply, use, enforce, call on, cite": "invoke",
    "phasing, whose turn, whose move, whose go, who move, side move, turn move": "active",
}
"""What a player may say, and the words of a pack for which it may stand. A pack's own word always fits better."""

_ALIKE = """
attack, assault, strike, hit, storm, raid, charge, engage, offensive, invade, go after, go for, jump, fall on
move, march, advance, go, walk, travel, send, shift, relocate, transfer, redeploy, push, head, sail, fly, ride, drive
retreat, withdraw, fall back, pull back, pull out, evacuate, flee, leave, quit, abandon, exit
build, construct, make, produce, erect, create, buy, purchase, raise, start, order, commission, lay down, found
recruit, enlist, muster, levy, conscript, draft, hire, raise, train, mobilize, call up
destroy, eliminate, kill, sink, raze, demolish, wreck, remove, wipe out, lose, disband, scrap, burn
capture, seize, take, grab, conquer, occupy, overrun, annex, snatch
seize, steal, nick, pinch, confiscate, impound, commandeer, plunder, loot, pillage, sack
besiege, siege, invest, blockade, surround, encircle
give, grant, hand, award, donate, lend, loan, send, transfer, deliver, supply, provide, pay, offer, share
get, receive, gain, earn, collect, obtain, draw, acquire, score
pay, spend, invest, expend, put, chuck, throw, commit, splash
sell, trade, exchange, swap, barter, cash in, turn in, hand in, redeem
use, employ, utilize, apply, play, deploy, activate, invoke, exercise, call on, call upon, resort, unleash, drop
repair, fix, mend, restore, rebuild, refit, heal, patch
fortify, entrench, dig in, strengthen, reinforce
defend, protect, guard, garrison, hold, cover, escort
help, aid, assist, support, back, reinforce, relieve
ally, align, join, befriend, side with, team up, alliance
sign, ratify, conclude, agree, seal, enter into, put name, strike deal
pact, treaty, agreement, deal, accord, alliance
peace, truce, ceasefire, armistice
surrender, capitulate, yield, give up, concede, submit
allow, permit, let, accept, agree, grant, approve, tolerate, okay
deny, refuse, reject, decline, veto, oppose, contest, dispute, defy
claim, demand, request, ask, insist, push for
declare, announce, proclaim, call, state
choose, pick, select, elect, opt, take, name, nominate, designate
start, begin, open, launch, commence, initiate, trigger, mount, outbreak, break out, set up
end, finish, stop, terminate, conclude, close, over, cease, expire, lapse
raise, increase, boost, improve, upgrade, expand, grow, add, enlarge, promote, up
lower, decrease, reduce, cut, shrink, drop, diminish, trim, subtract, deduct, take off, knock off
split, divide, partition, separate, share
place, put, deploy, position, station, set up, drop, site, base
arrive, come, appear, enter, reach, due, turn up, show up, come in, come on, ready, available, expect
return, go back, go home, come back, recall, withdraw
cross, pass, go through, traverse, transit, cut through, cut across, move through, travel
search, scout, spot, find, detect, look for, reconnoiter
bomb, bombard, shell, blitz, raid
roll, throw, die, test, check, face
keep, retain, hold, maintain, stay, remain, save
lose, forfeit, loss, suffer, cost, casualty, drain
need, require, must, necessary, lack, short, miss, take
cost, price, fee, charge, expense, pay, bill, toll, upkeep, owe
money, cash, income, gold, coin, fund, treasury, wealth, purse, chest, bank, budget, credit, rich
income, revenue, earning, tax, yield, production, output
limit, maximum, cap, ceiling, capacity, most, allowance, quota, largest, biggest, highest
minimum, least, lowest, smallest, fewest
size, strength, strong, big, large, number, count, force
modifier, bonus, penalty, adjustment, plus, minus, add, malus
total, sum, overall, combined, tally
extra, additional, bonus, more, another, further, spare, second
left, remaining, spare, unspent, unused, outstanding
first, initial, opening, original, starting, outset, outbreak
latest, last, recent, previous
status, state, standing, condition, situation, stage, position
owner, holder, controller, ruler, lord, master, control, own, hold, possess, belong, govern, get
run, command, play, move, control, manage, handle, in charge
winner, win, victor, victory, prevail, triumph
ship, vessel, warship, boat, fleet, navy, naval
unit, troop, army, soldier, force, piece, counter, men, corps, division
city, town, settlement
territory, land, region, area, province, zone, district
fort, fortress, fortification, castle, wall, stronghold
enemy, opponent, foe, hostile, rival
friendly, allied, own, ally
supply, provision, food, ration
morale, spirit
rebel, revolt, rise, uprising, rebellion, insurrection, mutiny
independent, independence, free, freedom, sovereign, self rule
abroad, overseas, outside, foreign
sea, water, ocean, naval, amphibious, seaborne
trade, commerce, export, import
oil, petrol, fuel
paradrop, parachute, parachutist, paratrooper, airborne, airdrop
chit, marker, token, counter
"""
"""Each line has words that may stand for one another, more loosely."""


def _phrases(listed: str) -> list[tuple[str, ...]]:
    return [tuple(phrase.split()) for phrase in listed.split(",")]


PAIRS = [
    (said, meant, weight)
    for table, weight in ((SYNONYMS.items(), 0.8), (((line, line) for line in _ALIKE.strip().splitlines()), 0.6))
    for listed, meanings in table
    for said, meant in product(_phrases(listed), _phrases(meanings))
    if said != meant
]
"""What is said, what it may stand for, and how well."""
