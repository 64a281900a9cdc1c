"""Shops, companions, heroes who join and typed answers in the window, with each device."""

import pygame as pg
import pytest

from game import Action
from tests.support.people import LEGEND, PLAN, YAML
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

DEVICES = pytest.mark.parametrize("device", [Keyboard, Gamepad, Mouse])


@pytest.fixture
def meet(dungeon):
    """Opens the dungeon, and talks to or examines what has this name."""

    def open_and_use(device, name):
        player = device(dungeon(PLAN, LEGEND, YAML, speed=0))
        player.settle()
        player.presenter.act(next(o for o in player.presenter.options("use") if name in o.label))
        player.settle()
        player.wait()
        return player

    return open_and_use


@DEVICES
def test_buying_and_selling(meet, device):
    player = meet(device, "pedlar")
    assert player.on == "ShopScreen"
    player.choose("Iron key")
    assert "Sold out" in player.words
    player.choose(next(c.key for c in player.app.canvas.controls if c.pane == "goods" and c.label == "Sword"))
    assert "Buy back" in player.words
    player.back()
    kinds = [item.kind for item in player.presenter.view.heroes[0].gear]
    assert (player.on, "iron_key" in kinds, "sword" in kinds) == ("DungeonScreen", True, False)


@DEVICES
def test_ordering_a_companion(meet, device):
    player = meet(device, "hound")
    player.choose("Whistle")
    player.settle()
    (card,) = player.presenter.view.companions
    player.choose(("companion", card.id)) if device is Mouse else player.order("more")
    player.choose("to stay here")
    player.settle()
    assert "STAYS" in player.words


@pytest.mark.parametrize("device", [Gamepad, Mouse])
def test_an_answer_is_spelt_out(meet, device):
    player = meet(device, "sphinx")
    player.choose("Answer")
    assert "What answers, and never asks?" in player.words
    for key in ((4, 0), (2, 0), (7, 0), (4, 1)):
        player.choose(("key", *key))
    player.choose("done")
    player.settle()
    assert player.on == "DungeonScreen"
    assert player.presenter.view.heroes[0].gear[-1].kind == "opal"


def test_a_wrong_answer_is_typed_and_the_question_stands(meet):
    player = meet(Keyboard, "sphinx")
    player.choose("Answer")
    player.send(pg.TEXTINPUT, text="a bell")
    player.confirm()
    player.settle()
    assert player.on == "ScenePanel"
    assert "2 tries left" in player.words


def test_a_hero_who_joins_gets_a_card(dungeon):
    player = Keyboard(dungeon(PLAN.replace("S", ".").replace("K.C", "KC."), LEGEND, YAML, speed=0))
    player.settle()
    cage = next(thing for thing in player.presenter.view.chart.things.values() if thing.name == "Cage")
    player.presenter.act(Action("use", target=cage.id))
    player.settle()
    assert "Mira joins the party" in player.words
    assert player.find(("face", player.presenter.view.heroes[1].id))


def test_a_choice_leads_into_a_shop(dungeon):
    yaml = YAML.replace("{say: Whistle,", "{say: Trade, do: [{shop: stall}]}\n          - {say: Whistle,")
    player = Keyboard(dungeon(PLAN, LEGEND, yaml.replace("text: \"'All", "# \"'All"), speed=0))
    player.settle()
    player.step(-1, 0)
    for screen, choice in (("ScenePanel", "Trade"), ("ShopScreen", "leave"), ("ScenePanel", "Leave")):
        player.settle()
        player.wait()
        assert player.on == screen
        player.choose(choice)
