"""A round with 200 cells burning on a vast floor, against the same round on a small one."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from game import Game, load
from game.app.autosave import Autosaver
from game.content.catalogue import Content
from tools.benchmark.meters import Laps, afresh
from tools.benchmark.playing import SEED, answer
from tools.benchmark.results import Measurement

VAST, SMALL = 1000, 40  # cells a side
ROUNDS = 60
# Each round, half of the 200 cells are lit afresh, and the other half meet their neighbours.
PACK = """
pack: {id: burning, name: Burning, format: 1}
scenes:
  west: {do: [{surface: fire, at: west}, {scene: east, after: 1 round}]}
  east: {do: [{surface: fire, at: east}, {scene: west, after: 1 round}]}
adventures:
  burning: {name: Burning, map: hall.tmx}
"""


def measure() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as folder:
        yield from afresh(_compare, Path(folder))


def _compare(folder: Path) -> list[Measurement]:
    games = [Game.start(hall(folder / str(side), side), seed=SEED) for side in (VAST, SMALL)]
    savers = [Autosaver(game) for game in games]
    rounds, saves = (Laps(), Laps()), (Laps(), Laps())
    for _ in range(ROUNDS):
        for game, saver, playing, saving in zip(games, savers, rounds, saves, strict=True):
            assert game.question
            wait = next(option.action for option in game.question.options if option.action.verb == "wait")
            with playing.lap():
                answer(game, wait)
            with saving.lap():
                saver.note()
                saver.rest()
            saver.flush()
    assert all(len(game.view().chart.harmful) == 200 for game in games)
    return [
        Measurement("A round and its view / a small floor: median", rounds[0].median, rounds[1].median),
        Measurement("Its autosave / a small floor: median", saves[0].median, saves[1].median),
    ]


def hall(folder: Path, side: int) -> Content:
    size = f'width="{side}" height="{side}"'
    halves = "".join(
        f'<object type="marker" name="{name}" x="{x * 16}" y="80" width="160" height="160"/>'
        for name, x in (("west", 5), ("east", 15))
    )
    folder.mkdir()
    Path(folder, "pack.yaml").write_text(PACK, "utf-8")
    Path(folder, "hall.tmx").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" source="assets/tilesets/valley_ground.tsx"/>'
        f'<layer {size}><data encoding="csv">{",".join("1" * side**2)}</data></layer><objectgroup>{halves}'
        '<object type="start" x="232" y="40"><point/></object>'
        '<object type="area" name="Hall" x="0" y="0" width="640" height="64">'
        '<properties><property name="scene" value="west"/></properties></object></objectgroup></map>',
        "utf-8",
    )
    return load(folder)
