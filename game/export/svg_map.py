"""Works out the SVG paths of the story's map: what the party knew of the dungeon, and the way they went."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from game.content.definitions.adventures import FloorDef
from game.content.floors import Ground
from game.content.grid_geometry import SOLID
from game.content.text_normalisation import place_name
from game.export.paragraphs import GameStory
from game.rules.grid import Pos, steps_between

MARGIN = 4
LONGEST_LEAP = 12  # cells: a longer one is not drawn as a line
GROUNDS = {Ground.WATER: "water", Ground.PIT: "pit", Ground.OBSTACLE: "obstacle"}


@dataclass(frozen=True)
class FloorDrawing:
    floor: int
    caption: str
    view_box: tuple[int, int, int, int]
    lettering: float  # its size, so that it reads alike on a map of any extent
    ground: str
    walls: str
    paths: list[tuple[str, str]]  # drawn over the ground, each after its class in the style sheet
    labels: list[tuple[str, int, float, float]]  # a place's name, its paragraph, and its middle


def floor_maps(story: GameStory, storeys: Sequence[FloorDef]) -> Iterator[FloorDrawing]:
    """Yields a drawing of each floor that was seen."""
    known = {cell: ground for cell, ground in story.last.chart.ground.items() if ground not in SOLID}
    floors = sorted({cell.floor for cell in known})
    for floor in floors:
        name = storeys[floor].name if floor < len(storeys) else ""
        caption = name or (f"Floor {floor + 1}" if len(floors) > 1 else "")
        yield _draw(story, floor, caption, {cell: known[cell] for cell in known if cell.floor == floor})


def _draw(story: GameStory, floor: int, caption: str, known: dict[Pos, Ground]) -> FloorDrawing:
    left, top = min(cell.x for cell in known) - MARGIN, min(cell.y for cell in known) - MARGIN
    wide, tall = max(c.x for c in known) + 1 + MARGIN - left, max(c.y for c in known) + 1 + MARGIN - top
    walls = "".join(_walls(known, story.last.chart.ground))
    doors = [t.pos for t in story.last.chart.things.values() if t.kind == "door" and t.pos.floor == floor]
    paths = [(style, _filled([c for c in known if known[c] is ground])) for ground, style in GROUNDS.items()]
    paths += [("wall", walls), ("route", "".join(_route(story.route, floor)))]
    paths += [("door", _door(cell, known)) for cell in doors]
    paths += [
        ("death ours" if hero else "death", f"M{at.x + 0.2} {at.y + 0.2}l.6 .6m0 -.6l-.6 .6")
        for at, hero in story.deaths
        if at.floor == floor
    ]
    lettering, labels = max(wide, tall * 0.7, 30) / 60, list(_labels(story, floor))
    return FloorDrawing(
        floor, caption, (left, top, wide, tall), lettering, _filled(known), walls, paths, labels
    )


def _labels(story: GameStory, floor: int) -> Iterator[tuple[str, int, float, float]]:
    """Labels each place with the number of the paragraph that first tells of it."""
    for name, middle in story.last.chart.areas.items():
        told = (p for p in story.paragraphs for line in p.lines if getattr(line, "what", None) == name)
        if middle.floor == floor and (paragraph := next(told, None)):
            yield place_name(name), paragraph.number, middle.x + 0.5, middle.y + 0.5


def _filled(cells: Collection[Pos]) -> str:
    ordered = sorted((cell.y, cell.x) for cell in cells)
    runs = (list(run) for _, run in groupby(enumerate(ordered), lambda e: (e[1][0], e[1][1] - e[0])))
    return "".join(f"M{run[0][1][1]} {run[0][1][0]}h{len(run)}v1h-{len(run)}z" for run in runs)


def _walls(known: Collection[Pos], seen: Collection[Pos]) -> Iterator[str]:
    """Yields a stroke for each wall. A passage that leads on into the unknown is left open."""
    for cell in known:
        for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0)):
            if (beside := cell.shifted(dx, dy)) not in known and beside in seen:
                yield f"M{cell.x + (dx > 0)} {cell.y + (dy > 0)}{'v' if dx else 'h'}1"


def _door(cell: Pos, known: Collection[Pos]) -> str:
    if cell.shifted(0, -1) in known and cell.shifted(0, 1) in known:
        return f"M{cell.x} {cell.y + 0.25}h1v.5h-1z"
    return f"M{cell.x + 0.25} {cell.y}h.5v1h-.5z"


def _route(route: list[Pos], floor: int) -> Iterator[str]:
    for before, cell in zip((None, *route), route, strict=False):
        if cell.floor == floor:
            joins = before is not None and steps_between(before, cell) <= LONGEST_LEAP
            yield f"{'L' if joins else 'M'}{cell.x + 0.5} {cell.y + 0.5}"
