"""Loading a plainly painted floor, against the same floor baked, and against one of a quarter the area."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from game import load
from game.export.baking import bake
from tools.benchmark.meters import Laps, afresh
from tools.benchmark.results import Measurement
from tools.plain_maps import write_plain_pack

SIDES = (60, 480, 960)
BLOCK = (
    "  .......   ",
    "  ..~~...   ",
    ".....~......",
    "  .... ..   ",
    "   ...._.   ",
    *["     .      "] * 7,
)
LOADS = 3


def measure() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder:
        times = {}
        for side in SIDES:
            themed, baked = (_floor(Path(folder, f"{kind}{side}"), side) for kind in ("themed", "baked"))
            bake(baked)
            (baked / "pack.yaml").write_text((baked / "pack.yaml").read_text().replace("theme:", "#"))
            times[side] = afresh(_loading, themed)
            yield Measurement(
                f"Loading {side} x {side} / the same baked", times[side], afresh(_loading, baked)
            )
        yield Measurement("Four times the area", times[SIDES[-1]], times[SIDES[-2]])


def _floor(folder: Path, side: int) -> Path:
    rows = [BLOCK[y % len(BLOCK)] * (side // len(BLOCK)) for y in range(side)]
    rows[0] = "  @>" + rows[0][4:]
    return write_plain_pack(folder, rows, "masonry")


def _loading(pack: Path) -> float:
    laps = Laps()
    for _ in range(LOADS):
        with laps.lap():
            load(pack)
    return laps.median
