"""A bot waits at a narrow place only for foes who are coming."""

from dataclasses import replace

import pytest

from game.bots.memory import Memory
from tests.support.game_driver import scene


@pytest.mark.parametrize(("state", "standoff"), [("able", 0), ("unable", 0), ("fallen", 2)])
def test_a_foe_that_only_stands_over_a_fallen_friend_is_not_coming(state, standoff):
    view, memory = scene("#######\n#@..2p#\n#######", "fighter squire").view, Memory()
    heroes = (view.heroes[0], replace(view.heroes[1], state=state))
    for round in (1, 2, 3):
        memory.observe(replace(view, heroes=heroes, round=round))
    assert memory.fight.standoff == standoff
