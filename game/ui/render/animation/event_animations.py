"""The animation for each kind of event."""

from collections.abc import Callable
from dataclasses import replace

from game.content.floors import Ground
from game.content.grid_geometry import GAPS, WIDEST_CROSSING, neighbours
from game.engine.events import Event
from game.rules.grid import steps_between
from game.ui.render.animation import combat, timeline
from game.ui.render.animation.actors import Actor
from game.ui.render.animation.context import CHEST, AnimationContext
from game.ui.render.animation.particles import Burst, Flare, Ripple
from game.ui.render.coordinates import BONE, DUST, GOLD, WOUND, Colour, foot_of

SPRAY: Colour = (150, 200, 240)
SWING_SECONDS = 0.28


def animate(cue: AnimationContext, event: Event) -> None:
    actor = cue.actor(event.who, event.at if event.kind in ("appeared", "moved", "leapt") else None)
    if actor and (act := ACTS.get(event.kind)):
        act(cue, event, actor)
    elif happen := HAPPENINGS.get(event.kind):
        happen(cue, event)


def _step(cue: AnimationContext, event: Event, actor: Actor) -> None:
    if event.to:
        actor.go(event.to, cue.span(timeline.STEP_SECONDS), hop=1.6)
        cue.scene.revision += 1


def _bolt(cue: AnimationContext, event: Event, actor: Actor) -> None:
    if timeline.is_bolting(event):
        cue.scene.spotlight = actor.figure.id


def _arm(cue: AnimationContext, event: Event, actor: Actor) -> None:
    """Puts a second weapon in hand. It is held only while the round lasts, so no view has it."""
    if event.what:
        main = next((f.hands for f in cue.after.figures if f.id == event.who and f.hands), actor.figure.hands)
        actor.figure = replace(actor.figure, hands=(*main[:1], event.what))


def _rise(cue: AnimationContext, event: Event, actor: Actor) -> None:
    actor.lying = False


def _leap(cue: AnimationContext, event: Event, actor: Actor) -> None:
    if event.to is None:
        return
    distance, seconds = steps_between(actor.pos, event.to), timeline.SECONDS["leapt"]
    if distance <= WIDEST_CROSSING + 1:
        actor.go(event.to, cue.span(seconds), hop=min(5 + 3 * distance, 22))
    else:
        actor.put(event.to)
        actor.do("arrive", cue.span(seconds))
    cue.add(Burst(cue.span(0.35, seconds), foot_of(event.to), DUST, 10, 11, -2))
    cue.scene.revision += 1


def _vanish(cue: AnimationContext, event: Event, actor: Actor) -> None:
    """Fades an actor out, or drops them into a pit or water if one is alongside."""
    span, ground = cue.span(timeline.SECONDS["vanished"]), cue.after.chart.ground
    places = [event.at or actor.pos, *(cell for cell, sides in neighbours(actor.pos) if not sides)]
    gap = next((cell for cell in places if ground.get(cell) in GAPS), None)
    if gap:
        actor.go(gap, cue.span(0.2), hop=5)
        if ground[gap] == Ground.WATER:
            cue.add(
                Ripple(cue.span(0.8, 0.2), foot_of(gap), SPRAY),
                Burst(cue.span(0.6, 0.2), foot_of(gap) + CHEST, SPRAY, 22),
            )
    else:
        cue.add(Burst(span, foot_of(actor.pos) + CHEST, DUST, 18, 11, -10))
    actor.do("plunge" if gap else "fade", span)
    actor.leaving = True


def _suffer(cue: AnimationContext, event: Event, actor: Actor) -> None:
    if condition := cue.content.conditions.get(event.what):
        cue.say(actor, condition.name, BONE)


def _earn(cue: AnimationContext, event: Event, actor: Actor) -> None:
    if event.kind == "got" or event.amount > 0:
        cue.add(Burst(cue.span(0.6), foot_of(actor.pos) + CHEST, GOLD, 9, 9, -12))


def _swing_door(cue: AnimationContext, event: Event) -> None:
    if door := cue.after.chart.things.get(event.target or -1):
        cue.scene.things[door.id] = door
        if door.kind == "door":
            cue.scene.swings[door.id] = cue.span(SWING_SECONDS)
        cue.scene.revision += 1
        cue.add(Burst(cue.span(0.4), foot_of(door.pos), DUST, 7, 10, -4))


def _glint(cue: AnimationContext, event: Event) -> None:
    thing = cue.after.chart.things.get(event.target or -1)
    if pos := thing.pos if thing else event.at:
        colour = WOUND if event.kind == "trap" else GOLD
        cue.add(
            Ripple(cue.span(0.7), foot_of(pos), colour), Flare(cue.span(0.7), foot_of(pos) + CHEST, colour)
        )


ACTS: dict[str, Callable[[AnimationContext, Event, Actor], None]] = {
    "moved": _step,
    "leapt": _leap,
    "clash": combat.clash,
    "blow": combat.blow,
    "shot": combat.shoot,
    "returned": combat.catch,
    "told": _bolt,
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
}
