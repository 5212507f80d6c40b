PYTHON ?= python3
VENV ?= .venv
TOOLS ?= .tools
PYTEST_ARGS ?=

BIN := $(abspath $(VENV))/bin
# Tests find destroylint and the real tools on PATH.
export PATH := $(BIN):$(abspath $(TOOLS))/bin:$(PATH)

.PHONY: help demo test test-newest lint docs tools lab tables

help:
	@echo "make demo    install into $(VENV) and ask both questions of examples/"
	@echo "make test    run the tests; those that need a missing tool skip"
	@echo "make test-newest   the same on the newest Python (needs micromamba)"
	@echo "make lint    check style, types and import layers"
	@echo "make docs    write docs/rules/ from the policy files"
	@echo "make tools   install Terraform, OpenTofu, providers and servers into $(TOOLS) (needs micromamba)"
	@echo "make tables PROVIDERS=aws   renew which arguments force a replacement (needs Linux; runs make tools)"
	@echo "make lab     really apply and destroy, against servers on loopback (needs Linux; runs make tools)"

demo: $(VENV)/.installed
	@echo "== If these stacks are destroyed, what goes wrong?"
	"$(BIN)/destroylint" check examples --fail-on never
	@echo "== What does a change destroy? Here a queue gets a new label, in a scratch repository."
	@cd "$$(mktemp -d)" && trap 'rm -rf "$$PWD"' EXIT && cp "$(CURDIR)/examples/orders/main.tf" . && git init -q && git add . && \
		git -c user.name=demo -c user.email=demo@example.com -c commit.gpgsign=false commit -qnm base && \
		sed 's/"main"/"orders"/' "$(CURDIR)/examples/orders/main.tf" > main.tf && \
		"$(BIN)/destroylint" changes --base HEAD && echo && "$(BIN)/destroylint" check --base HEAD --fail-on never

# Many tests start the command, which would compile itself each time where PYTHONDONTWRITEBYTECODE is set.
test: $(VENV)/.installed-dev
	@"$(BIN)/python" -m compileall -q linter
	"$(BIN)/pytest" -n auto -m "not lab" --ignore tests/lab $(PYTEST_ARGS)

test-newest: $(TOOLS)/newest/bin/python
	$(MAKE) test PYTHON="$(abspath $<)" VENV="$(TOOLS)/newest/venv"

lint: $(VENV)/.installed-dev
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

docs: $(VENV)/.installed
	"$(BIN)/python" tools/rule_reference.py

tools: $(TOOLS)/.installed

# Servers and clients share one network namespace, so pytest itself runs inside it.
lab: tools $(VENV)/.installed-dev $(VENV)/.installed-lab $(VENV)/.installed-tables
	@"$(BIN)/python" -m compileall -q linter
	"$(BIN)/python" tests/loopback.py "$(BIN)/pytest" -m lab $(PYTEST_ARGS)

tables: tools $(VENV)/.installed-tables
	"$(BIN)/python" -m tools.provider_tables generate $(PROVIDERS)

$(VENV)/bin/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv "$(VENV)"

$(VENV)/.installed: pyproject.toml | $(VENV)/bin/pip
	"$(BIN)/pip" install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.installed-%: pyproject.toml | $(VENV)/bin/pip
	"$(BIN)/pip" install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@

$(TOOLS)/newest/bin/python: | tools
	micromamba create --yes --quiet --prefix "$(abspath $(TOOLS))/newest" --override-channels --channel conda-forge python pip

# `create` would wipe an environment that is already there.
$(TOOLS)/.installed: .ci/tools.txt
	@command -v micromamba >/dev/null || { echo "micromamba is needed: https://mamba.readthedocs.io" >&2; exit 1; }
	micromamba $(if $(wildcard $(TOOLS)/conda-meta),install,create) --yes --quiet --prefix "$(abspath $(TOOLS))" \
		--override-channels --channel conda-forge --file $<
	@touch $@
