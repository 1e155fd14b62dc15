PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# Wheels only: where one is missing, pip says so at once and does not start compiling.
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --only-binary :all: -c constraints.txt

# Every press is synced to disk, so tests keep their files in memory where scripts may run from it.
IN_MEMORY := $(shell grep -s ' /dev/shm tmpfs rw' /proc/mounts | grep -qv noexec && echo /dev/shm)
PYTEST := PYTHONDONTWRITEBYTECODE= PYTEST_DEBUG_TEMPROOT=$(IN_MEMORY) $(BIN)/pytest \
	-n 3 --dist worksteal -o tmp_path_retention_policy=failed

.PHONY: run test quick lint translations

# With no token there is nothing to run against, so say how to get one and start the demo.
run: $(VENV)/.bot
	@if $(BIN)/python -c 'import bot.cli, sys; sys.exit(not bot.cli.has_no_token())'; then \
		$(BIN)/bearoff run; \
		echo "Starting the demo instead."; \
		$(MAKE) --no-print-directory --silent $(VENV)/.demo && exec $(BIN)/bearoff demo; \
	else \
		exec $(BIN)/bearoff run; \
	fi

test: $(VENV)/.test
	$(PYTEST)

# Without the real process, and the tests that play whole games or read hundreds of files.
quick: $(VENV)/.test
	$(PYTEST) -m "not slow" --ignore tests/process

# Brings each .po file up to date with the source, and compiles it.
translations: $(VENV)/.test
	$(BIN)/python -m tests.harness.catalogues

lint: $(VENV)/.lint $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 14) and \
		"Bearoff needs Python 3.11 to 3.14, and this is %d.%d. Name another: make PYTHON=python3.14 ..." \
		% sys.version_info[:2])'
	@$(PYTHON) -c 'import sys; sys.exit(sys.maxsize < 2**32 and \
		"Bearoff needs a 64-bit system and Python, and this Python is 32-bit.")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.bot: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

# One stamp for each extra in pyproject.toml.
$(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e ".[$*]"
	@touch $@
