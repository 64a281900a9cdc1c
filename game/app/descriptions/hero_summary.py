"""What is known of a hero before the game begins, for choosing among them."""

from typing import NamedTuple

from game.app.descriptions.text_formatting import named
from game.content.catalogue import Content
from game.content.definitions.creatures import HeroDef
from game.rules.ruleset import Ruleset
from game.rules.rulesets import RULESETS

TO_BE_ROLLED = "Rolled as you set out"


class HeroSummary(NamedTuple):
    """A hero in four lines."""

    scores: str
    description: str
    talents: str
    kit: str


def summarise(hero: HeroDef, content: Content) -> HeroSummary:
    rules = RULESETS[content.adventure.ruleset]
    skills = hero.special_skills if rules.special_skills else {}
    best = [skill for skill, level in skills.items() if level == max(skills.values())]
    own = [content.abilities[id].name for id in hero.abilities] if rules.manoeuvres else []
    return HeroSummary(
        " · ".join(f"{name} {value}" for name, value in written_scores(hero, rules)) or TO_BE_ROLLED,
        hero.description,
        " · ".join((*own, *map(named, (*best, *hero.traits)))),
        " · ".join(content.gear(kind).name for kind in (hero.weapon, hero.armour) if kind),
    )


def is_rolled(hero: HeroDef, score: str, rules: Ruleset) -> bool:
    """Returns whether the dice will settle a score, whatever is written for it."""
    return score in dict(rules.rolled_scores) and (hero.rolled or getattr(hero, score) is None)


def written_scores(hero: HeroDef, rules: Ruleset) -> list[tuple[str, int]]:
    """Returns the name and value of each score that is not left to the dice."""
    scores = ("skill", "stamina", "luck", "magic") if hero.magic else ("skill", "stamina", "luck")
    return [(score.upper(), getattr(hero, score)) for score in scores if not is_rolled(hero, score, rules)]
