"""How much of the window the panels leave to the dungeon, and that they cover no one, on drawn frames."""

import pygame as pg
import pytest

from tests.ui.input_drivers import Keyboard
from tools.screenshots.areas import SEED, starting_at
from tools.screenshots.tour import EVERYONE, PARTY

LEAST_CLEAR = 0.7


def painted_over(player):
    """Returns a mask of every pixel that the interface paints over the dungeon."""
    for _ in range(3):  # a tag goes by where the figures were last drawn
        player.app.touch()
        player.app.paint()
    sheet = pg.Surface(player.app.display.size, pg.SRCALPHA)
    sheet.blits(player.app.canvas.blits)
    return pg.mask.from_surface(sheet, 0)


def share_clear(player):
    mask = painted_over(player)
    return 1 - mask.count() / (mask.get_size()[0] * mask.get_size()[1])


def covered(player):
    mask, presenter = painted_over(player), player.presenter
    rects = {figure.name: presenter.renderer.rect_of(figure.id) for figure in presenter.view.figures}
    return [name for name, rect in rects.items() if mask.overlap(pg.Mask(rect.size, fill=True), rect.topleft)]


def at_the_ogre(window, well, party, **settings):
    den = next(each.pos for each in well.floors[0].objects if each.name == "Ogre").shifted(-2, 2)
    player = Keyboard(window(starting_at(well, den), party, SEED, speed=0, hints=False, **settings))
    while not player.presenter.fighting:
        player.presenter.act(player.presenter.option("wait"))
    player.settle()
    return player


@pytest.mark.parametrize("party", [PARTY, EVERYONE], ids=["three", "six"])
def test_most_of_the_window_is_clear_while_exploring(window, well, party):
    player = Keyboard(window(well, party, speed=0, hints=False))
    player.settle(reading=False)
    assert "GOAL" in player.words and player.presenter.narration.passages
    assert share_clear(player) >= LEAST_CLEAR


@pytest.mark.parametrize("party", [PARTY, EVERYONE], ids=["three", "six"])
def test_most_of_the_window_is_clear_through_a_round(window, well, party):
    player = at_the_ogre(window, well, party)
    shares = [share_clear(player)]
    player.wait(4)
    for _ in party:
        player.press(pg.K_d)
        player.settle()
        shares.append(share_clear(player))
    assert player.presenter.view.round == 2
    assert min(shares) >= LEAST_CLEAR


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 1), ((1024, 600), 2)], ids=str)
def test_no_panel_drawer_or_tag_covers_a_figure(window, well, size, scale):
    player = at_the_ogre(window, well, EVERYONE, size=size, text_scale=scale)
    found = {"DungeonScreen": covered(player)}
    for key in (pg.K_c, pg.K_i, pg.K_z, pg.K_k):
        player.press(key)
        found[player.on] = covered(player)
        player.back()
    assert found == {
        on: [] for on in ("DungeonScreen", "SpellDrawer", "GearDrawer", "OptionList", "AimCursor")
    }
