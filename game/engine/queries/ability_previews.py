"""What an ability would do where it is aimed, from what its user's side can see."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from statistics import fmean
from typing import Any, Literal

from game.content.definitions.abilities import Ability, Spell, runs_once
from game.content.definitions.conditions import Condition
from game.content.effects.base import Effect, Effects, walk
from game.content.effects.forces import Pull, Push
from game.content.effects.ground import Reshape
from game.content.effects.manoeuvres import ChangePlaces, Spoil
from game.content.effects.scores import Afflict, Damage
from game.engine.components.abilities import WindingUp
from game.engine.components.creatures import Creature
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.previews import Preview, Touch
from game.engine.queries.ability_areas import Use, area_of, destination, is_fit, is_friend, touched
from game.engine.queries.ability_attacks import attack_chance, attack_wound
from game.engine.queries.amounts import is_plain_to_see, with_amounts_fixed
from game.engine.queries.creatures import alive, conditions, opposed, side, standing
from game.engine.queries.damage_kinds import damage_factor
from game.engine.queries.effect_forecasts import forecast, intent_of
from game.engine.queries.fights import planned_pos
from game.engine.queries.held_lines import HOLDS_THE_LINE
from game.engine.queries.party import present
from game.engine.queries.push_effects import push_of
from game.engine.queries.pushes import PushForecast, fate_at, predict_push
from game.engine.queries.roll_modifiers import terms_for
from game.engine.queries.secret_conditions import known_traits
from game.engine.queries.surface_previews import surface_changes
from game.engine.queries.visibility import creatures_sensed
from game.engine.queries.weapons import guard
from game.engine.queries.wind_ups import seems_winding_up, spoiling_wound
from game.rules.fighters import NO_ARMOUR, scaled
from game.rules.grid import Pos

WHOLE_FIGHT = 99  # rounds


def preview_of(w: World, use: Use, by: int | None = None, at: Mapping[int, Pos] | None = None) -> Preview:
    """Returns what a use would do. A feature's is set off `by` a creature, with all `at` these places."""
    ability, user = use.ability, by or use.user
    assert user is not None
    places, cells = at or places_known(w, user), area_of(w, use)
    victims = [id for id in places if id == use.target] if ability.is_direct else touched(w, use, places)
    once = tuple(effect for effect in ability.do if runs_once(effect) and effect.who == "self")
    shares = {id: ability.on_each for id in victims if side(w, id) is None or is_fit(w, ability, user, id)}
    if once and not by:
        shares[user] = (*shares.get(user, ()), *once)
    if user in w.state.party:
        cells = frozenset(filter(w.state.chart.ground.__contains__, cells))
    changes, landing = surface_changes(w, use, user, cells), destination(w, use)
    if ability.changes_places and victims:
        landing = use.aim
    for id, cell in places.items() if changes.arriving or changes.conducting else ():
        for row, effects in changes.effects_at(landing if landing and id == user else cell):
            if effects and (side(w, id) is None or set(row.ignored_by).isdisjoint(known_traits(w, id))):
                shares[id] = (*shares.get(id, ()), *effects)
    touches = {
        id: _plain_touch(w, ability.key, user, use.origin, id, places[id])
        if effects is ability.on_each and not by and _is_alike_at_any_aim(w, ability)
        else _touch(w, use, user, id, places[id], effects, struck=bool(ability.attack) and id in victims)
        for id, effects in shares.items()
    }
    for foe in _drawn(w, use, touches.get(user), places):
        touches[foe] = replace(touches.get(foe) or Touch(foe, places[foe], "foe"), drawn=True)
    for id, effects in shares.items():
        if push := _push(w, use, id, places[id], effects):
            touches[id] = _pushed(touches[id], push)
            if push.hits and push.hits in places and push.hits not in shares:
                struck = forecast_touch(w, user, push.hits, places[push.hits], ())
                touches[push.hits] = replace(struck, harm=push.harm_to_other)
    for id in victims if _opens_a_pit(ability) else ():
        if id in touches and side(w, id) and (fate := fate_at(w, id, places[id])) != "spared":
            fall = PushForecast(places[id], gap=places[id], fate=fate, deadly=float(fate == "lost"))
            touches[id] = _pushed(touches[id], fall)
    surfaces = {cell: row.id for cell, row in changes.arriving.items()}
    return Preview(
        use.aim,
        cells,
        tuple(touches.values()),
        surfaces,
        landing,
        ability.wind_up,
        swift=ability.swift,
        fights_on=ability.fights_on,
    )


