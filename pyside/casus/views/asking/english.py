"""The plain English around a pack's words: what marks a kind of question, and what is padding."""

from __future__ import annotations

import re
from enum import Enum


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


class Mood(Enum):
    """What a question wants, each with the words that show it. The first that matches counts."""

    RULES = (
        r"^(?!(can|may|could|must|is|are|do|does|has|who|how many|how much) ).*\b(rules?|clauses?|errata)\b|^(explain"
        r"|describe|search|look up|about)\b"
        r"|\b(me|us|know|what|anything|info|information|something|everything|say|says)( special)? (about|on)\b"
        r"|\b(any|some)thing (\w+ ){1,4}(about|regarding)\b|^(anything|what is|what) (new|different|changed)\b"
        r"|^what (is |are )?(all |up )?(with |(this|that|the) whole |(this|that|the) .* (thing|business)$)"
        r"|^how (do|does) (?!(i|we) |.* (stand|look)( now)?$)|\bhow .*\bwork(s|ing)?\b|^how functions\b"
        r"|^how (?!m).* (goes|operates|functions)$|^what .*\babout\b"
        r"|^how (is|are) .* (\w+ed|won|built|drawn|done|chosen)\b"
        r"|^(what (is |are )?)?(the )?(conditions?|requirements?|effects?|consequences?|procedure) (of|for|to|on|if)\b"
    )
    NUMBER = r"\bhow (many|much|long|big|large|high|far)\b|^(what is )?(the )?(max|maximum|minimum|most)\b"
    OUTCOME = r"^what (would |will )?(happens?|follows?)\b|^what (if|then)\b|^(consequences?|results?)$"
    PLACE = r"^where\b"
    LEAVE = (
        r"^(?!((in|on) )?(what|which) (?!(can|may|must|does|do) ))"
        r".*\b(can|cannot|could|may|might|must|should|legal|illegal|legally|possible|forbidden|ok|okay|allowed"
        r"|permitted"
        r"|available$"
        r"|(able|entitled|free|obliged|required|have|has|need|needs|want|wants|like) to|rules (allow|let|permit))\b"
        r"|^how do (i|we)\b"
    )
    PERSON = r"^((to|with|by|for) )?(who|whom|whose|(which|what) (power|side|player|country|nation|faction))\b"
    TIME = r"^(when|(in |on )?(what|which) (turn|year|round) (do|does|did|will|should|would|can|is(?! it)))\b"
    THING = r"^((in|on|at|to|for) )?(what|which|how|why|show|tell|give)\b"
    YES_OR_NO = r"^(is|are|was|were|has|have|had|do|does|did|will)\b"
    BARE = ""

    @classmethod
    def of(cls, sentence: str) -> Mood:
        return next(mood for mood in cls if re.search(mood.value, sentence))


COURTESY = re.compile(
    r"^((please|so|and|but|(ok|okay|alright)(?! if| for| to)|hey|hi|hello|well|casus|right|um+|uh+|erm?|hmm|oh|yeah"
    r"|sorry|thanks|wait|also|then|just|quick question|question) )*"
)
"""What may stand before the question proper."""

TAG = re.compile(
    r"((is|would|will|does) (that|this|it) (be )?)?(still |even |actually )?"
    r"(ok|okay|alright|fine|allowed|legal|possible|permitted|work|fly|on|good|cool|right|correct)( just| right)?( now"
    r"| yet)?"
    r"( this \w+)?"
    r"|(can|may|could|am|are|is) (i|we|he|she|they|it)( (allowed|able|permitted)( to)?)?( do (that|this|it|so))?"
    r"( now| yet)?( this \w+)?"
    r"|consequences?|results?|(then )?what (then|next|now|(would |will )?(happens?|follows?)( then| next| now)?)"
)
"""A tag that makes a question of the statement before it."""

OPENS_A_QUESTION = re.compile(
    r"(?i)\s*(wh(o|at|ich|en|ere|y|ose)|how|can|could|may|is|are|am|do|does|did|has|have|will|would|must)('s)? "
)
"""No line or key of a game file opens so, and trying to read one is slow."""

