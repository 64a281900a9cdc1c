"""Spends a hero's lessons and experience as a trainer would, for a player who would rather not choose."""

from contextlib import suppress

from game.app.roster import town
from game.app.roster.hero_definitions import hero_definition
from game.content.catalogue import Content
from game.errors import Refused
from game.rules.advancement import can_be_raised
from game.rules.character_creation import CASTING
from game.rules.skills import printed
from game.storage.heroes import RosterHero

STURDY, LUCKY = 16, 11  # the STAMINA and the LUCK that it aims for first


def advised(content: Content, hero: RosterHero) -> RosterHero:
    """Returns the hero with every lesson taken, and experience spent on what they fight with."""
    weapon = hero_definition(content, hero).weapon
    skills = [CASTING if hero.magic else None, content.weapons[weapon].skill if weapon else None]
    score = "magic" if hero.magic else "skill"  # what is saved up for, once those skills are mastered
    with suppress(Refused):
        while hero.lessons:
            hero = town.study_score(
                hero, "luck" if hero.stamina >= STURDY and hero.luck < LUCKY else "stamina"
            )
        while True:
            levels = hero.abilities
            rising = {
                skill: levels.get(skill, 0) for skill in skills if skill and can_be_raised(skill, levels)
            }
            hero = town.improve(hero, min(rising, key=rising.__getitem__, default=score))
    return hero


def gains(before: RosterHero, after: RosterHero) -> list[str]:
    """Describes each score and skill that has risen."""
    was = before.abilities
    risen = ((name, level) for name, level in after.abilities.items() if level != was.get(name, 0))
    return [f"{printed(name)} {was.get(name, 0)} → {level}" for name, level in risen]
