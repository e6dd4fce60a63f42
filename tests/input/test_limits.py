"""The manual states the limits that the code has."""

from pathlib import Path

from casus import limits


def test_the_manual_gives_each_limit():
    manual = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    figures = {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
    assert [name for name, figure in figures.items() if f" {figure}" not in manual] == []
