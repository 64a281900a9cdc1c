"""Warns of entries that nothing brings into play, and of flags and properties that come to nothing."""

from collections.abc import Iterator, Sequence

from game.content.checks import Check
from game.content.definitions.defences import PANIC
from game.content.effects.base import Effect
from game.content.engine_conditions import ENGINE_CONDITIONS
from game.content.load_result import LoadResult
from game.content.map_objects import Area, DoorObject, FeatureObject, TrapObject
from game.content.movable_features import is_precious
from game.content.packs.folders import PackFolder
from game.content.packs.reference_index import noun
from game.content.problems import spelling_hint

# The scenes that the engine opens by id.
DIRECTORS_SCENES = ("lock", "water", "pit", "fall_into_water", "fall_into_pit", "way_out", "retreat")
# The conditions that it gives by id.

_ALWAYS_OFFERED = ("heroes", "peoples", "outfitters", "house_rules", "omens", "deeds", "ambitions")
_NEVER_MENTIONED = ("adventures", "phrases", "chapters")
_USES = {
    "campaigns": "Name it as the 'campaign' of a chapter",
    "shops": "Name it as the 'shop' of a monster, or open it with the effect 'shop'",
    "monsters": "Place it on the map, or spawn it",
    "scenes": "Name it as the 'scene' of a map object, or open it from another",
    "abilities": "List it in the 'abilities' of a creature or of gear, or set it off with 'ability'",
    "spells": "List it in the 'spells' of a hero or monster, or teach it with 'learn'",
    "counters": "Change it with 'increase', or compare it in an 'if'",
    "tables": "Draw from it with 'loot' or 'encounter', or place a 'random' object",
    "surfaces": "Paint it on the map, or lay it with the effect 'surface'",
    "themes": "Name it as the 'theme' of an adventure, a storey or an area",
    "fixtures": "List it in the 'fixtures' of a recipe's place",
    "recipes": "Name it as the 'recipe' of an adventure",
    "conditions": "Cause it with the effect 'condition'",
}
_FOR_GEAR = "Place it on the map, or give it to a hero, a monster or a scene"


def report_unused(results: Sequence[LoadResult]) -> None:
    """Warns of what none of these adventures, which are of one pack, makes any use of."""
    first = results[0]
    used = {key for loaded in results for key in _used(loaded)}
    for folder in _packs_to_judge(first):
        for section, entries in folder.entries.items():
            for id, node in entries.items():
                offered = section in _NEVER_MENTIONED or (
                    section in ("themes", "fixtures") and folder.built_in
                )
                if not offered and (section, id) not in used:
                    how = _USES.get(section, _FOR_GEAR)
                    first.report.warn(node.source, f"{id}: nothing uses this {noun(section)}. {how}")
    _report_flags(first)
    for loaded in results:
        _report_objects(loaded)


def _packs_to_judge(loaded: LoadResult) -> list[PackFolder]:
    """Returns the packs to judge: those named, since a library may hold more than a mod of it needs."""
    named = [folder for folder in loaded.named if not folder.built_in]
    return named or [
        folder for folder in loaded.entries.folders if loaded.adventure.id in folder.entries["adventures"]
    ]


def roots_of(loaded: LoadResult) -> list[tuple[str, str]]:
    """Returns the entries that are in play though nothing mentions them."""
    built = loaded.entries.built
    return [
        *((section, id) for section in _ALWAYS_OFFERED for id in built[section]),
        *(("scenes", id) for id in DIRECTORS_SCENES),
        ("conditions", PANIC),
        *(("conditions", id) for id, condition in built["conditions"].items() if condition.wish),
        *(("conditions", id) for id in ENGINE_CONDITIONS),
        *(("items", id) for id, item in built["items"].items() if item.standard or item.money),
    ]


def _used(loaded: LoadResult) -> Iterator[tuple[str, str]]:
    built, validators = loaded.entries.built, loaded.entries.validators
    in_town = (
        mention
        for chapter in built["chapters"]
        for mention in validators["chapters", chapter].mentions
        if mention[0] != "adventures"
    )
    for section, id in loaded.in_play([*roots_of(loaded), *in_town]):
        yield from ((section, ancestor) for ancestor in loaded.entries.merged[section][id].lineage)


def _report_flags(loaded: LoadResult) -> None:
    validators = loaded.entries.validators.values()
    effects = (part for each in validators for part, _ in each.parts if isinstance(part, Effect))
    set_somewhere = {flag.name: None for effect in effects for flag in effect.impact.gained("flag")}
    for validator in validators:
        for part, source in validator.parts:
            if isinstance(part, Check) and part.flag and part.flag not in set_somewhere:
                hint = spelling_hint(part.flag, set_somewhere) if loaded.report.count < 50 else ""
                hint = hint if hint.endswith("?") else f". Add 'set: {part.flag}' to a scene"
                loaded.report.warn(source, f"{validator.subject}: nothing sets the flag '{part.flag}'{hint}")


def _report_objects(loaded: LoadResult) -> None:
    for floor in loaded.dungeon.floors:
        for shape in floor.objects:
            if isinstance(shape, Area) and not shape.name:
                loaded.report.warn(shape.source, "this area has no name, so it is never entered. Name it")
            if (
                isinstance(shape, FeatureObject)
                and shape.is_flammable
                and is_precious(shape.scene, loaded.entries.built["scenes"])
            ):
                kept = "this feature never burns, since its scene gives an item, a flag or a way on"
                loaded.report.warn(
                    shape.source, f"{kept}. Clear 'flammable' and 'burn_scene', or its 'scene'"
                )
            if isinstance(shape, TrapObject) and (shape.monsters or shape.features):
                _report_choices_for_monsters(loaded, shape)
            if isinstance(shape, DoorObject) and shape.key and shape.scene:
                idle = f"a door with a key never opens its scene, '{shape.scene}'"
                loaded.report.warn(shape.source, f"{idle}. Clear 'key', and have the scene 'unlock' it")


def _report_choices_for_monsters(loaded: LoadResult, trap: TrapObject) -> None:
    if loaded.entries.built["scenes"][trap.scene].choices:
        idle = f"only a hero will spring this trap, because its scene '{trap.scene}' has choices"
        loaded.report.warn(trap.source, f"{idle}. Move them to a scene that this one opens")
