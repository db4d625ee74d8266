PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test check benchmark

# Options go in ARGS, as in `make run ARGS=--share`.
# If set-up fails it says why, and the game plays without dogs while it tries again.
run: $(VENV)/installed
	@$(BIN)/doodlehat setup || true
	@exec $(BIN)/doodlehat $(ARGS)

test: $(VENV)/installed-dev
	$(BIN)/pytest $(ARGS)

check: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: $(VENV)/installed-dev
	$(BIN)/doodlehat setup
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Doodlehat needs Python 3.11 or newer: name one, as in make run PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable .
	@touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable '.[dev]'
	@touch $(VENV)/installed $@
