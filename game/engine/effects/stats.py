"""Effects on a creature's scores and conditions."""

from game.content.effects.scores import (
    Afflict,
    Cure,
    Damage,
    Improve,
    Learn,
    Lose,
    Meal,
    Restore,
    ScoreAmounts,
)
from game.engine.components.creatures import Creature, Hero, Score
from game.engine.components.objects import Item
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.steps.conditions import AddCondition, RemoveCondition
from game.engine.model.steps.damage import Hurt
from game.engine.model.world import World
from game.engine.mutations.damage import deal_damage
from game.engine.mutations.healing import heal
from game.engine.mutations.skill_checks import rolled, seconds, throw
from game.engine.queries.creatures import alive
from game.engine.queries.damage_causes import cause_of
from game.engine.queries.dice_needs import FOR_A_CHART
from game.engine.queries.effect_conditions import can_eat
from game.engine.queries.inventory import item_def
from game.engine.queries.names import each_common, the
from game.engine.queries.triggers import instigator_of
from game.engine.queries.weapons import guard
from game.rules.skills import printed

NAMES = {
    "stamina": "STAMINA",
    "luck": printed("luck"),
    "skill": printed("skill"),
    "magic_points": "magic points",
    "awareness": "AWARENESS",
}


@handles(Damage)
def damage(w: World, effect: Damage, subject: int, roles: Roles) -> None:
    if not alive(w, subject):
        return
    amount = rolled(w, effect.damage, effect.about or "Damage")
    if effect.armour and (
        armour := w.rules.absorb(guard(w, subject), w.dice_for(subject, "Armour", FOR_A_CHART))
    ):
        words = f"Less {armour.result} for {each_common(armour.label)}."
        w.emit("roll", words, who=subject, throws=(throw(w, subject, armour),))
        amount = max(amount - armour.result, 0)
    by = roles.owner if w.has(roles.owner, Creature) else _striker(roles, subject)
    wound = _wound(w, subject, amount, roles, by, effect.about, effect.kind)
    # Lightning would run through its pool for ever, and a shape exposes all its cells at once.
    deal_damage(w, wound, exposes=not (roles.surface or roles.origin))


@handles(Restore)
def restore(w: World, effect: Restore, subject: int, roles: Roles) -> None:
    for name, score, amount in _amounts(w, effect.restore, subject):
        if name == "stamina":
            heal(w, subject, amount, "magic" if _is_magic(w, roles) else "natural", exceed=effect.exceed)
        elif gained := amount if effect.exceed else min(amount, max(score.initial - score.now, 0)):
            score.now += gained
            w.emit("note", f"{the(w, subject)} regains {gained} {NAMES[name]}.", who=subject)


@handles(Improve)
def improve(w: World, effect: Improve, subject: int, roles: Roles) -> None:
    for name, score, amount in _amounts(w, effect.improve, subject):
        score.now, score.initial = score.now + amount, score.initial + amount
        w.emit("note", f"{the(w, subject)} gains {amount} initial {NAMES[name]}.", who=subject)


@handles(Lose)
def lose(w: World, effect: Lose, subject: int, roles: Roles) -> None:
    for name, score, amount in _amounts(w, effect.lose, subject):
        if name == "stamina":
            lost = min(amount, max(score.now, 0)) if effect.lose.stamina == "all" else amount
            w.then(_wound(w, subject, lost, roles, about=effect.about))
        elif lost := min(amount, score.now):
            score.now -= lost
            w.emit("note", f"{the(w, subject)} loses {lost} {NAMES[name]}.", who=subject)


@handles(Meal)
def meal(w: World, effect: Meal, subject: int, roles: Roles) -> None:
    if can_eat(w, subject, roles):
        w.get(subject, Hero).meals += 1
        heal(w, subject, w.rules.meal_stamina)
    else:
        w.emit("note", f"{the(w, subject)} has had all the good that food can do today.", who=subject)


@handles(Afflict)
def afflict(w: World, effect: Afflict, subject: int, roles: Roles) -> None:
    condition = w.content.conditions[effect.condition]
    time = seconds(w, effect.for_, condition.name, secret=condition.secret) if effect.for_ else None
    by = instigator_of(w, subject, roles)
    w.then(AddCondition(subject, effect.condition, time, magical=roles.spell is not None, by=by))


@handles(Cure)
def cure(w: World, effect: Cure, subject: int, roles: Roles) -> None:
    w.then(RemoveCondition(subject, effect.cure, beside=roles.friend))


@handles(Learn)
def learn(w: World, effect: Learn, subject: int, roles: Roles) -> None:
    creature = w.maybe(subject, Creature)
    if creature and effect.learn not in creature.spells:
        creature.spells.append(effect.learn)
        w.emit("note", f"{the(w, subject)} learns {w.content.spells[effect.learn].name}.", who=subject)


def _striker(roles: Roles, victim: int) -> int | None:
    """Returns the bearer of the gear that deals some damage to another."""
    return roles.bearer if roles.bearer != victim and not roles.condition else None


def _wound(
    w: World, who: int, amount: int, roles: Roles, by: int | None = None, about: str = "", kind: str = ""
) -> Hurt:
    cause, instigator = cause_of(w, who, roles, about), instigator_of(w, who, roles)
    return Hurt(who, amount, by, cause, instigator, roles.answering, kind)


def _is_magic(w: World, roles: Roles) -> bool:
    entry = item_def(w, roles.owner) if roles.owner and w.has(roles.owner, Item) else None
    return roles.spell is not None or bool(entry and entry.is_magic)


def _amounts(w: World, scores: ScoreAmounts, subject: int) -> list[tuple[str, Score, int]]:
    """Returns each score that changes, with its amount. All are rolled before any is applied."""
    found = []
    for name in NAMES if alive(w, subject) else ():
        score, amount = getattr(w.get(subject, Creature), name), getattr(scores, name)
        if amount is not None and score is not None:
            found.append(
                (name, score, score.initial if amount == "all" else rolled(w, amount, NAMES[name], subject))
            )
    return found
