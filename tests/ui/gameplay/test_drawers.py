"""The drawers of spells and gear in a fight, with each device."""

import pytest

from game.app.descriptions.heroes import book_of
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

DEVICES = [Keyboard, Gamepad, Mouse]
SIZES = pytest.mark.parametrize(("size", "scale"), [((1280, 720), 1), ((1024, 600), 2)], ids=str)
STUMP = "monsters: {stump: {extends: goblin, name: Stump, skill: 3, stamina: 90, speed: 0}}"


@pytest.fixture
def wizard(dungeon):
    def fight(device, **options):
        legend = {"p": {"class": "monster", "monster": "stump"}}
        app = dungeon("#######\n#@..p.#\n#######", legend, STUMP, ["wizard"], speed=0, hints=False, **options)
        player = device(app)
        while not player.presenter.fighting:
            player.presenter.act(player.presenter.option("wait"))
        player.settle()
        return player

    return fight


def cells(player):
    return [control.label for control in player.app.canvas.controls if control.key[0] == "entry"]


@SIZES
@pytest.mark.parametrize("device", DEVICES)
def test_a_spell_is_picked_from_the_drawer_and_aimed_with_its_odds(wizard, device, size, scale):
    player = wizard(device, size=size, text_scale=scale)
    player.order("cast")
    player.choose("Fire Bolt")
    assert player.on == "AimCursor" and "83%" in player.words
    assert all(action.verb == "wait" for action in player.presenter.game.actions)
    if device is Mouse:
        player.order("confirm")
    else:
        player.confirm()
    assert player.presenter.game.actions[-1].what == "fire_bolt"


def test_spells_keep_their_places_in_the_dark_and_say_why_they_are_barred(wizard):
    player = wizard(Keyboard)
    book = [ability.name for ability in book_of(player.app.content, player.presenter.actor)]
    player.order("cast")
    assert cells(player) == book
    player.back()
    player.dungeon.run("shuttered")
    player.settle()
    player.order("cast")
    assert cells(player) == book
    player.choose("Fire Bolt")
    assert player.on == "SpellDrawer" and "too dark" in player.words


@pytest.mark.parametrize("device", DEVICES)
def test_a_potion_is_drunk_from_the_drawer(wizard, device):
    player = wizard(device)
    player.order("pack")
    assert player.on == "GearDrawer"
    player.choose("Potion")
    player.choose("Drink")
    assert player.presenter.game.actions[-1].verb == "use_item"
