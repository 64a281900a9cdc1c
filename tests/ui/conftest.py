import pygame as pg
import pytest

from game import load
from game.app.launch_request import LaunchRequest
from game.storage.settings import Settings, save_settings
from game.ui.launch import launch
from tests.support.packs import write_pack


@pytest.fixture
def window(tmp_path, monkeypatch):
    """Opens the real program on SDL's dummy driver, with its own home. Other arguments are settings."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path / "home"))
    opened = []

    def open_window(content, party=None, seed=1, size=(1280, 720), **settings):
        if settings:
            save_settings(Settings(**settings))
        opened.append(app := launch(LaunchRequest(content, party, seed)))
        app.display.window.size = size
        app.step(pg.event.get(), 0)
        return app

    yield open_window
    for app in opened:
        app.display.close()
    pg.display.quit()


@pytest.fixture
def dungeon(window, tmp_path):
    """A small pack drawn as text, opened with a party in it."""

    def open_dungeon(plan, legend=None, yaml="", party=("mercenary",), **options):
        return window(load(write_pack(tmp_path / "pack", plan, legend, yaml)), party, **options)

    return open_dungeon
