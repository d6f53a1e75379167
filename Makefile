# Each target makes the virtual environment it needs, at the versions in requirements.lock.
PYTHON ?= python3
ARGS ?=

.PHONY: pack serve test lint bench ready-made lock

pack: .venv/ready
	.venv/bin/gamenight pack $(ARGS)

serve: .venv/ready
	.venv/bin/gamenight serve $(ARGS)

lint: .venv-test/ready
	.venv-test/bin/ruff check .
	.venv-test/bin/ruff format --check .
	.venv-test/bin/pyright --pythonpath .venv-test/bin/python

test: lint
	sh tests/install-programs.sh
	.venv-test/bin/pytest -n auto $(ARGS)

bench: .venv-test/bench-ready
	sh tests/install-programs.sh
	.venv-test/bin/python -m bench $(ARGS)

ready-made: .venv/ready
	.venv/bin/gamenight pack --paper a4 -o output/pack-a4.pdf
	.venv/bin/gamenight pack --paper letter -o output/pack-letter.pdf
	.venv/bin/gamenight pack --paper a4 --large-print -o output/pack-large-print.pdf

lock: .venv-test/ready
	.venv-test/bin/pip install --quiet uv
	.venv-test/bin/uv pip compile --quiet --universal --python-version 3.11 --all-extras \
		--no-header --no-annotate pyproject.toml -o requirements.lock $(ARGS)

INSTALL = -m pip install --quiet --disable-pip-version-check -c requirements.lock -e

.venv/ready: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	.venv/bin/python $(INSTALL) .
	touch $@

.venv-test/ready: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv-test
	.venv-test/bin/python $(INSTALL) '.[test]'
	touch $@

.venv-test/bench-ready: .venv-test/ready
	.venv-test/bin/python $(INSTALL) '.[bench]'
	touch $@
