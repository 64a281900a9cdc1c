"""What Explore and the gold button do about a chest's key, junk, a lost lantern and a full pack."""

import pytest

from game import Action, Game
from game.ui.screens.game_requests import play_game
from tests.support import game_driver
from tests.support.game_driver import lever, scene
from tests.ui.input_drivers import Keyboard

LEGEND = {
    "c": {"class": "feature", "scene": "chest", "name": "Chest", "sprite": "props/default"},
    "k": {"class": "item", "item": "iron_key"},
    "s": {"class": "item", "item": "scraps"},
}
ITEMS = """
items:
  iron_key: {name: Iron key, key: true}
  gem: {name: Gem, value: 9}
  bead: {name: Bead, value: 1}
"""
HOARD = "[{give: gem}, {give: bead}, " + "{give: gem}, " * 10 + "{give: iron_key}]"


def press(player, times=1):
    for _ in range(times):
        player.confirm()
        player.settle()


def kinds(player):
    return [item.kind for item in player.presenter.actor.gear]


@pytest.mark.parametrize("distance", [4, 16])
def test_explore_goes_back_to_a_chest_once_its_key_is_found_but_does_not_insist(distance):
    row = f"#c@{'.' * distance}k{'.' * 30}#"
    legend = LEGEND | {"c": LEGEND["c"] | {"key": "iron_key"}}
    yaml = ITEMS + "scenes: {chest: {do: [{tell: Gold.}]}}"
    table = scene("\n".join(("#" * len(row), row, "#" * len(row))), legend=legend, yaml=yaml)
    table.do("use", "chest").do("leave")
    while not table.offers("take"):
        table.apply(Action("explore"))
    table.do("take", "iron_key").apply(Action("explore"))
    assert (table.view.focus.x, "You come to the chest." in table.text) == (2, True)
    assert table.apply(Action("explore")).view.focus.x > 2
    assert any("nowhere new" in table.apply(Action("explore")).text for _ in range(6))


def test_the_gold_button_leaves_junk_which_can_still_be_taken(dungeon):
    player = Keyboard(dungeon("#####\n#s@k#\n#####", {key: LEGEND[key] for key in "sk"}, ITEMS, speed=0))
    press(player, 3)
    assert ("iron_key" in kinds(player), "scraps" in kinds(player)) == (True, False)
    assert player.presenter.option("take").label == "Take the scraps of armour"


def test_the_gold_button_takes_up_a_dead_friends_lantern_but_not_one_that_was_set_down(dungeon):
    doom = ITEMS + "scenes: {chest: {do: [{damage: 99}]}}"
    player = Keyboard(dungeon("####\n#@c#\n#..#\n####", LEGEND, doom, party=("wizard", "mercenary"), speed=0))
    (lantern,) = (item.id for hero in player.presenter.view.heroes for item in hero.gear if item.shining)
    assert lantern in [item.id for item in player.presenter.actor.gear]
    press(player, 2)
    assert [item.id for item in player.presenter.actor.gear if item.shining] == [lantern]
    player.presenter.act(Action("drop", target=lantern))
    player.settle()
    press(player)
    assert lantern not in [item.id for item in player.presenter.actor.gear]


def test_the_gold_button_swaps_the_cheapest_thing_for_a_key_and_for_nothing_less(dungeon):
    player = Keyboard(
        dungeon("####\n#@c#\n####", LEGEND, ITEMS + f"scenes: {{chest: {{do: {HOARD}}}}}", speed=0)
    )
    press(player)
    assert "Swap Bead" in player.words
    press(player, 3)
    assert ("iron_key" in kinds(player), "bead" in kinds(player)) == (True, False)
    assert player.presenter.actor.load.now == 10
    assert [action.verb for action in player.presenter.game.actions].count("exchange") == 1
    player.order("use")
    assert "Put down the gem and take the bead" in player.words


def test_a_key_is_never_what_is_put_down():
    table = lever("[" + "{give: iron_key}, " * 12 + "]", yaml=ITEMS)
    spared = {option.action.what for option in table.offers("exchange")}
    assert spared and spared.isdisjoint(item.id for item in table.hero().gear if item.key)


def test_a_lock_opens_on_the_hero_who_can_pick_it(window):
    legend = {"c": {**LEGEND["c"], "key": "iron_key"}}
    content = game_driver.dungeon(
        "####\n#1c#\n#2@#\n####", "fighter burglar", legend, ITEMS + "scenes: {chest: {}}"
    )
    play_game(app := window(content, speed=0, hints=False), Game.start(content, ["fighter", "burglar"]))
    player = Keyboard(app)
    player.settle()
    press(player)
    assert (player.focused.label, "Burglar · STAMINA" in player.words) == ("Pick the lock", True)
