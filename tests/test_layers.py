"""The rules of the house, as docs/architecture.md gives them."""

import ast
import doctest
import re
from importlib import import_module

import pytest

from gamenight.rules.catalog import built_in
from support.command import ROOT

# Each folder, with what it may not import.
BARRED = {
    "rules": {"cli", "api", "generator", "templates", "flask", "reportlab", "sqlalchemy", "time"},
    "generator": {"cli", "api", "flask", "apiflask", "werkzeug", "sqlalchemy"},
    "templates": {"cli", "api", "generator", "flask"},
    "api": {"cli"},
    "cli": set(),
}
SOURCES = sorted(path.relative_to(ROOT) for name in BARRED for path in (ROOT / name).rglob("*.py"))


def imported(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level in (0, len(path.parts)):
            yield (node.module or node.names[0].name).split(".")[0]


def test_imports_only_go_down():
    found = {str(p): set(imported(p)) & {*BARRED[p.parts[0]], "gamenight"} for p in SOURCES}
    assert {path: names for path, names in found.items() if names} == {}


def test_only_the_rules_ask_which_game_they_have():
    ids = "|".join(game.id for game in built_in())
    asking = re.compile(rf"""(==|!=|\bcase|\bin [(\[{{])\s*["']({ids})["']""")
    files = [
        path
        for folder in ("api", "cli", "generator", "templates")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".js", ".html") and "boards" not in path.parts
    ]
    assert files and [path for path in files if asking.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "path", [path for path in SOURCES if ">>>" in (ROOT / path).read_text("utf-8")], ids=str
)
def test_docstring_examples(path):
    results = doctest.testmod(import_module(".".join(("gamenight", *path.with_suffix("").parts))))
    assert results.attempted and not results.failed