def _opens_a_pit(ability: Ability) -> bool:
    reshaping = (effect for effect in _certain(ability.do) if isinstance(effect, Reshape))
    return any(effect.ground == "pit" and effect.who == "actor" and not effect.at for effect in reshaping)


def _drawn(w: World, use: Use, own: Touch | None, places: Mapping[int, Pos]) -> list[int]:
    """Returns the foes who are already in reach of a user whom the ability has hold the line."""
    if not (own and any(HOLDS_THE_LINE in w.content.conditions[id].traits for id in own.conditions)):
        return []
    beside = (id for id, cell in places.items() if w.terrain.touches(use.origin, cell))
    return [id for id in beside if opposed(w, own.who, id) and standing(w, id)]


@steady
def places_known(w: World, who: int) -> Mapping[int, Pos]:
    """Returns the creatures that `who` knows of, each where it will be once the declared moves are made."""
    if who not in w.state.party:
        return {id: w.pos(id) for id in (who, *creatures_sensed(w, who)) if alive(w, id)}
    seen = {id: w.pos(id) for id in sorted(w.state.in_sight) if w.on_map(id) and alive(w, id)}
    return seen | {hero: planned_pos(w, hero) for hero in present(w)}


def _is_alike_at_any_aim(w: World, ability: Ability) -> bool:
    """Returns whether `_plain_touch` will do. One made up on the spot, such as a throw, has no key for it."""
    listed = (w.content.spells if isinstance(ability, Spell) else w.content.abilities).get(ability.id)
    return listed is ability and not (ability.attack or ability.changes_places)


@steady
def _plain_touch(w: World, key: str, user: int, origin: Pos, who: int, at: Pos) -> Touch:
    """Returns what an ability's own effects would do to a creature, which is the same for every aim."""
    use = Use(w.content.ability(key), user, origin, origin)
    return _touch(w, use, user, who, at, use.ability.on_each, struck=False)


def _touch(w: World, use: Use, user: int, who: int, at: Pos, effects: Effects, *, struck: bool) -> Touch:
    """Returns what some effects of an ability would do to a creature. A neutral keeps its numbers secret."""
    masked = side(w, who) is None
    roles = use.roles(who)
    certain = [
        effect
        for effect in _certain(effects)
        if not effect.readings or (not masked and is_plain_to_see(w, effect))
    ]
    counted = {
        id(effect)
        for effect in certain
        if isinstance(effect, Damage | Afflict | Push | Pull | Spoil | ChangePlaces)
    }
    doubtful = any(_may_harm(effect) for effect in walk(effects) if id(effect) not in counted)
    plain = tuple(with_amounts_fixed(w, effect, who, roles) for effect in certain)
    touch, more = forecast_touch(w, user, who, at, plain), dict[str, Any](uncertain=doubtful)
    if use.ability.changes_places and who == use.target:
        more.update(lands=use.origin, swapped=True)
    if not masked:
        spans = [_wound(w, effect, who) for effect in plain if isinstance(effect, Damage)]
        if struck:
            spans.append(attack_wound(w, use, who))
            more.update(odds=attack_chance(w, use, who))
        least, mean, most = map(sum, zip((0, 0, 0), *spans, strict=True))
        if use.ability.resist and who != use.user:
            more.update(resisted=w.rules.chance(terms_for(w, who, "luck")))
        resistible = use.ability.resist or (use.ability.wind_up and who in w.state.party)
        more.update(harm=mean, kills=kill_of(w, who, 0 if resistible else least, most))
        upsets = (
            touch.disables
            or least >= spoiling_wound(w, who)
            or any(isinstance(each, Spoil) for each in plain)
        )
        if seems_wound_up(w, user, who):
            chance = 1 if upsets else _share_reaching(spoiling_wound(w, who), least, most)
            more.update(spoils=upsets, spoil_chance=chance)
        more.update(kill_chance=_share_reaching(w.get(who, Creature).stamina.now, least, most))
    return replace(touch, **more)


def seems_wound_up(w: World, user: int | None, who: int) -> bool:
    return seems_winding_up(w, who) if user in w.state.party else w.has(who, WindingUp)


def _share_reaching(amount: int, least: float, most: float) -> float:
    """Returns roughly the chance that a wound is at least `amount`, taking each size to be as likely."""
    return min(max((most - amount + 1) / (most - least + 1), 0), 1) if most else 0


def _may_harm(effect: Effect) -> bool:
    return effect.impact.intent in ("risk", "hostile") or bool(effect.impact.losses)


