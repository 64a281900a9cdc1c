"""The Well as one corner of a vast and crowded floor, against The Well alone. The same bot plays both."""

import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game import Game, load
from tools.benchmark.meters import SIZES, Laps, Size, afresh, label, peak_megabytes
from tools.benchmark.playing import SEED, WindowedGame, answer, choices
from tools.benchmark.results import Measurement, summarise

SIDE, MONSTERS = 1000, 10_000
GAP = 40  # cells between The Well and the plain below it
SHOWN, PLAYED = 16, 200  # actions
PACK = """
pack: {{id: vast, name: Vast, format: 1}}
adventures:
  vast: {{extends: well, rooms: {{plain: {{map: plain.tmx, x: 0, y: {top}}}}}}}
"""


def measure() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder:
        _write_pack(Path(folder))
        yield from afresh(_compare, Path(folder))


def _compare(pack: Path) -> list[Measurement]:
    contents = load(pack), load("well")
    assert min(contents[0].floors[0].ground.shape) >= SIDE
    games = [Game.start(content, seed=SEED) for content in contents]
    results = [result for size in SIZES for result in _frames(games, size)]
    ours, well = laps = Laps(), Laps()
    for actions in islice(zip(*map(choices, games), strict=False), PLAYED):
        for game, action, own in zip(games, actions, laps, strict=True):
            with own.lap():
                answer(game, action)
    return [
        *results,
        *summarise("An action / The Well", ours.times, well.times),
        Measurement("Memory, with both games open / 1 GB", peak_megabytes(), 1000, "MB"),
    ]


def _frames(games: list[Game], size: Size) -> Iterator[Measurement]:
    """Times both games' frames. The vast floor goes first, so it finds the shared caches cold."""
    windows = [WindowedGame(game, size) for game in games]
    ours, well = laps = Laps(), Laps()
    for actions in islice(zip(*map(choices, games), strict=False), SHOWN):
        for window, action, frames in zip(windows, actions, laps, strict=True):
            window.act(action)
            window.watch(frames)
    for window in windows:
        window.close()
    return summarise(f"A frame, {label(size)} / The Well", ours.times, well.times)


def _write_pack(folder: Path) -> None:
    top = load("well").floors[0].ground.shape[0] + GAP
    cells = SIDE * (SIDE - top)
    monsters = "".join(
        f'<object type="monster" x="{cell % SIDE * 16 + 8}" y="{cell // SIDE * 16 + 8}">'
        '<properties><property name="monster" value="goblin"/></properties><point/></object>'
        for cell in (n * cells // MONSTERS for n in range(MONSTERS))
    )
    size = f'width="{SIDE}" height="{SIDE - top}"'
    (folder / "pack.yaml").write_text(PACK.format(top=top * 16), "utf-8")
    (folder / "plain.tmx").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" source="assets/tilesets/valley_ground.tsx"/>'
        f'<layer {size}><data encoding="csv">{",".join("1" * cells)}</data></layer>'
        f"<objectgroup>{monsters}</objectgroup></map>",
        "utf-8",
    )
