"""python -m tools.generated_floors DELVE: generates and proves many seeds, and says how varied they are."""

import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Hashable, Iterable
from pathlib import Path

import pygame as pg

from game import load
from game.content.catalogue import Content
from game.generation.plan import FloorPlan
from game.ui.map_image.floor import FloorArt
from game.ui.sprite_cache import SpriteCache
from game.validation.generated_floors import generate
from tools.screenshots.contact_sheet import contact_sheet

SHEET_FLOORS = 12


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.generated_floors", description=__doc__)
    parser.add_argument("delve")
    parser.add_argument("--runs", type=int, default=250)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sheet", type=Path, metavar="FILE.png", help="draw the first twelve floors")
    args = parser.parse_args()
    content = load(args.delve)
    if not content.recipe:
        parser.error(f"{args.delve} has no recipe")
    began = time.process_time()
    runs = [generate(content, content.recipe, seed) for seed in range(args.seed, args.seed + args.runs)]
    each = (time.process_time() - began) / args.runs
    floors = [plan for _, plans in runs for plan in plans]
    used = {room.drawn.map.source.file for plan in floors for room in plan.rooms if room.drawn}
    print(f"{args.runs} seeds were proved, in {each * 1000:.0f} ms each.")
    print(f"Floors by their loops: {dict(sorted(Counter(map(loops, floors)).items()))}")
    print(f"Patterns: {dict(Counter(plan.pattern for plan in floors).most_common())}")
    print(f"Different graphs of rooms: {len(set(map(graph, floors)))} among {len(floors)} floors")
    print(f"Drawn rooms used: {len(used)} of {len(content.recipe.rooms)}")
    if args.sheet:
        pg.font.init()
        pg.image.save(contact_sheet(list(_pictures(runs))[:SHEET_FLOORS]), args.sheet)


def loops(plan: FloorPlan) -> int:
    return len(plan.links) - len(plan.rooms) + 1


def graph(plan: FloorPlan) -> Hashable:
    """Returns what floors share if they are joined alike. Only the entrance and the goal are told apart."""
    labels = {room: hash((room is plan.entrance, room is plan.goal)) for room in plan.rooms}
    for _ in plan.rooms:
        labels = {
            room: hash((labels[room], *sorted(labels[link.other(room)] for link in room.links)))
            for room in plan.rooms
        }
    return tuple(sorted(labels.values()))


def _pictures(runs: list[tuple[Content, list[FloorPlan]]]) -> Iterable[tuple[str, pg.Surface]]:
    for content, plans in runs[:SHEET_FLOORS]:
        for floor, plan in zip(content.floors, plans, strict=True):
            drawn = FloorArt(content, floor, SpriteCache(content.pictures)).picture(16)
            picture = pg.Surface(
                (max(drawn.width, drawn.height * 4 // 3), max(drawn.height, drawn.width * 3 // 4))
            )
            picture.blit(drawn, drawn.get_rect(center=picture.get_rect().center))
            yield f"Floor {plan.depth}: {plan.pattern}", picture


if __name__ == "__main__":
    main()
