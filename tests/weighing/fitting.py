"""Finds the weights under which the labelled readings are likeliest: a logistic regression over rival readings."""

import copy
import random
from collections import defaultdict
from functools import cache
from math import sqrt
from statistics import fmean

from casus.packs.sources import bundled_names
from casus.referee.values import certain
from casus.table.live_game import LiveGame
from casus.views.asking.glossary import glossary_for
from casus.views.asking.question import Question
from casus.views.asking.ranking import candidates, chances
from weighing.priors import prior

ROUNDS, STEP, SHRINKING, NEGLIGIBLE = 10, 0.3, 0.6, 0.002

fresh = cache(LiveGame.new)


def examples(packs):
    """For each question the signs of its rival readings, and which are right.

    Each comes again with half the synonyms forgotten, since a new player uses words that nobody has listed.
    """
    for pack in (pack for pack in packs if pack in bundled_names() or pack.startswith("./")):
        game = fresh(pack)
        whole = glossary_for(game.rulebook)
        for question, answers in packs[pack].items():
            forgetful, chance = copy.copy(whole), random.Random(question)
            forgetful.thesaurus = thesaurus = copy.copy(whole.thesaurus)
            thesaurus.synonyms = {stem: meant for stem, meant in thesaurus.synonyms.items() if chance.random() < 0.5}
            for glossary in (whole, forgetful):
                said = Question(glossary, question, certain(game.position.value("turn")))
                rivals = list(candidates(glossary, said))
                right = [is_right(game, rival, answers) for rival in rivals]
                if any(right):
                    yield [{name: n for name, n in rival.signs.items() if n} for rival in rivals], right


def is_right(game, candidate, answers):
    if candidate.is_topic:
        return any(answer.startswith("about ") for answer in answers)
    if len(candidate.subjects) != 1:
        return "doubt" in answers
    is_move, term = candidate.subjects[0]
    return (game.writer.move(term) if is_move else game.writer.key(term)) in answers


def fit(found):
    """By AdaGrad. Each weight is drawn towards its prior and keeps its sign, so a few odd labels decide little."""
    found, order = list(found), random.Random(0)
    squares, seen = defaultdict(float), defaultdict(int)
    for rivals, _ in found:
        for name in set().union(*rivals):
            seen[name] += 1
    priors = {name: prior(name) for name in seen}
    weights = dict(priors)
    ends = []
    for _ in range(ROUNDS):
        order.shuffle(found)
        for rivals, right in found:
            now = chances(weights, rivals)
            wanted = sum(chance for chance, is_so in zip(now, right, strict=True) if is_so)
            slopes = {name: SHRINKING * (priors[name] - weights[name]) / seen[name] for name in set().union(*rivals)}
            for signs, chance, is_so in zip(rivals, now, right, strict=True):
                error = is_so * chance / wanted - chance
                for name, amount in signs.items() if abs(error) > NEGLIGIBLE else ():
                    slopes[name] += error * amount
            for name, slope in slopes.items():
                squares[name] += slope * slope
                weights[name] += STEP * slope / sqrt(squares[name] + 0.1)
                if weights[name] * priors[name] < 0 and "asks for" not in name:
                    weights[name] = 0
        ends.append(dict(weights))
    # One round's end still shows the order of its examples.
    return {name: fmean(end[name] for end in ends[ROUNDS // 2 :]) for name in weights}
