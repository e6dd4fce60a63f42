"""Reads what a player wants to plan for, in words, as goals on keys."""

from __future__ import annotations

import contextlib
import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from casus.base.errors import InputError
from casus.base.terms import Value, arguments_of, compose, name_of
from casus.base.text import quoted, without_cures
from casus.notation.lines import Dice, Move
from casus.packs.kernel import CLOCK_KEYS
from casus.packs.rulebook import Rulebook
from casus.referee.play import play
from casus.referee.values import certain
from casus.table.eras import reader_for
from casus.table.live_game import LiveGame
from casus.views.asking.glossary import glossary_for
from casus.views.asking.meaning import LONGEST, understand
from casus.views.asking.statements import statements

_RELATIONS = {"=": "", "!=": "not ", ">=": "at least ", "<=": "at most ", ">": "more than ", "<": "less than "}
_IN_WORDS = {
    "at least": ">=", "no less than": ">=", "or more": ">=", "at most": "<=", "no more than": "<=", "or less": "<=",
    "or fewer": "<=", "more than": ">", "over": ">", "above": ">", "less than": "<", "fewer than": "<", "under": "<",
    "below": "<",
}  # fmt: skip
_WRITTEN = re.compile(r"(.+?)(>=|<=|!=|[=<>:])(.+)")
_AMOUNT = re.compile(
    rf"(?i)(?:\b({'|'.join(_IN_WORDS)}) )?(?<!\S)(-?[0-9][0-9./]*)(?!\S)(?: (or (?:more|less|fewer)))?"
)
_NEGATION = re.compile(r"(?i)\b(not|never|no longer)\b|n['\u2019]t\b")
_CHANGE = re.compile(r"(?i)\b(more|fewer|less|extra|another|further|by|(gain|get|earn|lose|add|spend|pay|receive)s?)\b")
_WISH = re.compile(r"(?i)^((i|we) (want|need|would like)( to)?|(how (can|do) (i|we) )?(get|have|reach))\b")
_MOST_CHOICES, _LONGEST_NAME = 8, 6


class AskedGoal(NamedTuple):
    key: str
    relation: str
    value: Value

    def typed(self, game: LiveGame) -> str:
        return f"{game.writer.key(self.key)} {self.relation} {game.writer.word(self.value)}"

    def sentence(self, game: LiveGame) -> str:
        return f"{game.writer.describe_key(self.key)}: {_RELATIONS[self.relation]}{game.writer.label(self.value)}"


class Unclear(InputError):
    """Some words fit no one goal."""

    def __init__(self, words: str, choices: list[AskedGoal]) -> None:
        cure = "Choose what you mean." if choices else "Name a value and what it should be, as in the examples."
        super().__init__(f"{quoted(words)} is not one goal. {cure}")
        self.words, self.choices = words, choices[:_MOST_CHOICES]


def read_goals(game: LiveGame, text: str, powers: Collection[str] = ()) -> list[AskedGoal]:
    """A place alone is wanted for the one power, or the one of `powers`, that has a move about it."""
    if len(text) > 3 * LONGEST:
        raise InputError(f"That is longer than {3 * LONGEST} characters. Name fewer goals.")
    goals: list[AskedGoal] = []
    for piece in filter(None, (_WISH.sub("", each.strip()).strip(" .?") for each in re.split(r"[;\n]", text))):
        parts = [part for part in re.split(r"(?i)\s*(?:,\s|\band\b|&)\s*", piece) if part]
        # "And" may stand within one goal, as in "A and B are at war".
        while parts:
            for count in range(min(3, len(parts)), 0, -1):
                words = " and ".join(parts[:count])
                meant = words if count > 1 else _with_shared_verb(game, parts)
                try:
                    sure, found = _readings(game, meant, goals[-1] if goals else None, powers)
                except InputError:
                    if count == 1:
                        raise
                    continue
                if sure and len(found) == 1:
                    break
            else:
                raise Unclear(words, found)
            goals, parts = [*goals, *found], parts[count:]
    return list(dict.fromkeys(goals))


