PYTHON ?= python3
# Inside the conda environment, which has the product already, its own programs are used.
ifeq ($(CONDA_DEFAULT_ENV),federated-workbench)
VENV := $(CONDA_PREFIX)
else
VENV := .venv
endif
BIN := $(VENV)/bin
READY := $(VENV)/.workbench-ready

.PHONY: lab test lint notebooks constraints

lab: $(READY)
	$(BIN)/workbench lab $(ARGS)

test: lint
	$(BIN)/pytest -q -n 2 --dist loadfile

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Runs every lesson and saves its outputs.
notebooks: $(READY)
	$(BIN)/python tests/lessons.py

# Pins what is installed, after a change to the dependencies in pyproject.toml.
constraints:
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

-include tests/*/targets.mk benchmarks/targets.mk
