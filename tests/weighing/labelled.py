"""Files of questions, each with what it asks."""

from pathlib import Path

PINNED = Path(__file__).parents[1] / "views" / "questions.txt"
FILES = [PINNED, Path(__file__).with_name("questions.txt"), PINNED]
"""Those that the tests pin count twice."""


def read_questions(path):
    """By pack: each question with its right answers."""
    packs = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            questions = packs.setdefault(line.strip("[]"), {})
        elif line and not line.startswith("#"):
            question, _, answers = line.partition(" | ")
            questions[question] = answers.split(" || ")
    return packs
