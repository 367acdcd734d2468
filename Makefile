# `make serve` and `make test` set up whatever they need. PYTHON must be 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin
PLUGIN := plugins/mkdocs_checkers
PINS := pyproject.toml constraints.txt
INSTALL := -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

.PHONY: serve web test bench match endgames ballots weights tuning puzzles problems book lint lint-python lint-web lint-types browsers runtime

serve: .venv/.site
	$(BIN)/mkdocs serve

# A browser test often waits, so two cores keep three workers going. The tests start Python many
# times, and it should compile our sources only once. A file goes to one worker, which builds its
# fixtures once, and the slow browser files come first so that short ones fill the end.
test: export PYTHONDONTWRITEBYTECODE =
test:
	$(MAKE) -j 3 lint runtime browsers .venv-3.14/.site
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder

# `make bench ONLY=build` runs one part: rules, variants, moves, browser, storage, editor or build.
bench: browsers node_modules/.installed
	$(BIN)/python tests/benchmarks/bench.py $(ONLY)

# `make match ARGS="engine baseline"` plays two engines against each other.
match: .venv/.site
	$(BIN)/python tests/benchmarks/match_engine.py $(ARGS)

# Each rewrites the committed data of its name. ARGS=--help lists the options of those that take any.
endgames ballots: .venv/.dev
	$(BIN)/python -m tools.$@

weights tuning puzzles problems book: .venv/.dev
	$(BIN)/python -m tools.$@ $(ARGS)

# Run after a change to web/ or to the protocol's types. Its output is committed.
web: .venv/.site node_modules/.installed
	$(BIN)/python -m tools.declare_protocol > $(PLUGIN)/web/rules/protocol.d.ts
	node build-web.mjs

lint: lint-web lint-types lint-python

lint-python: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict

lint-web: node_modules/.installed
	$(NODE_BIN)/eslint --max-warnings 0 .
	$(NODE_BIN)/prettier --log-level warn --check $(PLUGIN)/web

lint-types: node_modules/.installed
	$(NODE_BIN)/tsc -p tsconfig.json
	$(NODE_BIN)/tsc -p tsconfig.worker.json
	$(NODE_BIN)/tsc -p tsconfig.node.json

browsers: .venv/.dev
	$(BIN)/python tests/support/browsers.py

# Each worker would otherwise download and compile Pyodide for the same empty cache.
runtime: .venv/.dev
	$(BIN)/python -c 'from mkdocs_checkers.publish.pyodide import prepare; prepare()'

# Each environment is marked by its pip, which arrives last, so a half-made one is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Python 3.11 or later is needed: try make PYTHON=python3.11" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.site: $(PINS) | $(BIN)/pip
	$(BIN)/python $(INSTALL) '.[site]'
	@touch $@

.venv/.dev: $(PINS) | $(BIN)/pip
	$(BIN)/python $(INSTALL) '.[site,dev]'
	@touch $@ .venv/.site

node_modules/.installed: package.json package-lock.json
	@command -v npm >/dev/null || { echo "The checks need Node 20 or later, with npm." >&2; exit 1; }
	npm ci --no-audit --no-fund
	@touch $@

# pyodide-build can compile Pyodide's bytecode only on 3.14, so its test runs there.
.venv-3.14/bin/pip:
	@rm -rf .venv-3.14
	@if python3.14 -c '' 2>/dev/null; then \
		python3.14 -m venv .venv-3.14; \
	elif command -v micromamba >/dev/null; then \
		micromamba create -q -y -p "$(CURDIR)/.venv-3.14" --override-channels -c conda-forge python=3.14 pip; \
	elif command -v uv >/dev/null; then \
		uv venv --seed --no-project --python 3.14 .venv-3.14; \
	else \
		echo "The tests need Python 3.14: put python3.14, micromamba or uv on PATH." >&2; exit 1; \
	fi

.venv-3.14/.site: $(PINS) | .venv-3.14/bin/pip
	.venv-3.14/bin/python $(INSTALL) '.[site]'
	@touch $@
