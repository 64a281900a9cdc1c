"""Each of the Mint's monsters plays its trick, and its counter answers it."""

import pytest

from game import load
from game.content.map_objects import MonsterObject
from tests.support.mint import ROOMS, cell, decline_luck, mint, told, until_fight, until_told

GALLERY, THRONE = "Cart gallery", "Throne room"
# The gallery's middle is bare floor, from (3, 2) to (7, 6).
MIDDLE = (5, 6)


def test_every_monster_that_is_placed_to_fight_has_a_trick_and_a_counter():
    kinds = {each.monster for each in ROOMS.objects(MonsterObject)}
    kinds |= {kind for group in load("mint").recipe.entry.groups for kind in group.members}
    kinds = {kind for kind in kinds if ROOMS.content.monsters[kind].behaviour != "peaceful"}
    assert len(kinds) == 11
    assert all(ROOMS.content.monsters[kind].trick and ROOMS.content.monsters[kind].counter for kind in kinds)


@pytest.mark.parametrize(("kind", "flees"), [("slinger", True), ("stoker", False)])
def test_fear_does_not_move_those_who_wind_up(kind, flees):
    table = until_fight(mint(GALLERY, MIDDLE, "wizard", **{kind: (5, 3)}))
    table.cast("fear", kind, dice=[(1, 1), ...])
    assert any(event.what == "afraid" for event in table.happened("condition")) == flees


def test_a_clipper_runs_off_with_the_lantern():
    table = mint(GALLERY, MIDDLE, "dummy", coin_clipper=(5, 4))
    assert "lantern" in table.carried()
    until_told(table, "snatches")
    assert "lantern" not in table.carried()


def test_a_slinger_backs_away_and_its_coins_light_oil():
    table = until_fight(mint("Oil store", (6, 6), "dummy", slinger=(6, 4)))
    until_told(table, "bursts into fire", rounds=12)
    assert table.figure("slinger").pos != cell("Oil store", 6, 4)


def test_a_shield_bearer_takes_the_blow_meant_for_an_assayer():
    table = until_fight(mint(GALLERY, MIDDLE, assayer=(5, 5), shield_bearer=(6, 5)))
    table.do("attack", "assayer")
    assert "The shield bearer steps in front of the assayer" in table.text
    assert "the Champion hits the shield bearer" in table.text


def test_a_tongsman_drags_a_hero_under_a_press():
    table = mint("Press room", (1, 3), "dummy", tongsman=(5, 3))
    until_told(table, "The press comes down on the Dummy")
    assert table.hero().pos == cell("Press room", 3, 3)


def test_a_stokers_coals_fall_only_on_one_who_stays_on_the_marks():
    def burnt(dx):
        table = until_told(mint(GALLERY, MIDDLE, "dummy", stoker=(5, 3)), "winds up")
        if dx:
            table.move(dx)
        return "to the stoker's Fling coals" in until_told(table, "uses Fling coals").text

    assert (burnt(0), burnt(3)) == (True, False)


def test_an_oiler_spills_what_a_stoker_lights():
    table = mint(GALLERY, MIDDLE, "dummy", oiler=(8, 5), stoker=(5, 3))
    until_told(table, "The oil bursts into fire")
    until_told(table, "The Dummy loses 3 STAMINA to the fire")


def test_an_assayer_heals_a_friend_and_gilds_it():
    table = until_fight(mint(GALLERY, MIDDLE, stamper=(5, 5), assayer=(5, 2)))
    table.do("attack", "stamper")
    until_told(table, "The stamper regains")
    assert "gilded" in table.conditions("stamper")


def test_a_crucible_bursts_over_its_slayer_and_its_friends():
    table = until_fight(mint(GALLERY, MIDDLE, crucible=(5, 5), stamper=(6, 5)))
    while table.figures("crucible"):
        decline_luck(table.do("attack", "crucible"))
    assert "The Champion loses 4 STAMINA to the crucible's Burst" in told(table)
    assert "The stamper loses 4 STAMINA to the crucible's Burst" in told(table)


def test_a_quenched_crucible_does_not_burst():
    table = until_fight(mint(GALLERY, MIDDLE, carrying=["quench_flask"], crucible=(5, 5)))
    table.apply(table.option("ability", what="quench").at(table.figure("crucible").pos))
    assert "The crucible is slain" in table.text
    assert "Burst" not in told(table)


def test_a_stamper_wounds_and_throws_one_who_stays_under_his_hammer():
    table = until_told(mint(GALLERY, MIDDLE, "dummy", stamper=(5, 4)), "uses Stamp")
    assert "The Dummy loses 5 STAMINA to the stamper's Stamp" in told(table)
    assert table.hero().pos != cell(GALLERY, *MIDDLE)


def test_cold_water_cracks_the_kings_casing():
    table = until_fight(mint(THRONE, (5, 3), carrying=["quench_flask"], gilded_king=(5, 2)))
    assert "solid_gold" in table.conditions("gilded_king")
    table.apply(table.option("ability", what="quench").at(table.figure("gilded_king").pos))
    assert "solid_gold" not in table.conditions("gilded_king")


def test_the_king_floods_his_room_and_then_breaks_its_floor_before_he_dies():
    table = until_fight(mint(THRONE, (5, 2), gilded_king=(5, 1)))
    while not table.view.goal[0].met:
        decline_luck(table.do("attack", "gilded_king"))
    story = told(table)
    assert story.index("Molten gold spreads") < story.index("run like a candle") < story.index("wet cloak")
