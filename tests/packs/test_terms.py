"""Terms are split as clingo would split them."""

import random

import clingo

from casus.base.terms import arguments_of_each, split


def random_term(chance, depth):
    if depth and chance.random() < 0.7:
        return clingo.Function("f", [random_term(chance, depth - 1) for _ in range(chance.randint(1, 3))])
    text = "".join(chance.choices('a,()"\\\n', k=chance.randint(0, 3)))
    return chance.choice([clingo.Number(chance.randint(-9, 9)), clingo.Function("a"), clingo.String(text)])


def test_any_depth_and_any_string_is_split_at_the_top_level():
    chance = random.Random(1)
    for _ in range(300):
        arguments = [random_term(chance, chance.randint(0, 6)) for _ in range(3)]
        name, parts = split(str(clingo.Function("g", arguments)))
        assert (name, list(map(str, parts))) == ("g", list(map(str, arguments)))


def test_many_terms_are_split_at_once():
    chance = random.Random(2)
    for deepest in range(7):
        rows = [[random_term(chance, chance.randint(0, deepest)) for _ in range(3)] for _ in range(40)]
        found = arguments_of_each([str(clingo.Function("g", row)) for row in rows])
        assert [list(map(str, row)) for row in found] == [list(map(str, row)) for row in rows]
