"""The animation for each kind of event."""

from collections.abc import Callable
from dataclasses import replace

from game.content.floors import Ground
from game.content.grid_geometry import GAPS, WIDEST_CROSSING, neighbours
from game.engine.events import Event
from game.rules.grid import steps_between
from game.ui.render.animation import abilities, combat, forces, surroundings, timeline
from game.ui.render.animation.actors import Actor
from game.ui.render.animation.context import CHEST, AnimationContext
from game.ui.render.animation.particles import Burst, Flare, Ripple
from game.ui.render.coordinates import BONE, DUST, GOLD, WOUND, foot_of

SWING_SECONDS = 0.28


def animate(ctx: AnimationContext, event: Event) -> None:
    actor = ctx.actor(event.who, event.at if event.kind in ("appeared", "moved", "leapt") else None)
    if actor and (act := ACTS.get(event.kind)):
        act(ctx, event, actor)
    elif happen := HAPPENINGS.get(event.kind):
        happen(ctx, event)


def _step(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    if event.to:
        actor.go(event.to, ctx.span(timeline.STEP_SECONDS), hop=1.6)
        ctx.scene.revision += 1


def _bolt(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    if timeline.is_bolting(event):
        ctx.scene.spotlight = actor.figure.id


def _arm(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    """Puts a second weapon in hand. It is held only while the round lasts, so no view has it."""
    if event.what:
        main = next((f.hands for f in ctx.after.figures if f.id == event.who and f.hands), actor.figure.hands)
        actor.figure = replace(actor.figure, hands=(*main[:1], event.what))


def _rise(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    actor.lying = False


def _leap(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    if event.to is None:
        return
    if actor.leaving:  # it climbs out of what it fell into
        actor = ctx.scene.enter(actor.figure, actor.pos, ctx.time)
    distance, seconds = steps_between(actor.pos, event.to), timeline.SECONDS["leapt"]
    if distance <= WIDEST_CROSSING + 1:
        actor.go(event.to, ctx.span(seconds), hop=min(5 + 3 * distance, 22))
    else:
        actor.put(event.to)
        actor.do("arrive", ctx.span(seconds))
    ctx.add(Burst(ctx.span(0.35, seconds), foot_of(event.to), DUST, 10, 11, -2))
    ctx.scene.revision += 1


def _vanish(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    """Fades an actor out, or drops them into a pit or water if one is alongside."""
    if actor.leaving:
        return
    span, ground = ctx.span(timeline.SECONDS["vanished"]), ctx.after.chart.ground
    places = [event.at or actor.pos, *(cell for cell, sides in neighbours(actor.pos) if not sides)]
    gap = next((cell for cell in places if ground.get(cell) in GAPS), None)
    if gap:
        actor.go(gap, ctx.span(0.2), hop=5)
        if ground[gap] == Ground.WATER:
            forces.splash(ctx, gap, 0.2)
    else:
        ctx.add(Burst(span, foot_of(actor.pos) + CHEST, DUST, 18, 11, -10))
    actor.do("plunge" if gap else "fade", span)
    actor.leaving = True


def _suffer(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    if condition := ctx.content.conditions.get(event.what):
        ctx.say(actor, condition.name, BONE)


def _earn(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    if event.kind == "got" or event.amount > 0:
        ctx.add(Burst(ctx.span(0.6), foot_of(actor.pos) + CHEST, GOLD, 9, 9, -12))


def _swing_door(ctx: AnimationContext, event: Event) -> None:
    if door := ctx.after.chart.things.get(event.target or -1):
        ctx.scene.things[door.id] = door
        if door.kind == "door":
            ctx.scene.swings[door.id] = ctx.span(SWING_SECONDS)
        ctx.scene.revision += 1
        ctx.add(Burst(ctx.span(0.4), foot_of(door.pos), DUST, 7, 10, -4))


def _glint(ctx: AnimationContext, event: Event) -> None:
    thing = ctx.after.chart.things.get(event.target or -1)
    if pos := thing.pos if thing else event.at:
        colour = WOUND if event.kind == "trap" else GOLD
        ctx.add(
            Ripple(ctx.span(0.7), foot_of(pos), colour), Flare(ctx.span(0.7), foot_of(pos) + CHEST, colour)
        )


ACTS: dict[str, Callable[[AnimationContext, Event, Actor], None]] = {
    "moved": _step,
    "leapt": _leap,
    "clash": combat.clash,
    "test": combat.show_test,
    "blow": combat.blow,
    "shot": combat.shoot,
    "returned": combat.catch,
    "thrown": combat.throw,
    "told": _bolt,
    "note": combat.respond,
    "gear": _arm,
    "spell": combat.cast,
    "hurt": combat.hurt,
    "healed": combat.heal,
    "fell": combat.collapse,
    "died": combat.collapse,
    "woke": _rise,
    "vanished": _vanish,
    "condition": _suffer,
    "got": _earn,
    "coins": _earn,
}
HAPPENINGS: dict[str, Callable[[AnimationContext, Event], None]] = {
    "opened": _swing_door,
    "closed": _swing_door,
    "found": _glint,
    "unlocked": _glint,
    "trap": _glint,
    "surface": surroundings.change_surface,
    "ground": surroundings.change_ground,
    "pushed": forces.push,
    "collided": forces.collide,
    "plunged": forces.plunge,
    "wind_up": abilities.wind_up,
    "ability": abilities.unleash,
}
