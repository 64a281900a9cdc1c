"""Casting and preparing. In a fight it is the hero whose turn it is; outside, any caster at hand."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.definitions.abilities import Spell
from game.content.effects.story import Wait
from game.content.field_types import Intent
from game.engine.actions import Action, Cost, Option
from game.engine.components.creatures import AiState
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.abilities import CastSpell, PrepareSpell
from game.engine.model.steps.base import Roles, Step
from game.engine.model.steps.scenes import RunEffects
from game.engine.model.steps.turns import Series
from game.engine.model.world import World
from game.engine.options.option_source import OptionSource, plain_option, taking_time
from game.engine.queries import combat_orders
from game.engine.queries.creatures import side
from game.engine.queries.effect_forecasts import forecast, intent_of
from game.engine.queries.fights import planned_pos
from game.engine.queries.party import at_hand
from game.engine.queries.roll_modifiers import casting_terms
from game.engine.queries.spells import affordable, cost_of, spell_targets


def casting(w: World, hero: int) -> Iterator[OptionStep]:
    for caster, spell in _spells(w, hero):
        for target in spell_targets(w, caster, spell, planned_pos(w, caster)):
            yield _casting(w, caster, spell, target)


def _casting(w: World, caster: int, spell: Spell, target: int) -> OptionStep:
    stranger = w.has(target, AiState) and side(w, target) != "party"
    expected = forecast(w, spell.do, None if stranger else target)
    declaration = combat_orders.casting(w, caster, spell, target)
    hostile = stranger and (spell.target == "foe" or intent_of(w, spell.do) == "risk")
    intent: Intent = (
        "hostile" if hostile else "recover" if expected.heal or spell.target == "spell" else "neutral"
    )
    option = Option(
        Action("cast", caster, spell.id, target),
        declaration.words,
        "progress" if spell.target == "lock" else intent,
        w.rules.chance(casting_terms(w, caster, spell.id, target)),
        Cost(magic_points=cost_of(w, spell)),
        replace(expected, resistible=True) if spell.resist and target != caster else expected,
    )
    in_a_round = w.state.fight or (hostile and not spell.time)
    return OptionStep(option, declaration if in_a_round else _at_leisure(w, caster, spell, target))


def casting_peaceably(w: World, hero: int) -> Iterator[OptionStep]:
    """Offers the spells that start no fight, since only the leader may pick one."""
    return (possible for possible in casting(w, hero) if possible.option.intent != "hostile")


def preparing(w: World, hero: int) -> Iterator[OptionStep]:
    for caster, spell in _spells(w, hero):
        declaration = combat_orders.preparing(caster, spell)
        option = plain_option("prepare", caster, declaration.words, what=spell.id)
        if w.state.fight:
            yield OptionStep(option, declaration)
        else:
            yield OptionStep(option, taking_time(w.rules.round_seconds, PrepareSpell(caster, spell.id)))


def _spells(w: World, hero: int) -> Iterator[tuple[int, Spell]]:
    for caster in [hero] if w.state.fight else at_hand(w, hero):
        yield from ((caster, spell) for spell in affordable(w, caster) if not (spell.time and w.state.fight))


def _at_leisure(w: World, caster: int, spell: Spell, target: int) -> Step:
    cast = CastSpell(caster, spell.id, target)
    if spell.time:
        return Series((RunEffects((Wait.model_construct(wait=spell.time),), Roles(caster)), cast))
    return taking_time(w.rules.round_seconds, cast)


SOURCES = (OptionSource(("cast",), casting), OptionSource(("prepare",), preparing))
PEACEABLE = (OptionSource(("cast",), casting_peaceably),)
