"""Names are imported when they are needed, and are all there when they are."""

import subprocess
import sys

import pytest

import game
from game import bots
from game.cli import arguments

IMPORTED = """
import atexit, sys
from game.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
sys.exit(main())
"""


def test_every_name_that_the_package_offers_is_there_and_no_other():
    assert [getattr(game, name).__name__ for name in game.__all__] == game.__all__
    assert set(game.__all__) <= set(dir(game))
    assert not hasattr(game, "nonsense")


def test_the_command_line_offers_every_bot():
    assert tuple(bots.BOTS) == arguments.BOTS


@pytest.mark.parametrize(
    ("words", "unneeded"),
    [("--version", {"esper", "pygame", "yaml"}), ("odds --hero dwarf --foe skill=7,stamina=6", {"esper"})],
)
def test_a_command_imports_only_what_it_needs(words, unneeded):
    command = [sys.executable, "-c", IMPORTED, *words.split()]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert "game.cli" in ran.stderr.split() and not unneeded & set(ran.stderr.split())
