"""Runs effects: one effect for one subject at a time, each by its handler."""

from dataclasses import replace
from importlib import import_module
from pkgutil import iter_modules

from game.content.checks import SINGLE_ROLES
from game.content.effects.base import VERBS, Effect
from game.content.effects.story import Test
from game.content.field_types import NEARBY
from game.engine import effects
from game.engine.effects.registry import HANDLERS
from game.engine.model.steps.base import AnswerNeeded, Roles
from game.engine.model.steps.scenes import AskLuck, InvokePower, ReadInscription, RunEffects, TryLuck
from game.engine.model.steps.triggers import DiscardRemoved
from game.engine.model.world import World
from game.engine.mutations.clues import note_clue
from game.engine.mutations.skill_checks import seconds, tested
from game.engine.queries.amounts import fixed, with_amounts_fixed
from game.engine.queries.creatures import alive
from game.engine.queries.effect_conditions import holds, subjects
from game.engine.queries.names import the
from game.engine.systems.base import System, handlers

for _module in iter_modules(effects.__path__):  # importing a handler adds it to `HANDLERS`
    import_module(f"{effects.__name__}.{_module.name}")
if unmatched := HANDLERS.keys() ^ set(VERBS.values()):
    raise TypeError(f"each effect needs a verb of its own and a handler, and these lack one: {unmatched}")


def do(w: World, step: RunEffects) -> None:
    if step.effects:
        _run(w, step.effects[0], step.roles)
        w.do(step.effects[1:], step.roles)


def read(w: World, step: ReadInscription) -> None:
    words = " ".join(step.lines)
    w.emit("told", f"The runes say: '{words}'")
    note_clue(w, f"In runes: '{words}'")
    w.state.halted = True


def invoke(w: World, step: InvokePower) -> None:
    w.do(step.effects, step.roles)


def ask_luck(w: World, step: AskLuck) -> None:
    if alive(w, step.hero):
        raise AnswerNeeded


def try_luck(w: World, step: TryLuck) -> None:
    ask = step.ask
    if step.declined:
        w.emit("note", f"{the(w, ask.hero)} does not test LUCK.", who=ask.hero)
    lucky = not step.declined and tested(w, ask.hero, "luck", ask.modifier)
    w.do(ask.lucky if lucky else ask.unlucky, ask.roles)


def discard_removed(w: World, step: DiscardRemoved) -> None:
    for place, later in enumerate(w.state.agenda):
        if isinstance(later, RunEffects) and step.id in (
            later.roles.actor,
            later.roles.owner,
            later.roles.bearer,
        ):
            w.state.agenda.insert(place, step)
            return
    w.destroy(step.id)


def _run(w: World, effect: Effect, roles: Roles) -> None:
    """Runs one effect. A delayed one has its `if` judged when due, and each of a crowd is actor in turn."""
    if effect.after:
        whose = next(iter(subjects(w, effect.who, roles)), None) if effect.readings else None
        time = replace(effect.after, amount=fixed(w, effect.after.amount, whose, roles))
        delay = seconds(w, time, "Delay", secret=True)
        w.after(delay, RunEffects((effect.model_copy(update={"after": None}),), replace(roles, answering=())))
        return
    who = subjects(w, effect.who, roles, effect.test if isinstance(effect, Test) else "skill", effect.if_)
    if effect.who not in SINGLE_ROLES:
        each = replace(
            roles,
            instigator=roles.instigator or roles.bearer or roles.actor,
            nearby=bool(NEARBY.fullmatch(effect.who)),
        )
        for subject in who:
            w.do((effect.model_copy(update={"who": "actor"}),), replace(each, actor=subject))
    elif not holds(w, effect.if_, roles):
        w.do(effect.impact.otherwise or (), roles)
    elif who:
        HANDLERS[type(effect)](w, with_amounts_fixed(w, effect, who[0], roles), who[0], roles)


class EffectRunner(System):
    steps = handlers(do, read, invoke, ask_luck, try_luck, discard_removed)
