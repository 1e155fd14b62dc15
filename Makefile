PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test lint

# With no token there is nothing to run against, so say how to get one and start the demo.
run: $(VENV)/.demo
	@if $(BIN)/python -c 'import dotenv, os; dotenv.load_dotenv(".env", encoding="utf-8-sig"); \
		raise SystemExit(not os.environ.get("DISCORD_TOKEN", "").strip())'; \
	then exec $(BIN)/bearoff run; \
	else $(BIN)/bearoff run; echo "Starting the demo instead."; exec $(BIN)/bearoff demo; fi

test: $(VENV)/.test
	$(BIN)/pytest -n 3

lint: $(VENV)/.lint $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Bearoff needs Python 3.11 or later: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv $(VENV)

# One stamp for each extra in pyproject.toml.
$(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[$*]"
	@touch $@