def _name(game: LiveGame, words: str) -> Value | None:
    with contextlib.suppress(InputError), without_cures():
        return game.reader.name(re.sub(r"(?i)^the ", "", words), "a name")
    return None


def _with_shared_verb(game: LiveGame, parts: list[str]) -> str:
    """The first part. In `A and B are sold`, that is `A are sold`."""
    actors, first = glossary_for(game.rulebook).moves.actors, _name(game, parts[0])
    words = next((part.split() for part in parts if _name(game, part) is None), [])
    for end in range(min(len(words) - 1, _LONGEST_NAME), 0, -1) if first is not None else ():
        other = _name(game, " ".join(words[:end]))
        if other is not None and ((other in actors) == (first in actors) or not words[end].endswith("s")):
            return " ".join([parts[0], *words[end:]])
    return parts[0]


def _readings(
    game: LiveGame, words: str, last: AskedGoal | None, powers: Collection[str]
) -> tuple[bool, list[AskedGoal]]:
    """The goals that the words can mean, and whether a single one may be taken without asking."""
    written = _WRITTEN.fullmatch(words)
    if written and (key := _key(game, written[1]) or (written[2] != ":" and game.reader.key(written[1]))):
        relation, value = written[2].replace(":", "="), written[3].strip()
        for sign, said in _RELATIONS.items():
            relation, value = (sign, value.removeprefix(said)) if said and value.startswith(said) else (relation, value)
        return True, [_goal(game, key, relation, value)]
    if (name := _name(game, words)) is not None and (found := _for_name(game, name, last, powers)):
        return name not in glossary_for(game.rulebook).moves.actors, found
    denied = bool(_NEGATION.search(words))
    sure, stated = statements(game.rulebook, affirmed := _NEGATION.sub("", words))
    near = [_wanted(each.key, each.value, denied != each.is_lost) for each in stated]
    if sure:
        return True, near[:1]
    meaning = understand(game, affirmed)
    if meaning.key is not None:
        return _for_key(game, game.reader.key(meaning.key), meaning.value, denied, near)
    for amount in () if denied else _AMOUNT.finditer(words):
        rest = f"{words[: amount.start()]} {words[amount.end() :]}"
        if (about := understand(game, rest)).key:
            relation = _IN_WORDS.get((amount[1] or amount[3] or "").lower(), "=")
            is_a_total = not about.notes and not _CHANGE.search(rest)
            return is_a_total, [_goal(game, game.reader.key(about.key), relation, amount[2])]
    line = game.parse(meaning.line) if meaning.line and not denied else None
    moves = [event.term for event in (line.events if line else ()) if isinstance(event, Move)]
    return _for_move(game, moves[0], near) if moves else (False, near)


def _wanted(key: str, value: Value, denied: bool) -> AskedGoal:
    if denied and value == "yes":
        return AskedGoal(key, "=", "no")
    return AskedGoal(key, "!=" if denied else "=", value)


def _for_key(
    game: LiveGame, key: str, value: Value | None, denied: bool, near: list[AskedGoal]
) -> tuple[bool, list[AskedGoal]]:
    """Where the words can state something `near` as well, the player chooses."""
    members = game.rulebook.vocabulary.declared(key).values.members
    if value is not None or set(members) == {"yes", "no"}:
        return True, [*dict.fromkeys([*near, _wanted(key, "yes" if value is None else value, denied)])]
    return False, near or [AskedGoal(key, "=", member) for member in members if len(members) <= _MOST_CHOICES]


def _key(game: LiveGame, words: str) -> str | None:
    key = understand(game, words).key
    return key and game.reader.key(key)


def _goal(game: LiveGame, key: str, relation: str, value: str) -> AskedGoal:
    return AskedGoal(key, relation, game.reader.goal(f"{game.writer.key(key)} = {value}")[1])


