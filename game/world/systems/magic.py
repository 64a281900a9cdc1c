"""Preparing and casting spells. What a spell does is in its effects."""

from dataclasses import replace
from typing import ClassVar

from game.content.effects import Tell, Test
from game.world.changes.testing import announce_test, reconsidered
from game.world.facts.kit import whereabouts
from game.world.facts.scores import casting_terms
from game.world.facts.spells import affordable, cost_of, still_in_range
from game.world.facts.words import the
from game.world.model.creatures import Creature, Preparing
from game.world.model.steps import Cast, Hear, Prepare, Roles
from game.world.model.world import World
from game.world.systems.system import Handlers, System

SHRUGGED_OFF = Tell(tell="{who} shakes off the spell.")


def prepare(w: World, step: Prepare) -> None:
    who, spell = step.who, w.content.spells[step.spell]
    if spell not in affordable(w, who):
        return
    so_far = w.maybe(who, Preparing)
    bonus = (so_far.bonus if so_far and so_far.spell == spell.id else 0) + w.rules.preparation
    w.add(who, Preparing(spell.id, bonus))
    w.emit("note", f"{the(w, who)} chants, preparing {spell.name}: +{bonus} so far.", who=who)
    w.then(Hear(w.pos(who), w.rules.sight, loud=False))


def cast(w: World, step: Cast) -> None:
    who, spell, target = step.who, w.content.spells[step.spell], step.target or step.who
    if spell not in affordable(w, who):
        return
    if (spell.time and w.state.fight) or not (step.instead or still_in_range(w, who, spell, target)):
        w.emit("note", f"{the(w, who)} has lost the chance to cast {spell.name}.", who=who)
        return
    roll = w.rules.test(
        "MAGIC", casting_terms(w, who, spell.id, target), w.dice_for(who, f"Casting {spell.name}")
    )
    roll = reconsidered(w, who, roll)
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


class Magic(System):
    steps: ClassVar[Handlers] = {Prepare: prepare, Cast: cast}
