"""A hero has gear and a spell from a mod, and a later release uses the same ids."""

import pytest

from game import load
from game.app.roster.loadout import in_store
from game.storage.heroes import ROSTER
from game.storage.owned_items import OwnedItem
from tests.support.heroes import leave, made, settle_game, start_game
from tests.support.packs import write_pack

MOD = """
items:
  bellows: {name: Old bellows, uses: 0, do: [{tell: They wheeze.}]}
spells:
  fireball: {name: Old fireball, cost: 1, do: [{damage: 1}]}
"""


@pytest.fixture
def content(tmp_path):
    return load(write_pack(tmp_path / "old", "#>@#", yaml=MOD, id="old"))


@pytest.fixture
def member(content):
    assert "old" not in (content.items["bellows"].pack, content.spells["fireball"].pack)
    gear, spells = ((OwnedItem(pack="old", id=id, name=id),) for id in ("bellows", "fireball"))
    return made(content, like="wizard", gear=gear, spells=spells)


def test_they_set_out_with_both_and_come_home_with_one_of_each(content, member):
    assert in_store(content, member) == []
    game = start_game(content, member)
    (sheet,) = game.view().heroes
    assert "Old bellows" in [item.name for item in sheet.gear]
    assert list(sheet.spells) == ["fireball"]

    settle_game(leave(game))
    home = ROSTER.get(member.id)
    assert [(thing.id, thing.count) for thing in (*home.gear, *home.spells)] == [
        ("bellows", 1),
        ("fireball", 1),
    ]


def test_without_the_mod_both_stay_in_store(well, member):
    assert in_store(well, member) == ["bellows (needs the pack “old”)", "fireball (needs the pack “old”)"]
