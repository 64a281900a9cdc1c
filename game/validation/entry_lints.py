"""Warns of entries that load, but surely do not mean what they say."""

import re
from collections.abc import Iterator

from game.content.checks import Check
from game.content.definitions.campaigns import EndingPassage
from game.content.definitions.conditions import Condition
from game.content.definitions.creatures import CreatureDef, MonsterDef, Remark
from game.content.definitions.defences import Defence
from game.content.definitions.gear import GearDef, Weapon
from game.content.definitions.phrases import Phrases
from game.content.definitions.scenes import Choice, Scene
from game.content.definitions.shops import Shop
from game.content.effects.base import Effect
from game.content.field_types import Model, Source
from game.content.load_result import LoadResult
from game.content.map_objects import DoorObject, FeatureObject, MonsterObject, OperableObject
from game.content.packs.yaml_nodes import Node
from game.content.problems import misspelt, nearest
from game.content.text_normalisation import as_key

ENGINE_TRAITS = (
    *("absent", "boss", "dark_seeing", "flying", "holds_the_line", "immovable", "large", "mindless"),
    *("missile_proof", "mute", "prone", "reads_intents", "recovering", "sorcery", "swimming"),
)
_ASKING_FOR_TRAITS = ("trait", "ignored_by", "foiled_by", "fooled_by", "shields", "without")
_NAMES = ("who", "self", "friend")
_FILLED_IN = {
    Effect: ("tell", "remember", "clue"),
    Scene: ("text",),
    Choice: ("say",),
    Shop: ("text",),
    Remark: ("tell",),
    Defence: ("why",),
}
_PROSE = ("name", "description", "text", "intro", "hint", "lore", "say", "tell", "inscription", "leave")
_IN_BRACES = re.compile(r"\{( *[^\W\d][\w.]* *)\}")

Part = tuple[str, Model, Node | Source]  # whose it is, a model, and where its fields were written


def lint_entries(loaded: LoadResult) -> None:
    parts = list(_parts(loaded))
    given = {trait for _, model, _ in parts for trait in _words(model, "traits")}
    asked = {trait for _, model, _ in parts for field in _ASKING_FOR_TRAITS for trait in _words(model, field)}
    rules = loaded.entries.built["house_rules"].values()
    asked.update(ENGINE_TRAITS, (word for rule in rules for words in rule.words.values() for word in words))
    for subject, model, where in parts:
        warnings = (
            *_trait_warnings(model, given, asked),
            *_brace_warnings(model, loaded),
            *_idle_fields(model, loaded),
        )
        for field, message in warnings:
            source = where if isinstance(where, Source) else (where.get(field) or where).source
            loaded.report.warn(source, f"{subject}: {message}")


def _parts(loaded: LoadResult) -> Iterator[Part]:
    sources = loaded.sources
    for section, built in loaded.entries.built.items():
        for key, entry in built.items():
            node = loaded.entries.merged[section][key].node
            yield key, entry, node
            yield from ((key, part, sources.get(id(part), node)) for part in _nested(entry))
    for thing in (thing for floor in loaded.dungeon.floors for thing in floor.objects):
        yield f"the object '{thing.name}'" if thing.name else "this object", thing, thing.source


def _nested(model: Model) -> Iterator[Model]:
    for value in vars(model).values():
        members = value.values() if type(value) is dict else value if type(value) is tuple else (value,)
        for member in members:
            for each in member if type(member) is tuple else (member,):
                if isinstance(each, Model):
                    yield each
                    yield from _nested(each)


def _words(model: Model, field: str) -> tuple[str, ...]:
    value = vars(model).get(field) or ()
    return (value,) if isinstance(value, str) else tuple(value)


def _trait_warnings(model: Model, given: set[str], asked: set[str]) -> Iterator[tuple[str, str]]:
    for trait in _words(model, "traits"):
        if trait not in asked and (meant := misspelt(trait, sorted(asked))):
            yield "traits", f"nothing acts on the trait '{trait}'. Did you mean '{meant}'?"
    for field in _ASKING_FOR_TRAITS:
        for trait in _words(model, field):
            if trait in given or trait in ENGINE_TRAITS:
                continue
            if meant := misspelt(trait, sorted(given.union(ENGINE_TRAITS))):
                yield field, f"nothing has the trait '{trait}'. Did you mean '{meant}'?"
            elif isinstance(model, Check):
                yield (
                    field,
                    f"nothing has the trait '{trait}'. Add it to the 'traits' of a creature or of gear",
                )


def _brace_warnings(model: Model, loaded: LoadResult) -> Iterator[tuple[str, str]]:
    counters = loaded.entries.built["counters"]
    for field, text in () if isinstance(model, Phrases | EndingPassage) else vars(model).items():
        if not (isinstance(text, str) and "{" in text):
            continue
        filled = any(isinstance(model, kind) and field in fields for kind, fields in _FILLED_IN.items())
        for word in _IN_BRACES.findall(text) if filled or field in _PROSE else ():
            shown = f"'{{{word}}}' will be shown as it is written"
            if not filled:
                yield field, f"{shown}, since nothing is filled in for '{field}'. Write the words out"
            elif word not in _NAMES and word.lower() not in counters:
                meant = nearest(as_key(word), (*_NAMES, *counters), 0.7) or "who"
                yield field, f"{shown}. Did you mean '{{{meant}}}'?"


def _idle_fields(model: Model, loaded: LoadResult) -> Iterator[tuple[str, str]]:
    """Yields the fields that do nothing for want of another."""
    if isinstance(model, GearDef | Condition):
        if model.on_tick and not model.every:
            yield "on_tick", "'on_tick' never runs without 'every'. Add one, such as 'every: 1 round'"
        if model.every and not model.on_tick:
            yield "every", "'every' does nothing without 'on_tick'. Add the effects to run"
    if isinstance(model, Weapon) and model.ammunition and model.range <= 1:
        yield "ammunition", "'ammunition' does nothing without a 'range'. Add one, such as 'range: 10'"
    if isinstance(model, CreatureDef):
        yield from _casting_warnings(
            model, isinstance(model, MonsterDef) and model.behaviour == "caster", loaded
        )
    if isinstance(model, MonsterObject) and model.behaviour == "caster":
        monster = loaded.entries.built["monsters"][model.monster]
        yield from () if monster.spells else _casting_warnings(monster, True, loaded)
    if isinstance(model, FeatureObject) and model.every and not model.tick_scene:
        yield "every", "'every' does nothing without 'tick_scene'. Name the scene to open"
    if isinstance(model, OperableObject) and model.aim and not model.ability:
        yield "aim", "'aim' does nothing without 'ability'. Name the ability to set off"
    if isinstance(model, DoorObject) and model.plain_from and not model.secret:
        yield "plain_from", "'plain_from' does nothing unless the door is 'secret'. Set that too"


def _casting_warnings(
    creature: CreatureDef, is_caster: bool, loaded: LoadResult
) -> Iterator[tuple[str, str]]:
    spells = [loaded.entries.built["spells"][id] for id in creature.spells]
    if is_caster and not (spells or creature.abilities):
        yield "behaviour", "this caster has nothing to cast. Give it 'spells', 'magic' and 'magic_points'"
    if not spells:
        return
    cheapest = min(spell.cost for spell in spells)
    if not creature.magic:
        yield "spells", "it has spells, but no MAGIC to cast them with. Add some, such as 'magic: 7'"
    elif creature.magic_points < cheapest and "sorcery" not in creature.traits:
        yield "spells", f"it cannot pay for any of its spells. Give it 'magic_points' of {cheapest} or more"
