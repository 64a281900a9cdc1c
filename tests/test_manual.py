"""The manual's links lead somewhere, and it describes every stored field."""

import re
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest

from game import storage
from game.storage.json_store import StoredModel
from game.storage.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page",
    [*PAGES, ROOT / "CHANGELOG.md", *sorted((ROOT / "docs/packs").glob("*.md"))],
    ids=lambda page: page.relative_to(ROOT).as_posix(),
)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_stored_field_is_described():
    def with_descendants(model):
        return {model}.union(*map(with_descendants, model.__subclasses__()))

    for module in iter_modules(storage.__path__):
        import_module(f"game.storage.{module.name}")
    quoted = set(re.findall(r"`(\w+)`", (ROOT / "docs/files.md").read_text("utf-8")))
    models = [
        each for each in (Settings, *with_descendants(StoredModel)) if each.__module__.startswith("game.")
    ]
    assert [
        (each.__name__, name) for each in models for name in each.model_fields if name not in quoted
    ] == []
