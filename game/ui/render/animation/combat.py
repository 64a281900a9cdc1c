"""The animations for the events of a fight."""

from game.engine.events import Event
from game.rules.grid import steps_between
from game.ui.render.animation import timeline
from game.ui.render.animation.actors import Actor
from game.ui.render.animation.context import CHEST, AnimationContext
from game.ui.render.animation.particles import Bolt, Burst, Flare, Missile, Ripple, Slash
from game.ui.render.coordinates import BLOOD, BONE, DUST, GOLD, LEAF, MAGIC, STEEL, WOUND, foot_of

HEAVY_BLOW = 3  # or more shakes the picture
RESPONSES = {"resisted": "Resists", "immune": "Immune", "vulnerable": "Weakness!", "spoiled": "Spoiled"}


def clash(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    if (foe := _square_up(ctx, event, actor)) and not foe.figure.helpless:
        actor.do("parry", ctx.span(0.24), foe.pos)
        foe.do("parry", ctx.span(0.24), actor.pos)
        between = foot_of(actor.pos).lerp(foot_of(foe.pos), 0.5) + CHEST
        ctx.add(
            Burst(ctx.span(0.3, 0.06), between, GOLD, 10, 12), Flare(ctx.span(0.16, 0.06), between, BONE, 12)
        )


def blow(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    if (foe := _square_up(ctx, event, actor)) is None:
        return
    wait, struck = timeline.pause_for(event), foot_of(foe.pos) + CHEST
    if steps_between(actor.pos, foe.pos) == 1:
        actor.do("strike", ctx.span(0.26, wait), foe.pos)
        way = (foot_of(foe.pos) - foot_of(actor.pos)).normalize()
        ctx.add(Slash(ctx.span(0.18, wait + 0.04), struck, way))
    if not event.amount:
        ctx.add(Burst(ctx.span(0.3, wait + timeline.SWING_SECONDS), struck, STEEL, 8, 11))
        ctx.say(foe, "Blocked", STEEL, wait + timeline.SWING_SECONDS)


def shoot(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    foe = _square_up(ctx, event, actor)
    start, end = event.at or actor.pos, event.to or (foe or actor).pos
    wait, flight = timeline.pause_for(event), timeline.flight_of(event)
    actor.do("aim", ctx.span(wait + flight), end)
    thrown = any(w.sprite == event.what and not w.ammunition for w in ctx.content.weapons.values())
    way = foot_of(end) - foot_of(start) + (0, 0 if event.amount else -7)
    image = ctx.pictures.get(event.what) if thrown else None
    ctx.add(Missile(ctx.span(flight, wait), foot_of(start) + CHEST, way, image))
    if foe and not event.amount:
        foe.do("dodge", ctx.span(0.25, wait + flight / 2), foe.pos.shifted(-foe.facing, 1))
        ctx.say(foe, "Miss", BONE, wait + flight)


def throw(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    start, end, flight = event.at or actor.pos, event.to or actor.pos, timeline.flight_of(event)
    actor.do("aim", ctx.span(flight), end)
    way = foot_of(end) - foot_of(start)
    ctx.add(Missile(ctx.span(flight), foot_of(start) + CHEST, way, ctx.pictures.get(event.what)))


def catch(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    start, flight = foot_of(event.at or actor.pos), timeline.flight_of(event)
    ctx.add(
        Missile(ctx.span(flight), start + CHEST, foot_of(actor.pos) - start, ctx.pictures.get(event.what))
    )
    ctx.say(actor, "Caught", BONE, flight)


def cast(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    spell = ctx.content.spells.get(event.what)
    colour, end = spell.colour if spell else MAGIC, event.to or actor.pos
    wait = timeline.pause_for(event)
    flies, flight = wait + timeline.GATHER_SECONDS, timeline.flight_of(event)
    hand, struck = foot_of(actor.pos) + CHEST, foot_of(end) + CHEST
    actor.face(end)
    actor.do("cast", ctx.span(timeline.GATHER_SECONDS + 0.2, wait))
    ctx.add(
        Ripple(ctx.span(0.4, wait), foot_of(actor.pos), colour, 14),
        Flare(ctx.span(0.4, wait), hand, colour),
        Bolt(ctx.span(flight, flies), hand, struck - hand, colour),
        Flare(ctx.span(0.5, flies + flight), struck, colour, 38),
        Ripple(ctx.span(0.5, flies + flight), foot_of(end), colour, 24),
        Burst(ctx.span(0.7, flies + flight), struck, colour, 26, 20, -10),
    )


def hurt(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    wait = timeline.pause_for(event)
    actor.stamina = max(actor.stamina - event.amount, 0)
    actor.do("hurt", ctx.span(0.3, wait), actor.pos.shifted(-actor.facing, 0))
    ctx.add(Burst(ctx.span(0.45, wait), foot_of(actor.pos) + CHEST, BLOOD, min(6 + 3 * event.amount, 30)))
    ctx.say(actor, f"−{event.amount}", WOUND if actor.figure.side == "hero" else GOLD, wait, large=True)
    if actor.figure.side == "hero" and event.amount >= HEAVY_BLOW:
        ctx.scene.shake = ctx.span(0.22, wait)


def respond(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    """Shows how a creature takes a kind of damage, or that its wind-up has come to nothing."""
    if words := RESPONSES.get(event.what):
        colour = GOLD if event.what == "vulnerable" else STEEL
        ctx.add(
            Ripple(ctx.span(0.4), foot_of(actor.pos) + CHEST, colour, 13),
            Burst(ctx.span(0.35), foot_of(actor.pos) + CHEST, colour, 10, 14, 0),
        )
        ctx.say(actor, words, colour)


def heal(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    actor.stamina = min(actor.stamina + event.amount, actor.figure.stamina.initial)
    ctx.add(Burst(ctx.span(0.8), foot_of(actor.pos) + CHEST, LEAF, 14, 9, -14))
    ctx.say(actor, f"+{event.amount}", LEAF, large=True)


def collapse(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    if not actor.lying:
        actor.do("collapse", ctx.span(0.34))
        ctx.add(Burst(ctx.span(0.4, 0.28), foot_of(actor.pos), DUST, 12, 13, -3))
    actor.lying = True
    ctx.scene.revision += 1
    if event.kind == "died":
        actor.stamina = 0
        ctx.scene.remains[actor.pos] = actor


def _square_up(ctx: AnimationContext, event: Event, actor: Actor) -> Actor | None:
    if foe := ctx.actor(event.target):
        actor.face(foe.pos)
        foe.face(actor.pos)
        ctx.scene.spotlight = foe.figure.id
    return foe
