"""Weapons, armour and items."""

from typing import Literal

from pydantic import Field

from game.content.checks import Check
from game.content.definitions.base import Modifiers, Reach, Score
from game.content.definitions.combat_triggers import BorneDef
from game.content.effects.base import Effects, walk
from game.content.effects.monsters import LooksChange
from game.content.effects.story import MagicPower
from game.content.field_types import (
    AbilityId,
    Chart,
    Colour,
    DamageKind,
    GearId,
    Intent,
    Money,
    Time,
    Words,
)

Origin = Literal["accursed", "dwarven", "elven", "magic", "artifact"]


class GearDef(BorneDef):
    value: Money = 0
    traits: Words = ()  # given to whoever holds or wears it
    abilities: tuple[AbilityId, ...] = ()
    unidentified: LooksChange | None = None  # it passes for this until it is used, held or worn
    origin: Origin | None = None
    rarity: int = Field(default=1, ge=1, le=30)
    fragile: bool = False
    cursed: bool = False  # it binds once it is held or worn, or if it can be neither, once it is taken
    on_take: Effects = ()
    on_drop: Effects = ()
    on_equip: Effects = ()
    every: Time | None = None
    on_tick: Effects = ()  # `every` so often, while carried

    @property
    def has_powers(self) -> bool:
        return bool(self.acts_in_fights or self.abilities)

    @property
    def is_local(self) -> bool:
        """Whether it belongs to its dungeon, because it acts on that dungeon's places or story."""
        return any(effect.is_local for script in self.triggers.values() for effect in walk(script))


class Weapon(GearDef):
    damage: Chart
    kind: DamageKind = ""
    skill: str | None = None
    hands: int = Field(default=1, ge=1, le=2)
    range: Reach = 0  # above 1, a missile weapon
    ammunition: GearId | None = None  # its own id, for a weapon that is itself thrown
    bonus: int = Field(default=0, ge=-99, le=99)  # to attack totals


class Armour(GearDef):
    protection: Chart
    shield: bool = False


class ItemDef(GearDef):
    do: Effects = ()
    if_: Check | None = Field(default=None, alias="if")  # when it can be used
    say: str = "Use"
    intent: Intent | None = None  # worked out from `do` unless given
    uses: Score = 1  # 0 for no limit
    kept: bool = False  # when its uses are spent
    refills: bool = False  # it has all its uses again for each adventure
    in_fight: bool = True
    worn: Modifiers = Field(default_factory=dict)
    kind: DamageKind = ""  # of its bearer's plain blows, while it is worn or alight in a hand
    light: Reach = 0  # the radius it lights, alight in a hand or on the floor
    colour: Colour = (255, 190, 110)
    shutter: bool = False  # its light can be hidden without putting it out
    oil: Score = 0  # measures that it adds to the party's store
    covert: bool = False  # its light gives nothing away
    kindles: bool = False  # it relights others
    standard: bool = False  # every hero has one
    stack: bool = False  # any number take one place in a pack
    potion: bool = False  # a hero who joins late brings none
    key: bool = False  # it looks like one, whether or not it opens anything
    stays: bool = False  # it belongs to its dungeon, so no hero takes it on to another
    money: bool = False  # each is a silver piece, and goes in the purse
    on_douse: Effects = ()

    @property
    def is_magic(self) -> bool:
        return self.potion or any(isinstance(effect, MagicPower) for effect in self.do)

    @property
    def is_food(self) -> bool:
        return any(effect.impact.gained("meal") for effect in self.do)

    @property
    def is_local(self) -> bool:
        """Whether it belongs to its dungeon: it says so, or it acts on that dungeon's places or story."""
        return self.stays or super().is_local or any(effect.is_local for effect in walk(self.do))


Gear = Weapon | Armour | ItemDef
