"""What the window draws of intents: few arrows, marks that differ, and an odds tag that hides neither."""

from dataclasses import replace

import pygame as pg

from game.bots import BOTS
from game.bots.arena.fight_runner import Match
from game.bots.arena.line_up import LineUp, all_encounters
from game.engine.view import Intent
from game.rules.grid import Pos
from game.ui.gameplay.option_lookup import escapes
from game.ui.render.coordinates import CELL, WOUND
from game.ui.render.drawing.arrows import arrow
from game.ui.render.drawing.intents import badge_words
from game.ui.render.drawing.marked_cells import hatch_marks
from game.ui.render.drawing.tag_layout import TagLayout
from game.ui.render.zoom import Zoom
from game.ui.screens.game_requests import play_game
from tests.support.game_driver import dungeon
from tests.ui.input_drivers import Mouse
from tools.screenshots.fights import PARTY, mid_fight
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


def under_wind_ups(window):
    player, renderer = facing(window, "slammer")
    if not renderer.view.marks:
        player.order("defend")
        player.settle()
        player.point((1, 1))
        picture(player.app)
    return player, renderer


def test_two_wind_ups_have_no_arrows_and_one_colour_with_two_hatchings(window):
    _, renderer = under_wind_ups(window)
    names = [tag.image for tag in renderer._painter.tags if tag.owner is None]
    assert [name.get_at((2, 2))[:3] for name in names] == [WOUND, WOUND]
    assert not renderer.arrow_rects()
    apart = [replace(mark, cells=frozenset([Pos(0, n, 0)])) for n, mark in enumerate(renderer.view.marks)]
    sheet = pg.Surface((2 * CELL, CELL))
    hatch_marks(sheet, sheet.get_rect(), 0, apart, frozenset())
    assert len({pg.image.tobytes(sheet.subsurface(x, 0, CELL, CELL), "RGB") for x in (0, CELL)}) == 2


def test_the_odds_tag_keeps_off_the_cells_that_a_hero_could_escape_to(window):
    player, renderer = under_wind_ups(window)
    ways_out = [player.app.canvas.points(renderer.rect_of(cell)) for cell in escapes(player.presenter)]
    assert ways_out and player.dungeon.panels.tip.collidelist(ways_out) < 0


def test_an_arrow_goes_round_another_rather_than_cross_it():
    layout, dot = TagLayout(), pg.Surface((30, 30))
    for start, end in (((200, 170), (200, 290)), ((60, 200), (340, 200))):
        arrow(layout, [dot.get_rect(center=start)], (dot, dot.get_rect(center=end)), WOUND, 4)
        if start == (200, 170):
            first = TagLayout()
            first.lines, first.arrows = layout.lines.copy(), layout.arrows.copy()
    assert first.crossings([pg.Vector2(60, 200), pg.Vector2(340, 200)]) == 1
    assert first.crossings([point for point, _ in layout.lines[len(first.lines) :]]) == 0


def test_a_barrel_that_a_foe_means_to_tip_shows_where_it_would_spill(window, well):
    (room,) = (each for each in all_encounters(well) if each.room == "3 Guard room")
    game, actions = mid_fight(well, Match(LineUp((room,)), PARTY, BOTS["sensible"]), 2)
    for action in actions:
        game.apply(action)
    app = window(well, speed=0)
    renderer = play_game(app, game).presenter.renderer
    picture(app)
    spills = {f.intent.cells for f in renderer.view.figures if f.intent and f.intent.kind == "use"}
    assert spills and all(spills)
    assert sum(tag.owner is None for tag in renderer._painter.tags) == len(spills)


def test_a_badge_names_its_intent_and_gives_up_words_in_a_crowd(well):
    here = Pos(0, 0, 0)
    assert badge_words(Intent("strike", here, harm=2.2), well) == ["Strike −2", "Strike", "−2"]
    assert badge_words(Intent("wind_up", here, ability="club_sweep", harm=4), well) == ["Sweep"]


def test_the_widest_zoom_is_only_for_the_heart_of_a_fight():
    clear, long, short = pg.Rect(0, 0, 840, 540), pg.Rect(0, 0, 64, 230), pg.Rect(0, 0, 64, 64)
    assert [Zoom().choose((1280, 720), clear, long, heart, 1) for heart in (short, long)] == [3, 2]
