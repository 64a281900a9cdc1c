"""Gives a picture to each flame that was drawn without one."""

from dataclasses import replace

from game.content.floors import Floor, Ground
from game.content.map_objects import LightObject, MapObject, Prop

_SPRITES = {Ground.WALL: "props/torch", Ground.FLOOR: "props/candle"}
_SOLID_SPRITE = "props/brazier"


def bare_flames(floor: Floor) -> list[LightObject]:
    """Returns the lights that flicker and have no picture, but for the glow of something on their cell."""
    shown = {cell for each in floor.objects if isinstance(each, Prop) and each.sprite for cell in each.cells}
    return [
        each
        for each in floor.objects
        if isinstance(each, LightObject) and not each.sprite and "sprite" not in each.model_fields_set
        if each.flicker and each.pos not in shown and floor.ground[each.pos.y, each.pos.x] in _SPRITES
    ]


def with_flames(floor: Floor) -> Floor:
    bare = set(map(id, bare_flames(floor)))

    def pictured(thing: MapObject) -> MapObject:
        if id(thing) not in bare or not isinstance(thing, LightObject):
            return thing
        sprite = _SPRITES[Ground(floor.ground[thing.pos.y, thing.pos.x])]
        return thing.model_copy(update={"sprite": _SOLID_SPRITE if thing.solid else sprite})

    return replace(floor, objects=tuple(map(pictured, floor.objects)))
