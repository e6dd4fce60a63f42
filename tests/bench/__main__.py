"""Runs the benchmarks named, or all of them, each in a process of its own."""

import subprocess
import sys
from pathlib import Path

PARTS = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py"))

status = 0
for part in sys.argv[1:] or PARTS:
    print(f"\n== {part}", flush=True)
    status |= subprocess.run([sys.executable, "-m", f"bench.{part}"], check=False).returncode
sys.exit(status)
