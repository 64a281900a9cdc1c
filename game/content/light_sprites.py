"""Gives a picture to each flame that was drawn without one."""

from dataclasses import replace

from game.content.floors import Floor, Ground
from game.content.map_objects import LightObject, MapObject, Prop

_SPRITES = {Ground.WALL: "props/torch", Ground.FLOOR: "props/candle"}
_SOLID_SPRITE = "props/brazier"


def with_flames(floor: Floor) -> Floor:
    """Shows each bare light that flickers, unless it is the glow of something else on its cell."""
    shown = {cell for each in floor.objects if isinstance(each, Prop) and each.sprite for cell in each.cells}

    def pictured(thing: MapObject) -> MapObject:
        if not isinstance(thing, LightObject) or thing.sprite or "sprite" in thing.model_fields_set:
            return thing
        sprite = _SPRITES.get(Ground(floor.ground[thing.pos.y, thing.pos.x]))
        if not (sprite and thing.flicker) or thing.pos in shown:
            return thing
        return thing.model_copy(update={"sprite": _SOLID_SPRITE if thing.solid else sprite})

    return replace(floor, objects=tuple(map(pictured, floor.objects)))
