"""A map's tilesets, inlined for pytmx with only the tiles that are used."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from game.content import limits
from game.content.field_types import Source
from game.content.floors import Ground
from game.content.media_limits import picture_size
from game.content.paths import AllowedPaths
from game.content.problems import Fault
from game.content.text_normalisation import as_key
from game.content.tiled.json_files import read_either
from game.content.tiled.xml_elements import Element, element, with_properties

GID = 0x0FFFFFFF  # the bits above say how the tile is flipped
FLIPS = 0xE0000000  # a fourth flag is for hexagonal maps only
MARKS = {ground.name.lower(): ground for ground in Ground if ground > Ground.FLOOR}
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}


def properties_of(owner: Element) -> dict[str, Element]:
    return {as_key(each.get("name", "")): each for each in owner.children("properties/property")}


def value_of(held: Element) -> str:
    return held.get("value") or held.text or ""


@dataclass(eq=False)
class Tileset:
    """One tileset. `image` is None for a collection of images."""

    root: Element
    allowed: AllowedPaths
    tiles: dict[int, Element] = field(init=False)
    image: Element | None = None
    count: int = 0
    _plain: dict[int, Element] = field(default_factory=dict)  # rooms share most of their tiles

    def __post_init__(self) -> None:
        self.tiles = {tile.whole("id", None): tile for tile in self.root.children("tile")}
        image = self.root.child("image")
        if image is None:
            return
        self.image = self._located(image)
        margin, spacing = self.root.whole("margin"), self.root.whole("spacing")
        self.count = 1
        for side in ("width", "height"):
            # pytmx slices as if the image were a margin larger than it says.
            inside = max(self.image.whole(side) - margin, 0)
            self.image.set(side, str(inside))
            self.count *= (inside + spacing) // (self.root.whole(f"tile{side}", None, least=1) + spacing)
        if self.count > limits.TILESET_TILES:
            raise Fault(self.root.source, f"this tileset is over the limit of {limits.TILESET_TILES:,} tiles")

    @property
    def size(self) -> int:
        """How many gids it takes in a map."""
        return max(self.count, max(self.tiles, default=0) + 1)

    def has(self, id: int) -> bool:
        if self.image is None:
            return id in self.tiles and self.tiles[id].child("image") is not None
        return id < self.count

    def frames(self, id: int) -> list[Element]:
        frames = self.tiles[id].children("animation/frame") if id in self.tiles else []
        for frame in frames:
            if not self.has(frame.whole("tileid", None)):
                raise Fault(
                    frame.source, f"this frame is tile {frame.get('tileid')}, which the tileset lacks"
                )
        return frames

    def inlined(self, first: int, used: set[int]) -> Element:
        sizes = {name: self.root.whole(name) for name in ("tilewidth", "tileheight", "margin", "spacing")}
        looks = {name: self.root.get(name, "") for name in ("tilerendersize", "fillmode")}
        looks["role"] = next((role for role in ("plain", "ornament") if is_marked(self.root, role)), "")
        made = element("tileset", self.root.source, firstgid=first, **sizes, **looks)
        if (offset := self.root.child("tileoffset")) is not None:
            made.append(element("tileoffset", offset.source, x=offset.number("x"), y=offset.number("y")))
        if self.image is not None:
            made.append(self.image)
        frames = {frame.whole("tileid") for id in used for frame in self.frames(id)}
        described = sorted((used | frames) & self.tiles.keys())
        self._plain |= {id: self._tile(id) for id in described if id not in self._plain}
        made.extend([self._plain[id] for id in described])
        return made

    def _tile(self, id: int) -> Element:
        tile = self.tiles[id]
        facts = {"ground": _ground(tile).name, "flammable": "yes" if is_marked(tile, "flammable") else ""}
        made = with_properties(element("tile", tile.source, id=id), facts)
        if self.image is None and (image := tile.child("image")) is not None:
            made.append(image := self._located(image))
            corner = [tile.whole("x"), tile.whole("y")]
            size = [tile.whole(side) or image.whole(side) for side in ("width", "height")]
            with_properties(made, {"rect": " ".join(map(str, corner + size))})
        made.append(animation := element("animation", tile.source))
        for frame in self.frames(id):
            timing = {"tileid": frame.whole("tileid"), "duration": frame.whole("duration")}
            animation.append(element("frame", frame.source, **timing))
        return made

    def _located(self, image: Element) -> Element:
        path, width, height = locate_image(image, self.allowed)
        return element(
            "image", image.source, source=path, width=width, height=height, trans=image.get("trans", "")
        )


def locate_image(image: Element, allowed: AllowedPaths) -> tuple[Path, int, int]:
    """Finds an image and its true size, since the size in the XML goes stale when it is enlarged."""
    if not image.get("source"):
        raise Fault(image.source, "an image held inside the XML is not supported. Link to a PNG")
    path = allowed.follow(image.get("source", ""), image.source, "image")
    return path, *picture_size(path, image.source)


def _ground(tile: Element) -> Ground:
    return max([ground for name, ground in MARKS.items() if is_marked(tile, name)], default=Ground.FLOOR)


def is_marked(tile: Element, name: str) -> bool:
    held = properties_of(tile).get(name)
    if held is None or held.get("type") in ("class", "list"):
        return False
    marked = _TRUTHS.get(value_of(held).strip().lower())
    if marked is None:
        raise Fault(held.source, f"{name} cannot be '{value_of(held)}'. true or false would do")
    return marked


class TilesetCache:
    """The tileset and template files of one load, each read once however many rooms link to it."""

    def __init__(self) -> None:
        self._tilesets: dict[tuple[Path, AllowedPaths], Tileset] = {}
        self._read = cache(read_either)

    def tileset(self, link: Element, allowed: AllowedPaths) -> Tileset:
        if not link.get("source"):
            return Tileset(link, allowed)
        path = allowed.follow(link.get("source", ""), link.source, "tileset")
        if (path, allowed) not in self._tilesets:
            self._tilesets[path, allowed] = Tileset(read_either(path, "tileset"), allowed)
        return self._tilesets[path, allowed]

    def template(self, user: Element, allowed: AllowedPaths) -> Element:
        return self._read(allowed.follow(user.get("template", ""), user.source, "template"), "template")


class Tilesets:
    """One map's tilesets. Gids are renumbered, so that no tileset that has grown overlaps the next."""

    def __init__(self, links: list[Element], library: TilesetCache, allowed: AllowedPaths) -> None:
        links = sorted(links, key=lambda link: link.whole("firstgid", None, least=1))
        self._firsts = [link.whole("firstgid") for link in links]
        self._linked = [library.tileset(link, allowed) for link in links]
        self._used: dict[Tileset, tuple[int, set[int]]] = {}
        self._next = 1

    def find(self, gid: int, source: Source) -> tuple[Tileset, int]:
        """Returns a gid's tileset, and the tile's id in it."""
        at = bisect_right(self._firsts, gid & GID) - 1
        if at < 0 or not self._linked[at].has((gid & GID) - self._firsts[at]):
            raise Fault(source, f"tile number {gid & GID} is in none of the map's tilesets")
        return self._linked[at], (gid & GID) - self._firsts[at]

    def use(self, tileset: Tileset, id: int, gid: int) -> int:
        """Returns the tile's gid in the normalised map, flipped as `gid` is."""
        if tileset not in self._used:
            self._used[tileset] = self._next, set()
            self._next += tileset.size
            if self._next > GID:
                raise Fault(tileset.root.source, "this tileset's tile ids are too high")
        first, ids = self._used[tileset]
        ids.add(id)
        return (first + id) | (gid & FLIPS)

    def described_tiles(self) -> Iterator[Element]:
        """Yields the tiles in use that their tilesets say anything about."""
        for tileset, (_, ids) in self._used.items():
            yield from (tileset.tiles[id] for id in sorted(ids & tileset.tiles.keys()))

    def inlined(self) -> list[Element]:
        return [tileset.inlined(first, ids) for tileset, (first, ids) in self._used.items()]
