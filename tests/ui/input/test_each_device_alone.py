"""The keyboard and the gamepad use only four directions, confirm and back; the mouse only its left button."""

import pytest

from game.engine.seat_lookup import playable_heroes
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse
from tools.screenshots.areas import starting_at

pytestmark = pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
SCALES = pytest.mark.parametrize(
    ("size", "scale"), [((1280, 720), 1), ((1024, 600), 2)], ids=["usual", "cramped"]
)


def beside(well, name, dx, dy):
    place = next(each.pos for each in well.floors[0].objects if each.name == name)
    return starting_at(well, place.shifted(dx, dy))


def test_a_newcomer_is_fighting_goblins_after_a_dozen_presses_of_the_obvious_button(window, well, device):
    player = device(window(well, speed=2.5))
    for label in ("New game", "Begin", "Set out"):
        player.choose(label)
    for _ in range(9):
        player.settle()
        if player.presenter.fighting:
            break
        if device is not Mouse:
            player.confirm()
        elif player.on == "ScenePanel":
            player.choose(("row", 0))
        else:
            player.order("confirm" if player.find(("bar", "confirm")) else "explore")
    assert player.presenter.fighting
    foes = [figure.name for figure in player.presenter.view.figures if figure.side == "foe"]
    assert foes and all("goblin" in name.lower() for name in foes) and "Round 1" in player.words


@SCALES
def test_a_fight(window, well, device, size, scale):
    player = device(
        window(beside(well, "Dice table", 3, 3), ["mercenary", "dwarf"], 7, size, text_scale=scale)
    )
    player.settle()
    if not player.presenter.fighting:
        player.order("search")
        player.settle()
    player.order("attack")
    assert player.on == "AimCursor" and "Attack the crowned goblin" in player.words
    if device is Mouse:
        player.point(player.pixel_of(player.app.screen.cursor))
    player.confirm()
    player.settle()
    player.order("defend")
    player.settle()
    assert [action.verb for action in player.presenter.game.actions[-2:]] == ["attack", "defend"]
    for _ in range(40):
        if player.presenter.fighting:
            player.order("confirm")
            player.settle()
    assert player.presenter.exploring
    assert sum(event.kind == "died" and "goblin" in event.text for event in player.presenter.log) == 4


@SCALES
def test_a_purchase_by_the_second_hero(window, well, device, size, scale):
    player = device(window(beside(well, "Counter", 1, 0), ["mercenary", "dwarf"], 1, size, text_scale=scale))
    player.settle()
    mercenary, dwarf = player.presenter.view.heroes
    player.order("confirm")
    player.settle()
    if device is Mouse:
        player.choose(("tab", dwarf.id))
    else:
        player.press("right")
    player.reach("Gloister")
    assert "3 gp" in player.words
    player.confirm()
    player.settle()
    assert [hero.silver for hero in player.presenter.view.heroes] == [mercenary.silver, dwarf.silver - 30]


@SCALES
def test_an_inventory_change(window, well, device, size, scale):
    player = device(window(well, ["mercenary", "dwarf"], 1, size, text_scale=scale))
    player.settle()
    player.order("pack")
    player.choose("Potion")
    player.choose("to the Dwarf")
    potions = [
        sum(item.count for item in h.gear if "Potion" in item.name) for h in player.presenter.view.heroes
    ]
    assert potions == [0, 2]
    player.choose("Small shield")
    player.choose("Hold")
    player.back()
    assert player.on == "DungeonScreen"
    assert "Small shield" in [
        item.name for item in player.presenter.view.heroes[0].gear if item.place == "hand"
    ]


def test_a_spell(window, well, device):
    player = device(window(well, ["wizard"]))
    player.settle()
    player.order("cast")
    player.choose("Darkness")
    player.choose(next(control.key for control in player.app.canvas.controls if control.key[0] == "cast"))
    player.settle()
    points = player.presenter.view.heroes[0].magic_points
    assert points.now == points.initial - 1


def test_choosing_a_party_and_a_difficulty(window, well, device):
    player = device(window(well))
    for wanted in ("New game", *(("hero", hero) for hero in list(playable_heroes(well))[:6])):
        player.choose(wanted)
    player.reach("Ironman")
    player.choose("difficulty")
    assert "Deadly" in player.words
    player.choose("Begin")
    player.choose("Set out")
    assert [hero.kind for hero in player.presenter.view.heroes] == ["elf", "thief", "ranger"]


def test_pinning_a_note_and_travelling_back_to_it(window, well, device):
    player = device(window(well, ["dwarf"], speed=0))
    player.settle()
    start = player.presenter.view.focus
    for wanted in (("bar", "map"), "Pin a note", "Treasure"):
        player.choose(wanted)
    player.back()
    player.order("explore")
    player.settle()
    assert player.presenter.view.focus != start
    player.order("map")
    player.choose("Treasure")
    player.settle()
    assert player.presenter.view.focus == start


def test_giving_up_and_lifting_the_screen(window, well, device):
    player = device(window(well, ["dwarf"]))
    player.settle()
    for wanted in (("bar", "search"), ("bar", "menu"), "give up", "yes"):
        player.settle()
        player.choose(wanted)
    assert "DEFEAT" in player.words
    player.choose("Lift")
    assert player.app.screen.menu.outcome.missed[0][:20] in player.words
    player.choose("The secret rolls")
    assert "Awareness" in player.words
    while player.on != "EndingScreen":
        player.back()
    player.choose("Back to the title")
    assert player.on == "Title"
