"""Monsters, heroes and peoples."""

from typing import Literal

from pydantic import Field

from game.content.checks import Check
from game.content.definitions.base import Definition, Positive, Reach, Score
from game.content.definitions.defences import DefendedDef
from game.content.definitions.loot import Loot
from game.content.definitions.tables import Drop
from game.content.definitions.tactics import Phase, Tactics
from game.content.effects.base import Effects
from game.content.effects.monsters import LooksChange
from game.content.effects.scores import Damage
from game.content.field_types import (
    AbilityId,
    ArmourId,
    Colour,
    ConditionId,
    Model,
    MusicId,
    Picture,
    SceneId,
    ShopId,
    SoundId,
    SpellId,
    WeaponId,
    Words,
)
from game.rules.encounter_scaling import usual_cost
from game.rules.rolls import Amount

Behaviour = Literal["hunter", "guard", "caster", "peaceful"]


class CreatureDef(DefendedDef):
    proper: bool = False  # its name takes no "the"
    skill: Score
    stamina: Positive
    magic: Score = 0
    magic_points: Score = 0
    spells: tuple[SpellId, ...] = ()
    abilities: tuple[AbilityId, ...] = ()
    weapon: WeaponId | None = None
    armour: ArmourId | None = None
    # The engine acts on boss, dark_seeing, mindless, missile_proof and absent. Any other is for `if`.
    traits: Words = ()


class Remark(Model):
    """Something that a companion says once, when its `if` first holds."""

    tell: str
    if_: Check | None = Field(default=None, alias="if")


class MonsterDef(CreatureDef):
    luck: Score | None = None
    attacks: int = Field(default=1, ge=1, le=8)
    speed: int = Field(default=4, ge=0, le=12)
    behaviour: Behaviour = "hunter"
    cost: int | None = Field(default=None, ge=1, le=999)  # read it as `budget_cost`
    loot: tuple[Drop, ...] = ()
    lore: str = ""  # told to those who pass a test of Monster Lore
    looks: Words = ()  # an epithet for each of its pictures, in their order
    epithets: Words = ()  # for those of a group who look alike
    trick: str = ""  # what it does in a fight, in a sentence
    counter: str = ""  # the answer to that, which the bestiary gives once it is learnt
    tactics: Tactics = Tactics()
    phases: tuple[Phase, ...] = ()
    disguise: LooksChange | None = None  # it passes for this until it turns hostile
    scene: SceneId | None = None  # opened by talking to it while it is peaceful
    shop: ShopId | None = None  # opened by talking to it, if it has no scene
    remarks: tuple[Remark, ...] = ()  # made while it is a companion
    fooled_by: Words = ()  # it takes for friends those with one of these traits
    one_at_a_time: bool = False
    escape: bool = False  # under the gamebook rules, it lets a hero escape
    asleep: bool = False  # at the start, until light or noise wakes it
    conditions: tuple[ConditionId, ...] = ()  # that it starts with
    light: Reach = 0  # the radius that it lights
    colour: Colour = (255, 176, 96)
    sound: SoundId = ""  # its voice, when it is alerted
    hurt_sound: SoundId = ""
    death_sound: SoundId = ""
    music: MusicId = ""  # played while it is in sight in a fight
    fear: int = Field(default=0, ge=0, le=15)
    duels: bool = False
    on_round: Effects = ()  # after each round that it fights
    on_hit: Effects = ()
    on_wound: Effects = ()
    on_kill: Effects = ()
    on_hurt: Effects = ()
    on_near: Effects = ()
    on_alert: Effects = ()  # when its group first turns on the party
    on_arrival: Effects = ()  # when it has run to its marker
    on_death: Effects = ()

    @property
    def triggers(self) -> dict[str, Effects]:
        phases = enumerate(self.phases, start=1)
        return super().triggers | {f"phase {n}": phase.do for n, phase in phases if phase.do}

    @property
    def budget_cost(self) -> int:
        """What it takes from a group's budget: its `cost`, or else what its scores suggest."""
        return self.cost or usual_cost(self.skill, self.stamina)

    @property
    def venom(self) -> tuple[Amount, ...]:
        """The damage that every blow adds, past armour."""
        return tuple(harm.damage for harm in self.venom_effects)

    @property
    def venom_effects(self) -> list[Damage]:
        harms = (effect for effect in self.on_hit if isinstance(effect, Damage) and effect.who == "actor")
        return [harm for harm in harms if not (harm.armour or harm.readings or harm.if_ or harm.after)]

    @property
    def talks(self) -> bool:
        return bool(self.scene or self.shop)

    @property
    def beyond_the_odds(self) -> str:
        """What it can do that the odds of a duel do not count."""
        tricks = self.on_wound or self.on_kill or len(self.on_hit) > len(self.venom)
        # Using the room counts only where there is something to use, which the engine knows.
        has_tactics = self.tactics != Tactics(uses_room=self.tactics.uses_room)
        others = "what else it may do" if self.on_round or has_tactics else ""
        if self.abilities or self.phases:
            return "its abilities"
        return "its magic" if self.spells else "what else its blows may do" if tricks else others


class HeroDef(CreatureDef):
    luck: Score
    awareness: Score | None = None  # where the ruleset has it. Without one, it is rolled
    rolled: bool = False  # where the ruleset rolls heroes up, these scores are not used
    scene: SceneId | None = None  # opened at the start, where the ruleset rolls heroes up
    people: str = "human"
    kits: dict[str, tuple[Loot, ...]] = Field(default_factory=dict)
    special_skills: dict[str, Score] = Field(default_factory=dict)
    items: tuple[Loot, ...] = ()
    portrait: Picture = ""
    colour: Colour = (92, 78, 62)
    names: Words = ()  # for the roster. With none, their people's are used
    selectable: bool = True  # false for one who comes only by the effect `join`
    adventures: int = Field(default=0, ge=0)  # survived so far

    @property
    def all_gear(self) -> tuple[Loot, ...]:
        """Their weapon, their armour and their `items`."""
        return *(Loot(item=kind) for kind in (self.weapon, self.armour) if kind), *self.items

    @property
    def is_ready_made(self) -> bool:
        """Whether players choose this hero from a pack, and not from their roster."""
        return bool(self.pack) and self.selectable


class Appearance(Model):
    """One way that a made hero may look."""

    sprite: Picture
    portrait: Picture
    colour: Colour = (92, 78, 62)
    names: Words = ()  # offered to a player who wants one


class People(Definition):
    name: str
    description: str = ""
    bonus: dict[str, Score] = Field(default_factory=dict)  # to scores and special skills
    traits: Words = ()
    items: tuple[Loot, ...] = ()  # a new hero's, with money to spend
    likenesses: tuple[Appearance, ...] = ()
