"""A choice states its whole cost."""

import pytest

from tests.support.game_driver import PASS, scene, spot, well

ROOM = "#####\n#@F.#\n#...#\n#####"


def chest(contents):
    legend = {"F": {"class": "feature", "name": "Chest", "scene": "chest", "key": "ruby"}}
    return scene(ROOM, "burglar", legend=legend, yaml=f"scenes: {{chest: {{do: {contents}}}}}").do(
        "use", "chest"
    )


@pytest.mark.parametrize(
    ("contents", "part", "left"),
    [
        ("[{if: {forced: true}, then: [{coins: 20}], else: [{coins: 30}]}]", "about a third", 200),
        ("[{coins: 10}, {if: {forced: false}, coins: 10}]", "about half", 100),
        ("[{if: {not: {forced: true}}, coins: 10}]", "all", 0),
    ],
)
def test_forcing_a_chest_says_how_much_it_spoils(contents, part, left):
    table = chest(contents)
    assert table.choice("Force").cost.other == f"It spoils {part} of what is inside."
    assert not table.choice("Pick").cost.other
    assert table.choose("Force", dice=[PASS]).hero().silver == left


@pytest.mark.parametrize(("area", "name"), [(6, "Iron-bound chest"), (11, "Black chest")])
def test_the_wells_chests_are_said_to_lose_the_third_that_they_do(area, name):
    table = well(spot(area, name, dy=2), "fighter", monsters=False).go(spot(area, name))
    while table.question.kind == "luck":
        table.do("test_luck", dice=[PASS, ...])
    if table.question.kind == "explore":
        table.do("use", name)
    assert "about a third" in table.choice("Force").cost.other


def test_a_chest_that_loses_nothing_says_nothing():
    assert not chest("[{coins: 30}]").choice("Force").cost.other


def shop(party, choice):
    legend = {"F": {"class": "feature", "name": "Stall", "scene": "stall"}}
    return scene(ROOM, party, legend=legend, yaml=f"scenes: {{stall: {{choices: [{choice}]}}}}").do(
        "use", "stall"
    )


def test_a_price_says_whose_purse_makes_it_up():
    table = shop("fighter squire", "{say: Buy, price: 25}")
    assert table.choice("Buy", by="fighter").cost.other == "5 gp comes from the Squire's purse."
    table.choose("Buy", by="fighter")
    assert [hero.silver for hero in table.view.heroes] == [0, 150]


def test_a_test_of_luck_says_all_the_luck_that_it_takes():
    table = shop("fighter", "{say: Wish, do: [{lose: {luck: 4}}, {test: luck}]}")
    assert table.choice("Wish").cost.luck == 5
    assert table.choose("Wish").do("test_luck").hero().luck.now == 5
