"""What the window draws of intents: few arrows, marks that differ, and an odds tag that hides neither."""

import pygame as pg

from game.engine.view import Intent
from game.rules.grid import Pos
from game.ui.render.drawing.intents import badge_words
from game.ui.render.zoom import Zoom
from tests.support.game_driver import dungeon
from tests.ui.input_drivers import Mouse
from tools.screenshots.tour import picture

HALL = "###########\n#l........#\n#.a.......#\n#...@.....#\n#.b.......#\n#.........#\n###########"
FOES = """
    abilities:
      slam: {name: Slam, shape: burst, size: 1, range: 6, wind_up: 1, recharge: 2 rounds, do: [{damage: 1}]}
    monsters:
      slammer: {name: Slammer, skill: 1, stamina: 99, abilities: [slam]}
      walker: {name: Walker, skill: 1, stamina: 99}
"""


def facing(window, kind, plan=HALL):
    legend = {key: {"class": "monster", "monster": kind} for key in "ab"}
    content = dungeon(plan, legend=legend | {"l": {"class": "light", "radius": 14}}, yaml=FOES)
    player = Mouse(window(content, ["fighter"], 1, speed=0, hints=False, flicker=False))
    player.settle()
    picture(player.app)
    return player, player.presenter.renderer


def test_the_odds_tag_keeps_off_the_arrows(window):
    player, renderer = facing(window, "walker")
    arrows = [player.app.canvas.points(rect) for rect in renderer.arrow_rects()]
    assert arrows and player.dungeon.panels.tip.collidelist(arrows) < 0


def test_a_foe_that_only_advances_has_an_arrow_just_while_it_is_pointed_at(window):
    player, renderer = facing(window, "walker", "###########\n#a...l...@#\n###########")
    (foe,) = (figure for figure in renderer.view.figures if figure.intent)
    assert foe.intent.kind == "advance" and not renderer.arrow_rects()
    player.point(renderer.rect_of(foe.pos).center)
    picture(player.app)
    assert renderer.arrow_rects()


def test_two_wind_ups_have_no_arrows_and_names_of_different_colours(window):
    player, renderer = facing(window, "slammer")
    if not renderer.view.marks:
        player.order("defend")
        player.settle()
        player.point((1, 1))
        picture(player.app)
    names = [tag.image for tag in renderer._painter.tags if tag.owner is None]
    assert len({tuple(name.get_at((2, 2))) for name in names}) == len(renderer.view.marks) == 2
    assert not renderer.arrow_rects()


def test_a_badge_names_its_intent_and_gives_up_words_in_a_crowd(well):
    here = Pos(0, 0, 0)
    assert badge_words(Intent("strike", here, harm=2.2), well) == ["Strike −2", "Strike", "−2"]
    assert badge_words(Intent("wind_up", here, ability="club_sweep", harm=4), well) == ["Sweep"]


def test_the_widest_zoom_is_only_for_the_heart_of_a_fight():
    clear, long, short = pg.Rect(0, 0, 840, 540), pg.Rect(0, 0, 64, 230), pg.Rect(0, 0, 64, 64)
    assert [Zoom().choose((1280, 720), clear, long, heart, 1) for heart in (short, long)] == [3, 2]
