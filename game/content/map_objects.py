"""The objects of a map, one frozen model for each Tiled class. Fields are its properties."""

from typing import ClassVar, Literal

from pydantic import Field, field_validator

from game.content.definitions.creatures import Behaviour
from game.content.field_types import (
    AbilityId,
    AmbienceId,
    Colour,
    GearId,
    MarkerName,
    Model,
    MonsterId,
    Picture,
    SceneId,
    Source,
    SurfaceId,
    TableId,
    ThemeId,
    Time,
    Words,
)
from game.rules.grid import Pos


class MapObject(Model):
    """An object on a floor. `cells` has one cell for a point or a tile, and all that a shape covers."""

    stored_as: ClassVar[str]  # its tag in saves and remembered maps, which must never change
    name: str = ""
    cells: tuple[Pos, ...]
    hidden: bool = False  # not there until an effect reveals it
    source: Source = Source()

    @property
    def pos(self) -> Pos:
        return self.cells[len(self.cells) // 2]


class Prop(MapObject):
    description: str = ""
    sprite: Picture = ""
    aura: Literal["faint", "strong"] | None = None  # of magic


class Start(MapObject):
    stored_as = "Start"


class Marker(MapObject):
    stored_as = "Marker"


class Area(MapObject):
    """A named part of the map. Shapes of one name are one area, and the smaller wins an overlap."""

    stored_as = "Area"
    text: str = ""
    hint: str = ""  # for a lone hero
    ambience: AmbienceId = ""
    theme: ThemeId | None = None
    scene: SceneId | None = None  # when the party first enters
    hero_scene: SceneId | None = None  # when each hero first enters
    search_scene: SceneId | None = None
    enter_scene: SceneId | None = None  # each time that a hero enters while no other is in it
    leave_scene: SceneId | None = None  # each time that the last one leaves


class Crossing(MapObject):
    """The scene for setting out over the water or pit that it covers."""

    stored_as = "Crossing"
    scene: SceneId
    fall_scene: SceneId | None = None  # for a hero who is forced in


class SurfaceObject(MapObject):
    """Paints a surface, which lies still until something changes it."""

    stored_as = "Surface"
    surface: SurfaceId
    permanent: bool = False  # nothing changes it

    @field_validator("hidden")
    @classmethod
    def _is_in_view(cls, hidden: bool) -> bool:
        if hidden:
            raise ValueError(
                "a surface cannot be hidden. Draw a marker, and lay it with the effect 'surface'"
            )
        return hidden


class MonsterObject(MapObject):
    stored_as = "MonsterPlace"
    monster: MonsterId
    behaviour: Behaviour | None = None
    one_at_a_time: bool | None = None
    escape: bool | None = None
    asleep: bool | None = None
    patrol: Words = ()  # markers, walked in turn
    rank: int = Field(default=0, ge=0, le=9)  # added to its SKILL and STAMINA
    group: str = ""  # those of a floor that share one are fitted to the party together, by their costs


class ItemObject(MapObject):
    stored_as = "ItemPlace"
    item: GearId
    count: int = Field(default=1, ge=1, le=9999)


class RandomObject(MapObject):
    """Stands for whatever is drawn from a table when the game begins."""

    stored_as = "RandomPlace"
    table: TableId


class ExitObject(Prop):
    stored_as = "Exit"
    sprite: Picture = "props/exit"


class StairsObject(Prop):
    stored_as = "Stairs"
    to: str
    sprite: Picture = "props/stairs"


class DoorObject(Prop):
    stored_as = "Door"
    key: GearId | None = None
    secret: bool = False
    catch: bool = False  # once found, its catch must be found too
    plain_from: Literal["north", "south", "east", "west"] | None = None
    scene: SceneId | None = None  # opened instead of the door, the first time
    sprite: Picture = "props/door"


class OperableObject(Prop):
    ability: AbilityId | None = None  # set off by whoever uses it
    aim: MarkerName | None = None  # where that is aimed, in place of away from them


class LightObject(OperableObject):
    stored_as = "Light"
    radius: int = Field(default=5, ge=1, le=18)
    colour: Colour = (255, 176, 96)
    flicker: bool = True
    solid: bool = False


class FeatureObject(OperableObject):
    stored_as = "Feature"
    scene: SceneId | None = None
    key: GearId | None = None
    solid: bool = False
    flammable: bool = False
    burn_scene: SceneId | None = None  # run as it burns away
    movable: bool = False  # by any push, and not only by an effect that names it
    hit_scene: SceneId | None = None  # when it is forced against a creature
    stop_scene: SceneId | None = None  # when it comes to rest
    fall_scene: SceneId | None = None  # when it goes into water or a pit
    tick_scene: SceneId | None = None  # opened `every` so often, while a hero is near
    every: Time | None = None
    sprite: Picture = "props/default"

    @property
    def is_flammable(self) -> bool:
        return self.flammable or self.burn_scene is not None

    @property
    def is_movable(self) -> bool:
        return bool(self.movable or self.hit_scene or self.stop_scene or self.fall_scene)


class TrapObject(Prop):
    """A trap, which shows its sprite once sprung. One that is `once` and has no sprite just goes."""

    stored_as = "Trap"
    scene: SceneId
    once: bool = False
    plain: bool = False  # there for all to see, with no search
    monsters: bool = False  # they spring it too
    features: bool = False  # so does one that is moved onto it
    leave_scene: SceneId | None = None  # when the last weight comes off it
    harmless: bool = False  # no one keeps off it


Locked = DoorObject | FeatureObject

CLASSES: dict[str, type[MapObject]] = {
    "start": Start,
    "marker": Marker,
    "area": Area,
    "crossing": Crossing,
    "surface": SurfaceObject,
    "monster": MonsterObject,
    "item": ItemObject,
    "random": RandomObject,
    "exit": ExitObject,
    "stairs": StairsObject,
    "door": DoorObject,
    "light": LightObject,
    "feature": FeatureObject,
    "trap": TrapObject,
}
