"""Areas 1 to 9: the road, the village and the honey. The seeker has STAMINA 20, LUCK 10 and 8 gp."""

import pytest

from tests.adventures.ildior.valley_steps import before, fought_out
from tests.support.game_driver import FAIL, HIGH, LOW, PASS
from tests.support.ildior import spot


def at_the_oak(table):
    return table.go(spot(6, "Hollow oak", 0, 1)).do("use", "hollow oak")


def test_the_proclamation_names_all_three_things():
    text = before(2, "Proclamation").text
    assert all(word in text for word in ("BELLS", "HONEY", "SHEARS"))


@pytest.mark.parametrize(
    ("number", "name", "clue"),
    [
        (5, "Birth roll", "part one life from another"),
        (5, "Empty hook", "NOT BROUGHT NEAR ME"),
        (7, "Fallen lintel", "NO TONGUE HAS POWER"),
        (8, "Noon Stone", "KEEPS THE NOON FOR EVER"),
    ],
)
def test_a_clue_that_needs_no_roll(number, name, clue):
    table = before(number, name)
    assert clue in table.text
    assert not table.rolls


def test_the_crows_come_together_and_can_be_escaped():
    table = before(2, "Gibbet").choose("Cut him down")
    assert [crow.side for crow in table.figures("gibbet_crow")] == ["foe"] * 3
    assert table.offers("flee")


def test_the_pedlar_has_six_meals_at_a_gold_piece_each():
    table = before(3, "Pedlar")
    for _ in range(6):
        table.choose("Buy a meal")
    assert (table.carried()["meal"], table.hero().silver) == (6, 20)
    assert not table.choices("Buy a meal")


@pytest.mark.parametrize(("dice", "seen"), [(PASS, True), (FAIL, False)])
def test_sharp_eyes_see_where_the_blessed_water_comes_from(dice, seen):
    table = before(3, "Pedlar").choose("demon-proof", dice=[dice])
    assert ("ditch" in table.text) == seen
    assert "blessed_water" in table.choose("blessed water").carried()


def test_feeding_the_child_costs_a_meal_and_brings_luck():
    table = before(4, "Child", carrying=["meal"]).choose("Give her a meal")
    assert ("meal" in table.carried(), table.hero().luck.now) == (False, 12)


def test_the_honey_is_earned_for_a_few_stings_and_no_roll():
    table = at_the_oak(before(6, "Beekeeper").choose("bring her swarm home"))
    table.choose("Smoke the bees", dice=[]).choose("Take the jar")
    assert (table.carried()["noon_honey"], table.stamina()) == (1, 18)


def test_the_honey_can_be_extorted_but_only_once():
    table = before(6, "Beekeeper").choose("at sword's point")
    assert (table.carried()["noon_honey"], table.hero().luck.now) == (1, 8)
    assert not at_the_oak(table).choices("Put your arm in")


def test_the_honey_can_be_fought_for():
    table = fought_out(before(6, "Hollow oak", party="champion").choose("Put your arm in"))
    assert "noon_honey" in at_the_oak(table).choose("Take the jar").carried()


@pytest.mark.parametrize(("carrying", "left"), [([], 4), (["bee_smoker"], 3)])
def test_a_sword_passes_through_the_swarm_unless_there_is_smoke(carrying, left):
    table = before(6, "Hollow oak", carrying=carrying).choose("Put your arm in")
    table.do("attack", "bee_swarm", dice=[HIGH, LOW]).do("decline")
    assert table.stamina("bee_swarm") == left


def test_the_brooch_is_given_to_one_who_brings_the_honey():
    table = before(8, "Noon Stone", carrying=["noon_honey"]).choose("Rest the jar")
    assert {"noon_honey", "elven_brooch"} <= table.carried().keys()
    assert "elven_brooch" in table.carried(place="worn")


def test_a_stolen_brooch_stays_in_the_pack():
    assert "elven_brooch" in before(8, "Noon Stone").choose("Steal").carried(place="pack")


def test_the_silver_dagger_brings_the_wolves_home():
    table = before(9, "Burner's hut").choose("Crawl in")
    assert "wightbane_dagger" in table.carried()
    assert table.question.kind == "declare"
    assert table.figures("night_wolf")
