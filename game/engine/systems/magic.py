"""Preparing and casting spells. What a spell does is in its effects."""

from dataclasses import replace

from game.content.definitions.abilities import Spell
from game.content.effects.story import Tell, Test
from game.engine.components.creatures import Creature, Preparing
from game.engine.model.steps.abilities import CastSpell, PrepareSpell
from game.engine.model.steps.base import Roles
from game.engine.model.steps.perception import MakeNoise
from game.engine.model.world import World
from game.engine.mutations.retargeting import tell_lapsed, tell_redirected, why_lost
from game.engine.mutations.skill_checks import announce_test, final_roll
from game.engine.queries.creatures import can
from game.engine.queries.inventory import whereabouts
from game.engine.queries.names import the
from game.engine.queries.roll_modifiers import casting_terms
from game.engine.queries.spells import affordable, cost_of, target_now
from game.engine.systems.base import System, handlers

SHRUGGED_OFF = Tell(tell="{who} shakes off the spell.")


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
    """Casts a spell. One whose foe is gone moves to another, and with no target left it costs nothing."""
    who, spell, named = step.who, w.content.spells[step.spell], step.target or step.who
    uncast = f"does not cast {spell.name}"
    if spell not in affordable(w, who):
        if can(w, who, "act"):
            tell_lapsed(w, who, "the magic will not come", uncast)
        return
    if spell.time and w.state.fight:
        tell_lapsed(w, who, "there is no time in a fight", uncast)
        return
    target = named if step.instead else target_now(w, who, spell, named)
    if target is None:
        tell_lapsed(w, who, _why_not(w, who, spell, named), uncast)
        return
    roll = w.rules.test(
        "MAGIC", casting_terms(w, who, spell.id, target), w.dice_for(who, f"Casting {spell.name}")
    )
    roll = final_roll(w, who, roll)
    if target != named:
        tell_redirected(w, who, _why_not(w, who, spell, named), f"aims {spell.name} at {the(w, target)}")
    w.get(who, Creature).magic_points.now -= cost_of(w, spell)
    w.remove(who, Preparing)
    if not announce_test(w, who, roll, purpose=f"to cast {spell.name}"):
        return
    words = f"{the(w, who)} casts {spell.name}" + ("." if target == who else f" on {the(w, target)}.")
    shown = target if w.on_map(target) and w.has(target, Creature) else None
    w.emit("spell", words, who=who, target=shown, what=spell.id, at=w.pos(who), to=whereabouts(w, target))
    if step.instead:
        w.then(replace(step.instead, roles=replace(step.instead.roles, spell=spell.id)))
    elif spell.resist and target != who and w.has(target, Creature):
        resisting = Test.model_construct(test=spell.resist, pass_=(SHRUGGED_OFF,), fail=spell.do)
        w.do((resisting,), Roles(target, who, spell=spell.id))
    else:
        w.do(spell.do, Roles(target, who, spell=spell.id))


def _why_not(w: World, who: int, spell: Spell, target: int) -> str:
    if w.exists(target) and spell.target in ("lock", "spell", "object", "corpse"):
        return f"there is nothing for it to do to {the(w, target)}"
    return why_lost(w, who, target)


class Magic(System):
    steps = handlers(prepare, cast)
