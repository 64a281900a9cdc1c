"""The whole dungeon on one sheet: every floor, with the names of its areas."""

from collections import defaultdict
from collections.abc import Callable
from io import BytesIO
from math import ceil, sqrt
from pathlib import Path

import numpy as np
import pygame as pg

from game.app.descriptions.rules import floor_name
from game.content.catalogue import Content
from game.content.floors import Floor, Ground
from game.content.grid_geometry import SOLID
from game.content.map_objects import Area, DoorObject, StairsObject, Start
from game.errors import Refused
from game.rules.grid import Pos
from game.ui.map_image.floor import FloorArt
from game.ui.render.coordinates import CELL
from game.ui.sprite_cache import SpriteCache
from game.ui.widgets import text_layout, theme

WIDEST = 4096  # pixels that the floors may take, side by side or one above another
MARGIN, HEADING = 32, 44
NARROWEST = 560
MOST_LABELS = 2000

Overlay = Callable[[pg.Surface, int, int], None]  # a floor's picture, its number, and the size of a cell


def draw_dungeon(content: Content, overlay: Overlay | None = None, caption: str = "") -> pg.Surface:
    floors, pictures = content.floors, SpriteCache(content.pictures)
    across = ceil(sqrt(len(floors)))
    down = ceil(len(floors) / across)
    boxes = [_drawn_on(floor) for floor in floors]
    rows, columns = max(box.height for box in boxes), max(box.width for box in boxes)
    fitting = WIDEST // max(columns * across, rows * down)
    cell = min(fitting // CELL, 2 if columns > 40 else 3) * CELL or max(fitting, 1)
    heading = HEADING if len(floors) > 1 else 0
    width, height = columns * cell + MARGIN, rows * cell + MARGIN + heading
    lines = text_layout.wrap(caption, max(across * width, NARROWEST) - MARGIN, 18, "Regular")
    top = MARGIN + HEADING + 26 * len(lines)
    sheet = pg.Surface((max(across * width, NARROWEST) + MARGIN, down * height + top))
    sheet.fill(theme.NIGHT)
    title, size = text_layout.squeeze(content.adventure.name, sheet.width - 2 * MARGIN, 32, "Bold")
    sheet.blit(text_layout.line(title, size, "Bold", theme.GOLD), (MARGIN, MARGIN // 2))
    for number, line in enumerate(lines):
        sheet.blit(
            text_layout.line(line, 18, "Regular", theme.DIM), (MARGIN, MARGIN // 2 + HEADING + 26 * number)
        )
    corners = [
        pg.Vector2(MARGIN + number % across * width, top + number // across * height + heading)
        for number in range(len(floors))
    ]
    for number, (floor, corner, box) in enumerate(zip(floors, corners, boxes, strict=True)):
        if heading:
            name, size = text_layout.squeeze(
                floor_name(content, number) or f"Floor {number + 1}", width - MARGIN, 22, "Bold"
            )
            sheet.blit(text_layout.line(name, size, "Bold", theme.TEXT), corner - (0, heading))
        picture = FloorArt(content, floor, pictures).picture(cell)
        if overlay:
            overlay(picture, number, cell)
        sheet.blit(picture, corner, [side * cell for side in box])
    # The labels go last, as one may hang over the next floor.
    for floor, corner, box in zip(floors, corners, boxes, strict=True):
        _label(sheet, corner - pg.Vector2(box.topleft) * cell, floor, cell)
    return sheet


def _drawn_on(floor: Floor) -> pg.Rect:
    """Returns the cells that hold a floor's tiles, with a few above for tall pictures."""
    ys, xs = np.nonzero(np.any(floor.layers, axis=0) | (floor.ground > 0))
    if not ys.size:
        return pg.Rect(0, 0, 1, 1)
    left, top = int(xs.min()), max(int(ys.min()) - 2, 0)
    return pg.Rect(left, top, int(xs.max()) + 1 - left, int(ys.max()) + 1 - top)


def save(picture: pg.Surface, path: Path) -> None:
    """Writes a picture as a PNG, whatever the file's name ends with."""
    try:
        png = BytesIO()  # Given the file, pygame would print each failed write for itself.
        pg.image.save(picture, png, "png")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(png.getvalue())
    except (OSError, pg.error) as error:
        raise Refused(f"{path} could not be written ({getattr(error, 'strerror', error)}).") from None


def _label(sheet: pg.Surface, corner: pg.Vector2, floor: Floor, cell: int) -> None:
    """Draws a floor's labels, each as near to its place as it can be without covering another."""
    shapes: dict[str, list[tuple[Pos, ...]]] = defaultdict(list)
    tags = []
    for thing in floor.objects:
        if isinstance(thing, Area):
            shapes[thing.name].append(thing.cells)
        elif words := _remark(thing):
            down = 0.5 if isinstance(thing, Start) else 1.3
            tags.append((words, 13, theme.GOLD, (thing.pos.x + 0.5, thing.pos.y + down)))
    size = 20 if cell > CELL else 13
    names = [(name, size, theme.TEXT, _above(max(parts, key=len), floor)) for name, parts in shapes.items()]
    taken: list[pg.Rect] = []
    for words, size, colour, place in (names + tags)[:MOST_LABELS]:
        words, size = text_layout.squeeze(words, 360, size, "Semibold")
        text = text_layout.line(words, size, "Semibold", colour)
        box = text.get_rect(center=corner + pg.Vector2(place) * cell).inflate(12, 2).clamp(sheet.get_rect())
        shifted = (box.move(0, step * box.height) for step in (0, 1, -1, 2, -2))
        box = next((each for each in shifted if each.collidelist(taken) < 0), box)
        if text.width:
            taken.append(box)
            pg.draw.rect(sheet, theme.PANEL.fill, box, border_radius=4)
            pg.draw.rect(sheet, theme.PANEL.edge, box, 1, border_radius=4)
            sheet.blit(text, text.get_rect(center=box.center))


def _above(cells: tuple[Pos, ...], floor: Floor) -> tuple[float, float]:
    """Returns a point high on the wall above an area, where its name hides nothing."""
    cells = tuple(cell for cell in cells if floor.ground[cell.y, cell.x] not in SOLID) or cells
    x, top = sum(cell.x for cell in cells) / len(cells), min(cell.y for cell in cells)
    tall = top > 1 and (floor.ground[top - 2, cells[0].x] == Ground.WALL)
    return x + 0.5, top - (2 if tall else 0.5)


def _remark(thing: object) -> str:
    """Returns a label for what an object's picture does not tell, or ""."""
    match thing:
        case Start():
            return "start"
        case StairsObject():
            return f"to {thing.to}"
        case DoorObject():
            return ", ".join(filter(None, ("secret" if thing.secret else "", thing.key)))
    return ""