def _for_name(game: LiveGame, name: Value, last: AskedGoal | None, powers: Collection[str]) -> list[AskedGoal]:
    """In `A controls B and C`, C takes the place of B."""
    vocabulary, step = game.rulebook.vocabulary, game.rulebook.step
    if last is not None and arguments_of(last.key):
        key = vocabulary.canonical(compose(name_of(last.key), [*arguments_of(last.key)[:-1], name]))
        if len(arguments_of(key)) == 1 and vocabulary.shape_of(key):
            return [last._replace(key=key)]
    moves = [move for move in game.rulebook.example_moves if name in arguments_of(move)[1:]]
    moves = [move for move in moves if arguments_of(move)[0] in powers] or moves
    open_now = {answer.event[0] for answer in game.options()}
    actors = _keenest(game.rulebook, [move for move in moves if move in open_now] or moves)
    contenders = actors | _keenest(game.rulebook, moves)
    gains = [
        AskedGoal(key, "=", value)
        for key, rows in step.table("sets").items()
        if arguments_of(key) == (name,)
        for value in dict.fromkeys(row[0] for row in rows)
        if value in contenders and value != game.position.value(key)
    ]
    likely = [goal for goal in gains if goal.value in actors]
    return [*dict.fromkeys([*likely, *gains])] if len(likely) > 1 else likely


def _keenest(rulebook: Rulebook, moves: list[str]) -> set[Value]:
    """A verb with few objects, such as a claim, says more of who is after a place than one that takes them all."""
    sizes = {move: len(glossary_for(rulebook).moves.by_verb[name_of(move)]) for move in moves}
    return {arguments_of(move)[0] for move in moves if sizes[move] == min(sizes.values())}


def _for_move(game: LiveGame, move: str, near: list[AskedGoal]) -> tuple[bool, list[AskedGoal]]:
    """A move stands for what it does to its object, or wins for its actor. Its other effects are only offered."""
    found = list(_effects(game, move))
    actor, *objects = arguments_of(move)
    named = [goal for goal in found if {*arguments_of(goal.key), goal.value} - {"yes", actor} == set(objects)]
    own = [goal for goal in found if goal.value == actor]
    if len(chosen := named if len(named) == 1 else own) == 1 and not isinstance(chosen[0].value, int):
        # Where another can make the same move, the goal must say whose it is.
        deeds = glossary_for(game.rulebook).moves.by_verb[name_of(move)].values()
        rivals = [each for each in deeds if [*each[1:]] == objects and each[0] != actor]
        return not rivals or actor in (*arguments_of(chosen[0].key), chosen[0].value), chosen
    return False, [*dict.fromkeys([*near, *found])]


def _effects(game: LiveGame, move: str) -> Iterator[AskedGoal]:
    for write in play(game.position, Move(move), Dice()).happenings[0].writes:
        if (value := certain(write.after)) is not None and write.before != write.after and write.key not in CLOCK_KEYS:
            yield AskedGoal(write.key, "=", value)


def examples(game: LiveGame) -> list[AskedGoal]:
    """A few goals on different keys that the last pack's moves can set, a place for a player first."""
    found: dict[str, AskedGoal] = {}
    for goal in _likely_goals(game.rulebook):
        if goal.value != game.position.value(goal.key):
            found.setdefault(name_of(goal.key), goal)
    return list(found.values())[:3]


@lru_cache(maxsize=8)
def _likely_goals(rulebook: Rulebook) -> list[AskedGoal]:
    writer = reader_for(rulebook).writer
    vocabulary, is_player = rulebook.vocabulary, glossary_for(rulebook).is_player
    shown = {str(row[2]) for predicate in ("row", "row_if_set") for row in vocabulary.facts(predicate)}
    goals = [
        AskedGoal(key, "=", value)
        for key, rows in rulebook.step.table("sets").items()
        for value, clause, _ in rows
        if rulebook.clauses[clause].pack == rulebook.packs[-1].name and key not in CLOCK_KEYS
        if (value == "yes" or is_player(value)) and vocabulary.shape_of(key)
    ]

    rivals = Counter(goal.key for goal in set(goals))

    def rank(goal: AskedGoal) -> tuple[bool, bool, int, int]:
        length = len(writer.describe_key(goal.key) + writer.label(goal.value))
        return goal.key not in shown, goal.value == "yes", rivals[goal.key], length

    return sorted(goals, key=rank)
