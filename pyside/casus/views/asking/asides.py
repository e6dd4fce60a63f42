"""Parts a question from what a player says around it: `The city has fallen, so can I...` or `..., is that ok?`"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from casus.base.text import fold
from casus.views.asking import english, talk
from casus.views.asking.english import Mood
from casus.views.asking.stems import chat_undone, words_in

_BREAK = re.compile(r"(?<!\d)[,:]|[,:](?!\d)|[;?!()\N{EM DASH}\N{EN DASH}]|(?<=\w\w)\.+\s|\s-+\s")
_AUXILIARY = "(?:can|cannot|could|may|must|should|would|will|is|are|am|was|were(?!.* to )|do|does|did|has|have)"
_ASKS = re.compile(
    rf"(?:(?:in|on|at|to|for|with|by|from) )?(?:who|whom|whose|what|which|how|why)\b|{_AUXILIARY} "
    r"|(?:when|where)\b(?! (?:i|we|my|our|\w+ing)\b)|explain\b"
)
_ASKS_AT_THE_END = re.compile(r"(.+?) ((?:by |to |with )?(?:whom?|when|where|how many|how much|(?:what|which) \w+))$")
_RUN_ON = re.compile(
    r" (?:(?:so|but|and) (?=can |may |is |are |do |does |how |wh\w+ |(?:i )?(?:need|want|would like) to know"
    r"|(?:i )?wonder)"
    r"|(?=(?:can|may|could|do|am) (?:i|we) |how (?:many|much) |is (?:that|this|it) (?:ok|allowed|legal)))"
)
_OPENS_A_REMARK = re.compile(
    r"(?:if|when|once|before|after|as|having|now that|since|because|supposing|suppose|assuming|given|provided|while"
    r"|although|even|under|according|for|with|in|at|during)\b"
)
_STANDS_ALONE = re.compile(
    r"(?:if|when|once|before|as|having|now|since|because|provided|although|even|or|rather|instead|not"
    r"|i|we|my|our|it|he|she|they|his|their|that|this|there|the)\b"
)
_UNFINISHED = re.compile(rf"(?:how (?:many|much)|which|{_AUXILIARY})(?: (?!{_AUXILIARY}\b)\w+){{1,2}}(?: most)?")
_SPEAKER = re.compile(r"\b(?:i|we|me|my|our)\b")
_SPEAKING_AS = re.compile(
    r"(?:(?:i|we) (?:am |are )?(?:play |playing |running )?|playing |(?=as ))(?:as )?((?:the )?\w+(?: \w+)?)"
)
_AFTERTHOUGHT = re.compile(
    r" (?=(instead of|rather than|before|because|since|so that|so as to|in order to|as an?|by \w+ing|if|when|while"
    r"|provided|now that|even|given|although|seeing|or (?:is|do|does|must|too|should|will|would|has|have|are|am)"
    r"|and (then )?(?!(us|its|his) )\w+s (the|it|them|him)\b)\b)"
)
"""What follows a move from here only says why, when or how it is made."""
_ASKS_OF_IT = re.compile(r"(wh\w+|how)\b.*\b(it|its|they|their|that|one|there|much|many)\b")
_TAGS = {Mood.LEAVE: "can", Mood.RULES: "explain", Mood.OUTCOME: "what happens if"}
_EMPTY = english.IDLE | talk.TALK
_NAME_AND_WORD = 3


class Parted(NamedTuple):
    question: str
    aside: str = ""
    """The remarks. They may lend the question a name or a word, and need not be accounted for."""


def parted(text: str, bearing: Callable[[Sequence[str]], int]) -> Parted:
    """`bearing` counts 2 for each name of the packs in some words, and 1 for each word of a move or key."""

    @cache
    def weight(part: str) -> int:
        words = part.split()
        about_time = Mood.of(part) in (Mood.THING, Mood.PERSON) and not english.SPANS.isdisjoint(words)
        return bearing([word for word in words if word not in _EMPTY]) + about_time

    said = _with_speaker([part for part in map(_unwrapped, _pieces(text)) if part], weight)
    tags = [Mood.of(part) for part in said if not weight(part) or _is_a_tag(part)]
    parts = _joined([part for part in said if weight(part) and not _is_a_tag(part)], said)
    if not parts:
        said = said or [" ".join(words_in(text))]
        return Parted(max(said, key=lambda part: (bool(_ASKS.match(part)), len(part))))
    # Of the parts that ask, the one that says most of the game is the question.
    asking = [part for part in parts if _ASKS.match(part)] or [p for p in parts if Mood.of(p) is not Mood.BARE] or parts
    question = max(reversed(asking), key=weight)
    remarks = [part for part in parts if part is not question]
    if Mood.of(question) is Mood.BARE and (tag := next((_TAGS[mood] for mood in tags if mood in _TAGS), "")):
        question = f"{tag} {re.sub(r'^(if|supposing|suppose|say) ', '', question)}"
    elif Mood.of(question) is Mood.BARE and (bare := [p for p in said if not weight(p) and _ASKS_OF_IT.match(p)]):
        question = f"{bare[-1]} {question}"
    for found in _AFTERTHOUGHT.finditer(question) if Mood.of(question) in (Mood.LEAVE, Mood.BARE) else ():
        if weight(question[: found.start()]) >= _NAME_AND_WORD:
            return Parted(question[: found.start()], " ".join([*remarks, question[found.end() :]]))
    return Parted(question, " ".join(remarks))


def _pieces(text: str) -> Iterator[str]:
    negated = re.sub(r"\b(do|does|did)n't\b", r"\1 not", chat_undone(fold(text)))
    negated = re.sub(r"\bno\.(?=\?| [0-9]| of| for)|#", " number ", negated)
    for piece in _BREAK.split(negated):
        part = " ".join(words_in(piece))
        for pattern, plainer in talk.PLAINER:
            part = " ".join(pattern.sub(plainer, part).split())
        part = english.COURTESY.sub("", f"{part} ").strip()
        part = part if _ASKS.match(part) else _ASKS_AT_THE_END.sub(r"\2 \1", part)
        yield from [part] if _ASKS.match(part) else _RUN_ON.split(part, maxsplit=1)


def _unwrapped(part: str) -> str:
    """`Could you tell me whether A may B` asks what `A may B?` does."""
    words = part.split()
    lead = list(takewhile(_EMPTY.__contains__, words))
    first = min((place for place, word in enumerate(lead) if word in talk.TALK), default=None)
    if words and words[-1] in talk.EXPLAINING and not _ASKS.match(part):
        return f"explain {part}"
    if first is None or len(lead) == len(words):
        return part
    hinges = [p for p, word in enumerate(words[: len(lead) + 1]) if p > first and word in english.HINGES]
    rest = " ".join(words[hinges[0] if hinges else len(lead) :])
    if not talk.EXPLAINING.isdisjoint(lead) and not re.match(r"whether|if|who|which|why|how (many|much)", rest):
        return f"explain {rest}"
    if hinges and words[hinges[0]] in english.QUESTIONING:
        return rest
    if hinges:
        rest = rest.partition(" ")[2]
        wished = words[hinges[0] - 1] in talk.WISHING - {"thinking"} or Mood.of(" ".join(lead)) is Mood.LEAVE
        wished &= "you" not in lead and words[hinges[0]] == "that"
        return f"can {rest}" if wished or Mood.of(rest) is Mood.LEAVE else f"is {rest}"
    if {"me", "you", "know"}.intersection(lead) and {"about", "rule", "rules"}.isdisjoint(lead):
        return f"what is {rest}"
    return f"can {part}" if not talk.WISHING.isdisjoint(lead) and not _ASKS.match(part) else part


def _is_a_tag(part: str) -> bool:
    """Whether it asks about what was said before, as `can I do that now?` does."""
    return bool(english.TAG.fullmatch(part))


def _with_speaker(parts: list[str], weight: Callable[[str], int]) -> list[str]:
    """After `I am A`, the first `I` of each part stands for A."""
    for part in parts:
        if (found := _SPEAKING_AS.fullmatch(part)) and len(parts) > 1:
            others = [other for other in parts if other is not part]
            if weight(found[1]) > 1 and any(map(_SPEAKER.search, others)):
                return [_SPEAKER.sub(found[1], other, count=1) for other in others]
    return parts


def _joined(parts: list[str], said: list[str]) -> list[str]:
    """A comma need not end a sentence: it may part a list or some keywords, or enclose a remark."""
    joined: list[str] = []
    for part in parts:
        if joined and _continues(joined[-1], part):
            joined[-1] += f" {part}"
        else:
            granted = any(Mood.of(each) is Mood.LEAVE for each in said[: said.index(part)][-2:])
            joined.append(f"can {part}" if granted and part.startswith(("to ", "for ")) else part)
    return joined


def _continues(before: str, part: str) -> bool:
    if _UNFINISHED.fullmatch(before) and not part.startswith(("wh", "how", "if")):
        return True
    if part.startswith(("were ", "with ", "and ", "to ", "a ", "an ")) and not _ASKS.match(part):
        return True
    if _ASKS.match(part) or _STANDS_ALONE.match(part):
        return False
    return Mood.of(part) is Mood.BARE and not _OPENS_A_REMARK.match(before)
