"""The parts of a map that effects change, which must be known before the map is read."""

from typing import NamedTuple

from game.content.effects.ground import GroundEffect, LayerEffect, Reshape, layer_of
from game.content.field_types import Source
from game.content.floors import Ground
from game.content.packs.entries import Entries
from game.content.packs.folders import folder_holding


class Changeable(NamedTuple):
    """Layers that are read even if invisible, and markers that keep their cells even inside a wall."""

    layers: frozenset[str]
    markers: frozenset[str]


def ground_made(effect: Reshape) -> Ground:
    """Returns the ground that an effect makes, or `NOTHING` for whatever the map has there."""
    return Ground.NOTHING if effect.ground == "original" else Ground[effect.ground.upper()]


def ground_effects(entries: Entries, adventure: str) -> list[GroundEffect]:
    """Returns every effect on the ground, but those of built-in packs that the adventure is not from."""
    own = [("adventures", id) for id in entries.merged["adventures"][adventure].lineage]
    if (entry := entries.built["adventures"].get(adventure)) and entry.recipe in entries.merged["recipes"]:
        own += [("recipes", id) for id in entries.merged["recipes"][entry.recipe].lineage]
    homes = [
        folder for folder in entries.folders if any(id in folder.entries[section] for section, id in own)
    ]

    def is_foreign(source: Source) -> bool:
        folder = folder_holding(source, entries.folders)
        return bool(folder and folder.built_in and folder not in homes)

    return [
        part
        for validator in entries.validators.values()
        for part, source in validator.parts
        if isinstance(part, GroundEffect) and not is_foreign(source)
    ]


def changeable(entries: Entries, adventure: str) -> Changeable:
    effects = ground_effects(entries, adventure)
    return Changeable(
        frozenset(layer_of(each) for each in effects if isinstance(each, LayerEffect)),
        frozenset(each.at for each in effects if isinstance(each, Reshape) and each.at),
    )
