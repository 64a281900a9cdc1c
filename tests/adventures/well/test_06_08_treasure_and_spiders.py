"""Areas 6 to 8, and the secret ways between them."""

import pytest

from game.content import map_objects
from tests.support.game_driver import FAIL, PASS, door, in_well, spot, well

QUIET = 6  # on the roll for wandering goblins


def on_the_trapdoor(party="fighter squire", **more):
    return well(spot(6, "Trapdoor", 0, 1), party, **more).step("north", dice=[])


def at_the_chest(party="fighter squire", **more):
    return on_the_trapdoor(party, **more).do("test_luck", dice=[PASS]).do("use", "iron-bound chest")


def worth(table):
    hero = table.hero()
    return hero.silver + sum(item.value for item in hero.gear if item.kind == "jewelled_glove")


def test_6_the_trapdoor_is_hidden_and_cannot_be_reached_round():
    table = well(spot(6, "Trapdoor", 0, 3))
    assert not table.things("trap")
    assert table.go(spot(6, "Iron-bound chest")).question.kind == "luck"


def test_6_the_lucky_do_not_fall():
    table = on_the_trapdoor().do("test_luck", dice=[(5, 5)])
    assert (table.stamina(), table.hero().luck.now, table.question.kind) == (16, 9, "explore")


def test_6_the_unlucky_fall_for_1d6_and_can_climb_out():
    table = on_the_trapdoor("fighter").do("test_luck", dice=[(5, 6), 5])
    assert (table.stamina(), table.labels) == (11, ["Climb out"])
    assert table.choose("Climb", dice=[FAIL]).labels == ["Climb out"]
    assert table.choose("Climb", dice=[PASS]).question.kind == "explore"


@pytest.mark.parametrize(("way", "dice"), [("lets down the rope", []), ("casts Levitate", [PASS])])
def test_6_a_friend_gets_them_out(way, dice):
    table = on_the_trapdoor("fighter mage").do("decline", dice=[1])
    assert table.choose(way, dice=dice).question.kind == "explore"


def test_6_one_who_is_levitating_floats_out():
    table = well(spot(6, "Trapdoor", 0, 1), "mage").cast("levitate", dice=[PASS]).step("north")
    table.do("decline", dice=[1]).choose("Float", dice=[])
    assert (table.question.kind, table.conditions("mage")) == ("explore", [])


def test_6_the_ogres_key_opens_the_chest_once():
    table = at_the_chest("miner", carrying=["chest_key"])
    assert (table.hero().silver, worth(table)) == (1120, 1420)
    assert [aim.met for aim in table.view.goal] == [True, False]
    assert worth(table.do("use", "iron-bound chest")) == 1420


def test_6_without_key_or_picks_it_can_only_be_forced():
    assert [label.split()[0] for label in at_the_chest("fighter", carrying=["bent_key"]).labels] == [
        "Force",
        "Leave",
    ]


def test_6_lock_picks_open_it_on_skill_and_locks():
    table = at_the_chest("burglar").choose("Pick", dice=[(5, 5), QUIET])
    assert (table.rolls[0].score, worth(table), table.view.clock) == (9, 0, 62)
    assert worth(table.choose("Pick", dice=[(4, 5)])) == 1420


def test_6_forced_at_minus_4_it_loses_a_third_of_its_worth():
    table = at_the_chest("squire")
    before = worth(table)
    table.choose("Force", dice=[(2, 2)])
    assert (table.rolls[0].score, worth(table) - before) == (4, round(1420 * 2 / 3))


def test_6_the_ring_gives_2_stamina_while_it_is_worn():
    table = at_the_chest("fighter", carrying=["chest_key"])
    assert table.stamina() == 16
    stamina = table.do("wear", "silver_ring").hero().stamina
    assert (stamina.now, stamina.initial) == (18, 18)
    stamina = table.do("stow", "silver_ring").hero().stamina
    assert (stamina.now, stamina.initial) == (16, 16)


@pytest.mark.parametrize(("room", "inwards"), [(6, 1), (8, -1)])
def test_6_and_8_a_secret_door_takes_one_notice_to_find_and_another_for_the_catch(room, inwards):
    table = well(spot(room, "Secret door", inwards), "fighter", monsters=False)
    assert not table.things("secret door")
    assert not table.do("search", dice=[FAIL]).things("secret door")
    assert table.do("search", dice=[PASS, QUIET]).things("secret door")
    assert not table.do("use", "secret door", dice=[FAIL]).things("secret door")[0].open
    assert table.do("use", "secret door", dice=[PASS, QUIET]).things("secret door")[0].open
    assert (table.view.clock >= 240, [e for e in table.game.events() if e.throws]) == (True, [])


def test_6_the_secret_corridor_leads_to_8():
    table = well(spot(6, "Secret door", 1), "fighter", monsters=False)
    table.do("search", dice=[PASS]).do("use", "secret door", dice=[PASS]).step("west", 9)
    assert table.view.area == "8 Dusty room"


def test_7_is_ten_metres_of_corridor_that_lead_nowhere():
    (area,) = in_well(7, map_objects.Area, "7 Dead end")
    assert len({cell.x for cell in area.cells}) == 10
    assert [each.pos for each in in_well(7, map_objects.DoorObject)] == [door(3, "east")]


def test_7_the_pick_struggles_when_carried_off_and_floats_back_when_let_go():
    rock_face = spot(7, "Enchanted pick")
    table = well(rock_face.shifted(-1, 1), "fighter", monsters=False)
    assert "swinging" in table.do("take", "enchanted_pick").text
    table.step("west", 10).do("use", "door")
    table.wait(180 - table.view.clock - 10)
    assert "struggles" in table.do("wait", dice=[1]).text
    table.do("drop", "enchanted_pick").wait(60).step("east", 10)
    assert [pick.pos for pick in table.things("enchanted_pick")] == [rock_face]


def outside_8(party="fighter squire"):
    return well(door(8, "south").shifted(0, 1), party)


def test_8_has_doors_north_west_and_south():
    doors = in_well(8, map_objects.DoorObject)
    assert {each.pos for each in doors if not each.secret} == {
        door(8, side) for side in ("north", "west", "south")
    }
    assert [each.pos for each in doors if each.secret] == [door(8, "east")]


def test_8_everyone_entering_may_notice_the_webs_and_then_three_spiders_descend():
    table = outside_8("champion champion").step("north", dice=[FAIL])
    assert (table.view.bestiary, table.rolls) == ({}, [])
    assert "web" in table.step("north", dice=[PASS]).text
    table.wait(30)
    assert [event.what for event in table.game.events() if event.kind == "fight"] == [""]
    table.fight_on().wait(30).fight_on()
    assert sum(event.kind == "died" for event in table.game.events()) == 3


def test_8_unseen_they_drop_with_surprise_when_a_hero_reaches_mid_room():
    table = outside_8("champion").step("north", dice=[FAIL]).step("north", 3, dice=[])
    assert table.view.bestiary == {}
    while table.question.kind == "explore":
        table.step("north")
    assert (table.happened("fight")[0].what, table.view.round) == ("party", 2)
    assert table.stamina("giant_spider") == 8


def test_8_the_bodies_hold_a_sword_two_daggers_and_16_silver():
    table = well(door(8, "south").shifted(0, 1), "miner", monsters=False).step("north", dice=[PASS])
    table.step("north", 5).go(spot(8, "Webbed bodies")).do("use", "webbed bodies").choose("Cut")
    assert (table.carried()["sword"], table.carried()["dagger"], table.hero().silver) == (1, 2, 16)
