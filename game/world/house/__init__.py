"""The house rules, one to a file. Their names, sentences and tables are in assets/core/house_rules.yaml."""

from collections import Counter
from collections.abc import Iterable

from game.content.catalogue import Content
from game.content.definitions import Ware
from game.content.house import public
from game.rules.rulesets import RULESETS
from game.world.events import Event
from game.world.house.backpacks import Backpacks
from game.world.house.boomerangs import Boomerangs
from game.world.house.damage_variable import DamageVariable
from game.world.house.duels import Duels
from game.world.house.fatigue import Fatigue
from game.world.house.fear import Fear
from game.world.house.fortune import Fortune
from game.world.house.lasting_wounds import LastingWounds
from game.world.house.lucky_weapon import LuckyWeapon
from game.world.house.magic_perception import MagicPerception
from game.world.house.magic_roll import MagicRoll
from game.world.house.power import Power
from game.world.house.racial_weapons import RacialWeapons
from game.world.house.random_targets import RandomTargets
from game.world.house.rule import HouseRule
from game.world.house.slow_healing import SlowHealing
from game.world.house.starting_acquisitions import StartingAcquisitions
from game.world.house.story_penalties import StoryPenalties
from game.world.house.swap_scores import SwapScores
from game.world.house.sweep import Sweep
from game.world.house.translation import Translation
from game.world.house.treasure_power import TreasurePower
from game.world.house.two_weapons import TwoWeapons

# Where two touch one thing, the earlier has its say first, and the later wraps it.
HOUSE_RULES: dict[str, type[HouseRule]] = {
    rule.id: rule
    for rule in (
        *(LuckyWeapon, Translation, Fatigue, DamageVariable, Fear, TreasurePower, RacialWeapons, Duels),
        *(Boomerangs, StartingAcquisitions, Fortune, SwapScores, RandomTargets, Backpacks, StoryPenalties),
        *(Sweep, TwoWeapons, MagicPerception, Power, MagicRoll, LastingWounds, SlowHealing),
    )
}


def why_idle(content: Content, id: str) -> str:
    return HOUSE_RULES[id].idle(RULESETS[content.adventure.ruleset])


def in_force(content: Content) -> list[type[HouseRule]]:
    return [rule for id, rule in HOUSE_RULES.items() if id in content.house and not why_idle(content, id)]


def warnings(content: Content) -> list[str]:
    idle = ((id, why_idle(content, id)) for id in content.house)
    return [
        f"The house rule {public(id)} does nothing under {content.adventure.ruleset}: {why}."
        for id, why in idle
        if why
    ]


def wares(content: Content, people: str, *, new: bool) -> list[Ware]:
    """What the outfitter offers a hero of this people."""
    stock = content.stock()
    for rule in in_force(content):
        stock = rule.wares(content, people, new, stock)
    return stock


def fired(content: Content, events: Iterable[Event]) -> Counter[str]:
    """How often each rule that is on has acted: it told the table something, or a roll had its modifier."""
    by_term = {term: rule.id for rule in in_force(content) for term in rule.terms}
    counts = Counter(dict.fromkeys(content.house, 0))
    for event in events if content.house else ():
        sources = (term.source for throw in event.throws for term in throw.roll.terms)
        counts.update({event.rule, *(by_term.get(source, "") for source in sources)} - {""})
    return counts