def _push(w: World, use: Use, who: int, at: Pos, effects: Effects) -> PushForecast | None:
    """Returns where the effects would push a creature, unless it is about to move."""
    if not (forces := [effect for effect in _certain(effects) if isinstance(effect, (Push, Pull))]):
        return None
    roles = replace(use.roles(who), origin=use.centre)
    push = next(filter(None, (push_of(w, effect, who, roles) for effect in forces)), None)
    return predict_push(w, push) if push and at == w.pos(who) else None


def _wound(w: World, effect: Damage, who: int) -> tuple[float, float, float]:
    """Returns the least, the mean and the most that gets past a creature's armour and known defences."""
    armour = guard(w, who).protection if effect.armour else NO_ARMOUR
    factor, dice = damage_factor(w, who, effect.kind, known=True), effect.damage
    mean = fmean(max(dice.mean - stopped, 0) for stopped in armour)
    least, most = max(dice.least - max(armour), 0), max(dice.most - min(armour), 0)
    return scaled(least, factor), mean * factor, scaled(most, factor)


def _pushed(touch: Touch, push: PushForecast) -> Touch:
    kills = touch.kills or ("" if not push.deadly else "surely" if push.deadly == 1 else "maybe")
    harm = touch.harm + (0 if touch.side == "neutral" else push.harm)
    return replace(
        touch,
        harm=harm,
        kills=kills,
        kill_chance=max(touch.kill_chance, push.deadly),
        lands=push.gap or push.landing,
    )


def forecast_touch(w: World, user: int | None, who: int, at: Pos, effects: Effects) -> Touch:
    """Returns the forecast of some effects on a creature, without conditions that it has or ignores."""
    masked = side(w, who) is None
    expected = forecast(w, effects, None if masked else who)
    named = (each.name for effect in effects for each in effect.impact.gained("condition"))
    given = [w.content.conditions[id] for id in dict.fromkeys(named)]
    given = [each for each in given if masked or _takes_hold(w, who, each)]
    held = {each.id for each in conditions(w, who) if not each.secret}
    cures = any(cure.name in held for effect in effects for cure in effect.impact.gained("cure"))
    return Touch(
        who,
        at,
        "neutral" if masked else "friend" if is_friend(w, user, who) else "foe",
        expected.harm,
        expected.heal,
        tuple(each.id for each in given if not each.secret),
        disables=any("act" in each.prevents or each.compels for each in given),
        hinders=any(_is_a_burden(w, each) for each in given),
        helps=cures
        or bool(expected.luck or expected.skill)
        or any(not _is_a_burden(w, each) for each in given),
        rounds=max((_rounds(w, each) for each in walk(effects) if isinstance(each, Afflict)), default=0),
        edge=_modifier(given, "attack") + _modifier(given, "skill"),
        shield=_modifier(given, "protection"),
        keenness=_modifier(given, "damage"),
    )


def _rounds(w: World, effect: Afflict) -> float:
    """Returns the rounds in which a condition counts, of which the first is the one that gives it."""
    lasts = effect.for_
    return (
        min(lasts.amount.mean * lasts.unit_seconds / w.rules.round_seconds + 1, WHOLE_FIGHT)
        if lasts
        else WHOLE_FIGHT
    )


def _modifier(given: list[Condition], score: str) -> int:
    return sum(each.modifiers.get(score, 0) for each in given if not each.secret)


def kill_of(w: World, who: int, least: float, most: float) -> Literal["", "maybe", "surely"]:
    """Returns whether a wound of this size would take the last of a creature's STAMINA."""
    left = w.get(who, Creature).stamina.now
    return "" if left <= 0 or most < left else "surely" if least >= left else "maybe"


def _certain(effects: Effects) -> Iterator[Effect]:
    """Yields the plain effects that no test, table, delay or `if` stands in the way of."""
    for effect in effects:
        branches = effect.impact.branches
        if not (effect.if_ or effect.after or len(branches) > 1):
            yield from _certain(branches[0]) if branches else (effect,)


def _takes_hold(w: World, who: int, condition: Condition) -> bool:
    has_it = not condition.secret and condition in conditions(w, who)
    return not has_it and set(condition.ignored_by).isdisjoint(known_traits(w, who))


def _is_a_burden(w: World, condition: Condition) -> bool:
    weakens = any(value < 0 for value in condition.modifiers.values())
    hurts = intent_of(w, (*condition.on_tick, *condition.on_expire)) == "risk"
    return bool(condition.prevents or condition.compels or weakens or hurts)
