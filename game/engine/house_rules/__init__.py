"""The house rules, one to a file. Their names, sentences and tables are in assets/core/house_rules.yaml."""

from collections import Counter
from collections.abc import Iterable

from game.content.catalogue import Content
from game.content.definitions.shops import Ware
from game.content.house_rule_selection import public_id
from game.engine.events import Event
from game.engine.house_rules.backpacks import Backpacks
from game.engine.house_rules.base import HouseRule
from game.engine.house_rules.boomerangs import Boomerangs
from game.engine.house_rules.damage_variable import DamageVariable
from game.engine.house_rules.duels import Duels
from game.engine.house_rules.fatigue import Fatigue
from game.engine.house_rules.fear import Fear
from game.engine.house_rules.fortune import Fortune
from game.engine.house_rules.lasting_wounds import LastingWounds
from game.engine.house_rules.lucky_weapon import LuckyWeapon
from game.engine.house_rules.magic_perception import MagicPerception
from game.engine.house_rules.magic_roll import MagicRoll
from game.engine.house_rules.power import PowerPoints
from game.engine.house_rules.racial_weapons import RacialWeapons
from game.engine.house_rules.random_targets import RandomTargets
from game.engine.house_rules.slow_healing import SlowHealing
from game.engine.house_rules.starting_acquisitions import StartingAcquisitions
from game.engine.house_rules.story_penalties import StoryPenalties
from game.engine.house_rules.swap_scores import SwapScores
from game.engine.house_rules.sweep import Sweep
from game.engine.house_rules.translation import Translation
from game.engine.house_rules.treasure_power import TreasurePower
from game.engine.house_rules.two_weapons import TwoWeapons
from game.rules.rulesets import RULESETS

# Where two touch one thing, the earlier has its say first, and the later wraps it.
HOUSE_RULES: dict[str, type[HouseRule]] = {
    rule.id: rule
    for rule in (
        *(LuckyWeapon, Translation, Fatigue, DamageVariable, Fear, TreasurePower, RacialWeapons, Duels),
        *(Boomerangs, StartingAcquisitions, Fortune, SwapScores, RandomTargets, Backpacks, StoryPenalties),
        *(Sweep, TwoWeapons, MagicPerception, PowerPoints, MagicRoll, LastingWounds, SlowHealing),
    )
}


def why_idle(content: Content, id: str) -> str:
    return HOUSE_RULES[id].idle(RULESETS[content.adventure.ruleset])


def in_force(content: Content) -> list[type[HouseRule]]:
    return [rule for id, rule in HOUSE_RULES.items() if id in content.house and not why_idle(content, id)]


def warnings(content: Content) -> list[str]:
    idle = ((id, why_idle(content, id)) for id in content.house)
    return [
        f"The house rule {public_id(id)} does nothing under {content.adventure.ruleset}: {why}."
        for id, why in idle
        if why
    ]


def wares(content: Content, people: str, *, new: bool) -> list[Ware]:
    """Returns what the outfitter offers a hero of this people."""
    stock = content.stock()
    for rule in in_force(content):
        stock = rule.wares(content, people, new, stock)
    return stock


def fired(content: Content, events: Iterable[Event]) -> Counter[str]:
    """Counts how often each rule has acted: by telling the table something, or by modifying a roll."""
    by_term = {term: rule.id for rule in in_force(content) for term in rule.terms}
    counts = Counter(dict.fromkeys(content.house, 0))
    for event in events if content.house else ():
        sources = (term.source for throw in event.throws for term in throw.roll.terms)
        counts.update({event.rule, *(by_term.get(source, "") for source in sources)} - {""})
    return counts
