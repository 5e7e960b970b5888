PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := .venv/node/node_modules/.bin

.PHONY: run lab test test-long lint bench

run: .venv/.run
	$(BIN)/gamekit serve $(ARGS)

lab: .venv/.run
	$(BIN)/gamekit lab $(ARGS)

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tests.tools
ifneq ($(CI)$(shell command -v npm),)
	$(NODE_BIN)/eslint gamekit/web
	$(NODE_BIN)/tsc -p gamekit/web
endif

test: lint
	$(BIN)/python -m compileall -q gamekit
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

test-long:
	GAMEKIT_LONG=1 $(MAKE) test

bench: .venv/.bench
	$(BIN)/python -m tests.tools
	$(BIN)/python -m compileall -q gamekit
	$(BIN)/python -m tests.benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "gamekit needs Python 3.11 or later. Name one: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	@touch $@

.venv/.test .venv/.bench: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e ".[$*]"
	@touch $@
