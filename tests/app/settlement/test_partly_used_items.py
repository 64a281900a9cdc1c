"""What is partly used stays so from one adventure to the next."""

import random

import pytest

from game import load
from game.app.menus.town import TownMenu
from game.app.roster.loadout import owned_item, packing, tally
from game.storage.heroes import ROSTER
from tests.support.companies import founded, set_out, with_saga, write_saga
from tests.support.heroes import leave, made, played, settle_game, start_game
from tests.support.packs import write_pack
from tools.campaign.driver import choose, find

ITEMS = """
items:
  flask: {name: Flask, uses: 3, value: 9, do: [{tell: Glug.}]}
  pills: {name: Pills, uses: 3, stack: true, do: [{tell: Gulp.}]}
  cup: {name: Cup, uses: 2, kept: true, do: [{tell: Sip.}]}
  spring: {name: Spring, uses: 3, refills: true, do: [{tell: Splash.}]}
"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    return load(write_pack(folder, "####\n#>@#\n####", None, ITEMS, adventure={"supplies": ["flask"]}))


def carrying(content, **counts):
    return made(content, gear=tuple(owned_item(content.gear(id), count) for id, count in counts.items()))


def uses_of(game, kind):
    ids = {item.id for hero in game.view().heroes for item in hero.gear if item.kind == kind}
    return [o for o in game.question.options if o.action.verb == "use_item" and o.action.target in ids]


def use(game, kind, times):
    for _ in range(times):
        game.apply(uses_of(game, kind)[0])
    return game


def gear_of(hero):
    return [str(thing) for thing in ROSTER.get(hero.id).gear]


@pytest.mark.parametrize(
    ("kind", "count", "used", "at_home", "left"),
    [
        ("pills", 3, 4, ["Pills", "Pills (2 left)"], 5),
        ("cup", 1, 1, ["Cup (1 left)"], 1),
        ("cup", 1, 2, ["Cup (0 left)"], 0),
        ("spring", 1, 2, ["Spring"], 3),
    ],
)
def test_the_next_adventure_has_only_what_was_left(room, kind, count, used, at_home, left):
    hero = carrying(room, **{kind: count})
    settle_game(leave(use(start_game(room, hero), kind, used)))
    assert gear_of(hero) == at_home
    settle_game(leave(start_game(room, hero)))
    assert gear_of(hero) == at_home
    assert packing(room, ROSTER.get(hero.id)).load == packing(room, hero).load
    assert not uses_of(use(start_game(room, hero), kind, left), kind)


def test_a_lent_flask_is_no_way_to_fill_ones_own(room):
    hero = made(room, gear=(owned_item(room.gear("flask"), uses_left=1),))
    settle_game(leave(start_game(room, hero)))
    assert gear_of(hero) == ["Flask (1 left)"]


def test_the_outfitter_pays_for_the_uses_left_in_the_one_that_is_sold(room):
    flask = room.gear("flask")
    hero = made(room, gear=(owned_item(flask), owned_item(flask, uses_left=1)))
    town = TownMenu(room, hero, "sell")
    assert find(town, "sell", ("sell", "flask")).cost == "+9 gp"
    choose(town, "sell", ("sell", "flask", 1))
    assert (gear_of(hero), town.hero.silver - hero.silver) == (["Flask"], 30)


def test_a_companys_chest_does_not_refill_what_passes_through_it(tmp_path):
    (write_saga(tmp_path) / "flasks.yaml").write_text(ITEMS, "utf-8")
    group = founded(with_saga(tmp_path))
    visit = group.town().visit
    first, second, _ = visit.ledger.living
    flask = owned_item(visit.content.gear("flask"))
    visit.change_hero(first.id, lambda hero: hero.but(gear=(flask,)))
    visit.change(lambda ledger: ledger.update(chest=(flask,)))
    played(set_out(group), lambda game: use(game, "flask", 2), leave)
    chest, begun = choose(group.town(), "chest"), ("thing", *flask.key, 1)
    choose(choose(chest, first.id, begun), ("pass", None, 1))
    choose(choose(chest, "the chest", begun), ("pass", second.id, 1))
    assert group.town().visit.company.chest == (flask,)
    (carried,) = (item for item in set_out(group).game.view().heroes[1].gear if item.kind == "flask")
    assert carried.note == "1 left"


@pytest.mark.parametrize("seed", range(20))
def test_adding_belongings_and_taking_the_same_away_changes_nothing(room, seed):
    chance = random.Random(seed)
    things = [
        owned_item(room.gear(chance.choice(["flask", "cup"])), chance.randint(1, 3), left)
        for left in chance.choices([None, 0, 1], k=8)
    ]
    assert set(tally(things[:4], things[4:], less=things[4:])) == set(tally(things[:4]))