_YIELDING = "(cede|give( up)?|allow|hand over|accept|permit|agree|back down)"
REWORDINGS = [
    (re.compile(said), meant)
    for said, meant in {
        r"^how much (is|are|for) (a|an|one)\b": "how much is the cost of a",
        r"^is it (my|our|your) (turn|go|move|impulse)( now| yet)?$": "whose turn",
        r"^(.*) what (is )?(that|this|it) (all )?about$": r"about \1",
        r"^(what (is )?|can )(?=explain|why cannot)|^(is|are|would) there (be )?(?=why cannot)": "",
        r"^where (can|do|might|would) (i|we) (find|learn|look)( out| more| up)?\b": "about",
        r"^who (is )?(up|next up|on the move|to move|to play)( now)?$": "whose turn",
        r"\b(see|check|find out) if\b": "see whether",
        r"\b(which|what) one\b": r"\1",
        r"^(let us|lets|let|time to|time for) (?=\w+ )": "can ",
        r"^what (?:is (?:an? )|are )(?!the )(\w+(?: \w+)?)$|^what (?:does|do) (.*) mean$": r"explain \1\2",
        r"^(what|how) about\b": "about",
        r"^whose (side|team) is\b": "which side is",
        r"^in whose hands is\b": "who holds",
        r"^who (has )?got\b": "who holds",
        r"^is it (too (early|late|soon)|time|now time) (for|to)\b": "can",
        r"^(is|are) there (any|a) (way|chance) (for|to)\b": "can",
        r"^(what|anything) (stops|prevents|keeps|(?:is )?stopping) (.*?)(?: from|(?= \w+ing))\b": r"why cannot \3",
        r"^what (do|does) (.*?) (need|have) to (roll|throw)\b": r"what face \2",
        r"^(is there )?any (chance|way) (that )?(.*?) (can|could|may)\b": r"can \4",
        r"^what (do|does) (.*?) need (to|for)\b(?! win)": r"can \2",
        r"^where (is |are |does |do )?(.*) (at|stand|standing)( right now| now| at the moment)?$": r"what is \2",
        r"^how (is |are )?(?!m)(.*) (doing|going|looking|holding up)\b": r"what is \2",
        r"^why will not (it|casus|the game) (let|allow)\b": "why cannot",
        r"^(has|have) (.*?) the (right|option|permission) to\b": r"can \2",
        r"^(do|does) (.*?) get to\b": r"can \2",
        r"^(ok|okay|alright|fine) (if|for)\b": "can",
        r"^what (counts|qualifies) as\b": "explain",
        rf"\b(refuses?|declines?|(will|does|do) not( want| agree)?) (to )?{_YIELDING}\b": "refuse",
    }.items()
]
"""Turns of phrase, and a plainer way to say each."""

FRAMES = re.compile(
    r"\b(?:what (?:happens|would happen|will happen|follows) (?:if|when|after|to|with|on|in|at|once)"
    r"|^what if|(?:tell|show|give) (?:me|us)"
    r"|(?:allowed|permitted|able|entitled|free|obliged|required|wants?|like)(?= to\b| for\b|$)|(?<=^is )allowed"
    r"|(?:have|has|needs?)(?= to\b)|rules? (?:allow|let|permit|says?)|(?<=^how do )(?:i|we)|go ahead|look up"
    r"|^search(?: for)?|(?:chooses?|decides?|gets?|opts?|elects?|try|tries|attempts?|manages?)(?= to\b)"
    r"|(?:my|our) next (?:turn|impulse|go|move)|(?:(?<=take )|(?<=give )|(?<=for )|(?<=of ))us$|in order(?= to)"
    r"|at (?:the|this) (?:moment|point|stage)|(?:right|straight) (?:now|away)"
    r"|so far|at present|(?:in|of) (?:the|this|our) game"
    r"|(?:^|(?<=the ))(?:number|amount|count)(?= of\b)|going on|to do$"
    r"|(?:conditions?|requirements?|effects?|consequences?|procedure)(?= (?:of|for|to|on|if)\b)"
    r"|(?:pull(?:s|ed)? off|carr(?:y|ies) out|go(?:es)? (?:for|through with)|proceeds? with)(?= the| an?\b)"
    r"|(?:starts?|begins?)(?= \w+ing\b)|(?<=^would )it be|be(?= able| allowed| permitted)"
    r"|(?:this|that|so|as) (?:early|soon)(?! as)|for (?:now|good|real)|at (?:all|last|once)|by now|as things stand"
    r"|ends? up(?= \w+ing)|up to|(?:these|this) days)\b"
)
"""Phrases that shape a question and add nothing to its subject."""

