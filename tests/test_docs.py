"""Runs the examples of the README and the manual, each page in an empty folder of its own.

| Block | What is done with it |
|---|---|
| `title="PATH"` after its language | It is saved as that file |
| `console` | Each `$` line is run, and must print what follows it. `...` stands for anything, and spacing is free |
| `sh`, `bash` or no language | Each line that starts with casus is run, and must not be bad input |
| `pycon`, `python` | It is run, as a doctest or as a script. The blocks of a page share their variables |
"""

import contextlib
import doctest
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from casus.cli import main
from casus.packs.rulebook import load_rulebook
from casus.packs.sources import bundled_names
from casus.views import reference

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```(\w*)([^\n]*)\n(.*?)^```$", re.M | re.S)
PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))] if "```" in page.read_text("utf-8")]
# These install the project, run this suite or never end. The tests of the package and of the server cover them.
NOT_RUN = re.compile(r"(make|pipx?|uv|git|casus serve|casus --install-completion)\b")


class Shell:
    def __init__(self):
        self.status = 0

    def run(self, command):
        words = shlex.split(command, comments=True)
        if words[0] == "cd":
            os.chdir(words[1])
            return ""
        if words == ["echo", "$?"]:
            return str(self.status)
        if words[0] == "casus" and not re.search(r" (\||>|>>|<|<<\S*|&&) ", f"{command} "):
            printed = io.StringIO()
            with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
                self.status = main(words[1:])
            return printed.getvalue()
        python = shlex.quote(sys.executable)
        tools = "".join(f'{tool}() {{ {python} -m {tool} "$@"; }}; ' for tool in ("casus", "clingo"))
        script = f'{tools}python() {{ {python} "$@"; }}; {command}'
        done = subprocess.run(["bash", "-c", script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.status = done.returncode
        return done.stdout


def matches(expected, printed):
    pieces = (re.escape(" ".join(piece.split())) for piece in expected.split("..."))
    return re.fullmatch(".*".join(pieces), " ".join(printed.split())) is not None


def run_commands(shell, language, text):
    if language == "console":
        steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M)
    else:
        steps = [(command, "") for command in re.findall(r"^(?:\$ )?((?:casus|cp) .*)", text, re.M)]
    for command, expected in steps:
        if NOT_RUN.match(command):
            continue
        printed = shell.run(command)
        if not (matches(expected, printed) if expected.strip() else shell.status in (0, 1)):
            yield f"$ {command}\n{printed}--- ended with {shell.status}; the page has:\n{expected}"


def run_doctest(text, variables, name):
    example = doctest.DocTestParser().get_doctest(text, variables, name, name, 0)
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    runner.run(example, out=report.append, clear_globs=False)
    variables.update(example.globs)
    return report


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_examples_work_as_written(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CASUS_GAME", raising=False)
    shell, variables, faults = Shell(), {"__name__": "__main__"}, []
    for language, attributes, text in BLOCK.findall(page.read_text("utf-8")):
        if title := re.search(r'title="(.+?)"', attributes):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(text, encoding="utf-8")
        elif language in ("pycon", "python") and text.startswith(">>>"):
            faults += run_doctest(text, variables, page.name)
        elif language == "python":
            exec(compile(text, page.name, "exec"), variables)
        elif language in ("console", "sh", "bash", ""):
            faults += run_commands(shell, language, text)
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def test_a_wrong_example_is_noticed():
    assert matches("a ...\n  c", "a b b c\n")
    assert not matches("a c", "a b c")
    assert list(run_commands(Shell(), "sh", "casus no-such-command\n"))


@pytest.mark.parametrize("pack", bundled_names())
def test_reference_page_is_current(pack):
    written = (ROOT / "docs" / "reference" / f"{pack}.md").read_text("utf-8")
    if written != reference.page(load_rulebook([pack])):
        pytest.fail(f"docs/reference/{pack}.md is out of date. Run: make docs", pytrace=False)


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([^)#:\s]+)[)#]", page.read_text("utf-8"))]
    assert links
    assert [f"{page.name}: {link}" for page, link in links if not (page.parent / link).exists()] == []
