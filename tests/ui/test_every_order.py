"""The orders that the plain bot's whole games never give, with each device."""

import pytest

from tests.support.game_driver import dungeon
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse
from tests.ui.order_driver import OrderDriver

HALL = "#########\n#.......#\n#...p...#\n#.@.....#\n#...p...#\n#.......#\n#########"


@pytest.mark.parametrize("device", [Keyboard, Gamepad, Mouse])
def test_each_order_reaches_the_engine_as_it_was_aimed(window, device):
    app = window(dungeon(HALL), ["mercenary", "dwarf"], speed=0, hints=False)
    player = Gamepad(app) if device is Gamepad else Keyboard(app)
    driver, game = OrderDriver(player, Mouse(app) if device is Mouse else None), player.presenter.game
    for verb in ("ability", "push", "guard", "move", "throw", "lantern"):
        player.settle()
        offered = player.presenter.options(verb)
        assert offered, f"no {verb} among {[option.label for option in player.presenter.options()]}"
        option = offered[-1]
        action = option.at(max(option.cells)) if option.takes else option.action
        driver.carry_out(action)
        given = game.actions[-1]
        assert (given.verb, given.what, given.target, given.to) == (
            verb,
            action.what,
            action.target,
            action.to,
        )
