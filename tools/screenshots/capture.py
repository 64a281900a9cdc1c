"""python -m tools.screenshots.capture OUT.gif: the first fight of The Well, played by pressing confirm."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame as pg
from PIL import Image

from game import Game, load
from game.storage.settings import Settings
from game.ui.application import App
from game.ui.input.devices import Press
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.game_requests import play_game
from tools.screenshots.tour import PARTY, open_app

SIZE, SEED = (1280, 720), 2
SHRUNK = 768, 432  # in the file
FRAME, PAUSE = 0.1, 1.6
ROUNDS = 2


def play(app: App, dungeon: DungeonScreen) -> Iterator[pg.Surface]:
    presenter = dungeon.presenter
    while not presenter.fighting:
        app.router.press(Press("confirm", "Return", "keyboard"))
        for _ in range(60):
            app.step([], 0.1)
            app.paint()
    for rounds in range(ROUNDS + 1):
        still = 0.0
        while still < PAUSE:
            app.step([], FRAME)
            app.paint()
            yield app.display.surface
            still = 0 if presenter.renderer.busy else still + FRAME
        if rounds < ROUNDS:
            app.router.press(Press("confirm", "Return", "keyboard"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.screenshots.capture", description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    home = TemporaryDirectory()  # for the game's autosave
    os.environ["LANTERNFALL_HOME"] = home.name
    content = load("well")
    # Flicker or a glide would change every pixel of a frame, and make the file several times the size.
    app = open_app(content, SIZE, Settings(hints=False, flicker=False, reduced_motion=True))
    dungeon = play_game(app, Game.start(content, PARTY, SEED))
    shrunk = (pg.transform.smoothscale(frame, SHRUNK) for frame in play(app, dungeon))
    frames = [Image.frombytes("RGB", SHRUNK, pg.image.tobytes(frame, "RGB")) for frame in shrunk]
    palette = frames[-1].quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    out.parent.mkdir(parents=True, exist_ok=True)
    first.save(out, save_all=True, append_images=rest, duration=round(FRAME * 1000), loop=0, optimize=True)
    print(f"{len(frames)} frames, {out.stat().st_size / 1e6:.1f} MB in {out}")


if __name__ == "__main__":
    main()
