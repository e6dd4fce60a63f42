"""The English with which players lead up to a question, and which says nothing of its subject."""

from __future__ import annotations

import re


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


EXPLAINING = _set(
    "explain explains explained explaining explanation describe description summary summarize summarise overview "
    "outline rundown recap refresher gist basics primer lowdown provisions section chapter paragraph read understand "
    "understood confused confusing everything stipulate stipulates provision quote text wording details info "
    "mechanics procedure"
)
WISHING = _set(
    "like want wants wanted wish wishes propose proposes plan plans planned planning intend intends intending "
    "contemplating considering thinking hope hoping inclined fancy keen tempted itching eager love"
)
FILLING = _set(
    "hi hello hey dear casus referee ref sorry thanks thank please kindly excuse pardon um umm uh er erm hmm oh ah "
    "yeah yes alright well quick question questions wonder wondering wondered curious confirm confirming "
    "confirmation clarify clarification verify remind reminder remember recall forget forgot forgotten know knows "
    "learn think thought believe reckon guess assume assuming presume sure unsure certain true grateful glad "
    "appreciate mind quite rather fairly very bit little altogether meant supposed seem seems expect obvious honest "
    "honestly frankly obviously apparently technically theoretically hypothetically literally definitely precisely "
    "specifically generally normally usually roughly circumstances matters subject topic variant scenario "
    "regards regard governing covering dealing pertaining relating related bears arrangements revised moment "
    "dumb stupid silly newbie newcomer beginner folks guys mate man dude lol haha btw fyi stuff anyway though maybe "
    "perhaps basically kinda sorta actually damn bloody hell heck earth"
)
"""These are passed over anywhere, unless a move or key has them."""
_LEADING = _set(
    "ask asking tell telling show see say check checking checked double find out look let lets give get got need needs "
    "help work right correct clear kind good enough make just never no idea us one more last point wait go over "
    "suppose doubt avoidance account set lost track hang hold listen trying try figure able way reason"
)
TALK = EXPLAINING | WISHING | FILLING | _LEADING
"""All that may stand before `whether`, `that` or a question word, and leave the question as it is."""

PLAINER = [
    (re.compile(rf"\b(?:{said})\b"), meant)
    for said, meant in {
        r"at liberty|in a position|within (?:its|her|his|their|my|our) rights|eligible(?= to)|clear(?= to)"
        r"|in order(?! to)|permiss[ia]ble|acceptable|lawful|legit|kosher|authori[sz]ed|empowered|good to go|feasible"
        r"|doable"
        r"|(?:within|against|by|under) the rules(?= for| to|$)|(?:an? )?(?:legal|valid) (?:move|play|reply|answer)"
        r"|(?:the )?(?:proper|right) (?:moment|time)|any (?:objection|problem|obstacle|issue)s?(?: to| with| if)?"
        r"|an option(?= for|$)|(?:no|any)thing (?:forbids|prevents|stops|blocks) (?:it|that|this)"
        r"|have (?:the )?(?:permission|right|possibility|option)(?= to| of)": "allowed",
        r"(?:does )?(?:anything|something|any (?:rule|clause)) (?:to |that |that would )?"
        r"(?:prevent|stop|bar|block|forbid|keep)(?:s|p?ing|ring)?"
        r"|any reason(?: why)?|how come": "why cannot",
        r"(?:walk|talk|take|run) (?:me|us) through|fill (?:me|us) in|brief (?:me|us)|set out(?= the)|an account of"
        r"|(?:the )?(?:deal|story) with|go over|(?:need )?help (?:me )?(?:with|on)|short version|in (?:brief|short"
        r"|a nutshell)|tl dr|tldr|do not (?:really |quite )?get(?! to)|(?:have|got) to say": "explain",
        r"(?:under|on) (?:what|which) (?:conditions?|circumstances|terms)(?: does| do| is| are)?": "explain",
        r"is happening$": "happens",
        r"in lieu of|in place of(?= \w+ing)": "instead of",
        r"becomes? of": "happens to",
        r"(?:largest|greatest|highest|maximum|max) (?:number|amount) of": "most",
        r"as (?:the )?\w+ (?:now )?stands?|(?:at|in) this (?:moment|step)|lawfully|properly|merely|at this (?:stage"
        r"|point|time|juncture)|for the time being|as of now"
        r"|(?:with )?(?:one another|each other)|or (?:not?|what)$|you know$|i mean|by the way|running(?= total)"
        r"|(?:under|according to|as per|per) (?:the|these|this|our) (?:new |house |\d+ )*(?:rules?|errata)": "",
    }.items()
]
"""Turns of phrase anywhere in a sentence, and a plainer way to say each."""
