"""Making and proving a delve's floors, against loading Ildior, and with ten times the rooms."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from game import load
from game.validation.generated_floors import for_seed
from tools.benchmark.meters import Laps, afresh
from tools.benchmark.results import Measurement

SEEDS = range(5)
LARGE = """
pack: {id: large, name: Large, format: 1}
recipes:
  mint:
    extends: mint
    floors:
      - {rooms: 80, budget: 420, drawn: [entrance, set_piece, fight], loot: mint_wages}
      - {rooms: 90, budget: 560, drawn: [entrance, set_piece, set_piece], loot: mint_wages}
      - {rooms: 70, budget: 480, drawn: [fight, boss], loot: mint_takings}
"""


def measure() -> Iterator[Measurement]:
    usual = median(afresh(_making, (), seed) for seed in SEEDS)
    yield Measurement("Three floors, proved / loading Ildior", usual, median(afresh(_loading) for _ in SEEDS))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pack.yaml").write_text(LARGE, "utf-8")
        yield Measurement(
            "Ten times the rooms", median(afresh(_making, (folder,), seed) for seed in SEEDS), usual
        )


def _making(mods: tuple[str, ...], seed: int) -> float:
    content, laps = load("mint", mods), Laps()
    with laps.lap():
        for_seed(content, seed)
    return laps.median


def _loading() -> float:
    laps = Laps()
    with laps.lap():
        load("ildior")
    return laps.median
