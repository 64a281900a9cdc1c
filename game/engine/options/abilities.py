"""Using abilities and preparing spells. In a fight it is the hero whose turn it is; outside, any at hand."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.content.definitions.abilities import Ability, Spell
from game.content.effects.forces import Pull, Push
from game.content.effects.manoeuvres import ChangePlaces, Spoil
from game.content.effects.story import Wait
from game.content.field_types import Intent
from game.engine.actions import Action, Cost, Option, Verb
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.abilities import CastSpell, PrepareSpell, UseAbility
from game.engine.model.steps.base import Roles, Step
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.steps.turns import Series
from game.engine.model.world import World
from game.engine.options.option_source import OptionSource, plain_option, taking_time
from game.engine.previews import Preview
from game.engine.queries import combat_orders
from game.engine.queries.abilities import Granted, affordable, granted, price, usable, uses_left, why_barred
from game.engine.queries.ability_aims import is_for_friends, sensible_aims
from game.engine.queries.ability_areas import Use, cells_in_range
from game.engine.queries.ability_previews import places_known, preview_of
from game.engine.queries.ability_targets import targets_of
from game.engine.queries.creatures import is_stranger
from game.engine.queries.effect_forecasts import forecast, intent_of
from game.engine.queries.fights import planned_pos
from game.engine.queries.inventory import whereabouts
from game.engine.queries.party import at_hand
from game.engine.queries.roll_modifiers import casting_terms
from game.engine.queries.visibility import has_light
from game.errors import Refused
from game.rules.grid import Pos

VERBS: tuple[Verb, ...] = ("cast", "ability")


def using(w: World, hero: int) -> Iterator[OptionStep]:
    for user in _users(w, hero):
        for own in usable(w, user):
            if not _out_of_place(w, user, own.ability):
                yield from _aiming(w, user, own) if own.ability.takes_cell else _targeting(w, user, own)


def using_peaceably(w: World, hero: int) -> Iterator[OptionStep]:
    """Offers the abilities that start no fight, since only the leader may pick one."""
    return (possible for possible in using(w, hero) if possible.option.intent != "hostile")


def _targeting(w: World, user: int, own: Granted) -> Iterator[OptionStep]:
    ability = own.ability
    for target in targets_of(w, user, ability, planned_pos(w, user)):
        option, victim = _option(w, user, own, target), target if is_stranger(w, target) else None
        if not _is_a_bolt(ability) or (w.state.fight and ability.target in ("foe", "friend")):
            preview = preview_of(w, use_of(w, option.action))
            option = replace(option, previews=(preview,))
            victim = _victim(preview) if ability.target == "self" else victim
        if victim and (ability.target in ("foe", "self") or intent_of(w, ability.do) == "risk"):
            option = replace(option, intent="hostile")
        yield OptionStep(option, _step(w, option, ability, victim if option.intent == "hostile" else None))


def _is_a_bolt(ability: Ability) -> bool:
    """Returns whether an option's forecast says enough of it outside a fight, with no preview."""
    moves_someone = any(isinstance(each, Push | Pull | ChangePlaces | Spoil) for each in ability.do)
    timed = ability.swift or ability.fights_on
    return isinstance(ability, Spell) and ability.is_direct and not (moves_someone or timed)


def _aiming(w: World, user: int, own: Granted) -> Iterator[OptionStep]:
    ability, origin = own.ability, planned_pos(w, user)
    if cells := cells_in_range(w, user, ability, origin):
        aims = tuple(sensible_aims(w, user, ability, origin))
        option = replace(_option(w, user, own, None), takes="cell", cells=cells, previews=aims)
        if any(map(_victim, aims)):
            option = replace(option, intent="hostile")
        yield OptionStep(option, Series())  # `aimed_step` makes the step, once there is a cell


def aimed_step(w: World, option: Option, to: Pos | None) -> Step:
    """Returns the step for an ability that is aimed at a cell, or raises `Refused`."""
    if to is None or (to := Pos(*to)) not in (option.cells or ()):
        raise Refused("Aim it at a cell that you know of, in range and with no wall between.")
    use = use_of(w, option.at(to))
    return _step(w, replace(option, action=option.at(to)), use.ability, _victim(preview_of(w, use)))


def use_of(w: World, action: Action) -> Use:
    """Returns the use of an ability that a legal action stands for."""
    user, target = action.hero, action.target
    assert user is not None
    ability = (w.content.spells if action.verb == "cast" else w.content.abilities)[str(action.what)]
    aim = action.to or places_known(w, user).get(target or user) or whereabouts(w, target or user)
    return Use(ability, user, planned_pos(w, user), Pos(*aim), target)


