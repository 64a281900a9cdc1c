"""The animations for the events of a fight."""

import pygame as pg

from game.engine.events import Event
from game.rules.grid import steps_between
from game.ui.render.animation import timeline
from game.ui.render.animation.actors import HURT_SECONDS, STRIKE_SECONDS, Actor
from game.ui.render.animation.context import CHEST, AnimationContext
from game.ui.render.animation.particles import (
    Bolt,
    Burst,
    CrossedBlades,
    Flare,
    Missile,
    Ripple,
    Slash,
    Sparks,
    Total,
    Totals,
)
from game.ui.render.coordinates import BLOOD, BONE, DUST, GOLD, LEAF, MAGIC, STEEL, WOUND, foot_of

HEAVIEST_WOUND = 6  # no greater one knocks back or shakes any more
TOTALS_SECONDS = 0.75
PARRY_SECONDS = 0.3
UP = pg.Vector2(0, -1)
RESPONSES = {"resisted": "Resists", "immune": "Immune", "vulnerable": "Weakness!", "spoiled": "Spoiled"}


def clash(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    """Shows an exchange's totals, and the parry if it is one. A hit is acted by its blow."""
    if (foe := _square_up(ctx, event, actor)) is None:
        return
    between = foot_of(actor.pos).lerp(foot_of(foe.pos), 0.5) + CHEST
    _show_totals(ctx, event, actor, foe, between)
    if event.amount:
        actor.do("threaten", ctx.span(timeline.SWING_SECONDS), foe.pos)
    else:
        meet = PARRY_SECONDS * 0.2
        actor.do("rebound", ctx.span(PARRY_SECONDS), foe.pos)
        foe.do("parry", ctx.span(PARRY_SECONDS), actor.pos)
        ctx.add(
            Burst(ctx.span(0.22, meet), between, GOLD, 6, 9, 4),
            CrossedBlades(ctx.span(0.36, meet), between),
        )


def blow(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    if (foe := _square_up(ctx, event, actor)) is None:
        return
    struck, way, lands = foot_of(foe.pos) + CHEST, _way(actor, foe), 0.0
    if steps_between(actor.pos, foe.pos) == 1:
        lands = timeline.SWING_SECONDS
        actor.do("strike", ctx.span(STRIKE_SECONDS), foe.pos)
        ctx.add(Slash(ctx.span(0.18, lands - 0.05), struck, way))
    if _met_armour(event):
        ctx.add(Sparks(ctx.span(0.24, lands), struck - way * 3, (UP - way * 0.7).normalize()))
    if not event.amount:
        foe.do("parry", ctx.span(PARRY_SECONDS, lands), actor.pos)
        ctx.add(Flare(ctx.span(0.16, lands), struck, STEEL, 12))
        ctx.say(foe, "Blocked", STEEL, lands)


def show_test(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    """Shows what a test rolled, against what it needed."""
    for cast in event.throws[:1]:
        roll = cast.roll
        if roll.form == "under":
            words = f"{roll.result} {'≤' if roll.result <= roll.score else '>'} {roll.score}"
            total = Total(words, cast.friendly, bool(roll.passed))
            ctx.add(Totals(ctx.span(TOTALS_SECONDS), foot_of(actor.pos) + CHEST * 2, (total,)))


def shoot(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    foe = _square_up(ctx, event, actor)
    start, end, flight = event.at or actor.pos, event.to or (foe or actor).pos, timeline.flight_of(event)
    actor.do("aim", ctx.span(flight + 0.1), end)
    thrown = any(w.sprite == event.what and not w.ammunition for w in ctx.content.weapons.values())
    way = foot_of(end) - foot_of(start) + (0, 0 if event.amount else -7)
    image = ctx.pictures.get(event.what) if thrown else None
    ctx.add(Missile(ctx.span(flight), foot_of(start) + CHEST, way, image))
    if foe:
        _show_totals(ctx, event, actor, foe, foot_of(end) + CHEST - _way(actor, foe) * 7)
    if foe and not event.amount:
        foe.do("dodge", ctx.span(0.25, flight / 2), foe.pos.shifted(-foe.facing, 1))
        ctx.say(foe, "Miss", BONE, flight)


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
    flies, flight = timeline.GATHER_SECONDS, timeline.flight_of(event)
    hand, struck = foot_of(actor.pos) + CHEST, foot_of(end) + CHEST
    actor.face(end)
    actor.do("cast", ctx.span(timeline.GATHER_SECONDS + 0.2))
    ctx.add(
        Ripple(ctx.span(0.4), foot_of(actor.pos), colour, 14),
        Flare(ctx.span(0.3), hand, colour, 11),
        Bolt(ctx.span(flight, flies), hand, struck - hand, colour),
        Flare(ctx.span(0.25, flies + flight), struck, colour, 17),
        Ripple(ctx.span(0.5, flies + flight), foot_of(end), colour, 14),
        Burst(ctx.span(0.7, flies + flight), struck, colour, 16, 13, -10),
    )


def hurt(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    """Knocks a figure away from whoever wounded it, and shakes the picture, by the size of the wound."""
    weight, striker = min(event.amount / HEAVIEST_WOUND, 1), ctx.scene.actors.get(event.target or -1)
    way = _way(striker, actor) if striker else pg.Vector2(-actor.facing, 0)
    actor.stamina = max(actor.stamina - event.amount, 0)
    actor.do(
        "hurt", ctx.span(HURT_SECONDS), actor.pos.shifted(round(way.x), round(way.y)), 0.5 + 1.5 * weight
    )
    spray = foot_of(actor.pos) + CHEST + way * 4
    ctx.add(
        Burst(ctx.span(0.45, timeline.HIT_STOP_SECONDS), spray, BLOOD, round(6 + 20 * weight), 8 + 8 * weight)
    )
    ctx.count(actor, -event.amount, WOUND if actor.figure.side in ("hero", "ally") else GOLD)
    if event.amount > 1:
        ctx.shake(weight * (3 if actor.figure.side == "hero" else 2), 0.12 + 0.12 * weight)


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
    ctx.count(actor, event.amount, LEAF)


def collapse(ctx: AnimationContext, event: Event, actor: Actor) -> None:
    if not actor.lying:
        thud, foot = 0.2, foot_of(actor.pos)
        actor.do("collapse", ctx.span(thud / 0.7))
        ctx.add(
            Burst(ctx.span(0.45, thud), foot, DUST, 16, 13, -3), Ripple(ctx.span(0.35, thud), foot, DUST, 12)
        )
        ctx.shake(2, 0.18, thud)
    actor.lying = True
    ctx.scene.revision += 1
    if event.kind == "died":
        actor.stamina = 0
        ctx.scene.remains[actor.pos] = actor


def _show_totals(ctx: AnimationContext, event: Event, actor: Actor, foe: Actor, at: pg.Vector2) -> None:
    if len(event.throws) != 2:
        return
    best = max(cast.roll.result for cast in event.throws)
    totals = [Total(str(cast.roll.result), cast.friendly, cast.roll.result == best) for cast in event.throws]
    left = min(actor, foe, key=lambda fighter: (fighter.pos.x, fighter.pos.y))
    totals.sort(key=lambda total: total.friendly != (left.figure.side in ("hero", "ally")))
    ctx.add(Totals(ctx.span(TOTALS_SECONDS), at, tuple(totals)))


def _met_armour(blow: Event) -> bool:
    """Returns whether armour took any of a blow. Its chart is thrown after the weapon's."""
    return not blow.amount or any(cast.roll.form == "chart" and cast.roll.result for cast in blow.throws[1:])


def _way(start: Actor, end: Actor) -> pg.Vector2:
    way = foot_of(end.pos) - foot_of(start.pos)
    return way.normalize() if way else pg.Vector2(start.facing, 0)


def _square_up(ctx: AnimationContext, event: Event, actor: Actor) -> Actor | None:
    if foe := ctx.actor(event.target):
        actor.face(foe.pos)
        foe.face(actor.pos)
        ctx.scene.spotlight = foe.figure.id
    return foe
