"""Using abilities, and preparing spells. What an ability does is in its effects."""

from dataclasses import replace

from game.content.definitions.abilities import THINGS, Ability, Spell
from game.engine.components.abilities import AbilityUses, WindingUp
from game.engine.components.creatures import Plan, Preparing
from game.engine.model.steps.abilities import (
    CastSpell,
    FightOn,
    PrepareSpell,
    RenewUses,
    UseAbility,
    UseSwiftAbilities,
)
from game.engine.model.steps.combat import ResolveOrder
from game.engine.model.steps.perception import SIGHT, MakeNoise
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.world import World
from game.engine.mutations.abilities import announce, begin_wind_up, pay, renew_fight_uses, spoil, unleash
from game.engine.mutations.retargeting import tell_lapsed, tell_redirected, why_lost
from game.engine.mutations.skill_checks import announce_test, final_roll, seconds
from game.engine.queries.abilities import affordable, usable
from game.engine.queries.ability_areas import Use, cells_in_range, victims_of
from game.engine.queries.ability_targets import target_now
from game.engine.queries.combat_triggers import own_triggers
from game.engine.queries.creatures import able, can, opposed
from game.engine.queries.dice_needs import need_to_pass
from game.engine.queries.fights import hunters, plan_of
from game.engine.queries.inventory import whereabouts
from game.engine.queries.names import the
from game.engine.queries.roll_modifiers import casting_terms
from game.engine.systems.base import System, handlers
from game.rules.grid import Pos
from game.rules.shapes import DIRECTED


def prepare(w: World, step: PrepareSpell) -> None:
    who, spell = step.who, w.content.spells[step.spell]
    if spell not in affordable(w, who):
        return
    so_far = w.maybe(who, Preparing)
    bonus = (so_far.bonus if so_far and so_far.spell == spell.id else 0) + w.rules.preparation
    w.add(who, Preparing(spell.id, bonus))
    w.emit("note", f"{the(w, who)} chants, preparing {spell.name}: +{bonus} so far.", who=who)
    w.then(MakeNoise(w.pos(who), w.rules.sight, loud=False))


def cast(w: World, step: CastSpell) -> None:
    _attempt(w, step.who, w.content.spells[step.spell], step.target, step.to, step.instead)
    _then_fight_on(w, step.who, w.content.spells[step.spell])


def use_ability(w: World, step: UseAbility) -> None:
    _attempt(w, step.who, w.content.abilities[step.ability], step.target, step.to)
    _then_fight_on(w, step.who, w.content.abilities[step.ability])


def use_swift_abilities(w: World, step: UseSwiftAbilities) -> None:
    """Carries out the orders of those heroes whose abilities do not wait for the monsters to move."""
    for hero in w.state.party:
        plan = plan_of(w, hero)
        known = w.content.spells if plan.verb == "cast" else w.content.abilities
        if plan.verb in ("cast", "ability") and known[str(plan.what)].swift:
            w.then(ResolveOrder(hero), *SIGHT)


def _then_fight_on(w: World, who: int, ability: Ability) -> None:
    if w.state.fight and (ability.fights_on or ability.strikes):
        w.then(FightOn(who, ability.key))


def fight_on(w: World, step: FightOn) -> None:
    """Sends an ability's user into the melee. One whose ability came to nothing still has a plain blow."""
    if plan := w.maybe(step.who, Plan):
        aimed_at_foe = plan.target and w.on_map(plan.target) and opposed(w, step.who, plan.target)
        if not aimed_at_foe or w.content.ability(step.ability).takes_cell:
            plan.target = None
        plan.verb = "attack"


def _attempt(
    w: World, who: int, ability: Ability, named: int | None, to: Pos | None, instead: RunEffects | None = None
) -> None:
    """Uses an ability. One whose foe is gone moves to another, and with no target left it costs nothing."""
    spell = ability if isinstance(ability, Spell) else None
    named = who if named is None or (ability.target == "self" and not instead) else named
    unused = f"does not {'cast' if spell else 'use'} {ability.name}"
    own = (
        next((each for each in usable(w, who) if each.ability is ability), None)
        if can(w, who, "act")
        else None
    )
    if own is None:
        if can(w, who, "act"):
            tell_lapsed(w, who, "the magic will not come" if spell else "the moment has passed", unused)
        return
    if spell and spell.time and w.state.fight:
        tell_lapsed(w, who, "there is no time in a fight", unused)
        return
    use = (
        Use(ability, who, w.pos(who), whereabouts(w, named), named)
        if instead
        else _aimed(w, who, ability, named, to)
    )
    if use is None:
        tell_lapsed(w, who, _why_not(w, who, ability, named), unused)
        return
    if ability.attack and not (ability.moves or victims_of(w, use)):
        tell_lapsed(w, who, "no foe is there to be struck", unused)
        return
    roll = None
    if spell:
        terms = casting_terms(w, who, spell.id, use.target)
        dice = w.dice_for(who, f"Casting {spell.name}", need_to_pass(w, terms))
        roll = final_roll(w, who, w.rules.test("MAGIC", terms, dice))
    recharge = seconds(w, ability.recharge, ability.name, secret=True) if ability.recharge else 0
    if use.target not in (None, named):
        tell_redirected(
            w, who, _why_not(w, who, ability, named), f"aims {ability.name} at {the(w, use.target)}"
        )
    if w.has(who, WindingUp):
        spoil(w, who, "Nothing comes of")
    pay(w, who, own, recharge)
    w.remove(who, Preparing)
    if roll and not announce_test(w, who, roll, purpose=f"to cast {ability.name}", spell=ability.id):
        return
    if instead:
        announce(w, use)
        w.then(replace(instead, roles=replace(instead.roles, spell=ability.id)))
    elif ability.wind_up and w.state.fight:
        begin_wind_up(w, use, who)
    else:
        unleash(w, use)
    w.then(*own_triggers(w, [who], "on_cast" if spell else "on_ability"))


def _aimed(w: World, who: int, ability: Ability, named: int, to: Pos | None) -> Use | None:
    """Returns an ability as it can be aimed now that everyone has moved, if it still can be."""
    here = w.pos(who)
    if not ability.takes_cell:
        target = target_now(w, who, ability, named)
        return None if target is None else Use(ability, who, here, whereabouts(w, target), target)
    if to and to != here and to.floor == here.floor and ability.shape in DIRECTED:
        return Use(ability, who, here, to)
    return Use(ability, who, here, to) if to and to in cells_in_range(w, who, ability, here) else None


def _why_not(w: World, who: int, ability: Ability, target: int) -> str:
    if ability.takes_cell:
        return "the place is out of reach"
    if w.exists(target) and ability.target in THINGS:
        return f"there is nothing for it to do to {the(w, target)}"
    return why_lost(w, who, target)


def renew_uses(w: World, step: RenewUses) -> None:
    """Renews the uses that last a fight, once no foe is left hunting the party."""
    if not (w.state.fight or any(able(w, id) for id in hunters(w))):
        for _, record in w.each(AbilityUses):
            renew_fight_uses(record)


class Abilities(System):
    steps = handlers(prepare, cast, use_ability, use_swift_abilities, fight_on, renew_uses)

    def tick(self) -> None:
        if self.w.any_has(AbilityUses):
            self.w.then(RenewUses())
