"""Story moments as illustrated pages, and choices that have nothing preselected."""

import pygame as pg
import pytest

from game import Game, load
from game.engine.setup import Player, Setup, Table
from game.ui.screens.game_requests import play_game
from tests.support.packs import write_pack
from tests.ui.input_drivers import Gamepad, Keyboard, Mouse
from tests.ui.screens.hot_seat.helpers import type_digit

PLAN = "#####\n#@s.#\n#...#\n#####"
LEGEND = {"s": {"class": "feature", "scene": "basin", "solid": True}}
BASIN = """
scenes:
  basin:
    name: The basin
    text: Green water brims in a bowl of stone.
    painting: basin.png
    choices:
      - {say: Look in, do: [{tell: A king looks back.}]}
      - {say: Listen, do: [{tell: Something drips.}]}
      - {say: Dive, do: [{test: swim, pass: [&wet {tell: You come up wet.}], fail: [*wet]}, close]}
      - {say: Wish, do: [{test: luck, pass: [{tell: So be it.}], fail: [{tell: So be it.}]}, close]}
      - {say: Name him, answers: [Aldo], do: [{scene: king}, close]}
  king: {name: The king, text: He rises from the water., painting: props/default}
"""
PAINT = (10, 200, 90)


@pytest.fixture
def basin(window, tmp_path):
    """Opens the window on the basin's page."""

    def open_page(device=Keyboard, picture=(176, 192), yaml=BASIN, start=None, **options):
        folder = tmp_path / "pack"
        pack = write_pack(folder, PLAN, LEGEND, yaml)
        image = pg.Surface(picture)
        image.fill(PAINT)
        pg.image.save(image, folder / "basin.png")
        app = window(load(pack), ["mercenary"], **options)
        if start:
            play_game(app, start(app.content))
        keys = Keyboard(app)
        keys.settle()
        keys.confirm()
        keys.settle()
        return device(app)

    return open_page


def painted(player):
    """Returns the part of the window that the painting covers."""
    player.app.paint()
    rects = pg.mask.from_threshold(player.app.display.surface, PAINT, (12, 12, 12)).get_bounding_rects()
    return max(rects, key=lambda rect: rect.w * rect.h, default=None)


@pytest.mark.parametrize("device", [Keyboard, Gamepad, Mouse])
def test_nothing_is_chosen_until_it_is_picked_and_the_result_is_told_on_the_page(basin, device):
    player = basin(device)
    Keyboard(player.app).confirm()
    Gamepad(player.app).confirm()
    assert [action.verb for action in player.presenter.game.actions] == ["use"]
    player.choose("Dive")
    assert player.on == "IllustratedPage" and painted(player)
    roll = next(event for event in player.presenter.log if event.throws)
    assert roll.text in player.words and "You come up wet." in player.words
    player.settle()
    assert player.on == "DungeonScreen" and not painted(player)


def test_a_second_answer_takes_the_place_of_the_first(basin):
    player = basin()
    player.choose("Look in")
    assert "A king looks back." in player.words and player.focused is None
    player.choose("Listen")
    assert "Something drips." in player.words and "A king looks back." not in player.words


def test_leaving_shuts_the_book_at_once(basin):
    player = basin()
    player.choose("Look in")
    player.back()
    assert player.on == "DungeonScreen" and player.presenter.exploring


def test_a_test_of_luck_is_offered_on_the_page(basin):
    player = basin()
    player.choose("Wish")
    assert player.presenter.question.kind == "luck" and painted(player)
    player.confirm()
    assert player.on == "IllustratedPage" and "So be it." in player.words


def test_a_typed_answer_leads_to_the_next_page_which_a_hasty_press_does_not_turn(basin):
    player = basin()
    player.choose("Name him")
    player.send(pg.TEXTINPUT, text="Aldo")
    player.confirm()
    player.wait(0.5)
    assert "says: 'Aldo'" in player.words and painted(player)
    player.confirm()
    player.wait()
    player.confirm()
    assert "rises from the water." in player.words
    player.settle()
    assert player.on == "DungeonScreen"


@pytest.mark.parametrize(
    ("picture", "size", "scale"),
    [((176, 192), (1024, 600), 2), ((3000, 1000), (1280, 720), 1), ((8, 24), (3840, 2160), 1)],
)
def test_a_picture_of_any_size_is_shown_whole_beside_all_of_the_words(basin, picture, size, scale):
    player = basin(picture=picture, size=size, text_scale=scale)
    shown = painted(player)
    assert shown.w / shown.h == pytest.approx(picture[0] / picture[1], rel=0.03)
    assert max(shown.size) > size[1] * 0.45
    texts = player.app.canvas.drawn_texts
    assert not any(
        text.cut_short or shown.colliderect(text.image.get_rect(topleft=text.at)) for text in texts
    )
    assert "brims in a bowl of stone." in player.words
    player.choose("Leave")
    assert player.presenter.exploring


@pytest.mark.parametrize(
    ("scene", "preselected"),
    [
        ("choices: [{say: Look}, {say: Listen}]", True),
        ("choices: [{say: Look}], leave: null", True),
        ("choices: [{say: Left, do: [close]}, {say: Right, do: [close]}], leave: null", False),
        ("choices: [{say: Look}, {say: Steal, deed: base}]", False),
        ("choices: [{say: Climb out, intent: leave, do: [depart]}]", False),
    ],
)
def test_beside_the_map_only_a_choice_that_matters_has_to_be_picked(basin, scene, preselected):
    player = basin(yaml=f"scenes: {{basin: {{{scene.replace('Look}', 'Look, do: [close]}')}}}}}")
    player.confirm()
    assert len(player.presenter.game.actions) == (2 if preselected else 1)


def test_real_dice_are_asked_for_and_shown_on_the_page(basin):
    player = basin(start=lambda content: Game.start(content, ["mercenary"], 1, real_dice=True))
    player.choose("Dive")
    assert player.on == "RealDicePanel" and painted(player)
    for face in (1, 2):
        type_digit(player, face)
    player.confirm()
    assert player.on == "IllustratedPage" and "3 against" in player.words


def test_a_page_names_the_player_whose_choice_it_is(basin):
    setup = Setup(("mercenary", "dwarf"), 1, table=Table((Player("Ada"), Player("Bo"))))
    player = basin(start=lambda content: Game.begin(content, setup))
    assert "Ada: Mercenary" in player.words
    player.choose("Let Bo choose")
    player.settle()
    assert "Bo: Dwarf" in player.words and painted(player) and player.focused is None


def test_beside_the_map_a_second_answer_is_shown_whole_in_place_of_the_first(basin):
    first, second = "The first road is long. " * 9, "The second is longer. " * 9
    choices = f"{{say: One, do: [{{tell: {first}}}]}}, {{say: Two, do: [{{tell: {second}}}]}}"
    player = basin(yaml=f"scenes: {{basin: {{text: Ask., choices: [{choices}]}}}}")
    for label in ("One", "Two"):
        player.choose(label)
        player.wait(0.3)
    assert player.words.count("second is longer.") == 9
    assert "first road" not in player.words and "MORE" not in player.words
