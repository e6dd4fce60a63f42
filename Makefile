PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
TOOLS := PYTHONPATH=tests $(BIN)/python
DEMO := $(VENV)/demo.casus
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile --editable
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal -rs

# Python compiles only the modules that it uses, and keeps them. Compiling them all would double the install.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test test-long test-windows lint install install-tools bench mutate soak differential docs surface weights

# Shows the options and a refusal on a real position, and then opens that game in the browser.
run: demo
	$(BIN)/casus serve -g $(DEMO)

demo: install
	@cp docs/examples/anschluss.casus $(DEMO)
	$(BIN)/casus options germany -g $(DEMO)
	@echo
	$(BIN)/casus can germany annex czechoslovakia -g $(DEMO) || [ $$? -eq 1 ]

install: $(VENV)/installed
install-tools: $(VENV)/tools-installed

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/python
	$(INSTALL) .
	@touch $@

$(VENV)/tools-installed: pyproject.toml | $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch $(VENV)/installed $@

test: install-tools
	$(PYTEST) -m 'not long'

test-long: install-tools
	$(PYTEST) -m long

# The quick tests on Windows' builds, under Wine. TESTS gives pytest other arguments.
test-windows: install-tools
	$(TOOLS) -m wine $(TESTS)

lint: install-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: install-tools
	$(TOOLS) -m bench $(PARTS)

mutate: install-tools
	$(TOOLS) -m mutation $(PACKS)

soak: install-tools
	$(TOOLS) -m soak $(GAMES)
	$(TOOLS) -m mail_soak $(EXCHANGES)

# Compares z3's step with the referee's and plain clingo's, on 100,000 POSITIONS,
# and every kind of answer with brute force, on 10,000 RANDOM_PACKS.
differential: install-tools
	$(TOOLS) -m differential $(or $(POSITIONS),100000) $(RANDOM_PACKS)

# Writes the manual's reference pages afresh from the packs.
docs: install
	$(BIN)/python -m casus.views.reference docs/reference

# Fits the weights of the question box afresh, after a change to its signs or its labelled questions.
weights: install-tools
	$(TOOLS) -m weighing

surface: install-tools
	$(TOOLS) -m surface
