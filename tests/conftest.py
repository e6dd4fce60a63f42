import os
import tempfile
from pathlib import Path

import pytest

# One cache for all test runs: it is keyed by the rules and the code, and spares the user's own.
os.environ.setdefault("CASUS_CACHE", str(Path(tempfile.gettempdir(), "casus-test-cache")))
os.environ["PYTHONPATH"] = str(Path(__file__).parent.parent / "pyside")


@pytest.fixture
def make_pack(tmp_path):
    """Writes a pack of one file, and gives its folder."""

    def make(rules, extends=("wif1936",), name="club"):
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        (folder / "pack.toml").write_text(f'name = "{name}"\nextends = {list(map(str, extends))!r}\n')
        (folder / "rules.lp").write_text(rules, encoding="utf-8")
        return str(folder)

    return make
