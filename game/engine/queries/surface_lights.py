"""The light of surfaces, merged so that a hall of fire costs a few fields of view and not hundreds."""

from statistics import fmean

from game.engine.model.world import World
from game.engine.spatial.surface_map import BLOCK
from game.engine.view import Glow
from game.rules.grid import Pos

BRIGHTEST = 8  # the largest `light` that a surface may have


def surface_lights(w: World, heroes: list[Pos], in_line: frozenset[Pos]) -> tuple[list[Glow], set[Pos]]:
    """Returns one light for each block near the heroes that has shining cells, and those cells.

    No entity gives these lights, so their ids are below zero. Views leave them out, and show the surfaces.
    """
    glows, alight = list[Glow](), set[Pos]()
    for shining in w.surfaces.shining_near(heroes, w.rules.sight + BRIGHTEST):
        # A wall may run through a block, and the side that the party sees is the one that matters.
        cells = sorted(in_line.intersection(shining) or shining)
        x, y = fmean(cell.x for cell in cells), fmean(cell.y for cell in cells)
        middle = min(cells, key=lambda cell: (cell.x - x) ** 2 + (cell.y - y) ** 2)
        row, wide = shining[middle], len(cells) > BLOCK
        glows.append(Glow(-1 - len(glows), middle, row.light + wide, row.colour, row.look == "flames", None))
        alight.update(cells)
    return glows, alight
