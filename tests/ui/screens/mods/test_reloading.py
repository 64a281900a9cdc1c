"""`play --watch` in the window, and the modder's tools."""

import pygame as pg
import pytest
from PIL import Image

from game.content.paths import home
from game.rules.grid import Pos
from tests.support.packs import write_map, write_pack
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse

PLAN = """
    ##########
    #@...#aa.#
    #>...+aa.#
    ##########"""
LEGEND = {"a": {"class": "area", "name": "Cellar"}}
IMP = "monsters:\n  imp: {{extends: goblin, name: Imp, {}}}\n"
A_SECOND = 0.95


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack", PLAN, LEGEND, IMP.format("stamina: 4"))


@pytest.fixture
def player(program, pack):
    player = Keyboard(program(pack, party=["dwarf"], watch=True))
    player.settle(), player.step(1, 0), player.settle()
    return player


def imp(player):
    return player.presenter.game.content.monsters["imp"]


def test_a_saved_map_is_reloaded_round_the_party(player, pack):
    write_map(pack / "floor0.tmx", PLAN.replace("#@...#", "#@..~#"), LEGEND)
    player.wait(A_SECOND)
    assert player.presenter.view.focus == Pos(0, 2, 1)
    assert player.presenter.view.chart.ground[Pos(0, 4, 1)].name == "WATER"
    assert "Reloaded 2 files" in player.words  # the map and its picture


def test_a_saved_tileset_picture_is_drawn(player, pack):
    Image.new("RGB", (64, 16), (0, 200, 0)).save(pack / "stone16.png")
    player.wait(A_SECOND), player.app.paint(), player.wait(1), player.app.paint()
    red, green, _, _ = player.app.display.surface.get_at(
        player.presenter.renderer.rect_of(Pos(0, 3, 1)).center
    )
    assert green > 3 * red + 30


def test_a_fault_is_shown_over_the_old_game_until_it_is_mended(player, pack):
    game = player.presenter.game
    (pack / "content.yaml").write_text(IMP.format("stamnia: 9"))
    player.wait(A_SECOND)
    assert player.sees_path("content.yaml, line 2") and "Did you mean 'stamina'?" in player.words
    player.back(), player.step(1, 0), player.settle()
    assert player.presenter.game is game and "Not reloaded: 1 error" in player.words
    player.press(pg.K_ESCAPE), player.choose("faults")
    assert player.on == "ProblemsMessage"
    (pack / "content.yaml").write_text(IMP.format("stamina: 9"))
    player.wait(A_SECOND)
    assert (player.on, imp(player).stamina, player.presenter.view.focus) == ("DungeonScreen", 9, Pos(0, 3, 1))
    assert "Not reloaded" not in player.words


@pytest.mark.parametrize(
    "first_step",
    [
        lambda path: path.rename(path.with_suffix(".yaml~")),
        lambda path: path.write_text(""),
        lambda path: path.write_text("monsters:\n  imp: {ext"),
    ],
    ids=["moved away", "emptied", "half written"],
)
def test_a_save_in_two_steps_is_one_reload(player, pack, first_step):
    game = player.presenter.game
    first_step(pack / "content.yaml")
    player.wait(0.35)
    assert player.on == "DungeonScreen" and player.presenter.game is game
    (pack / ".draft").write_text(IMP.format("stamina: 7"))
    (pack / ".draft").replace(pack / "content.yaml")
    player.wait(A_SECOND)
    assert (player.on, imp(player).stamina) == ("DungeonScreen", 7)


def test_an_edit_while_the_party_is_being_chosen_is_not_missed(program, pack):
    player = Keyboard(program(pack, watch=True))
    player.choose("play")
    (pack / "content.yaml").write_text(IMP.format("stamina: 9"))
    player.wait(A_SECOND), player.choose("begin"), player.choose("descend")
    assert imp(player).stamina == 9


def test_a_party_whose_hero_is_deleted_plays_on(program, pack):
    (pack / "heroes.yaml").write_text("heroes: {bard: {extends: dwarf}}")
    player = Keyboard(program(pack, party=["bard"], watch=True))
    (pack / "heroes.yaml").unlink()
    player.wait(A_SECOND)
    assert "There is no hero 'bard'" in player.words and player.presenter.question


def test_a_watched_game_leaves_no_save_and_no_name_in_the_hall(player):
    player.press(pg.K_ESCAPE)
    assert "Save" not in player.words
    player.choose("give up"), player.choose("yes"), player.wait()
    assert player.on == "EndingScreen" and not player.app.state.flush()
    assert {path.name for path in home().rglob("*") if path.is_file()} == {"settings.json", ".lock"}


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_the_tools_with_each_device(program, pack, device):
    player = device(program(pack, party=["dwarf"], watch=True))
    player.settle(), player.order("menu"), player.choose("tools")
    assert (
        Pos(0, 8, 1)
        in player.app.screen.menu.view.chart.ground.keys() - player.presenter.view.chart.ground.keys()
    )
    player.choose("jump"), player.choose(("area", "Cellar"))
    player.choose("place"), player.choose(("monster", "imp"))
    player.back(), player.wait()
    view = player.presenter.view
    assert view.area == "Cellar" and not view.table.director
    assert "Imp" in [figure.name for figure in view.figures]


def test_the_key_opens_the_tools_which_force_a_roll_and_outlast_a_reload(player, pack):
    player.press(pg.K_F2)
    (pack / "content.yaml").write_text(IMP.format("stamina: 9"))
    player.wait(A_SECOND)
    assert player.on == "ModdingToolsMenu"
    player.choose("fix")
    for _ in range(2):
        player.hold(pg.K_1, True, pg.KSCAN_1), player.hold(pg.K_1, False, pg.KSCAN_1)
    player.confirm()
    assert "fixes the next dice: 1, 1" in player.words
    player.press(pg.K_F2)
    assert player.on == "DungeonScreen" and not player.presenter.view.table.director
    player.wait()
    assert "Human Director" not in player.words


def test_an_ordinary_game_has_no_tools_and_is_not_reloaded(program, pack):
    player = Keyboard(program(pack, party=["dwarf"]))
    (pack / "content.yaml").write_text(IMP.format("stamina: 9"))
    player.wait(A_SECOND), player.press(pg.K_F2)
    assert (player.on, imp(player).stamina) == ("DungeonScreen", 4)
