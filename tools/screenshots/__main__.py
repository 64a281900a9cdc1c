"""python -m tools.screenshots OUT: writes PNGs of areas, monsters, screens, surfaces and fights."""

import argparse
import os
import re
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

import pygame as pg

from game import load
from game.content.problems import ContentError
from tools.screenshots.areas import games_by_area
from tools.screenshots.contact_sheet import contact_sheet
from tools.screenshots.fights import games_in_fights
from tools.screenshots.rooms import bare, monster_poses
from tools.screenshots.surfaces import games_with_surfaces
from tools.screenshots.themes import themed_floors
from tools.screenshots.tour import dungeon, screens

GROUPS = ("areas", "rooms", "monsters", "screens", "surfaces", "fights", "themes")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.screenshots", description=__doc__)
    parser.add_argument("out", type=Path, help="a folder")
    parser.add_argument("--adventure", default="well")
    parser.add_argument("--party", metavar="ID,ID", help="the ruleset's usual one if not given")
    parser.add_argument("--ruleset", help="the adventure's own if not given")
    parser.add_argument("--text-scale", type=float, default=1, help="of the screens")
    parser.add_argument("--size", type=_size, default=(1280, 720), metavar="WIDTHxHEIGHT")
    parser.add_argument("--only", choices=GROUPS)
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    pg.font.init()
    home = tempfile.TemporaryDirectory()  # Playing saves, and the title shows what is saved.
    os.environ["LANTERNFALL_HOME"] = home.name
    try:
        content = load(args.adventure, ruleset=args.ruleset)
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    for group, draw in (("areas", dungeon), ("rooms", bare)):
        if args.only in (None, group):
            games = games_by_area(content, args.party and args.party.split(","))
            _write(args.out, group, ((name, draw(game, args.size)) for name, game in games))
    if args.only in (None, "monsters"):
        _write(args.out, "monsters", monster_poses(content))
    if args.only in (None, "screens"):
        _write(args.out, "screens", screens(args.size, args.text_scale))
    if args.only in (None, "surfaces"):
        _write(
            args.out, "surfaces", ((name, dungeon(game, args.size)) for name, game in games_with_surfaces())
        )
    if args.only in (None, "fights"):
        fights = ((name, dungeon(game, args.size, actions)) for name, game, actions in games_in_fights())
        _write(args.out, "fights", fights)
    if args.only in (None, "themes"):
        _write(args.out, "themes", themed_floors())
    return 0


def _write(out: Path, group: str, pictures: Iterable[tuple[str, pg.Surface]]) -> None:
    (out / group).mkdir(parents=True, exist_ok=True)
    kept = [(name, picture.copy()) for name, picture in pictures]
    for name, picture in kept:
        pg.image.save(picture, out / group / f"{re.sub(r'[^a-z0-9]+', '-', name.lower()).strip('-')}.png")
    if kept:
        sheet = contact_sheet(kept)
        pg.image.save(sheet, out / f"{group}.png")
        pg.image.save(pg.transform.grayscale(sheet), out / f"{group}-grey.png")
    print(f"{len(kept)} {group} in {out / group}")


def _size(text: str) -> tuple[int, int]:
    width, height = map(int, text.lower().split("x"))
    return width, height


if __name__ == "__main__":
    sys.exit(main())
