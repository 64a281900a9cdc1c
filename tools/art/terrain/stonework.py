"""The kinds of wall: what each one's face, coping and core are built of."""

from dataclasses import dataclass

from tools.art.pixels import PALETTE, Colour, shade
from tools.art.terrain.canvas import TileCanvas, mix, tone
from tools.art.terrain.textures import TilingNoise, block, boulders, courses

FACE = (128, 32)
TOP = (64, 64)


@dataclass(frozen=True)
class WallStyle:
    name: str
    face: TileCanvas
    coping: TileCanvas
    core: TileCanvas
    roughness: int = 0  # how many pixels its edges wander


def styles() -> list[WallStyle]:
    rock = (112, 92, 84)
    return [
        _built("masonry", _face("masonry", 6, (9, 12, 15), tone("3", 0.76)), tone("5", 0.8)),
        _built("gaol", _face("gaol", 8, (13, 17, 21), (64, 76, 74)), (116, 128, 120)),
        _built("basalt", _basalt(), (108, 96, 132)),
        _built("timbered", _timbered(), (150, 126, 104)),
        WallStyle(
            "cave",
            boulders("cave face", FACE, (8, 16), shade(rock, 0.72), 0.42),
            boulders("cave top", TOP, (8, 8), shade(rock, 1.2), 0.66),
            boulders("cave core", TOP, (8, 8), shade(rock, 0.6)),
            roughness=4,
        ),
    ]


def _built(name: str, face: TileCanvas, coping: Colour) -> WallStyle:
    core = courses(f"{name} core", TOP, 8, (6, 8, 11), PALETTE["2"])
    return WallStyle(name, face, courses(f"{name} coping", TOP, 8, (8, 8, 16), coping), core)


def _face(seed: str, rise: int, lengths: tuple[int, ...], colour: Colour) -> TileCanvas:
    return courses(seed, FACE, rise, lengths, colour)


def _basalt() -> TileCanvas:
    """Draws tall black slabs under a carved frieze."""
    face = _face("basalt", 32, (8,), (62, 54, 82))
    face.bands([tone("1", 0.7), (104, 90, 130), *[tone("1", 0.9)] * 3, (92, 80, 118), "k"], 0, 2, face.width)
    for x in range(0, face.width, 4):
        face.line(tone("p", 0.6), (x, 6), (x + 2, 4), (x + 4, 6))
    face.bands([(92, 80, 118), (70, 62, 92)], 0, 26, face.width)
    return face


def _timbered() -> TileCanvas:
    """Draws limewash between beams, above a panelled wainscot."""
    face = TileCanvas(*FACE, "timbered")
    stains = TilingNoise(face.dice, *FACE, 4)
    for x, y in face.points():
        face.box(mix(tone("i", 0.8), PALETTE["W"], round(stains(x, y) * 3) * 0.1), x, y)
    for x in range(0, face.width, 4):
        block(face, (x, 21, 4, 11), tone("w", face.dice.uniform(0.9, 1.15)), 0)
    for x in range(14, face.width, 32):
        face.stripes("Wwwd", x, 0, 21)
        for step in range(6):
            face.box("w", x + 4 + step, 8 - step, 2)
            face.box("w", x - 2 - step, 8 - step, 2)
    face.bands("Wwd", 0, 0, face.width)
    face.bands("VWd", 0, 19, face.width)
    return face
