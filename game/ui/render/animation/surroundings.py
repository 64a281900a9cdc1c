"""The animations for surfaces that come and go, and for ground that changes."""

from collections.abc import Sequence
from math import dist

from game.content.catalogue import Content
from game.content.floors import Ground
from game.engine.events import Event
from game.rules.grid import Pos
from game.ui.render.animation.context import CHEST, AnimationContext
from game.ui.render.animation.particles import Burst, Flare, Puff, Ripple
from game.ui.render.coordinates import DUST, SPRAY, foot_of, scaled

RUSH_SECONDS = 0.06  # for each cell that a surface runs
LONGEST_RUSH = 0.45
MOST_BURSTS = 16  # for one event


def change_surface(ctx: AnimationContext, event: Event) -> None:
    rows, shown = ctx.content.surfaces, ctx.scene.surfaces
    row = rows.get(event.what)
    air = row.air if row else bool(event.amount)
    waits = _rush(event.cells, event.at or _source(ctx, event))
    for cell, wait in waits.items():
        kept = tuple(name for name in shown.at(cell) if rows[name].air != air)
        names = kept if row is None else (*kept, row.id) if air else (row.id, *kept)
        shown.put(cell, names, ctx.span(0.42, wait if row else 0))
    ctx.scene.revision += 1
    if row is None or row.look == "cloud":
        return
    for cell in _some(event.cells):
        span, foot = ctx.span(0.5, waits[cell]), foot_of(cell)
        if row.look == "flames":
            ctx.add(
                Flare(span, foot + CHEST, scaled(row.colour, 0.5), 24),
                Burst(span, foot + CHEST, scaled(row.colour, 1.5), 8, 13, -16),
            )
        else:
            ctx.add(Burst(span, foot + CHEST / 2, scaled(row.colour, 1.3), 8, 10, 5))


def change_ground(ctx: AnimationContext, event: Event) -> None:
    ctx.scene.show_ground(ctx.after, event.cells)
    waits, wet = _rush(event.cells, event.at), is_wet(event, ctx.content)
    for cell in _some(event.cells):
        span, foot = ctx.span(0.8, waits[cell]), foot_of(cell) + CHEST / 2
        if wet:
            ctx.add(Ripple(span, foot, SPRAY, 14), Burst(span, foot, SPRAY, 10, 10, 6))
        else:
            ctx.add(Puff(span, foot, DUST), Burst(span, foot + CHEST, scaled(DUST, 0.7), 9, 11, 14))
    ctx.shake(2.5, 0.6)


def is_wet(event: Event, content: Content) -> bool:
    """Returns whether a change of ground brings water, or drains it from where the map has it."""
    mapped = (content.floors[floor].ground[y, x] for floor, x, y in event.cells)
    return event.what == "water" or (event.what != "wall" and Ground.WATER.value in mapped)


def _source(ctx: AnimationContext, event: Event) -> Pos | None:
    """Returns a cell of an event beside which its surface already lies, if there is one."""
    shown = ctx.scene.surfaces
    for cell in event.cells:
        if any(event.what in shown.at(cell.shifted(*way)) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))):
            return cell
    return None


def _rush(cells: Sequence[Pos], origin: Pos | None) -> dict[Pos, float]:
    """Returns how long each cell waits for a wave from `origin`, or else from the middle."""
    return {
        cell: min(dist(cell, origin or cells[len(cells) // 2]) * RUSH_SECONDS, LONGEST_RUSH) for cell in cells
    }


def _some(cells: Sequence[Pos]) -> Sequence[Pos]:
    return cells[:: len(cells) // MOST_BURSTS + 1]
