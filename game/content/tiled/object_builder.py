"""Gives a floor's objects their meaning, by class, and their cells."""

from collections.abc import Collection
from dataclasses import replace

from game.content import limits
from game.content.floors import Cell, Ground
from game.content.map_objects import (
    CLASSES,
    Area,
    Crossing,
    DoorObject,
    FeatureObject,
    LightObject,
    MapObject,
    Marker,
    SurfaceObject,
)
from game.content.packs.field_specs import fields_of
from game.content.packs.node_validator import NodeValidator
from game.content.packs.reference_index import ReferenceIndex
from game.content.packs.yaml_nodes import Node
from game.content.problems import (
    TYPO_LIKENESS,
    Fault,
    ProblemReport,
    Severity,
    misspelt,
    nearest,
    spelling_hint,
)
from game.content.text_normalisation import as_id
from game.content.tiled.object_shapes import Box, Shape
from game.content.tiled.room_layout import RoomLayout
from game.content.tiled.rooms import PlacedObject, RoomMap
from game.rules.grid import Pos

OWN_FIELDS = ("name", "cells", "source")
# Maps may use these common words as classes of their own, so the property is what makes one ours.
_KNOWN_BY = {"random": "table", "surface": "surface"}
# Words that come to mind for a property, and the fields that do that job.
_MEANT = {
    "text": ("description",),
    "description": ("text",),
    "locked": ("key",),
    "amount": ("count",),
    "quantity": ("count",),
    "image": ("sprite",),
    "picture": ("sprite",),
    "range": ("radius",),
    "sleeping": ("asleep",),
    "destination": ("to",),
    "target": ("to", "aim"),
}
_NO_FOOTING = {Ground.WALL: "inside a wall", Ground.NOTHING: "where there is no floor"}


