"""Copies of the sample cases with edits made, and the faults that loading finds in them."""

import shutil

import pytest

from game.content.loading import load
from game.content.problems import ContentError
from tests.support.packs import CASES


def copy_of(case, folder):
    return shutil.copytree(CASES / case, folder / case)


def edit(path, old, new):
    """Replaces the first `old`, and returns the line that it was on."""
    text = path.read_text("utf-8")
    line = text.count("\n", 0, text.index(old)) + 1
    path.write_text(text.replace(old, new, 1), "utf-8")
    return line


def errors_in(adventure, mods=()):
    with pytest.raises(ContentError) as raised:
        load(adventure, mods)
    return [problem for problem in raised.value.problems if problem.severity == "error"]


def only_error(adventure, mods=()):
    errors = errors_in(adventure, mods)
    assert len(errors) == 1, errors
    return errors[0]
