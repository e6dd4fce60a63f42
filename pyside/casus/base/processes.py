"""Starts casus's own modules as child processes."""

from __future__ import annotations

import os
import subprocess
import sys
import threading
import time
from pathlib import Path

_POLL_SECONDS = 0.1


def command_for(module: str) -> list[str]:
    """Runs the `main` of a module of this very copy of casus.

    Ctrl-C is left for this process to act on, and the child does not outlive it.
    """
    steps = [
        "import signal, sys",
        "signal.signal(signal.SIGINT, signal.SIG_IGN)",
        # The package itself is left empty, since it would import the whole public interface.
        "package = sys.modules['casus'] = type(sys)('casus')",
        f"package.__path__ = [{str(Path(__file__).parents[1])!a}]",
        f"import casus.base.watchdog, {module}",
        f"casus.base.watchdog.start({os.getpid()})",
        f"sys.exit({module}.main())",
    ]
    return [sys.executable, "-P", "-c", "; ".join(steps)]


def run(module: str, given: bytes, seconds: float) -> subprocess.CompletedProcess[bytes] | None:
    """Runs a module on this input. None if it has not ended after so long."""
    command, deadline = command_for(module), time.monotonic() + seconds
    printed: list[bytes] = []
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    # Only the reader closes the pipes, since this thread may be interrupted at any point, and more than once.
    reader = threading.Thread(target=lambda: printed.extend(process.communicate(given)), daemon=True)
    try:
        reader.start()
        # Windows delivers no Ctrl-C during one long wait.
        while reader.is_alive() and time.monotonic() < deadline:
            reader.join(_POLL_SECONDS)
        return subprocess.CompletedProcess(command, process.returncode, *printed) if printed else None
    finally:
        process.kill()
        process.wait()
