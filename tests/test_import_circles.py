"""No module imports itself through others. Imports in functions and under TYPE_CHECKING count too."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def import_circle(*packages):
    """Returns the modules of one circle, each of which imports the next, or nothing if there is none."""
    graph = grimp.build_graph(*packages, cache_dir=None)
    importers = {module: graph.find_modules_that_directly_import(module) for module in graph.modules}
    try:
        TopologicalSorter(importers).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_there_is_no_import_circle():
    circle = import_circle("game", "tools")
    assert not circle, " imports ".join(circle)


@pytest.mark.parametrize(
    "closing",
    [
        "from planted import a",
        "def later():\n    import planted.a",
        "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from ..a import Name",
    ],
    ids=["at the top", "in a function", "for types only"],
)
def test_a_planted_circle_is_found(tmp_path, monkeypatch, closing):
    package = tmp_path / "planted"
    (package / "inner").mkdir(parents=True)
    sources = {"__init__": "", "inner/__init__": "", "a": "import planted.b", "b": "import planted.inner.c"}
    for name, source in (sources | {"inner/c": ""}).items():
        (package / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert not import_circle("planted")
    (package / "inner" / "c.py").write_text(closing)
    assert set(import_circle("planted")) == {"planted.a", "planted.b", "planted.inner.c"}
