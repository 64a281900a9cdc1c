"""Paints the town with the company in it. Places are in the pixels of the town's painting."""

import math
from functools import lru_cache

import pygame as pg

from game.app.menus.company.visit import TownVisit
from game.app.roster.hero_definitions import hero_definition
from game.content.definitions.campaigns import TOWN_SIZE
from game.content.field_types import read_colour
from game.ui.screens.background_art import painting_for
from game.ui.sprite_cache import SpriteCache
from game.ui.widgets import theme

Spot = tuple[int, int]
USUAL_PAINTING = "towns/dusk"
FRAMES = 12  # in its loop
FIRE: Spot = (142, 202)
ROUND_THE_FIRE: tuple[Spot, ...] = ((108, 197), (176, 197), (142, 166), (104, 162), (180, 163), (76, 186))
AT_THE_INN: tuple[Spot, ...] = tuple((64 - 17 * (n % 4), 151 + 8 * (n // 4)) for n in range(8))
GRAVES: tuple[Spot, ...] = tuple((334 + 13 * (n % 6) + 6 * (n // 6), 67 + n // 6) for n in range(12))
CHIMNEYS: tuple[Spot, ...] = ((87, 74), (226, 72))
SHAFT: Spot = (300, 66)
FIREFLIES: tuple[Spot, ...] = (
    (20, 172),
    (70, 166),
    (196, 170),
    (250, 150),
    (262, 200),
    (190, 224),
    (128, 122),
)


def frame_in(size: tuple[int, int]) -> pg.Rect:
    """Returns where the whole town is shown in a window of this size."""
    window = pg.Rect((0, 0), size)
    fitted = pg.Rect((0, 0), TOWN_SIZE).fit(window)
    # The painting is a third of a pixel wider than 16:9, which is not worth a border.
    return window if abs(fitted.h - window.h) + abs(fitted.w - window.w) < 8 else fitted


class TownPicture:
    """The frames of one town's loop. `depth` is how far down the shaft the lantern hangs."""

    def __init__(self, visit: TownVisit, pictures: SpriteCache, depth: int) -> None:
        self._pictures, self._depth = pictures, depth
        content, ledger, progress = visit.content, visit.ledger, visit.progress
        self._ground = painting_for(content, progress.painting or USUAL_PAINTING, "title")
        self._ground = pg.transform.scale(self._ground, TOWN_SIZE)
        graves = sum(len(entry.fallen) for entry in visit.company.chronicle)
        self._things = [(piece.sprite, (piece.x, piece.y)) for piece in progress.scenery]
        self._things += [(progress.campaign.grave, spot) for spot in GRAVES[:graves]]
        party = [] if visit.absence else ledger.party
        resting = [hero for hero in ledger.living if hero not in ledger.party]
        self.standing = list(zip(party, ROUND_THE_FIRE, strict=False))
        self._heroes = []
        for hero, spot in (*self.standing, *zip(resting, AT_THE_INN, strict=False)):
            figure, going = hero_definition(content, hero), hero in party
            hands = (content.gear(figure.weapon).sprite,) if figure.weapon and going else ()
            player = visit.company.table.players[ledger.seat_of(hero.id)]
            self._heroes.append((figure.sprite, hands, spot, read_colour(player.colour) if going else None))
        self._frames: dict[int, pg.Surface] = {}

    def paint(self, surface: pg.Surface, frame: int) -> None:
        if frame not in self._frames:
            self._frames[frame] = self._compose(frame)
        place = frame_in(surface.size)
        if place.size != surface.size:
            surface.fill(theme.NIGHT)
        surface.blit(_enlarged(self._frames[frame], place.size), place)

    def _compose(self, frame: int) -> pg.Surface:
        scene, pictures, turn = pg.Surface(TOWN_SIZE, depth=32), self._pictures, frame / FRAMES
        scene.blit(self._ground)
        flames = pictures.frames("props/valley_campfire")
        standing = [
            (pictures.get(key), spot) for key, spot in (*self._things, (flames[frame % len(flames)], FIRE))
        ]
        for n, (sprite, hands, (x, y), colour) in enumerate(self._heroes):
            pg.draw.ellipse(scene, (34, 24, 28), (x - 10, y - 4, 20, 7))
            if colour:
                pg.draw.ellipse(scene, colour, (x - 13, y - 6, 26, 10), 1)
            figure = pictures.figure(sprite, hands, "idle" if (frame + 2 * n) % 6 < 3 else "")
            standing.append((pg.transform.flip(figure, x > FIRE[0], False), (x, y)))
        for image, spot in sorted(standing, key=lambda each: each[1][1]):
            scene.blit(image, image.get_rect(midbottom=spot))
        self._draw_lantern(scene, turn)
        _draw_smoke_and_sparks(scene, turn)
        return scene

    def _draw_lantern(self, scene: pg.Surface, turn: float) -> None:
        x, top = SHAFT
        for radius in (22, 16, 11, 7):
            glow = pg.Surface((2 * radius, 2 * radius))
            pg.draw.circle(glow, (30, 17, 3), (radius, radius), radius + math.sin(turn * 2 * math.tau) - 1)
            scene.blit(glow, glow.get_rect(center=(x, self._depth)), special_flags=pg.BLEND_RGB_ADD)
        pg.draw.line(scene, (146, 98, 56), (x, top), (x, self._depth - 4))
        lantern = self._pictures.get("items/lantern")
        scene.blit(lantern, lantern.get_rect(center=(x, self._depth)))


def _draw_smoke_and_sparks(scene: pg.Surface, turn: float) -> None:
    veil = pg.Surface(TOWN_SIZE, pg.SRCALPHA)
    for x, y in CHIMNEYS:
        for puff in range(4):
            age = (puff + turn) / 4
            at = (x + age * 9 + math.sin(age * 7) * 2, y - age * 22)
            pg.draw.circle(veil, (214, 200, 214, round(90 * (1 - age))), at, 1.5 + age * 3)
    for n in range(4):
        age = (turn + n / 4) % 1
        veil.set_at(
            (round(FIRE[0] + math.sin(n * 5 + age * 5) * 4), round(FIRE[1] - 14 - age * 16)), (255, 170, 56)
        )
    for n, (x, y) in enumerate(FIREFLIES):
        angle = (turn + n * 0.37) * math.tau
        veil.set_at(
            (round(x + math.cos(angle) * 2), round(y + math.sin(angle))),
            (255, 226, 130, round(150 + 100 * math.sin(angle))),
        )
    scene.blit(veil)


@lru_cache(maxsize=1)
def _enlarged(scene: pg.Surface, size: tuple[int, int]) -> pg.Surface:
    """Enlarges by a whole number, and smooths away only what is over, so that the pixels stay even."""
    large = pg.transform.scale_by(scene, -(-size[1] // scene.height))
    if large.height == size[1] and 0 <= large.width - size[0] < 8:
        return large.subsurface((0, 0), size)
    return pg.transform.smoothscale(large, size)
