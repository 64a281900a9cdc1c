"""How the bots manage the lantern and its oil."""

import pytest

from game import Game
from game.bots import BOTS
from tests.support.game_driver import dungeon

PLAN = "#" * 30 + "\n#>@..................+...p...#\n" + "#" * 30


@pytest.mark.parametrize(("bot", "walking"), [("sensible", "low"), ("plain", "bright")])
def test_only_the_sensible_bot_walks_by_low_light_and_both_refill_and_fight_by_bright(bot, walking):
    content = dungeon(PLAN, "champion", adventure={"oil": 62, "supplies": [{"oil_flask": 5}]})
    game, player, settings = Game.start(content, ["champion"], 1), BOTS[bot](1), {}
    while game.question and not any(event.kind == "peace" for event in game.events()):
        view = game.view()
        action = player.choose(game.question, view)
        if action.verb not in ("lantern", "refill", "light"):
            settings.setdefault(bool(view.round), set()).add(view.lantern)
        game.apply(action)
    assert settings == {False: {walking}, True: {"bright"}}
    assert "refill" in [action.verb for action in game.actions]