class ObjectPlacer:
    """Builds map objects. `drawn` and `validators` cover every floor so far, faulty objects too."""

    def __init__(self, index: ReferenceIndex, report: ProblemReport, reshaped: Collection[str]) -> None:
        """`reshaped` names the markers whose ground effects change, which may therefore lie in a wall."""
        self._index, self._report, self._reshaped = index, report, reshaped
        self._covered = 0
        self.drawn: list[PlacedObject] = []
        self.rooms: dict[int, list[tuple[RoomMap, Cell]]] = {}  # of each floor, as its layout has them
        self.validators: list[NodeValidator] = []

    def place_objects(self, layout: RoomLayout, floor: int) -> tuple[MapObject, ...]:
        objects = []
        self.rooms[floor] = layout.rooms
        for room, corner in layout.rooms:
            for drawn in room.objects:
                if model := self._model(drawn):
                    self.drawn.append(drawn)
                    cells = self._cells(_stretched(drawn, model), layout, floor, corner)
                    if built := self._build(drawn, model, cells, layout, corner):
                        objects.append(built)
        return tuple(objects)

    def _cells(self, drawn: PlacedObject, layout: RoomLayout, floor: int, corner: Cell) -> list[Pos]:
        height, width = layout.ground.shape
        bounds = Box(0, 0, width, height).shifted(-corner[0], -corner[1])
        self._covered += drawn.shape.box(bounds).area
        if self._covered > limits.COVERED_CELLS:
            raise Fault(
                drawn.source, f"the objects span more than the limit of {limits.COVERED_CELLS:,} cells"
            )
        return [Pos(floor, x + corner[0], y + corner[1]) for x, y in drawn.shape.cells(bounds)]

    def _model(self, drawn: PlacedObject) -> type[MapObject] | None:
        """Returns the model for an object's class. An unknown one is reported and passed over."""
        kind = as_id(drawn.kind)
        if (need := _KNOWN_BY.get(kind)) and need not in drawn.properties:
            self._report.warn(drawn.source, f"{label(drawn)}: it has no '{need}', so it is left out")
        elif kind in CLASSES and drawn.shown:
            return CLASSES[kind]
        elif kind in CLASSES:
            self._report.warn(drawn.source, f"{label(drawn)}: it is hidden in Tiled, so it is left out")
        elif kind and drawn.shown:
            severity: Severity = "error" if nearest(kind, CLASSES, TYPO_LIKENESS) else "warning"
            message = f"object {drawn.id}: unknown class '{drawn.kind}'{spelling_hint(kind, CLASSES)}"
            self._report.add(severity, drawn.source, message)
        elif drawn.shown and (meant := sorted(CLASSES.keys() & {as_id(drawn.name), *drawn.properties})):
            self._report.warn(drawn.source, f"object {drawn.id} has no class. Should it be '{meant[0]}'?")
        return None

    def _check_properties(self, drawn: PlacedObject, model: type[MapObject], fields: set[str]) -> bool:
        """Reports the properties that come to nothing. Returns False if the object cannot do without one."""
        for name in sorted(drawn.properties.keys() - fields):
            if hint := _hint(name, drawn.properties[name], fields - drawn.properties.keys(), fields):
                self._report.warn(drawn.source, f"{label(drawn)}: unknown property '{name}'. {hint}")
        sound = True
        for name in sorted(drawn.unread.keys() & fields):
            needed = model.model_fields[name].is_required()
            message = f"{label(drawn)}: '{name}' {drawn.unread[name]}"
            self._report.add("error" if needed else "warning", drawn.source, message)
            sound &= not needed
        return sound

    def _build(
        self, drawn: PlacedObject, model: type[MapObject], cells: list[Pos], layout: RoomLayout, corner: Cell
    ) -> MapObject | None:
        fields = fields_of(model).keys() - OWN_FIELDS
        if not self._check_properties(drawn, model, fields):
            return None
        given = {key: text for key, text in drawn.properties.items() if key in fields}
        glow = {"sprite": ""} if model is LightObject and as_id(given.get("sprite", "")) == "none" else {}
        pairs = tuple((key, Node(drawn.source, text)) for key, text in given.items() if key not in glow)
        self.validators.append(validator := NodeValidator(label(drawn), "objects", self._index, self._report))
        built = validator.build(
            model,
            Node(drawn.source, pairs=pairs),
            name=drawn.name.strip(),
            cells=(),
            source=drawn.source,
            **glow,
        )
        if not cells:
            self._report.error(
                drawn.source, f"{label(drawn)}: it lies outside the map, at cell {drawn.shape.centre}"
            )
        elif _needs_footing(model, built) and not (
            isinstance(built, Marker) and (built.name in self._reshaped or self._index.has_unread)
        ):
            standing = [cell for cell in cells if int(layout.ground[cell.y, cell.x]) not in _NO_FOOTING]
            if not standing:
                _, x, y = cells[len(cells) // 2]
                where = (
                    f"{_NO_FOOTING[Ground(layout.ground[y, x])]}, at cell ({x - corner[0]}, {y - corner[1]})"
                )
                self._report.error(drawn.source, f"{label(drawn)}: it stands {where}")
            cells = standing or cells
        return built.model_copy(update={"cells": tuple(cells)}) if built and cells else None


def _stretched(drawn: PlacedObject, model: type[MapObject]) -> PlacedObject:
    """Makes a tile that is stretched over a region cover it, as a rectangle would."""
    if drawn.shape.kind == "tile" and model in (Area, Crossing, SurfaceObject):
        return replace(drawn, shape=Shape("rectangle", drawn.shape.points))
    return drawn


def label(drawn: PlacedObject) -> str:
    name = f" '{drawn.name}'" if drawn.name else ""
    return f"{as_id(drawn.kind)}{name}" + (f" (object {drawn.id})" if drawn.id else "")


def _hint(name: str, value: str, unset: set[str], fields: set[str]) -> str:
    """Returns advice on a property that the object's class lacks, unless it may be the author's own."""
    if meant := misspelt(name, fields) or next(
        (each for each in _MEANT.get(name, ()) if each in unset), None
    ):
        return f"Did you mean '{meant}'?"
    owners = [kind for kind, model in CLASSES.items() if name in fields_of(model)]
    # A tile that is used as an object may be `flammable`, and a change of class leaves flags that are off.
    if owners and name not in (*OWN_FIELDS, "flammable") and value != "false":
        return f"It belongs to the class {' or '.join(map(repr, owners))}"
    return ""


def _needs_footing(model: type[MapObject], built: MapObject | None) -> bool:
    if model is DoorObject:
        return isinstance(built, DoorObject) and not built.secret
    return model not in (Area, Crossing, LightObject, FeatureObject)
