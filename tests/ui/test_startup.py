"""The title comes first, and the rest of the game behind it."""

import subprocess
import sys
import time
from pkgutil import resolve_name
from threading import Event

import pygame as pg
import pytest

from game import ContentError, Game, load
from game.app.autosave import Autosaver
from game.app.content_loader import LoadRequest, load_with_mods
from game.cli import main
from game.content.paths import installed_packs
from game.content.problems import Problem
from game.storage.mods import enable
from game.ui.startup import open_title
from tests.ui.input_drivers import Keyboard

TO_THE_TITLE = """
import sys
from game.cli import main
from game.ui.application import App
import pygame as pg

def run(app):
    app.paint()
    print(app.screen.focus)
    for press in app.devices.read(pg.Event(pg.KEYDOWN, key=pg.K_DOWN, scancode=0, mod=0)):
        app.router.press(press)
    app.paint()
    print(app.screen.focus, *sys.modules, sep="\\n")

App.run = run
sys.exit(main([]))
"""
HEAVY = {"esper", "yaml", "pytmx", "game.engine.game", "game.content.definitions", "game.ui.screens.dungeon"}


@pytest.fixture
def title(window):
    """`window` has set the home, and closes the display."""
    opened = []

    def open_program(loading=lambda: load_with_mods(LoadRequest())):
        opened.append(app := open_title(loading))
        app.paint()
        return Keyboard(app)

    yield open_program
    for app in opened:
        app.display.close()


def save_a_game():
    game = Game.start(load("well"), party=["dwarf"], seed=5)
    assert not Autosaver(game).flush()
    return game


def test_the_title_offers_to_continue_and_takes_input_with_no_engine_imported(window):
    save_a_game()
    ran = subprocess.run([sys.executable, "-c", TO_THE_TITLE], capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stderr) == (0, "")
    first, second, *modules = ran.stdout.split()
    assert (first, second) == ("continue", "play")
    assert not HEAVY & set(modules)


def test_the_title_answers_while_the_rest_loads_unasked(title):
    begun, allowed = Event(), Event()

    def slowly():
        begun.set()
        allowed.wait(60)
        return load_with_mods(LoadRequest())

    player = title(slowly)
    player.wait()
    assert begun.wait(60)
    player.app.screen.focus = "play"
    player.press("down")
    assert player.app.loader and player.app.screen.focus == "companies"
    allowed.set()
    for _ in range(3000):
        if player.app.loader:
            time.sleep(0.02)
            player.app.paint()
            player.wait()
    assert player.app.content.adventure.id == "well"
    assert (player.on, player.app.screen.focus) == ("Title", "companies")


@pytest.mark.parametrize(
    ("slow", "choices", "screen"),
    [
        ("game.ui.screens.game_requests.load_with_mods", ("play", "Fortress Ildior"), "PartyMenu"),
        ("game.app.state.read_save", ("continue",), "DungeonScreen"),
    ],
)
def test_a_long_wait_is_announced_and_a_press_made_in_it_is_dropped(
    title, monkeypatch, slow, choices, screen
):
    game, player, pictures = save_a_game(), title(), []
    work = resolve_name(slow)

    def picture():
        return pg.image.tobytes(player.app.display.surface.subsurface(540, 660, 200, 36), "RGB")

    def with_an_impatient_press(source):
        pictures.append(picture())
        for kind in (pg.KEYDOWN, pg.KEYUP):
            pg.event.post(pg.Event(kind, key=pg.K_RETURN, scancode=0, mod=0))
        return work(source)

    monkeypatch.setattr(slow, with_an_impatient_press)
    player.app.loader.finish()
    for choice in choices:
        player.app.paint()
        before = picture()
        player.choose(choice)
    player.wait()
    assert len(pictures) == 1 and pictures[0] != before
    assert player.on == screen
    assert screen != "DungeonScreen" or player.presenter.game.actions == game.actions


def test_continue_pressed_at_once_waits_for_the_rest(title):
    game = save_a_game()
    player = title()
    player.choose("continue")
    assert player.on == "DungeonScreen" and player.app.screen.presenter.game.setup == game.setup


def test_a_mod_that_is_left_out_is_told_of_before_a_game_is_begun(title):
    (folder := installed_packs() / "runts").mkdir(parents=True)
    (folder / "pack.yaml").write_text(
        "pack: {id: runts, name: Runts, format: 1}\nmonsters: {runt: {skil: 1}}\n"
    )
    enable("runts")
    player = title()
    player.choose("play")
    assert player.on == "ProblemsMessage" and player.app.screen.menu.title == "A mod is left out"


def test_damage_to_the_games_own_files_is_told_as_any_fault_is(window, monkeypatch, capsys):
    def damaged(load_request):
        raise ContentError([Problem("error", "core/pack.yaml", 3, "this is not YAML")])

    monkeypatch.setattr(LoadRequest, "load", damaged)
    assert main([]) == 1
    assert capsys.readouterr().err == "core/pack.yaml:3: error: this is not YAML\n"
