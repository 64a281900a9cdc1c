"""How the bots hunt a foe that they cannot see."""

from game import load
from game.bots.game_runner import run


def test_a_search_that_keeps_ending_the_fight_is_given_up():
    # In this game's last ballroom, the nearest unseen ground leads away from a foe in the dark.
    result = run(load("unlit"), ["mercenary", "dwarf", "wizard"], "sensible", "as written", 133)
    assert (result.result, result.message) == ("won", "")
