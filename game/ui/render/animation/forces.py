"""The animations for pushes, collisions and falls, of creatures and of features."""

from game.engine.events import Event
from game.engine.spatial.known_map import KnownObject
from game.rules.grid import Pos
from game.ui.render.animation import timeline
from game.ui.render.animation.actors import SlowingSpan
from game.ui.render.animation.context import CHEST, AnimationContext
from game.ui.render.animation.particles import Burst, Flare, Ripple
from game.ui.render.animation.slides import Slide
from game.ui.render.coordinates import BONE, DUST, GOLD, SPRAY, foot_of


def push(ctx: AnimationContext, event: Event) -> None:
    if not (event.at and event.to):
        return
    path, span = (event.at, *(event.cells or (event.to,))), ctx.span(timeline.flight_of(event))
    if actor := ctx.scene.actors.get(event.who or -1):
        actor.go(event.to, SlowingSpan(span.start, span.seconds), hop=2)
        actor.face(event.at)
        actor.do("reel", ctx.span(span.seconds + 0.12))
    elif not _slide(ctx, event, Slide(path, span)):
        return
    for step, cell in enumerate(path):
        ctx.add(Burst(ctx.span(0.45, span.seconds * step / len(path)), foot_of(cell), DUST, 8, 8, -5))
    ctx.scene.revision += 1


def collide(ctx: AnimationContext, event: Event) -> None:
    if not (event.at and event.to):
        return
    if actor := ctx.actor(event.who):
        actor.do("hurt", ctx.span(0.22), event.to)
    if other := ctx.actor(event.target):
        other.do("hurt", ctx.span(0.25), other.pos.shifted(event.to.x - event.at.x, event.to.y - event.at.y))
    between = foot_of(event.at).lerp(foot_of(event.to), 0.5) + CHEST
    ctx.add(
        Flare(ctx.span(0.2), between, BONE, 16),
        Burst(ctx.span(0.35), between, GOLD, 10, 14),
        Burst(ctx.span(0.6), between, DUST, 18, 15),
    )
    ctx.shake(2.5, 0.25)


def plunge(ctx: AnimationContext, event: Event) -> None:
    if not event.at:
        return
    span, thing = ctx.span(timeline.SECONDS["plunged"]), ctx.scene.things.get(event.who or -1)
    if actor := ctx.scene.actors.get(event.who or -1):
        actor.go(event.at, ctx.span(0.16), hop=3)
        actor.do("plunge", span)
        actor.leaving = True
    elif thing:
        _slide(ctx, event, Slide((thing.pos, event.at), span, sinks=True))
    if event.what == "water":
        splash(ctx, event.at, 0.16)
    else:
        ctx.add(Burst(ctx.span(0.6, span.seconds), foot_of(event.at) + CHEST / 2, DUST, 12, 7, -14))


def splash(ctx: AnimationContext, pos: Pos, wait: float) -> None:
    ctx.add(
        Ripple(ctx.span(0.8, wait), foot_of(pos), SPRAY),
        Burst(ctx.span(0.6, wait), foot_of(pos) + CHEST, SPRAY, 22),
    )


def _slide(ctx: AnimationContext, event: Event, slide: Slide) -> bool:
    """Sets a feature moving. Returns whether the party knows of it."""
    who = event.who or -1
    thing = ctx.scene.things.get(who) or ctx.after.chart.things.get(who)
    if thing is None and event.kind == "pushed" and event.what:  # it rolls into sight and out again
        thing = KnownObject(who, "feature", "", event.what, "", slide.path[0], solid=True)
    if thing:
        ctx.scene.things[who], ctx.scene.slides[who] = thing, slide
        ctx.scene.revision += 1
    return thing is not None
