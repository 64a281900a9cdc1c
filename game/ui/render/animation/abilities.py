"""The animations for abilities: the wind-up, and the sweep or throw that covers their cells."""

from math import atan2, dist, tau

from game.content.definitions.abilities import Ability
from game.engine.events import Event
from game.rules.grid import Pos
from game.ui.render.animation import timeline
from game.ui.render.animation.actors import STRIKE_SECONDS
from game.ui.render.animation.context import CHEST, AnimationContext
from game.ui.render.animation.particles import Bolt, Burst, CellFlash, Flare, Missile, Puff, Ripple
from game.ui.render.coordinates import CELL, MAGIC, STEEL, Colour, foot_of, scaled

THROWN_HEIGHT = 0.3  # of the length of the throw


def wind_up(ctx: AnimationContext, event: Event) -> None:
    colour = _colour(ctx, event)
    ctx.scene.marks += tuple(
        mark
        for mark in ctx.after.marks
        if mark not in ctx.scene.marks
        and mark.ability == event.what
        and not mark.cells.isdisjoint(event.cells)
    )
    ctx.add(*(CellFlash(ctx.span(0.45, 0.1), foot_of(cell), colour) for cell in event.cells))
    if actor := ctx.actor(event.who):
        towards = event.cells[len(event.cells) // 2] if event.cells else actor.pos
        actor.face(towards)
        actor.do("aim", ctx.span(0.5), towards)
        ctx.add(Flare(ctx.span(0.6), foot_of(actor.pos) + CHEST, colour))


def unleash(ctx: AnimationContext, event: Event) -> None:
    ctx.scene.marks = tuple(m for m in ctx.scene.marks if (m.ability, m.who) != (event.what, event.who))
    ability, colour, actor = _ability(ctx, event), _colour(ctx, event), ctx.actor(event.who)
    cells = event.cells or ((event.to,) if event.to else ())
    if not cells:
        return
    start, end = event.at or cells[0], event.to or cells[0]
    leaves, flight = timeline.GATHER_SECONDS, timeline.flight_of(event)
    if actor:
        actor.face(end)
        actor.do("strike", ctx.span(STRIKE_SECONDS), end)
    if ability and ability.shape in ("line", "cone", "arc"):
        order = (
            _round(start, cells) if ability.shape == "arc" else {cell: dist(start, cell) for cell in cells}
        )
        _sweep(ctx, order, colour, leaves, flight + timeline.SWEEP_SECONDS)
        return
    hand, way = foot_of(start) + CHEST, foot_of(end) - foot_of(start)
    if ability and ability.missile:
        ctx.add(
            Missile(
                ctx.span(flight, leaves),
                hand,
                way - CHEST / 2,
                ctx.pictures.get(ability.missile),
                THROWN_HEIGHT,
            ),
            Burst(ctx.span(0.4, leaves + flight), hand + way, STEEL, 12, 13),
        )
    elif way:
        ctx.add(Bolt(ctx.span(flight, leaves), hand, way, colour))
    reach = int(max(dist(end, cell) for cell in cells) * CELL) + 14
    ctx.add(Ripple(ctx.span(0.45, leaves + flight), foot_of(end) + CHEST / 2, scaled(colour, 1.4), reach))
    _sweep(ctx, {cell: dist(end, cell) for cell in cells}, colour, leaves + flight, timeline.SWEEP_SECONDS)


def _sweep(
    ctx: AnimationContext, order: dict[Pos, float], colour: Colour, wait: float, seconds: float
) -> None:
    """Lights cells one after another over `seconds`, those that are lowest in `order` first."""
    first, last = min(order.values()), max(order.values())
    for cell, place in order.items():
        span = ctx.span(0.45, wait + seconds * 0.7 * (place - first) / (last - first or 1))
        foot = foot_of(cell)
        ctx.add(CellFlash(span, foot, colour), Puff(span, foot + CHEST / 2, colour))
        if len(order) <= 30:
            ctx.add(
                Flare(span, foot + CHEST, scaled(colour, 0.3), 20),
                Burst(span, foot + CHEST, scaled(colour, 1.5), 6, 11, -8),
            )


def _round(centre: Pos, cells: tuple[Pos, ...]) -> dict[Pos, float]:
    """Returns each cell's angle round `centre`, counted from the side that faces away from them all."""
    away = atan2(sum(centre.y - cell.y for cell in cells), sum(centre.x - cell.x for cell in cells))
    return {cell: (atan2(cell.y - centre.y, cell.x - centre.x) - away) % tau for cell in cells}


def _ability(ctx: AnimationContext, event: Event) -> Ability | None:
    """Returns an event's ability, unless a reload has taken it since."""
    return ctx.content.ability(event.what) if ctx.content.has_ability(event.what) else None


def _colour(ctx: AnimationContext, event: Event) -> Colour:
    ability = _ability(ctx, event)
    return ability.colour if ability else MAGIC
