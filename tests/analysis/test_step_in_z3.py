import pytest

from differential import disagreements
from random_play import PACKS


@pytest.mark.parametrize("pack", PACKS)
def test_z3_the_referee_and_clingo_agree_on_the_step(pack):
    faults, counts = disagreements(pack, 40, clingo_every=40)
    assert not faults
    assert (counts["compared"], counts["with clingo"]) == (40, 1)
