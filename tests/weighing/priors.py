"""What each sign is taken to be worth before any question is seen. The fit moves a weight, but not past 0."""

import re

SUITED = {
    "leave|leave on terms|statement|outcome|query": "a move|leave",
    "is|has|does|description|denial": "a flag|a state|a person",
    "number": "a number|a time",
    "person": "a person",
    "place|fate": "a place|a state",
    "time": "a time",
    "thing|how|phrase|query": "a number|a state|a person|a time|a place",
    "rules|phrase|fate|outcome|how": "topic",
}
PRIORS = {
    **{f"^({forms}) asks for ({traits})$": 1 for forms, traits in SUITED.items()},
    "asks for (?!advice)": -1,
    "in its clauses|own clauses|left: (a phase|an adverb|a supposition)": 0.5,
    "left: (a plain word|a word of another|after a prep|at the end|before its own|beside|a force|another verb)": 0,
    "has the lead word, loose|loose word|like word|^(move|key|topic)$|is in doubt|^topic (?!share|says)": 0,
    "argument in the title": -2,
    "accounts for every": 0.5,
    "no clause allows|out of order|contradicts|left open|argument unsaid": -2,
    "outdone|a rival|a guess|as well|in part|before its argument": -1,
    "left|unsaid|without one|key alone|another span|only like": -0.5,
    "share|named in full|own word|verb |very name|narrowness|agrees|its unit|its order|words from a": 0.7,
    "said$|has the lead word|small words|prominence|with one|says rules|advice": 0.3,
}
"""By a pattern of names. The first that matches counts."""


def prior(name):
    return next((weight for pattern, weight in PRIORS.items() if re.search(pattern, name)), 0)
