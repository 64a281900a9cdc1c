"""Every sprite by its path under assets/sprites, with the points that put items in hands."""

import json
from dataclasses import dataclass, field

import pygame as pg

from tools.art.figures import characters, court, creatures, deeps, garden, ildior, mint, unlit
from tools.art.figures.frames import Point, framed
from tools.art.figures.grid_files import grids, in_delves
from tools.art.figures.hero_likenesses import FOLK
from tools.art.figures.items import grip, item_grids
from tools.art.pixels import sprite


@dataclass
class Catalogue:
    images: dict[str, pg.Surface] = field(default_factory=dict)
    hands: dict[str, list[Point]] = field(default_factory=dict)  # main, then off
    grips: dict[str, Point] = field(default_factory=dict)

    def hands_json(self) -> str:
        """Returns the hand points as JSON, one entry to a line, so that it is easy to extend."""
        sections = (
            f'  "{title}": {{\n'
            + ",\n".join(f'    "{name}": {json.dumps(value)}' for name, value in sorted(entries.items()))
            + "\n  }"
            for title, entries in (("hands", self.hands), ("grips", self.grips))
        )
        return "{\n" + ",\n".join(sections) + "\n}\n"


def draw_catalogue() -> Catalogue:
    catalogue = Catalogue()
    for kind in ("portraits", "spells", "conditions", "icons"):
        catalogue.images |= {f"{kind}/{name}": sprite(grid) for name, grid in grids(kind).items()}
    for kind in ("conditions", "icons"):
        catalogue.images |= {f"{kind}/{name}": sprite(grid) for name, grid in grids(f"ildior/{kind}").items()}
    for kind, drawn in (
        ("conditions", grids("wishes") | in_delves("conditions")),
        ("spells", in_delves("abilities")),
    ):
        catalogue.images |= {f"{kind}/{name}": sprite(grid) for name, grid in drawn.items()}
    for name, grid in in_delves("surfaces").items():  # A texture repeats, so it has no outline.
        catalogue.images[f"surfaces/{name}"] = sprite(grid).subsurface(1, 1, len(grid[0]), len(grid))
    catalogue.images |= {f"portraits/{name}": sprite(each.portrait()) for name, each in FOLK.items()}
    for name, grid in item_grids().items():
        catalogue.images[f"items/{name}"] = sprite(grid)
        catalogue.grips[f"items/{name}"] = grip(name, grid)
    for kind, figures in (
        ("heroes", characters.heroes()),
        ("monsters", characters.monsters() | creatures.monsters() | ildior.monsters() | mint.monsters()),
        ("monsters", garden.monsters()),
        ("monsters", unlit.monsters()),
        ("monsters", deeps.monsters()),
        ("monsters", court.monsters()),
    ):
        for name, frames in figures.items():
            images, (left, top) = framed(frames)
            for pose, frame in frames.items():
                path = f"{kind}/{name}{pose}"
                catalogue.images[path] = images[pose]
                if kind == "heroes" and frame.hands:
                    held = frame.hands["main"], frame.hands["off"]
                    catalogue.hands[path] = [(left + x, top + y) for x, y in held]
    return catalogue
