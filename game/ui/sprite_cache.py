"""Sprites by their keys in `Content.pictures`, each loaded once. Never draw on what is returned."""

import json
from collections.abc import Mapping
from itertools import count, takewhile
from pathlib import Path

import pygame as pg

from game.content.file_names import on_disk

Point = tuple[int, int]
HUGE, HEAD = 48, 20  # pixels
MOST_PIXELS = 256  # a side: a mod's photograph is shrunk rather than left to cover the screen


class SpriteCache:
    def __init__(self, paths: Mapping[str, Path]) -> None:
        self._paths = paths
        self._loaded: dict[str, pg.Surface] = {}
        self._frames: dict[str, tuple[str, ...]] = {}
        self._composed: dict[tuple[str, tuple[str, ...]], pg.Surface] = {}
        self._hands, self._grips = _read_hands(paths)

    def __contains__(self, key: str) -> bool:
        return key in self._paths

    def get(self, key: str, pose: str = "") -> pg.Surface:
        """Returns the pose if it was drawn, else the plain sprite, else the default of its kind."""
        key = self.posed(key, pose)
        if key not in self._loaded:
            self._loaded[key] = self._load(key)
        return self._loaded[key]

    def head(self, key: str) -> pg.Surface:
        """Returns a sprite for a small frame: the whole creature, or just the head of a huge one."""
        sprite = self.get(key)
        if max(sprite.size) <= HUGE or min(sprite.size) < HEAD:
            return sprite
        if (name := f"{key} head") not in self._loaded:
            crown = sprite.subsurface(sprite.width // 2 - 1, 0, 2, sprite.height).get_bounding_rect().top
            frame = pg.Rect((sprite.width - HEAD) // 2, crown - 1, HEAD, HEAD).clamp(sprite.get_rect())
            self._loaded[name] = sprite.subsurface(frame)
        return self._loaded[name]

    def posed(self, key: str, pose: str) -> str:
        return f"{key}@{pose}" if f"{key}@{pose}" in self._paths else key

    def variant(self, key: str, number: int) -> str:
        """Returns one of `key`, `key~2`, `key~3`..., always the same for a figure's id."""
        keys = (key, *takewhile(self._paths.__contains__, (f"{key}~{n}" for n in count(2))))
        return keys[number % len(keys)]

    def frames(self, key: str, loop: str = "") -> tuple[str, ...]:
        """Returns an animation's keys: `key`, `key@1`..., or for a named `loop`, `key`, `key@roll1`..."""
        if (stem := f"{key}@{loop}") not in self._frames:
            self._frames[stem] = (key, *takewhile(self._paths.__contains__, (f"{stem}{n}" for n in count(1))))
        return self._frames[stem]

    def figure(
        self, key: str, hands: tuple[str, ...] = (), pose: str = "", swing: bool = False
    ) -> pg.Surface:
        """Returns a creature holding `hands`, the first levelled if it swings. Its feet stay centred."""
        posed = self.posed(key, pose)
        if posed not in self._hands or not any(hands):
            return self.get(posed)
        if swing:
            hands = (self.posed(hands[0], "strike"), *hands[1:])
        if (posed, hands) not in self._composed:
            held = [
                self._hold(item, hand) for item, hand in zip(hands, self._hands[posed], strict=False) if item
            ]
            self._composed[posed, hands] = _assemble(self.get(posed), held)
        return self._composed[posed, hands]

    def _hold(self, key: str, hand: Point) -> tuple[pg.Surface, pg.Rect]:
        item = self.get(key)
        across, down = self._grips.get(key, (item.width // 2, item.height * 2 // 3))
        return item, item.get_rect(topleft=(hand[0] - across, hand[1] - down))

    def _load(self, key: str) -> pg.Surface:
        plain = key.partition("@")[0].partition("~")[0]
        for choice in (key, plain, f"{key.partition('/')[0]}/default", "props/default"):
            if choice in self._paths and (image := load_image(self._paths[choice])):
                shrink = MOST_PIXELS / max(image.size)
                return pg.transform.smoothscale_by(image, shrink) if shrink < 1 else image
        return _token()


def load_image(path: Path) -> pg.Surface | None:
    """Loads an image with an alpha channel, or returns None if it cannot be read. Needs no display."""
    try:
        image = pg.image.load(path)
    except (pg.error, OSError):
        return None
    surface = pg.Surface(image.size, pg.SRCALPHA)
    surface.blit(image, (0, 0))
    return surface


def _assemble(body: pg.Surface, held: list[tuple[pg.Surface, pg.Rect]]) -> pg.Surface:
    parts = [(body, body.get_rect())]
    parts += [(item, rect.move(0, min(body.height - rect.bottom, 0))) for item, rect in held]
    bounds = body.get_rect().unionall([rect for _, rect in parts])
    side = max(-bounds.left, bounds.right - body.width)
    doll = pg.Surface((body.width + 2 * side, bounds.height), pg.SRCALPHA)
    doll.blits([(image, rect.move(side, -bounds.top)) for image, rect in parts])
    return doll


def _token() -> pg.Surface:
    token = pg.Surface((11, 11), pg.SRCALPHA)
    for radius, colour in ((5, (20, 16, 28)), (4, (196, 140, 44)), (2, (252, 214, 96))):
        pg.draw.circle(token, colour, (5, 5), radius)
    return token


def _read_hands(paths: Mapping[str, Path]) -> tuple[dict[str, list[Point]], dict[str, Point]]:
    """Reads where heroes' hands are, and where items are gripped, from each `hands.json`."""
    folders = {path.parent.parent for key, path in paths.items() if key.startswith("heroes/")}
    hands: dict[str, list[Point]] = {}
    grips: dict[str, Point] = {}
    for file in sorted(on_disk(folder / "hands.json") for folder in folders):
        if file.is_file():
            table = json.loads(file.read_text(encoding="utf-8"))
            hands |= {key: [(x, y) for x, y in points] for key, points in table["hands"].items()}
            grips |= {key: (x, y) for key, (x, y) in table["grips"].items()}
    return hands, grips
