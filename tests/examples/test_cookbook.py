"""docs/cookbook.md quotes examples/mechanisms exactly, and docs/packs.md lists each of its pages."""

import re
from pathlib import Path

PROJECT = Path(__file__).parents[2]
DOCS, EXAMPLE = PROJECT / "docs", PROJECT / "examples" / "mechanisms"
SNIPPETS = re.findall(r"(?s)```yaml\n(?:# (\S+)\n)?(.*?)```", (DOCS / "cookbook.md").read_text("utf-8"))
FILES = {path.name: path.read_text("utf-8") for path in EXAMPLE.glob("*.yaml")}
RECIPES = {name: text for name, text in FILES.items() if name != "pack.yaml"}


def test_each_recipe_is_quoted_whole():
    assert {name: text for name, text in SNIPPETS if name} == RECIPES


def test_any_other_snippet_is_part_of_the_adventure():
    assert [text in FILES["pack.yaml"] for name, text in SNIPPETS if not name] == [True]


def test_there_are_fifteen_recipes_and_each_is_short():
    assert len(RECIPES) == 15
    assert [name for name, text in RECIPES.items() if len(text.splitlines()) > 15] == []


def test_the_pack_format_lists_every_page():
    index = (DOCS / "packs.md").read_text("utf-8")
    assert [page.name for page in (DOCS / "packs").iterdir() if f"](packs/{page.name}) |" not in index] == []
