"""Arithmetic in gates gives what clingo does, for every pair of small numbers."""

from itertools import product

import clingo
import pytest

from casus.analysis.model.aig import AndInverterGraph
from casus.analysis.model.words import WordArithmetic, fixed, width_for, word
from casus.packs.circuit import TRUE

RANGES = [(0, 21), (-9, 6), (-5, -1), (3, 3), (0, 1)]
OPERATIONS = {
    "+": WordArithmetic.add,
    "-": WordArithmetic.subtract,
    "*": WordArithmetic.multiply,
    "/": lambda words, top, bottom: words.divide(top, bottom)[0],
    "\\": lambda words, top, bottom: words.divide(top, bottom)[1],
    "^": lambda words, left, right: words.bitwise("^", left, right),
}


def value_of(aig, number, given):
    """`given` has words with their values."""
    bits = [pair for each, value in given for pair in zip(each.bits, fixed(value).widened(len(each.bits)), strict=True)]
    holds = {TRUE: True} | {bit: own == TRUE for bit, own in bits if aig.gates[bit >> 1] is None}
    for node in aig.cone(number.bits):
        if gate := aig.gates[node]:
            holds[2 * node] = all(holds[part & ~1] != part & 1 for part in gate)
    *digits, sign = (holds[bit & ~1] != bit & 1 for bit in number.bits)
    return sum(digit << place for place, digit in enumerate(digits)) - (sign << len(digits))


@pytest.mark.parametrize("sign", OPERATIONS)
def test_each_operation(sign):
    for ranges in product(RANGES, repeat=2):
        aig = AndInverterGraph()
        operands = [word([aig.leaf() for _ in range(width_for(ends))], ends) for ends in ranges]
        result = OPERATIONS[sign](WordArithmetic(aig), *operands)
        for left, right in product(*(range(low, high + 1) for low, high in ranges)):
            if right or sign not in "/\\":
                expected = clingo.parse_term(f"({left}){sign}({right})").number
                assert value_of(aig, result, zip(operands, (left, right), strict=True)) == expected, (left, right)
