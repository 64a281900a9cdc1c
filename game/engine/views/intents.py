"""Builds what players are shown of a foe's intent."""

from dataclasses import replace
from statistics import fmean

from game.content.definitions.abilities import Ability
from game.engine.components.abilities import WindingUp
from game.engine.components.creatures import Plan
from game.engine.components.tactics import OpenObjective
from game.engine.model.world import World
from game.engine.queries.ability_areas import Use
from game.engine.queries.ability_previews import places_known, preview_of
from game.engine.queries.blow_previews import preview_of_push, wounds_of
from game.engine.queries.creatures import foes_in_reach, monster_def, side
from game.engine.queries.intents import is_hidden, shown_plan, victim_among
from game.engine.queries.monster_ranged import ability_of
from game.engine.queries.names import listing, the
from game.engine.queries.room_use import preview_of_use
from game.engine.queries.secret_conditions import seems_able_to
from game.engine.queries.wind_ups import is_engrossed, use_of
from game.engine.view import Intent, IntentKind, Objective

PLAIN: dict[str, tuple[IntentKind, str]] = {
    "run": ("run", "run for help"),
    "flee": ("flee", "run away"),
    "hide": ("hide", "take cover"),
    "keep_away": ("wait", "keep its distance"),
}


def intent_of(w: World, foe: int) -> Intent | None:
    plan = shown_plan(w, foe)
    if plan is None:
        return None
    at = plan.path[-1] if plan.path else w.pos(foe)
    intent = Intent("wait", at, path=tuple(filter(w.state.visible.__contains__, plan.path)), words="wait")
    victim = plan.target if plan.target and _is_seen(w, plan.target) else None
    name = the(w, victim) if victim else "something unseen"
    if not seems_able_to(w, foe, "act"):
        return Intent("wait", w.pos(foe), words="do nothing")
    if wind_up := w.maybe(foe, WindingUp):
        return _winding_up(w, foe, intent, use_of(w, foe, wind_up))
    if ability := ability_of(w, plan):
        return _using(w, replace(intent, kind="ability"), _use(w, foe, ability, plan, intent), "use")
    if plan.verb in PLAIN:
        return replace(intent, kind=PLAIN[plan.verb][0], words=PLAIN[plan.verb][1])
    match plan.verb:
        case "shoot" if victim:
            harm = _harm(w, foe, victim, missile=True)
            return replace(intent, kind="shoot", victim=victim, harm=harm, words=f"shoot at {name}")
        case "push" if victim:
            harm = preview_of_push(w, foe, victim, at).touched[0].harm
            return replace(intent, kind="push", victim=victim, harm=harm, words=f"push {name}")
        case "use" if victim:
            cells = preview_of_use(w, foe, victim, at).cells.intersection(w.state.visible)
            return replace(intent, kind="use", victim=victim, words=f"use {name}", cells=cells)
        case "guard" | "use":
            return replace(intent, kind=plan.verb, victim=victim, words=f"{plan.verb} {name}")
        case "attack" if victim and w.terrain.touches(at, w.pos(victim)):
            return _striking(w, foe, intent, victim)
        case "attack" if plan.path:
            return replace(
                intent, kind="advance", victim=victim, words=f"close on {name}" if victim else "move"
            )
    return intent


def is_undisclosed(w: World, foe: int) -> bool:
    fight = w.state.fight
    return fight is not None and not fight.under_way and is_hidden(w, foe) and side(w, foe) == "monsters"


def objectives(w: World) -> tuple[Objective, ...]:
    length = w.rules.round_seconds
    return tuple(
        Objective(aim.words, aim.due and -((w.state.clock - aim.due) // length))
        for _, aim in w.each(OpenObjective)
    )


def _is_seen(w: World, id: int) -> bool:
    return w.on_map(id) and (id in w.state.party or w.pos(id) in w.state.visible)


def _striking(w: World, foe: int, intent: Intent, victim: int) -> Intent:
    monster = monster_def(w, foe)
    beside = [id for id in foes_in_reach(w, foe, intent.at) if id != victim and _is_seen(w, id)]
    others = tuple(beside[: monster.attacks - 1 if monster else 0])
    words = f"strike {listing([the(w, id) for id in (victim, *others)])}"
    return replace(
        intent, kind="strike", victim=victim, harm=_harm(w, foe, victim), others=others, words=words
    )


def _harm(w: World, foe: int, victim: int, *, missile: bool = False) -> float:
    monster = monster_def(w, foe)
    venom = sum(each.mean for each in monster.venom) if monster else 0
    return fmean(wounds_of(w, foe, victim, missile=missile)) + venom


def _use(w: World, foe: int, ability: Ability, plan: Plan, intent: Intent) -> Use:
    aimed = plan.target if plan.target and plan.target != foe and w.on_map(plan.target) else None
    return Use(ability, foe, intent.at, plan.to or (w.pos(aimed) if aimed else intent.at), plan.target)


def _winding_up(w: World, foe: int, intent: Intent, use: Use) -> Intent:
    landing = _using(w, replace(intent, kind="wind_up"), use, "land")
    if is_engrossed(w, foe) or not (beside := foes_in_reach(w, foe)):
        return landing
    return replace(
        landing,
        words=f"{_striking(w, foe, intent, victim_among(w, beside, None)).words}, then {landing.words}",
    )


def _using(w: World, intent: Intent, use: Use, verb: str) -> Intent:
    places = {**places_known(w, use.user), use.user: use.origin} if use.user else None
    touches = [
        each
        for each in preview_of(w, use, at=places).touched
        if each.who != use.user and _is_seen(w, each.who)
    ]
    touches.sort(key=lambda each: (each.who != use.target, each.side != "foe"))
    ids = [each.who for each in touches]
    on = f" on {listing([the(w, id) for id in ids])}" if ids else ""
    return replace(
        intent,
        victim=next(iter(ids), None),
        others=tuple(ids[1:]),
        ability=use.ability.key,
        harm=touches[0].harm if touches else 0,
        words=f"{verb} {use.ability.name}{on}",
    )
