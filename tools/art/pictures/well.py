"""The wishing well, unlit, at any size."""

from dataclasses import dataclass

import numpy as np

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import Field, Spot, X, Y
from tools.art.pictures.masonry import courses, relief, stonework, timber


@dataclass(frozen=True)
class Well:
    x: int
    ground: int
    radius: int

    def at(self, across: float, up: float) -> Spot:
        """Returns a place that is measured in radii from the middle of the well's foot."""
        return round(self.x + across * self.radius), round(self.ground - up * self.radius)

    def part(self, left: float, top: float, width: float, height: float) -> Field:
        return f.box(*self.at(left, top), round(width * self.radius), round(height * self.radius))

    @property
    def mouth(self) -> Spot:
        return self.at(0, 0.7)

    @property
    def hole(self) -> Field:
        return f.ellipse(self.mouth, self.radius * 0.76, self.radius * 0.15)

    def draw(self, layer: Painting, rope_to: float) -> None:
        self._wall(layer)
        self._windlass(layer)
        rope(layer, self.x, self.at(0, 1.6)[1], rope_to)
        self._roof(layer)

    def _wall(self, layer: Painting) -> None:
        r, top = self.radius, self.mouth[1]
        turn = np.arcsin(np.clip((X - self.x) / (r + 2), -1, 1))
        down = Y - top - np.cos(turn) * r * 0.2
        drum = (abs(X - self.x) <= r) & (top <= Y) & (down <= self.ground - top)
        stones = courses(turn * r, down, 5 + r * 0.17, 3 + r * 0.09)
        layer.paint(drum, stonework(stones, (down < 4 + r * 0.12) * -0.2 - abs(turn) * 0.08, 0.33), True)
        slabs = np.floor(np.arctan2((Y - top) * 4.4, X - self.x) * 2.4)
        lip = f.ellipse(self.mouth, r + 2.4, r * 0.23 + 0.5)
        side = np.any([f.shifted(lip, 0, drop) for drop in range(2 + r // 14)], 0)
        layer.paint(side, stonework(np.floor(turn * 2.4), -0.05, 0), True)
        layer.paint(lip, stonework(slabs, 0.28, 0))
        sunk = Y - top + np.cos(turn * 1.3) * r * 0.15
        layer.paint(self.hole, stonework(courses(turn * r, sunk, r / 4, 3), -0.2 - sunk / r * 1.2, 0))
        layer.darken(self.hole & (sunk > r * 0.15), 0.45)

    def _windlass(self, layer: Painting) -> None:
        for side in (-1, 1):
            brace = f.strokes([self.at(side * 0.86, 1.8), self.at(side * 0.5, 2.2)], width=self.radius // 9)
            layer.paint(brace, timber(-0.1), True)
        axle = self.part(-1.1, 1.7, 2.3, 0.15)
        layer.paint(axle, timber(f.edge(axle, 0, 1) * 0.3, upright=False), True)
        crank = [self.at(1.2, 1.63), self.at(1.2, 1.3), self.at(1.45, 1.3)]
        layer.paint(f.strokes(crank, width=1 + self.radius // 30), "8896ae", True)
        for side in (-1, 1):
            post = self.part(side * 0.88 - 0.08, 2.3, 0.17, 1.62)
            layer.paint(post, timber(f.edge(post, -side, 0) * 0.35), True)
        coil = self.part(-0.3, 1.75, 0.55, 0.25)
        turns = (X + Y // 3) % 3 / 3 + f.edge(coil, 0, 2) * 0.3
        layer.paint(coil, f.ramp(turns, "66402a bc8a52 e0c898", 0), True)

    def _roof(self, layer: Painting) -> None:
        r, eaves, ridge = self.radius, self.at(0, 2.12)[1], self.at(0, 2.95)[1]
        sagged = Y - np.cos((X - self.x) / r * 1.3) * r * 0.06
        down = np.clip((sagged - ridge) / (eaves - ridge), 0, 2)
        across = (X - self.x) / (0.82 + 0.3 * down + 0.24 * down**2)
        shingles = courses(across, sagged - ridge, 3 + r * 0.06, 2.6 + r * 0.07)
        roof = (abs(across) <= r) & (sagged >= ridge) & (sagged <= eaves + f.scatter(shingles, 2) * 2.5)
        value = relief(shingles)
        mossy = (f.noise(r / 2, r / 4, 15, 3) > 0.6)[..., None]
        moss, clay = f.ramp(value, "16241e 3a5c38 7ea050", 0, 2), f.ramp(value, "2c1420 84343a d47858", 0, 3)
        layer.paint(roof, np.where(mossy, moss, clay), True)
        beam = (abs(X - self.x) <= r * 0.92) & (sagged <= ridge + 1) & (sagged > ridge - r * 0.07)
        layer.paint(beam, timber(0.1, upright=False), True)


def rope(layer: Painting, x: int, top: float, bottom: float) -> None:
    layer.paint(f.box(x - 1, top, 2, bottom - top), f.ramp((X + Y) % 4 / 3, "3a2420 66402a 926238 926238", 0))
