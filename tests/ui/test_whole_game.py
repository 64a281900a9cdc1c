"""The plain bot says what to do, and it is done with keys and clicks."""

from game.bots import BOTS
from tests.ui.input_drivers import Keyboard, Mouse
from tests.ui.order_driver import OrderDriver

AIMED = ("move", "attack", "shoot", "cast")


def test_the_well_is_won_from_the_title_screen(window, well):
    app, bot = window(well, seed=1, speed=0), BOTS["plain"](1)
    player, mouse = Keyboard(app), Mouse(app)
    driver = OrderDriver(player, mouse)
    for wanted in ("New game", ("hero", "ranger"), "Begin", "Set out"):
        mouse.choose(wanted)
    presenter = player.presenter
    game = presenter.game
    for _ in range(1500):
        player.settle()
        if game.question is None:
            break
        done, action = len(game.actions), bot.choose(game.question, game.view(0))
        driver.carry_out(action)
        assert len(game.actions) > done, f"{action} came to nothing: {presenter.notice}"
        assert action.verb in ("travel", "explore") or game.actions[done].verb == action.verb
        if action.verb in AIMED:
            given = game.actions[done]
            assert (given.what, given.target, given.to) == (action.what, action.target, action.to)
    player.confirm()
    assert player.on == "EndingScreen"
    assert "VICTORY" in player.words and game.outcome.title in player.words
    assert presenter.log == game.events(0)
