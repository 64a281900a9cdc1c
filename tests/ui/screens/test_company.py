"""A company in the window, by each device."""

import shutil
from pathlib import Path

import pygame as pg
import pytest

from game.app.content_loader import LoadRequest, load_with_mods
from game.storage.companies import companies
from game.storage.heroes import roster
from tests.support import heroes
from tests.support.companies import founded, open_hoard, set_out, win_cellar
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

DEVICES = [Keyboard, Mouse, Gamepad]


@pytest.mark.parametrize("device", DEVICES)
def test_a_company_is_founded_and_uses_every_place(window, saga, device):
    player = device(window(saga))
    for key in ("companies", "found", ("campaign", "saga"), "begin"):
        player.choose(key)
    assert player.on == "TownSquareMenu" and "Nothing has happened yet." in player.words
    player.back()
    group = founded(saga)
    win_cellar(group)
    player.app.screen.uncover()
    player.choose("company")
    assert "The cellar is empty." in player.words and "The Other Cellar" in player.words
    first = ("entry", group.town().visit.ledger.living[0].id)
    errands = {
        "trainer": [first, ("lesson", "stamina")],
        "outfitter": [first, ("buy", "flail")],
        "chest": [first, ("thing", "core", "sword"), ("pass", None, 1)],
        "inn": [("entry", "recruits"), ("hire", "dwarf")],
        "chronicle": [],
        "table": [],
    }
    for place, keys in errands.items():
        for key in (place, *keys):
            player.choose(key)
        while player.on != "TownSquareMenu":
            player.back()
    visit = group.town().visit
    assert visit.ledger.living[0].stamina == 18 and heroes.owned(visit.ledger.living[0])["flail"] == 2
    assert [thing.id for thing in visit.company.chest] == ["sword"] and len(visit.ledger.party) == 4
    assert "A new page" not in player.words
    player.choose(("chapter", "aside")), player.choose("descend")
    assert player.presenter.game.content.adventure.id == "cellar"


def test_from_launch_to_the_next_delves_first_step_is_five_presses_or_fewer(window, tmp_path):
    """The company has three players, and has won The Well."""
    shutil.copytree(Path(__file__).parents[2] / "app" / "company" / "format-1", tmp_path / "home")
    player = Keyboard(window(load_with_mods(LoadRequest())))
    presses = 0
    while presses < 5 and (player.on != "DungeonScreen" or "MORE ▼" in player.words):
        player.confirm(), player.settle(reading=False)
        presses += 1
    game = player.presenter.game
    assert game.content.adventure.delve
    assert [each.name for each in game.view().table.players] == ["Asha", "Ben", "Cleo"]
    here = game.view().focus
    steps = {option.action.to for option in game.question.options if option.action.verb == "step"}
    way = next(way for way in ((0, 1), (1, 0), (-1, 0), (0, -1)) if here.shifted(*way) in steps)
    player.step(*way)
    assert game.actions[-1].to == here.shifted(*way) and presses + 1 <= 5


def test_one_press_takes_up_a_game_and_its_ending_leads_back_to_town(window, saga):
    app = window(saga)
    heroes.played(set_out(founded(saga)), open_hoard)
    app.screen.uncover()
    app.touch()
    player = Keyboard(app)
    player.confirm()
    heroes.leave(player.presenter.game)
    player.presenter.session.autosaver.note()
    player.dungeon.finish()
    player.confirm()
    assert player.on == "TownSquareMenu" and "3 can improve" in player.words
    player.press(pg.K_t)
    player.confirm(), player.press(pg.K_ESCAPE)
    assert player.on == "TownSquareMenu"


def test_a_companys_file_is_imported_when_it_is_dropped(window, well):
    player = Keyboard(window(well))
    file = Path(__file__).parents[2] / "app" / "company" / "format-1" / "exports" / "lantern.company"
    player.send(pg.DROPFILE, file=str(file))
    player.wait()
    assert (
        "The Lantern Company is here." in player.words and len(companies()[0]) == 1 and len(roster()[0]) == 3
    )
