"""The Drowned Garden's bargains, puzzles and people, and the Gardener."""

import pytest

from tests.support.drawn_rooms import DrawnRooms
from tests.support.mint import decline_luck, pass_round, told, until_fight

ROOMS = DrawnRooms("garden")
PASS, FAIL = [(1, 1), ...], [(6, 6), ...]
PLOT = "The first plot"


def test_the_bench_trades_blood_for_one_graft():
    table = ROOMS.enter("Grafting bench", (4, 2), "dummy").do("use", "grafting bench").choose("oak")
    assert table.stamina() == 86 and "part oak" in told(table).lower()
    assert not table.do("use", "grafting bench").choices("Graft")


def test_the_rose_gives_the_frost_for_four_pints_and_nothing_else():
    table = ROOMS.enter("Dry corner", (4, 2)).do("use", "winter rose")
    for step in ("Fill the big", "big into", "Empty the small", "big into", "Fill the big", "big into"):
        assert not table.choices("four pints")
        table.choose(step)
    assert "first_frost" in table.choose("four pints").carried()


def test_the_lock_wheel_opens_the_island_and_floods_the_sleepers():
    table = ROOMS.enter("The lock", (7, 6), "dummy", own=True)
    table.do("use", "lock wheel").choose("Turn the wheel")
    assert "water" in told(table).partition("lies down again")[2]
    table = ROOMS.enter("The lock", (7, 6)).do("use", "lock wheel").choose("Turn the wheel")
    table.go(ROOMS.cell("The lock", 2, 2)).do("use", "island chest").choose("Open it")
    assert table.hero().silver >= 300


def test_the_scarecrow_comes_down_and_comes_along():
    table = ROOMS.enter("Seed bed", (5, 2), "dummy", own=True)
    until_fight(table).do("use", "scarecrow").choose("Cut him down")
    assert table.figure("hodge").side == "ally"


def test_the_shed_lends_one_tool():
    table = ROOMS.enter("Tool shed", (4, 1)).do("use", "can").choose("Sign for it")
    assert "watering_can" in table.carried()
    assert not table.things("hoe") and not table.things("twine")


def test_the_snail_keeps_a_shop_and_knows_three_ways_round_the_gardener():
    table = ROOMS.enter("Snail's pitch", (4, 3), "miser", own=True).do("use", "mrs dodman")
    assert "clear your plate" in table.choose("might be stopped").text
    assert any("pippin" in label for label in table.choose("See what she has").labels)


@pytest.mark.parametrize(("choice", "stuffed"), [("Pick at it", False), ("Do it justice", True)])
def test_the_supper_is_served_once_and_the_greedy_are_stuffed(choice, stuffed):
    table = ROOMS.enter("Harvest supper", (4, 2), "dummy").do("use", "supper table").choose(choice)
    assert ("is stuffed" in told(table)) == stuffed
    assert not table.do("use", "supper table").choices("all regain")


@pytest.mark.parametrize(("dice", "woken"), [(PASS, False), (FAIL, True)])
def test_a_second_pippin_may_wake_the_heap(dice, woken):
    table = ROOMS.enter("Orchard", (4, 2)).do("use", "pippin tree").choose("lowest")
    table.choose("another", dice=dice)
    assert table.carried()["golden_pippin"] == 2 and bool(table.figures("compost_heap")) == woken


def before_the_gardener(party="champion", **more):
    table = ROOMS.enter(PLOT, (5, 3), party, own=True, **more)
    return table if table.question.kind == "scene" else table.do("use", "gardener")


def test_three_courses_end_the_delve_without_a_blow():
    table = before_the_gardener()
    for course in ("soup", "marrow", "pudding"):
        table.choose(course, dice=PASS)
    assert "I am full" in told(table) and not table.figures("gardener")


def test_a_course_that_is_left_starts_the_fight_on_a_full_stomach():
    table = before_the_gardener().choose("soup", dice=PASS).choose("marrow", dice=FAIL)
    assert "is stuffed" in told(until_fight(table))


def test_the_frost_takes_a_quarter_of_her_and_she_drinks_it_back_from_the_water():
    assert not before_the_gardener().choices("frost")
    table = until_fight(before_the_gardener("dummy", carrying=["first_frost"]).choose("frost"))
    frosted = table.stamina("gardener")
    assert frosted == 27 and pass_round(table).stamina("gardener") == frosted + 3


def test_a_plug_wilts_her_and_drains_the_floor():
    table = until_fight(before_the_gardener("dummy").choose("had enough"))
    table.apply(table.offers("use", "plug")[0])
    assert "gardener loses 4" in told(decline_luck(table)) and "shallow water is gone" in told(table)


def test_she_goes_through_her_seasons_before_she_falls():
    table = until_fight(before_the_gardener("champion champion champion").choose("had enough", by="champion"))
    for _ in range(40):
        if decline_luck(table).question.kind == "declare" and table.figures("gardener"):
            table.do("attack", "gardener") if table.offers("attack", "gardener") else pass_round(table)
    story = told(table)
    assert story.index("comes into flower") < story.index("like a beech") < story.index("with her boots on")
