"""Measures a whole process."""

import os
import subprocess
import sys
from typing import NamedTuple

CASUS = [sys.executable, "-m", "casus"]
# A child starts with its parent's peak memory, so a small process stands between.
_METER = (
    "import resource, subprocess, sys, time; began = time.perf_counter(); "
    "status = subprocess.run(sys.argv[1:]).returncode; "
    "peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss; "
    "print(status, time.perf_counter() - began, peak, file=sys.stderr)"
)


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process, its children included."""
    output: bytes


def process(*command, cache=None, statuses=(0,), one_core=False):
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""} | ({"CASUS_CACHE": str(cache)} if cache else {})
    meter = "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); " * one_core + _METER
    run = subprocess.run(
        [sys.executable, "-c", meter, *map(str, command)], env=environment, capture_output=True, check=True
    )
    status, seconds, peak = map(float, run.stderr.split()[-3:])
    assert status in statuses, run.stderr
    return Cost(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), run.stdout)
