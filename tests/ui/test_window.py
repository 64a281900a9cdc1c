import ctypes
import os
import re
import subprocess
import sys
from pathlib import Path

import pygame as pg
import pytest

from game import load
from game.app.launch_request import LaunchRequest
from game.ui.display import Display
from game.ui.launch import play
from tests.ui.input_drivers import Keyboard, Player

WITHOUT_A_SCREEN = """
from game import load
from game.ui.display import NoDisplay
from game.app.launch_request import LaunchRequest
from game.ui.launch import play
try:
    play(LaunchRequest(load("well")))
except NoDisplay as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a desktop")
@pytest.mark.parametrize("driver", [{}, {"SDL_VIDEODRIVER": "x11"}], ids=["any driver", "x11"])
def test_no_display_gets_a_plain_message_and_nothing_else(tmp_path, driver):
    bare = {"PATH": os.environ["PATH"], "LANTERNFALL_HOME": str(tmp_path), **driver}
    ran = subprocess.run(
        [sys.executable, "-c", WITHOUT_A_SCREEN], env=bare, capture_output=True, text=True, timeout=60
    )
    assert ran.stdout.startswith("There is no display") and ran.stdout.count("\n") == 1
    assert ran.stderr == ""


def test_play_runs_without_a_sound_card_until_the_window_is_closed(window, well, monkeypatch):
    closed, close = [], Display.close
    monkeypatch.setattr(Display, "close", lambda display: closed.append(close(display)))
    pg.display.init()
    pg.time.set_timer(pg.QUIT, 50)
    try:
        play(LaunchRequest(well, ["elf"], 3))
    finally:
        pg.time.set_timer(pg.QUIT, 0)
    assert closed and not pg.display.get_init()


def test_a_gamepad_plugged_in_after_launch_works(window, well, monkeypatch):
    """SDL's own virtual device stands in for the hardware."""
    maps = Path("/proc/self/maps")
    loaded = re.search(r"/\S*/libSDL2-\S*", maps.read_text()) if maps.exists() else None
    if not loaded:
        pytest.skip("SDL's library was not found")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    sdl, player = ctypes.CDLL(loaded[0]), Player(window(well))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    player.wait()
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    for down in (1, 0):
        sdl.SDL_JoystickSetVirtualButton(pad, pg.CONTROLLER_BUTTON_A, down)
        player.wait()
    sdl.SDL_JoystickDetachVirtual(index)
    player.wait()
    assert player.on == "PartyMenu"
    assert player.app.cap("back") == "B"


def test_a_window_that_opens_under_the_pointer_keeps_its_focus(window):
    player = Keyboard(window(load("well"), speed=0))
    first, other = player.focused, player.find("Settings")
    pixel = [side * player.app.canvas.unit for side in other.rect.center]
    player.send(pg.MOUSEMOTION, pos=pixel, rel=(0, 0))
    assert player.focused.key == first.key
    player.send(pg.MOUSEMOTION, pos=pixel, rel=(1, 0))
    assert player.focused.key == other.key


def test_the_keys_shown_in_the_menu_work_there(dungeon):
    player = Keyboard(dungeon("####\n#@.#\n####", speed=0))
    player.press(pg.K_ESCAPE)
    player.press(pg.K_j)
    assert [type(screen).__name__ for screen in player.app.stack] == ["Title", "DungeonScreen", "LogScreen"]
