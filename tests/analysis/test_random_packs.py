"""On packs that nobody wrote, casus answers as brute force through plain clingo does."""

import pytest

from differential.numbers import Trial


@pytest.mark.long
@pytest.mark.parametrize("seed", [*range(34), 275, 391])
def test_casus_agrees_with_brute_force(seed, tmp_path):
    trial = Trial(seed, tmp_path).run()
    assert trial.faults == []
    assert trial.counts["answers"] > 20 * trial.counts["unknown"]
