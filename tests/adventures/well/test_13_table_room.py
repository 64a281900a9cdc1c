"""Area 13: the candle, the chalice and the book."""

import pytest

from game.content import map_objects
from tests.support.game_driver import FAIL, PASS, door, in_well, spot, well

THINGS = ("everlasting_candle", "golden_chalice", "chanting_book")


def at_the_table(party="fighter squire"):
    return well(spot(13, "Chalice", 0, -1), party, monsters=False)


def holding_the_candle():
    return at_the_table("fighter").do("stow", "lantern").do("take", "everlasting_candle")


def test_doors_north_west_and_east_and_three_things_at_the_south_wall():
    assert (
        len({door(13, side) for side in ("north", "west", "east")})
        == len(in_well(13, map_objects.DoorObject))
        == 3
    )
    assert all(at_the_table().things(kind) for kind in THINGS)


def test_the_candle_never_burns_down():
    table = holding_the_candle().wait(3700)
    assert [item.kind for item in table.hero().gear if item.shining] == ["everlasting_candle"]


def test_put_out_it_is_an_ordinary_candle_for_ever():
    table = holding_the_candle().do("douse", "everlasting_candle").do("light", "candle")
    assert [item.kind for item in table.hero().gear if item.shining] == ["candle"]
    assert not [item for item in table.wait(3610).hero().gear if item.shining]


def test_parted_from_its_holder_it_burns_down():
    table = holding_the_candle().do("use_item", "everlasting_candle")
    assert [item.kind for item in table.hero().gear if item.shining] == ["candle"]
    assert not [item for item in table.wait(3610).hero().gear if item.shining]


@pytest.mark.parametrize(
    ("die", "scores"),
    [(1, (6, 14, 8)), (2, (6, 10, 8)), (3, (6, 16, 8)), (4, (5, 12, 8)), (5, (6, 12, 10)), (6, (6, 12, 6))],
)
def test_the_chalice(die, scores):
    table = at_the_table("fighter")
    for draught in (2, 2, 6, die):
        table.do("use_item", "golden_chalice", dice=[draught])
    hero = table.hero()
    assert (hero.skill.now, hero.stamina.now, hero.luck.now) == scores


def test_the_chalice_restores_3_luck():
    table = at_the_table("fighter")
    for draught in (6, 6, 5):
        table.do("use_item", "golden_chalice", dice=[draught])
    assert table.hero().luck.now == 9


def test_its_four_draughts_are_for_anyone():
    table = at_the_table().do("take", "golden_chalice").do("use_item", "golden_chalice", dice=[2])
    table.do("give", "golden_chalice", what="squire")
    for _ in range(3):
        table.do("use_item", "golden_chalice", by="squire", dice=[2])
    assert ([hero.stamina.now for hero in table.view.heroes], table.offers("use_item", "golden_chalice")) == (
        [14, 10],
        [],
    )


def test_a_lucky_reader_comes_to_no_harm():
    table = at_the_table().do("use_item", "chanting_book").do("test_luck", dice=[PASS]).wait(120)
    assert (table.conditions("fighter"), table.hero().luck.now, table.stamina()) == ([], 9, 16)


def chanting(party="fighter squire"):
    return at_the_table(party).do("use_item", "chanting_book").do("test_luck", dice=[FAIL])


def test_a_chanting_reader_can_be_stopped_within_the_minute():
    table = chanting().wait(50).do("shake", "fighter").wait(120)
    assert (table.hero().state, table.stamina(), all(map(table.things, THINGS))) == ("able", 16, True)


def test_otherwise_a_fireball_does_1d6_to_all_in_the_room_and_destroys_all_three_things():
    table = at_the_table().do("take", "golden_chalice").do("give", "golden_chalice", what="squire")
    table.do("use_item", "chanting_book").do("test_luck", dice=[FAIL]).wait(50).do("wait", dice=[3, 5])
    assert [hero.stamina.now for hero in table.view.heroes] == [13, 11]
    assert not any(table.things(kind) or kind in table.carried("squire") for kind in THINGS)
    assert table.hero().state == "able"


def test_one_who_has_left_the_room_is_spared():
    table = chanting().go(door(13, "north")).step("north", 2).wait(60)
    assert (table.stamina("fighter") < 16, table.stamina("squire")) == (True, 16)


def test_no_one_stops_a_lone_reader():
    table = at_the_table("fighter").do("use_item", "chanting_book").do("decline", dice=[4])
    assert (table.stamina(), table.happened("hurt")[0].clock) == (12, 60)