IDLE = _set(
    "a an the this that these those its it their his her my our your i we you they he she me them there here s "
    "of to in on at by for from with into onto upon as and or against between over off out "
    "is are was were be been being am do does did done has have had having will would shall "
    "can cannot could may might must should legal illegal legally possible forbidden ok okay not "
    "what which who whom whose where when why how many much whether "
    "now yet still already currently presently today again please just really actually exactly ever any some "
    "rule rules clause clauses errata about explain describe regarding concerning info information anything "
    "anyone anybody someone somebody him himself herself itself themselves myself ourselves so also even simply "
    "finally officially formally immediately outright both other thanks pls nowadays anymore thing things "
    "special someone upon very"
)
LIGHT = _set(
    "current present value level status state situation total score stand stands get gets got getting make makes "
    "made go goes going try use uses own available happen happens happened work works handled mean means say says "
    "each per every power side player country nation faction kind type long big large high far strong apply applies "
    "effect receive receives count counts give gives one all hand become becomes became show shows tries trying "
    "decide decides see check up down through back away more new free overall rest rump alive another around near "
    "along "
    "during across within inside via under toward towards fresh whole entire game actual exact real proper extra"
)
"""Words that tell subjects apart where a subject has them, and are passed over where it does not."""

FORCES = _set("unit units troop troops force forces army armies navy fleet government player")
"""After a power's name these may only stand for the power."""

SPANS = _set("turn impulse round year")
"""After one of `BEFORE_A_SPAN` these only say `now`, or give a rate."""
BEFORE_A_SPAN = _set("this each per a every one current")
CONDITIONS = _set(
    "if after before unless without until once next last previous instead except than then while suppose supposing "
    "assuming imagine first second third later earlier early late ago tomorrow"
)
"""A question with one of these is about another position, unless its subject's own sentence has the word."""
OTHER_TIMES = _set("winter spring summer autumn ago tomorrow yesterday previous last next")
STATIVE = _set("left remaining remain exist exists existence wait worth sitting sit hit amount number figure rating")
"""These only say that there is a value. Unlike light words, they go to another key that has them."""
REVERSING = _set(
    "stop stops cancel cancels prevent prevents undo avoid avoids withdraw withdraws end ends break breaks "
    "delay delays skip skips refuse refuses resist resists oppose opposes fail fails survive survives repel repels "
    "suffer suffers"
)
NEGATIONS = _set("never no nobody none only")
PAST = re.compile(r"\w+[^e]ed|\w*(taken|given|fallen|broken|chosen|drawn|built|sent|sunk|lost|won|paid|made|bought)")
ASKING = _set("many much what which whose how")
"""What follows one of these is the thing asked for."""
MODALS = _set("may can must allowed allows lets admits possible legal optional")
BOUNDS = _set("limit capacity most allowance left budget")
BEYOND = _set("over under above below beyond than")
"""The number after one of these is not itself meant."""
PREPOSITIONS = _set("from to by on against with for in into of as")
MARKS_AN_ACTOR = _set("by as for")
PARTICLES = _set("up down out over off back away")
QUANTITIES = _set(
    "cost price number modifier drm cap limit count total value bonus penalty strength size odds chance max maximum"
)
"""Keywords with one of these ask for a number."""
PHASES = _set("start started begin begun began ended end over finished broken underway going happened yet active")
"""`Has it started?` is answered by a key whose values are its stages."""
BELONGING = _set("control side owner holder")
"""The names of the keys that `Is A B's?` means, where several could be."""
GAINING = _set("gain gains take takes taken win wins keep keeps stay stays remain remains belong belongs bring brings")
"""In a goal, these only join a name to what is wanted for it."""
QUESTIONING = _set("who whom whose where when how what which why")
HINGES = QUESTIONING | _set("whether if that")
"""One of these begins a question within a sentence."""
RULES = _set("rule rules clause clauses errata")
ADVICE = _set(
    "should best better worst good bad wise smart sensible idea fun strategy tactics advice recommend winning likely "
    "fair balanced too fault mistake"
)
CLASSES = {
    "a supposition": _set("if once suppose supposing assuming imagine"),
    "a condition": CONDITIONS,
    "a negation": NEGATIONS | REVERSING,
    "a phase": PHASES | STATIVE,
    "a force": FORCES,
    "advice": ADVICE,
}
"""Words that count alike when a reading leaves them over. The first class that has a word is its own."""
_NO_ADVERBS = _set("rally ally fly overfly supply resupply apply reply sally tally rely comply multiply assembly bully")


def is_adverb(word: str) -> bool:
    return word.endswith("ly") and word not in _NO_ADVERBS


_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
NUMBERS = {
    **{word: n for n, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split())},
    **{word: 10 * n for n, word in enumerate(_TENS.split(), 2)},
    "dozen": 12,
    "twice": 2,
    "single": 1,
    "couple": 2,
    "pair": 2,
}
