"""Scatters a theme's stains, litter, hangings and clutter. None changes the ground."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from game.content.themes.cell_arrays import Cells, Mask, among, beside, grown, noise
from game.content.themes.ground_tiles import GroundTiles, ThemeMap
from game.content.themes.theme_loading import LARGEST_ORNAMENT, ORNAMENTS
from game.content.themes.theme_tileset import Piece
from game.content.themes.tile_palette import Layer, TilePalette
from game.content.themes.wall_shapes import WallPart

# Of the places that would take one, in a thousand.
STAINS, EDGE_LITTER, OPEN_LITTER, HANGINGS, COBWEBS, CLUTTER, TREES = 150, 110, 30, 700, 550, 600, 700
TALLEST_TREE = 3  # cells above its own
ALWAYS = 100_000


class Ornaments:
    """Paints only on the `floor` and the `walls` that the theme drew, and clear of the `busy` cells."""

    def __init__(
        self,
        themes: ThemeMap,
        ground: GroundTiles,
        floor: Mask,
        walls: Mask,
        busy: Mask,
        palette: TilePalette,
    ) -> None:
        self._themes, self._palette = themes, palette
        self.stains, self.details, self.clutter = (np.zeros(floor.shape, np.int32) for _ in range(3))
        parts = ground.shapes.parts
        solid = parts != WallPart.OPEN
        floor = floor & ~(beside(solid, 1, 0) & beside(solid, -1, 0))  # such a passage is drawn over a wall
        self._scatter("stains", self.stains, floor, floor.copy(), STAINS)
        bare, by_wall = floor & ~busy & ~beside(busy, 0, 1), grown(solid)
        self._scatter("litter", self.details, bare & by_wall, bare, EDGE_LITTER)
        self._scatter("litter", self.details, bare & ~by_wall, bare, OPEN_LITTER)

        foot = walls & (parts == WallPart.LOWER_FACE) & ~ground.bevelled
        foot &= beside(walls, 0, -1) & ~grown(busy) & beside(solid, 1, 0) & beside(solid, -1, 0)
        faces = foot | beside(foot, 0, 1)
        roomy = beside(floor, 0, 1) & beside(floor, 0, 2) & beside(floor, 0, 3)
        for dx in (-1, 1):
            corners = foot & beside(solid, dx, 1)
            wide_open = corners & roomy & beside(floor, -dx, 1) & beside(floor, -2 * dx, 1)
            self._scatter("clutter", self.clutter, wide_open, faces, CLUTTER, mirrored=dx > 0)
            self._scatter("cobwebs", self.details, corners, faces, COBWEBS, mirrored=dx > 0)
        foot[:, ::2] = False  # so that no two touch
        self._scatter("hangings", self.details, foot, faces, HANGINGS)

        # A tree is drawn up and to the right of its cell, and must not hang over the ground.
        deep = walls.copy()
        deep[:TALLEST_TREE], deep[:, -TALLEST_TREE:] = False, False  # it would be cut off by the map's edge
        for dx, dy in product(range(TALLEST_TREE), range(0, -TALLEST_TREE, -1)):
            deep &= beside(solid, dx, dy)
        self._scatter("canopy", self.details, deep, deep.copy(), TREES)
        # Seen from above, a thin wall has no room for a tree, and would not show.
        hedge = walls & ground.flat & ground.shapes.exposed & (self.details == 0)
        self._scatter("hangings", self.stains, hedge, hedge.copy(), ALWAYS)

    def _scatter(
        self, field: str, layer: Layer, feet: Mask, free: Mask, chance: int, mirrored: bool = False
    ) -> None:
        """Stands pieces on some `feet`, by their bottom left corners, and takes their cells from `free`."""
        salt = 10 * (1 + ORNAMENTS.index(field)) + chance
        for theme, cells in self._themes.split(feet):
            if pieces := theme.ornaments[field]:
                chosen = among(cells, noise(cells, salt) % 100_000 < chance * theme.entry.plenty)
                self._place(
                    [each.mirrored() for each in pieces] if mirrored else pieces,
                    chosen,
                    layer,
                    free,
                    mirrored,
                )

    def _place(self, pieces: Sequence[Piece], feet: Cells, layer: Layer, free: Mask, leftwards: bool) -> None:
        picks = noise(feet, 3) % len(pieces)
        for number in np.flatnonzero(np.bincount(picks, minlength=1)).tolist():
            piece = pieces[number]
            ys, xs = among(feet, picks == number)
            tops, lefts = ys - piece.tall + 1, xs - (piece.wide - 1) * leftwards
            inside = (tops >= 0) & (lefts >= 0) & (lefts + piece.wide <= free.shape[1])
            # Those in one block of the largest size could overlap, so each round takes one place in a block.
            rounds = tops % piece.tall * LARGEST_ORNAMENT[0] + lefts % piece.wide
            for turn in np.unique(rounds[inside]).tolist():
                self._stamp(piece, among((tops, lefts), inside & (rounds == turn)), layer, free)

    def _stamp(self, piece: Piece, corners: Cells, layer: Layer, free: Mask) -> None:
        rows, columns = np.divmod(np.arange(len(piece.tiles)), piece.wide)
        ys, xs = corners[0][:, None] + rows, corners[1][:, None] + columns
        fits = free[ys, xs].all(axis=1)
        if fits.any():
            layer[ys[fits], xs[fits]] = [self._palette.number(tile) for tile in piece.tiles]
            free[ys[fits], xs[fits]] = False
