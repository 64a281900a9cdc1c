"""The objects of a map, one frozen model for each Tiled class. Fields are its properties."""

from typing import Literal

from pydantic import Field

from game.content.definitions import Behaviour
from game.content.values import AmbienceId, Colour, GearId, Model, MonsterId, Picture, SceneId, Source, Words
from game.rules.grid import Pos


class MapObject(Model):
    """`cells` is never empty: one cell for a point or tile object, all that a shape covers."""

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
    pass


class Marker(MapObject):
    pass


class Area(MapObject):
    """Shapes of one name are one area. Where areas overlap, the smaller has the cell."""

    text: str = ""
    hint: str = ""  # for a lone hero
    ambience: AmbienceId = ""
    scene: SceneId | None = None  # when the party first enters
    hero_scene: SceneId | None = None  # when each hero first enters
    search_scene: SceneId | None = None


class Crossing(MapObject):
    """The scene for setting out over the water or pit that it covers."""

    scene: SceneId


class MonsterPlace(MapObject):
    monster: MonsterId
    behaviour: Behaviour | None = None
    one_at_a_time: bool | None = None
    escape: bool | None = None
    patrol: Words = ()  # markers, walked in turn


class ItemPlace(MapObject):
    item: GearId
    count: int = Field(default=1, ge=1, le=9999)


class Exit(Prop):
    sprite: Picture = "props/exit"


class Stairs(Prop):
    to: str
    sprite: Picture = "props/stairs"


class Door(Prop):
    key: GearId | None = None
    secret: bool = False
    catch: bool = False  # once found, its catch must be found too
    plain_from: Literal["north", "south", "east", "west"] | None = None
    scene: SceneId | None = None  # opened instead of the door, the first time
    sprite: Picture = "props/door"


class Light(Prop):
    radius: int = Field(default=5, ge=1, le=18)
    colour: Colour = (255, 176, 96)
    flicker: bool = True


class Feature(Prop):
    scene: SceneId | None = None
    key: GearId | None = None
    solid: bool = False
    sprite: Picture = "props/default"


class Trap(Prop):
    """Once sprung it is known, and shows its sprite. One that is `once` and has none just goes."""

    scene: SceneId
    once: bool = False
    plain: bool = False  # there for all to see, with no search


Locked = Door | Feature

CLASSES: dict[str, type[MapObject]] = {
    "start": Start,
    "marker": Marker,
    "area": Area,
    "crossing": Crossing,
    "monster": MonsterPlace,
    "item": ItemPlace,
    "exit": Exit,
    "stairs": Stairs,
    "door": Door,
    "light": Light,
    "feature": Feature,
    "trap": Trap,
}
