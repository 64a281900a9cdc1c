"""Everything that a game is played on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.content.definitions.abilities import SPELL_PREFIX, Ability, Spell
from game.content.definitions.adventures import Adventure
from game.content.definitions.campaigns import Campaign, Chapter
from game.content.definitions.challenges import Ambition, Deed, Omen
from game.content.definitions.combat_triggers import BorneDef
from game.content.definitions.conditions import Condition
from game.content.definitions.counters import CounterDef
from game.content.definitions.creatures import HeroDef, MonsterDef, People
from game.content.definitions.gear import Armour, Gear, ItemDef, Weapon
from game.content.definitions.house_rules import HouseRuleDef
from game.content.definitions.phrases import Phrases
from game.content.definitions.scenes import Scene
from game.content.definitions.shops import Outfitter, Shop, Ware
from game.content.definitions.surfaces import Surface
from game.content.definitions.tables import TableDef
from game.content.floors import Floor
from game.content.loaded_recipe import LoadedRecipe
from game.content.problems import Problem


@dataclass(frozen=True, eq=False)
class Content:
    """One adventure, with the entries of every pack that it sees. Every reference in it resolves."""

    adventure: Adventure
    floors: tuple[Floor, ...]
    weapons: Mapping[str, Weapon]
    armour: Mapping[str, Armour]
    items: Mapping[str, ItemDef]
    conditions: Mapping[str, Condition]
    spells: Mapping[str, Spell]
    monsters: Mapping[str, MonsterDef]
    heroes: Mapping[str, HeroDef]
    scenes: Mapping[str, Scene]
    # Built-in keys are paths under assets/sprites without .png, such as "items/lantern@dark".
    pictures: Mapping[str, Path]
    warnings: tuple[Problem, ...] = ()
    peoples: Mapping[str, People] = field(default_factory=dict)
    outfitters: Mapping[str, Outfitter] = field(default_factory=dict)
    # The packs' own, by keys such as "ambience/bees" and "effects/bell-1".
    sounds: Mapping[str, Path] = field(default_factory=dict)
    house_rules: Mapping[str, HouseRuleDef] = field(default_factory=dict)
    house: tuple[str, ...] = ()  # those that are switched on
    tables: Mapping[str, TableDef] = field(default_factory=dict)
    counters: Mapping[str, CounterDef] = field(default_factory=dict)
    shops: Mapping[str, Shop] = field(default_factory=dict)
    phrases: Mapping[str, Phrases] = field(default_factory=dict)
    omens: Mapping[str, Omen] = field(default_factory=dict)
    deeds: Mapping[str, Deed] = field(default_factory=dict)
    ambitions: Mapping[str, Ambition] = field(default_factory=dict)
    # With one, `floors` only lists its rooms. A game is played on other content, made for its seed.
    recipe: LoadedRecipe | None = field(default=None, metadata={"stored": False})
    campaigns: Mapping[str, Campaign] = field(default_factory=dict, metadata={"stored": False})
    chapters: Mapping[str, Chapter] = field(default_factory=dict, metadata={"stored": False})

    @cached_property
    def has_defences(self) -> bool:
        """Whether anything at all resists, ignores, is weak to or fears a kind of damage."""
        sections = (self.monsters, self.heroes, self.weapons, self.armour, self.items, self.conditions)
        return any(entry.defences for section in sections for entry in section.values())

    surfaces: Mapping[str, Surface] = field(default_factory=dict)
    abilities: Mapping[str, Ability] = field(default_factory=dict)

    @cached_property
    def has_borne_triggers(self) -> bool:
        """Whether any gear or condition has a trigger for fights."""
        return any(entry.acts_in_fights for entry in self._borne())

    @cached_property
    def has_step_triggers(self) -> bool:
        return any(entry.on_step for entry in self._borne())

    def _borne(self) -> list[BorneDef]:
        return [
            *self.weapons.values(),
            *self.armour.values(),
            *self.items.values(),
            *self.conditions.values(),
        ]

    def stock(self) -> list[Ware]:
        """Returns all that the outfitters sell. Where two stock one thing, the later pack's price holds."""
        return list({ware.item: ware for shop in self.outfitters.values() for ware in shop.stock}.values())

    def ability(self, key: str) -> Ability:
        """Returns the spell or other ability that has this `key`."""
        id = key.removeprefix(SPELL_PREFIX)
        return self.abilities[id] if id == key else self.spells[id]

    def has_ability(self, key: str) -> bool:
        return any(each.key == key for each in (*self.abilities.values(), *self.spells.values()))

    def has_gear(self, kind: str) -> bool:
        return kind in self.items or kind in self.weapons or kind in self.armour

    def gear(self, kind: str) -> Gear:
        return self._gear[kind]

    @cached_property
    def _gear(self) -> Mapping[str, Gear]:
        return {**self.armour, **self.weapons, **self.items}
