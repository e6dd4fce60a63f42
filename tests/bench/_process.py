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
    "used = resource.getrusage(resource.RUSAGE_CHILDREN); "
    "print(status, time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)"
)


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process, its children included."""
    output: bytes


def process(*command, cache=None, statuses=(0,), one_core=False, processor_time=False):
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""} | ({"CASUS_CACHE": str(cache)} if cache else {})
    meter = "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); " * one_core + _METER
    run = subprocess.run(
        [sys.executable, "-c", meter, *map(str, command)], env=environment, capture_output=True, check=True
    )
    status, waited, worked, peak = map(float, run.stderr.split()[-4:])
    assert status in statuses, run.stderr
    return Cost(worked if processor_time else waited, peak / (1e6 if sys.platform == "darwin" else 1e3), run.stdout)
