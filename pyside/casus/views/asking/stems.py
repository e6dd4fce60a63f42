"""Brings the forms of a word together, with the Porter stemmer of SQLite's full-text index."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from functools import lru_cache

from casus.base.text import fold
from casus.notation.lexicon import words_of

_CONTRACTIONS = re.compile(r"n't\b|'(?:s|re|ve|d|ll|m)\b|(?<=\bco|\bre)-")
_SPELLINGS = [
    (re.compile(r"(?<=\w{3})is(?=(e[sd]?|ing|ations?)$)"), "iz"),
    (re.compile(r"(?<=\w{3})our(?=s?$)"), "or"),
    (re.compile(r"(?<=fen)c(?=es?$)"), "s"),
    (re.compile(r"(?<=\w{3})re(?=s?$)(?<=tre)"), "er"),
    # The stemmer would make `us` of these.
    (re.compile(r"^us(e[sd]?|ing)$"), "utilize"),
]
_IRREGULAR: dict[str, str] = dict(
    re.findall(
        r"(\w+)=(\w+)",
        "held=hold took=take taken=take won=win lost=lose built=build bought=buy sent=send fought=fight gave=give "
        "given=give got=get made=make paid=pay spent=spend sank=sink sunk=sink began=begin begun=begin went=go goes=go "
        "chose=choose chosen=choose broke=break broken=break has=have had=have kept=keep drew=draw drawn=draw "
        "flew=fly flown=fly laid=lay dice=die rebuilt=rebuild"
        " gone=go risen=rise rose=rise came=come threw=throw struck=strike",
    )
)
_CHAT = dict(
    re.findall(
        r"(\w+)=([\w ]*)",
        "whats=what, whos=who, wheres=where, hows=how, whens=when, thats=that, theres=there, im=i, ive=i, theyre=they, "
        "cant=cannot, wont=will not, dont=do not, doesnt=does not, didnt=did not, isnt=is, arent=are, hasnt=has, "
        "wanna=want to, gonna=going to, gotta=have to, thru=through, til=until, till=until, atm=now, rn=now, "
        "plz=please, pls=please, abt=about, pts=points, vs=against, versus=against, ppl=people, wat=what, wot=what",
    )
)
"""Spellings of quick typing."""


def chat_undone(text: str) -> str:
    return re.sub(r"(?<![\w'-])\w+(?![\w'-])", lambda word: _CHAT.get(word[0], word[0]), text)


def words_in(text: str) -> list[str]:
    """Lower-case words and numbers, less marks and the tails of contractions."""
    text = _CONTRACTIONS.sub("", fold(text).replace("can't", "cannot").replace("won't", "will not"))
    return [word for word in words_of(text) if word not in ("/", "&", ",", "=")]


@lru_cache(maxsize=20_000)
def regular(word: str) -> str:
    """The word in American spelling, and an irregular form as its plain one."""
    for pattern, replacement in _SPELLINGS:
        word = pattern.sub(replacement, word)
    return _IRREGULAR.get(word, word)


_known: dict[str, str] = {}
_MOST_KNOWN = 50_000


def stems_of(words: Iterable[str]) -> dict[str, str]:
    """Each word's stem. Anything but plain letters is its own."""
    stems = {word: _known.get(word) for word in words}
    if new := [word for word, stem in stems.items() if stem is None and word.isascii() and word.isalpha()]:
        with closing(sqlite3.connect(":memory:")) as index:
            index.execute("create virtual table said using fts5(words, tokenize=porter)")
            index.execute("create virtual table stems using fts5vocab(said, instance)")
            index.execute("insert into said values (?)", [" ".join(map(regular, new))])
            found = {new[place]: stem for place, stem in index.execute("select offset, term from stems")}
        stems |= found
        _known.update(found if len(_known) < _MOST_KNOWN else {})
    return {word: stem or word for word, stem in stems.items()}
