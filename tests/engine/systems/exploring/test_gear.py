"""Ten items, two hands, and coins."""

import pytest

from game import Action, Refused
from tests.support.game_driver import HIGH, LOW, lever, scene

CELL = "####\n#@2#\n####"
KNIGHT = "heroes: {knight: {extends: fighter, name: Knight, items: [small_shield]}}"


def laden(party="fighter", then=""):
    """The fighter's meals, potion, lantern and tinderbox make four things, and the ropes six more."""
    return lever(f"[{{give: rope, count: 6}}, {then}]", party)


def test_a_hero_carries_ten_items_besides_weapon_and_armour():
    table = laden(then="{give: lock_picks}")
    assert (table.hero().load.now, table.carried()["rope"], "lock_picks" in table.carried()) == (10, 6, False)
    with pytest.raises(Refused, match="No one has room"):
        table.apply(Action("take", target=table.things("lock_picks")[0].id))
    assert "lock_picks" in table.do("drop", "tinderbox").do("take", "lock_picks").carried()


def test_a_second_weapon_counts_as_an_item():
    assert "dagger" not in laden(then="{give: dagger}").carried()


def test_what_will_not_fit_goes_to_a_friend():
    assert "lock_picks" in laden("fighter mage", "{give: lock_picks}").carried("mage")


def test_nothing_can_be_given_to_a_hero_with_no_room():
    assert not laden("fighter burglar").offers("give", "lock_picks", what="fighter")


def test_coins_weigh_nothing_and_ten_silver_make_a_gold_piece():
    table = laden(then="{coins: 3 gp}, {coins: 4 sp}")
    assert (table.hero().silver, table.hero().load.now) == (234, 10)


def test_a_thing_is_given_to_a_friend_or_dropped_and_taken_up():
    table = scene(CELL, "fighter mage").do("give", "stamina_potion", what="mage")
    assert ("stamina_potion" in table.carried("fighter"), table.carried("mage")["stamina_potion"]) == (
        False,
        1,
    )
    table.do("drop", "stamina_potion").do("take", "stamina_potion")
    assert ("stamina_potion" in table.carried("mage"), table.carried("fighter")["stamina_potion"]) == (
        False,
        1,
    )


def test_a_lantern_takes_a_hand_which_then_holds_no_shield():
    table = scene("###\n#@#\n###", "knight", yaml=KNIGHT)
    assert table.carried(place="hand") == {"sword": 1, "lantern": 1}
    assert table.do("hold", "small_shield").carried(place="hand") == {"sword": 1, "small_shield": 1}
    assert table.things("lantern")


def test_a_two_handed_weapon_means_setting_the_lantern_down_until_the_fight_is_over():
    table = scene("####\n#@g#\n####", "miner").do("attack", "goblin", dice=[HIGH, LOW, 1, 1])
    assert table.carried(place="hand") == {"battle_axe": 1}
    assert table.figure("goblin").pos in table.view.lit
    table.do("attack", "goblin", dice=[HIGH, LOW, 6, 1])
    assert table.carried(place="hand") == {"lantern": 1}


def test_armour_protects_only_while_it_is_worn_and_one_suit_at_a_time():
    table = lever("[{give: plate}]")
    assert table.figure("fighter").protection == (0, 1, 1, 1, 1, 1)
    assert table.do("wear", "plate").figure("fighter").protection == (1, 1, 2, 2, 3, 3)
    assert table.do("stow", "plate").figure("fighter").protection == (0, 0, 0, 0, 0, 0)


def test_a_slain_monsters_loot_is_seen_to_fall():
    legend = {"g": {"class": "monster", "monster": "miser"}}
    table = scene(
        "####\n#@g#\n####", legend=legend, yaml="monsters: {miser: {extends: goblin, loot: [rope]}}"
    )
    table.do("repeat", dice=[HIGH, LOW, 6, 1]).do("repeat", dice=[HIGH, LOW, 6, 1])
    assert "The goblin lets fall the rope." in table.text
    assert "rope" in table.do("take", "rope").carried()
