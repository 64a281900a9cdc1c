"""The sensible bot wears, wields, shares and uses what it finds, by forecasts alone."""

import pytest

from game.bots import BOTS
from game.bots.game_runner import play
from tests.support.abilities import hall
from tests.support.game_driver import scene

ROWS = ("@ij..+....b..", ".....#..b..b.", ".....#......>")


def played(party, *kinds):
    """Plays a hall in which these things lie, with a fight beyond. Returns what the bot saw in the fight."""
    legend = {key: {"class": "item", "item": kind} for key, kind in zip("ij", (*kinds, "meal"), strict=False)}
    legend["b"] = {"class": "monster", "monster": "rough"}
    yaml = "monsters: {rough: {name: Rough, skill: 6, stamina: 6, weapon: club, behaviour: guard}}"
    game = scene(hall(*ROWS), party, legend=legend, yaml=yaml, seed=1)
    watcher = Watcher()
    assert play(game.game, watcher)[0] != "stuck"
    return watcher


class Watcher:
    def __init__(self):
        self.bot, self.ready, self.used = BOTS["sensible"](0), set(), set()

    def choose(self, question, view):
        action = self.bot.choose(question, view)
        if view.round:
            gear = ((hero.kind, item) for hero in view.heroes for item in hero.gear)
            self.ready |= {(hero, item.kind) for hero, item in gear if item.place != "pack"}
        if action.verb == "ability":
            self.used.add(action.what)
        return action


@pytest.mark.parametrize(
    ("party", "item", "user"),
    [
        ("mercenary", "cuttle_coat", "mercenary"),  # its chart is the same as that of his own
        ("mercenary", "grandmothers_poker", "mercenary"),  # and this one's is worse
        ("mercenary", "conger", "mercenary"),
        ("mercenary", "vanity", "mercenary"),
        ("mercenary", "kettle_helm", "mercenary"),
        ("mercenary dwarf", "long_division", "dwarf"),
        ("mercenary priest", "bailiffs_knock", "priest"),
        ("mercenary wizard", "staff_of_not_now", "wizard"),
        ("mercenary ranger", "link_boy", "ranger"),
    ],
)
def test_what_is_plainly_better_is_used_by_whoever_it_suits(party, item, user):
    assert {hero for hero, kind in played(party, item).ready if kind == item} == {user}


@pytest.mark.parametrize("kinds", [("hired_harness",), ("pawnbrokers_glass", "ring_of_importance")])
def test_it_keeps_clear_of_a_curse_that_it_can_know_of(kinds):
    assert kinds[-1] not in {kind for _, kind in played("mercenary", *kinds).ready}


@pytest.mark.parametrize("item", ["bad_penny", "dragon_pepper", "pocket_hole", "tin_soldier", "spare_minute"])
def test_it_uses_a_power_in_a_fight(item):
    assert item in played("mercenary", item).used


def test_it_fills_the_lantern_from_a_power_once_there_is_room():
    game = scene(hall("@.."), first="[{give: widows_cruse}]", adventure={"oil": 400})
    assert BOTS["sensible"](0).choose(game.question, game.view).verb != "ability"
    game.wait(400)
    assert BOTS["sensible"](0).choose(game.question, game.view).what == "fill_from_the_cruse"


@pytest.mark.parametrize(("item", "power"), [("vanity", "catch_the_light"), ("scapegoat", "lay_the_blame")])
def test_it_uses_the_power_of_what_it_holds_or_wears(item, power):
    assert power in played("mercenary dwarf", item).used
