"""A whole game as JSON values, and back. It is what saves hold and digests are taken of."""

from collections.abc import Iterator
from typing import Any

from game.content.catalogue import Content
from game.content.effects.base import Effect, read_effect
from game.content.floors import Ground
from game.engine.components import abilities, creatures, objects, people, room
from game.engine.model.serialization import Codec, Form, expect
from game.engine.model.state import State
from game.engine.model.steps.base import Step
from game.engine.model.stored_names import COMPONENTS, STEPS
from game.engine.model.world import World

_NEEDS = {  # by stored name, the components that each is never found without
    "Hero": ("Creature", "Kit"),
    "Mind": ("Creature",),
    "Companion": ("Mind", "Kit"),
    **dict.fromkeys(("Creature", "Item", "Fixture", "Corpse", "Darkness"), ("Looks",)),
}
_GROUNDS = {str(ground.value): ground for ground in Ground}
_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


CODEC = Codec()
CODEC.forms[Step] = CODEC.family(STEPS)
CODEC.forms[Effect] = Form(CODEC.form(Effect).write, read_effect)
CODEC.forms[list[Ground]] = Form(
    lambda grounds: bytes(grounds).translate(_DIGITS).decode(),
    lambda digits: list(map(_GROUNDS.__getitem__, expect(str, digits))),
)


def snapshot(w: World) -> dict[str, Any]:
    entities = []
    for parts in w.everything():
        named = sorted([(COMPONENTS.names[type(part)], part) for part in parts])
        entities.append({name: CODEC.write(type(part), part) for name, part in named})
    return {"state": CODEC.write(State, w.state), "last_id": w.last_id, "entities": entities}


def restored(content: Content, data: dict[str, Any]) -> World:
    entities = [
        {name: CODEC.read(COMPONENTS.classes[name], part) for name, part in expect(dict, entity).items()}
        for entity in expect(list, data["entities"])
    ]
    w = World(content, CODEC.read(State, data["state"]))
    for parts in entities:
        if lacking := {need for name in parts for need in _NEEDS.get(name, ())} - parts.keys():
            raise ValueError(f"something in it has no {min(lacking)}")
        if unknown := next(_unknown_entries(content, parts), None):
            raise ValueError(f"it names the {unknown}, which is not in its content")
        w.skip_ids_to(parts.pop("Identity").id - 1)
        w.create(*parts.values())
    w.skip_ids_to(expect(int, data["last_id"]))
    return w


def _unknown_entries(content: Content, parts: dict[str, Any]) -> Iterator[str]:
    """Yields what the components name that the content lacks, which would otherwise fail in mid-play."""
    for part in parts.values():
        match part:
            case creatures.Creature(kind=kind, spells=spells):
                yield from (f"spell {id!r}" for id in spells if id not in content.spells)
                if "Mind" in parts and kind not in content.monsters:
                    yield f"monster {kind!r}"
            case abilities.WindingUp(ability=key) if not content.has_ability(key):
                yield f"ability {key!r}"
            case room.Operable(ability=id) if id not in content.abilities:
                yield f"ability {id!r}"
            case creatures.Conditions(held=held):
                yield from (f"condition {id!r}" for id in held if id not in content.conditions)
            case creatures.Aspiring(ambition=id) if id not in content.ambitions:
                yield f"ambition {id!r}"
            case creatures.Preparing(spell=spell) if spell not in content.spells:
                yield f"spell {spell!r}"
            case objects.Item(kind=kind) | objects.Lock(key=kind) if not content.has_gear(kind):
                yield f"item {kind!r}"
            case people.ShopLedger(shop=shop, bought=bought):
                yield from (f"item {sold.kind!r}" for sold in bought if not content.has_gear(sold.kind))
                if shop not in content.shops:
                    yield f"shop {shop!r}"
            case objects.Fixture(scene=scene) | objects.Ticker(scene=scene) if (
                scene and scene not in content.scenes
            ):
                yield f"scene {scene!r}"
