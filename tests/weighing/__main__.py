"""Fits the weights with which the question box ranks its readings: `python -m weighing`."""

import json

from casus.views.asking.ranking import WEIGHTS
from weighing.fitting import examples, fit
from weighing.labelled import FILES, read_questions

found = [each for path in FILES for each in examples(read_questions(path))]
weights = {name: round(weight, 2) for name, weight in sorted(fit(found).items())}
WEIGHTS.write_text(json.dumps(weights, indent=0) + "\n", encoding="utf-8")
print(f"Fitted {len(weights)} weights to {len(found)} examples.")
