"""A recipe that fails only as a game begins is explained in the window."""

from game import load
from tests.generation.test_recipes import BARROW
from tests.support.packs import write_mod
from tests.ui.input_drivers import Keyboard


def test_floors_that_cannot_be_made_give_a_message(window, tmp_path):
    player = Keyboard(window(load(write_mod(tmp_path / "pack", BARROW.replace("rooms: 8,", "drawn: boss,")))))
    for wanted in ("New game", "Begin", "Set out"):
        player.choose(wanted)
    assert "floor 2 cannot be made" in player.words
