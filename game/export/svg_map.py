"""The dungeon as far as the party knew it, drawn in ink, with the way that they went."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from game.content.definitions import FloorDef
from game.content.floors import Ground
from game.content.grid_geometry import SOLID
from game.content.text_normalisation import place_name
from game.export.chapters import Story
from game.export.markup import Markup, tag
from game.rules.grid import Pos, steps_between

MARGIN = 4
LONGEST_LEAP = 12  # cells: a longer one is not drawn as a line
GROUNDS = {Ground.WATER: "water", Ground.PIT: "pit", Ground.OBSTACLE: "obstacle"}


def maps(tale: Story, storeys: Sequence[FloorDef]) -> Iterator[Markup]:
    """One for each floor that was seen."""
    known = {cell: ground for cell, ground in tale.last.chart.ground.items() if ground not in SOLID}
    floors = sorted({cell.floor for cell in known})
    for floor in floors:
        drawing = _drawn(tale, floor, {cell: ground for cell, ground in known.items() if cell.floor == floor})
        name = storeys[floor].name if floor < len(storeys) else ""
        caption = tag("figcaption", name or f"Floor {floor + 1}") if name or len(floors) > 1 else None
        yield tag("figure.map", drawing, caption)


def _drawn(tale: Story, floor: int, known: dict[Pos, Ground]) -> Markup:
    left, top = min(cell.x for cell in known) - MARGIN, min(cell.y for cell in known) - MARGIN
    wide, tall = max(c.x for c in known) + 1 + MARGIN - left, max(c.y for c in known) + 1 + MARGIN - top
    size = max(wide, tall * 0.7, 30) / 60  # of lettering, so that it reads alike on a map of any extent
    walls = "".join(_walls(known, tale.last.chart.ground))
    doors = [t.pos for t in tale.last.chart.things.values() if t.kind == "door" and t.pos.floor == floor]
    grid = tag("path.grid", d="M1 0H0V1")
    hatch = tag("path.hatch", d="M0 .6L.6 0M-.15 .15L.15 -.15M.45 .75L.75 .45")
    return tag(
        "svg",
        tag("pattern", grid, id=f"grid{floor}", width=1, height=1, patternUnits="userSpaceOnUse"),
        tag("pattern", hatch, id=f"hatch{floor}", width=0.6, height=0.6, patternUnits="userSpaceOnUse"),
        tag("path.rock", d=walls, stroke=f"url(#hatch{floor})"),
        tag("path.floor", d=_filled(known)),
        tag("path", d=_filled(known), fill=f"url(#grid{floor})"),
        [tag(f"path.{name}", d=_filled([c for c in known if known[c] is g])) for g, name in GROUNDS.items()],
        tag("path.wall", d=walls),
        tag("path.route", d="".join(_route(tale.route, floor))),
        [tag("path.door", d=_door(cell, known)) for cell in doors],
        [
            tag(
                "path.death.ours" if hero else "path.death",
                d=f"M{at.x + 0.2} {at.y + 0.2}l.6 .6m0 -.6l-.6 .6",
            )
            for at, hero in tale.deaths
            if at.floor == floor
        ],
        _labels(tale, floor, size),
        viewBox=f"{left} {top} {wide} {tall}",
        role="group",
        aria_label="The map of the dungeon",
    )


def _labels(tale: Story, floor: int, size: float) -> Iterator[Markup]:
    """Each place bears the number of the paragraph that first tells of it."""
    for name, middle in tale.last.chart.areas.items():
        told = (p for p in tale.paragraphs for line in p.lines if getattr(line, "what", None) == name)
        if middle.floor == floor and (paragraph := next(told, None)):
            x, y = middle.x + 0.5, middle.y + 0.5
            yield tag(
                "a",
                tag("title", place_name(name)),
                tag("circle", cx=x, cy=y, r=round(1.15 * size, 2)),
                tag("text.number", paragraph.number, x=x, y=y, font_size=round(1.3 * size, 2)),
                tag(
                    "text.place",
                    place_name(name),
                    x=x,
                    y=round(y + 2.1 * size, 2),
                    font_size=round(1.1 * size, 2),
                ),
                href=f"#p{paragraph.number}",
            )


def _filled(cells: Collection[Pos]) -> str:
    ordered = sorted((cell.y, cell.x) for cell in cells)
    runs = (list(run) for _, run in groupby(enumerate(ordered), lambda e: (e[1][0], e[1][1] - e[0])))
    return "".join(f"M{run[0][1][1]} {run[0][1][0]}h{len(run)}v1h-{len(run)}z" for run in runs)


def _walls(known: Collection[Pos], seen: Collection[Pos]) -> Iterator[str]:
    """A passage that leads on into the unknown is left open."""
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