def _option(w: World, user: int, own: Granted, target: int | None) -> Option:
    ability, order = own.ability, combat_orders.using(w, user, own.ability, target)
    expected = forecast(w, ability.do, None if is_stranger(w, target) else target)
    recovers = expected.heal or ability.target == "spell"
    intent: Intent = "progress" if ability.target == "lock" else "recover" if recovers else "neutral"
    is_spell = isinstance(ability, Spell)
    return Option(
        Action("cast" if is_spell else "ability", user, ability.id, target),
        order.words,
        intent,
        w.rules.chance(casting_terms(w, user, ability.id, target)) if is_spell else None,
        _cost(w, user, own),
        replace(expected, resistible=True) if is_spell and ability.resist and target != user else expected,
    )


def _cost(w: World, user: int, own: Granted) -> Cost:
    cost, left = price(w, user, own), uses_left(w, user, own)
    uses = "" if not left else "Its last use." if left == 1 else f"One of {left} uses."
    return Cost(magic_points=cost.magic_points, luck=cost.luck, stamina=cost.stamina, other=uses)


def _step(w: World, option: Option, ability: Ability, victim: int | None) -> Step:
    """Returns an order for the round, if there is a fight or a `victim` to start one, or else the deed."""
    user, target, to = option.action.hero or w.state.leader, option.action.target, option.action.to
    time = ability.time if isinstance(ability, Spell) else None
    if w.state.fight or (victim and not time):
        order = combat_orders.using(w, user, ability, target)
        return replace(order, target=victim or target, to=to)
    deed = (
        CastSpell(user, ability.id, target, to=to)
        if isinstance(ability, Spell)
        else UseAbility(user, ability.id, target, to)
    )
    if time:
        return Series((RunEffects((Wait.model_construct(wait=time),), Roles(user)), deed))
    return taking_time(w.rules.round_seconds, deed)


def _victim(preview: Preview) -> int | None:
    """Returns someone outside the party who would be the worse for it."""
    hurt = (t for t in preview.touched if t.side != "friend" and (t.suffers or t.at in preview.surfaces))
    return next((touch.who for touch in sorted(hurt, key=lambda touch: touch.side != "foe")), None)


def _out_of_place(w: World, user: int, ability: Ability) -> str:
    """Returns why an ability is not for use in this round, or not outside a fight, or else nothing."""
    if w.state.fight:
        if (
            ability.attack
            and (ability.moves or ability.attack.is_shot)
            and planned_pos(w, user) != w.pos(user)
        ):
            return "It needs a round with no other move."
        return "There is no time for it in a fight." if isinstance(ability, Spell) and ability.time else ""
    for_fights = ability.per == "fight" and (ability.target == "self" or is_for_friends(w, ability))
    for_fights = for_fights or ability.fights_on or bool(ability.attack and ability.takes_cell)
    return "It is for fights." if for_fights else ""


def barred(w: World, hero: int, offered: Iterable[Option]) -> Iterator[tuple[Option, str]]:
    """Yields each ability at hand for which there is no option, with the reason."""
    done = {(o.action.verb, o.action.hero, o.action.what) for o in offered if o.action.verb in VERBS}
    for user in _users(w, hero):
        for own in granted(w, user):
            ability = own.ability
            verb: Verb = "cast" if isinstance(ability, Spell) else "ability"
            if (verb, user, ability.id) not in done:
                done.add((verb, user, ability.id))
                why = (
                    why_barred(w, user, own)
                    or _out_of_place(w, user, ability)
                    or _why_no_target(w, user, ability)
                )
                yield plain_option(verb, user, ability.name, what=ability.id), why


def _why_no_target(w: World, user: int, ability: Ability) -> str:
    if ability.attack and ability.attack.is_shot:
        return "It needs a clear shot, with no foe beside you."
    if ability.target in ("foe", "any") and not has_light(w, user, w.pos(user)):
        return "It is too dark to see a target."
    return f"There is nothing to {'cast' if isinstance(ability, Spell) else 'use'} it on now."


def preparing(w: World, hero: int) -> Iterator[OptionStep]:
    for caster in _users(w, hero):
        for spell in (spell for spell in affordable(w, caster) if not _out_of_place(w, caster, spell)):
            declaration = combat_orders.preparing(caster, spell)
            option = plain_option("prepare", caster, declaration.words, what=spell.id)
            if w.state.fight:
                yield OptionStep(option, declaration)
            else:
                yield OptionStep(option, taking_time(w.rules.round_seconds, PrepareSpell(caster, spell.id)))


def _users(w: World, hero: int) -> list[int]:
    return [hero] if w.state.fight else at_hand(w, hero)


SOURCES = (OptionSource(VERBS, using), OptionSource(("prepare",), preparing))
PEACEABLE = (OptionSource(VERBS, using_peaceably),)
