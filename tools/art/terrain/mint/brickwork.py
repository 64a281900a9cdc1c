"""The walls of the Mint: sooty brick for the works, and green stone with a frieze of coins for the vaults."""

from tools.art.pixels import Colour, shade
from tools.art.terrain.canvas import TileCanvas, tone, veil
from tools.art.terrain.stonework import FACE, TOP, WallStyle
from tools.art.terrain.textures import TilingNoise, courses

BRICK, SERPENTINE = (132, 66, 52), (50, 84, 78)


def styles() -> list[WallStyle]:
    core = courses("mint core", TOP, 4, (8,), (56, 38, 44))

    def built(name: str, face: TileCanvas, coping: Colour) -> WallStyle:
        return WallStyle(f"mint_{name}", face, courses(f"{name} coping", TOP, 8, (8, 16, 16), coping), core)

    return [built("brick", _brick(), (112, 92, 90)), built("vault", _vault(), (84, 104, 98))]


def _brick() -> TileCanvas:
    """Draws brick on a stone plinth, with soot that hangs from the top in tongues."""
    face, soot = courses("mint brick", FACE, 4, (8, 8, 9), BRICK), TileCanvas(*FACE, "soot")
    face.put(courses("mint plinth", (face.width, 6), 6, (12, 16), (88, 80, 88)), 0, 26)
    tongues = TilingNoise(soot.dice, *FACE, 8)
    for x, y in soot.points():
        soot.box(veil("k", round(tongues(x, y / 4) * 4 - y / 7) * 0.16), x, y)
    face.put(soot, 0, 0)
    return face


def _vault() -> TileCanvas:
    face = courses("mint vault", FACE, 8, (16,), SERPENTINE)
    face.bands((tone("y", 0.9), *[shade(SERPENTINE, 0.4)] * 7, tone("y", 0.8), "k"), 0, 3, face.width)
    for x in range(1, face.width, 8):
        face.oval("y", x, 5, 5, 5)
        face.box("Y", x + 1, 6, 2)
        face.box("o", x + 2, 7)
    face.bands((tone("y", 0.8), shade(SERPENTINE, 0.4)), 0, 25, face.width)
    return face
