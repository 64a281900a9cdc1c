"""What an ability that is an attack adds to the roll and the blow of its user's weapon."""

from dataclasses import replace

from game.content.definitions.abilities import Ability
from game.engine.components.abilities import Attacking
from game.engine.model.world import World
from game.rules.fighters import Arms
from game.rules.rolls import Term


def ability_against(w: World, who: int, foe: int | None) -> Ability | None:
    """Returns the ability with which a fighter is attacking this foe in this round, if any."""
    attacking = w.maybe(who, Attacking)
    return w.content.ability(attacking.ability) if attacking and foe in attacking.targets else None


def ability_terms(ability: Ability | None) -> tuple[Term, ...]:
    if ability and ability.attack and ability.attack.modifier:
        return (Term(ability.attack.modifier, ability.name),)
    return ()


def arms_with(ability: Ability | None, arms: Arms) -> Arms:
    if not (ability and ability.attack):
        return arms
    return replace(arms, damage=tuple(entry * ability.attack.times for entry in arms.damage))
