"""The lit world as the party walks into the unknown, against pyscroll drawing the same tiles unlit."""

from collections.abc import Iterator
from itertools import islice, product

import pygame as pg
import pyscroll

from game import Action, Game, load
from game.content.floors import Floor
from game.rules.grid import Pos
from game.storage.settings import Settings
from game.ui.gameplay.party_controller import SEAMLESS
from game.ui.render.coordinates import CELL
from game.ui.render.ground.tiles import TileArt
from game.ui.render.options import Marks, RenderSettings
from game.ui.render.world_renderer import WorldRenderer
from game.ui.render.zoom import zoom_for
from tools.benchmark.meters import SIZES, Laps, Size, afresh, label
from tools.benchmark.playing import FRAME, SEED, choices
from tools.benchmark.results import Measurement, summarise
from tools.screenshots.tour import open_app

PLACES = {"well": "The Well", "ildior": "Ildior's valley"}
FRAMES, MOST_ACTIONS = 500, 200


class PyscrollTiles(pyscroll.data.PyscrollDataAdapter):  # type: ignore[misc]
    """Gives pyscroll a floor's tiles, made beforehand in their quickest form, and not animated."""

    tile_size, map_size, visible_tile_layers = (CELL, CELL), (0, 0), range(0)

    def __init__(self, floor: Floor) -> None:
        super().__init__()
        height, width = floor.ground.shape
        self.map_size, self.visible_tile_layers = (width, height), range(len(floor.layers))
        self._layers, art = [layer.tolist() for layer in floor.layers], TileArt(floor.tiles)
        self._images = [_quickest(art.get(n, 0)[0]) if tile else None for n, tile in enumerate(floor.tiles)]

    def get_animations(self) -> tuple[()]:
        return ()

    def _get_tile_image(self, x: int, y: int, layer: int) -> pg.Surface | None:
        inside = 0 <= x < self.map_size[0] and 0 <= y < self.map_size[1]
        return self._images[int(self._layers[layer][y][x])] if inside else None


def measure() -> Iterator[Measurement]:
    for adventure, size in product(PLACES, SIZES):
        ours, theirs = afresh(_walk, adventure, size)
        yield from summarise(f"{PLACES[adventure]}, {label(size)} / pyscroll", ours.times, theirs.times)


def _walk(adventure: str, size: Size) -> tuple[Laps, Laps]:
    """Times the frames in which the camera moves. After each step, pyscroll follows the same track."""
    game = Game.start(load(adventure), seed=SEED)
    app = open_app(game.content, size, Settings())
    screen, zoom, floor = app.display.surface, zoom_for(size), game.view().focus.floor
    renderer, taken = WorldRenderer(game.content, game.view(), RenderSettings()), len(game.events())
    plain = pyscroll.BufferedRenderer(
        PyscrollTiles(game.content.floors[floor]), size, clamp_camera=False, zoom=zoom
    )
    ours, theirs = Laps(), Laps()
    origin: pg.Rect | None = None
    for action in islice(_exploring(game), MOST_ACTIONS):
        game.apply(action)
        events = game.events(since=taken)
        taken += len(events)
        renderer.play(events, game.view())
        if action.verb != "step" or game.view().round:
            renderer.skip()
        track: list[pg.Vector2] = []
        while True:
            with ours.lap():
                renderer.update(FRAME)
                renderer.draw(screen, screen.get_rect(), Marks())
            before, origin = origin, renderer.rect_of(Pos(floor, 0, 0))
            if before and origin and before != origin and action.verb == "step":
                track.append((pg.Vector2(size) / 2 - origin.topleft) // zoom)
            else:
                ours.times.pop()
            if renderer.backlog <= SEAMLESS:
                break
        for centre in track:
            with theirs.lap():
                plain.center(centre)
                plain.draw(screen, screen.get_rect())
        if len(ours.times) >= FRAMES:
            break
    app.display.close()
    return ours, theirs


def _exploring(game: Game) -> Iterator[Action]:
    """Yields steps towards the nearest unknown cell, so the ground is new. The bot answers all else."""
    for action in choices(game):
        view, exploring = game.view(), game.question and game.question.kind == "explore"
        route = view.chart.route_to_unknown(view.focus) if exploring else None
        yield Action("step", to=route[0]) if route else action


def _quickest(tile: pg.Surface) -> pg.Surface:
    if pg.surfarray.array_alpha(tile).min() < 255:
        return tile
    solid = pg.Surface(tile.size, 0, 32)
    solid.blit(tile)
    return solid
