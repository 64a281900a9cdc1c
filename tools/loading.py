"""python -m tools.loading: times `play --watch` from a save to its frame, and `check` as a pack grows."""

import os
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

import pygame as pg

from game.app.content_loader import LoadRequest, load_with_mods
from game.app.launch_request import LaunchRequest
from game.ui.launch import launch
from game.validation.check import check

ROOT = Path(__file__).parents[1]
SAVES = 7
SIDES = (128, 256, 512, 1024)
CELLS_TO_A_MONSTER = 64


def reloads(folder: Path) -> None:
    """Times `play --watch`, from the saving of a file to the frame that shows it."""
    pack = Path(shutil.copytree(ROOT / "examples" / "icehouse", folder / "icehouse"))
    app = launch(
        LaunchRequest(load_with_mods(LoadRequest(pack)), ["mercenary", "dwarf", "wizard"], 1, watching=True)
    )
    clock = pg.Clock()
    for file in (pack / "hag.yaml", *pack.rglob("*.tmx")):
        waits = []
        for _ in range(SAVES):
            old, start = app.screen, time.perf_counter()
            file.write_bytes(file.read_bytes() + b"\n")
            clock.tick()
            while app.screen is old:
                app.step(pg.event.get(), clock.tick(60) / 1000)
                app.paint()
            waits.append(time.perf_counter() - start)
        print(f"Reloading {file.name}: median {median(waits):.2f} s, slowest {max(waits):.2f} s")
    app.display.close()


def growth(folder: Path) -> None:
    """Times `check` on an open floor, with a monster to every few cells and a kind to every few monsters."""
    for side in SIDES:
        count = side * side // CELLS_TO_A_MONSTER
        pack = Path(shutil.copytree(ROOT / "tests" / "cases" / "tiled", folder / f"open-{side}"))
        kinds = "".join(f"  m{n}: {{name: M{n}, skill: 5, stamina: 5}}\n" for n in range(count // 4))
        head = "pack: {id: open, name: Open, format: 1}\nadventures: {open: {name: Open, map: open.tmx}}\n"
        (pack / "pack.yaml").write_text(f"{head}monsters:\n{kinds}", "utf-8")
        (pack / "open.tmx").write_text(_open_floor(side, count), "utf-8")
        start = time.process_time()
        findings = check(pack)
        assert not findings.errors, findings.problems[0]
        print(f"Checking {side} × {side} cells, {count:,} monsters: {time.process_time() - start:.2f} s")


def _open_floor(side: int, monsters: int) -> str:
    def point(cell: int, kind: str, inside: str = "") -> str:
        x, y = cell % side * 16 + 8, cell // side * 16 + 8
        return f'<object type="{kind}" x="{x}" y="{y}"><properties>{inside}</properties><point/></object>'

    objects = [point(1, "start"), point(side * side - 1, "exit")] + [
        point(n * CELLS_TO_A_MONSTER, "monster", f'<property name="monster" value="m{n // 4}"/>')
        for n in range(monsters)
    ]
    size, tiles = f'width="{side}" height="{side}"', ",".join("1" * side * side)
    return (
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" source="stone.tsx"/><layer {size}><data encoding="csv">{tiles}</data></layer>'
        f"<objectgroup>{''.join(objects)}</objectgroup></map>"
    )


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LANTERNFALL_HOME"] = folder
        reloads(Path(folder))
        growth(Path(folder))


if __name__ == "__main__":
    main()
