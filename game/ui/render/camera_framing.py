"""Chooses the camera's target: the whole room, the whole fight, or failing those the leader."""

from collections.abc import Iterable

import pygame as pg

from game.content.floors import Floor
from game.content.map_objects import Area
from game.engine.view import View
from game.rules.grid import Pos, steps_between
from game.ui.render.animation.actors import Actor
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.coordinates import CELL, FACE_CELLS, foot_of, square_of
from game.ui.render.options import Marks

LARGEST_ROOM = 1500  # cells; a bigger area could never fit on the screen
FIGHT_REACH, COMPANY_REACH, PRESSING_REACH = 14, 7, 4
TARGET_REACH = 10  # in a fight, a target that is further off gives way to the hero
HEADROOM = 12  # art pixels over the top row of a fight, for tall figures and badges


class CameraFraming:
    def __init__(self, floors: tuple[Floor, ...]) -> None:
        self._areas: dict[str, tuple[Pos, ...]] = {}
        for floor in floors:
            for area in floor.objects:
                if isinstance(area, Area) and len(area.cells) <= LARGEST_ROOM:
                    # An area's largest shape is the room itself; the others are its doorways.
                    self._areas[area.name] = max(area.cells, self._areas.get(area.name, ()), key=len)
        self._room: tuple[int, pg.Rect | None] = (-1, None)
        self._stood_in = ""  # the leader's area, once they have been in the room itself
        self._party: tuple[int, pg.Rect | None] = (-1, None)

    def goal(self, scene: ShownState, marks: Marks, size: pg.Vector2) -> pg.Vector2:
        """Returns the centre for a view of `size`. Each claim on it gives way to those that follow."""
        pos, foot = subject_of(scene, marks)
        fight = fight_bounds(scene)
        centre = pg.Vector2(fight.center) if fight else foot - (0, CELL / 2)
        if room := self._known_room(scene):
            for axis in (0, 1):
                if room.size[axis] <= size[axis]:
                    centre[axis] = room.center[axis]
            centre = showing(room, centre, size)
            if 0 < room.height - size.y < 3 * CELL:
                centre.y = room.top + size.y / 2  # the north wall has more to show than the south
        if fight:
            centre = showing(fight, showing(fight.inflate(2 * CELL, 2 * CELL), centre, size), size)
            if fight.width <= size.x and fight.height <= size.y and fight.collidepoint(foot):
                return self._with_target(scene, marks, centre, size)
            heart = heart_of_fight(scene) or fight
            centre = showing(heart, centre, size)
            if heart.width <= size.x and heart.height <= size.y and heart.collidepoint(foot):
                return self._with_target(scene, marks, centre, size)
        elif company := self._company(scene):
            centre = showing(company, centre, size)
        elbow_room = (2 if scene.view.round else 4) * CELL
        centre = showing(pg.Rect(foot - (0, 6), (0, 0)).inflate(elbow_room * 1.4, elbow_room), centre, size)
        if (
            (asked := scene.actors.get(marks.turn or -1))
            and not scene.view.round
            and asked.pos.floor == pos.floor
        ):
            centre = showing(square_of(asked.pos).inflate(CELL, 4 * CELL), centre, size)
        if target := scene.actors.get(-1 if marks.target is None else marks.target):
            centre = showing(square_of(target.pos).inflate(CELL, 2 * CELL), centre, size)
            # Where the two are far apart, the room around each goes before either of them does.
            centre = showing(square_of(pos).inflate(0, CELL // 2), centre, size)
            is_far = scene.view.round and steps_between(target.pos, pos) > TARGET_REACH
            centre = showing(square_of(pos if is_far else target.pos), centre, size)
        return centre

    def _with_target(
        self, scene: ShownState, marks: Marks, centre: pg.Vector2, size: pg.Vector2
    ) -> pg.Vector2:
        target = scene.actors.get(-1 if marks.target is None else marks.target)
        return showing(square_of(target.pos), centre, size) if target else centre

    def _company(self, scene: ShownState) -> pg.Rect | None:
        """Returns the bounds of the leader's followers, who would otherwise trail under the panels."""
        if self._party[0] != scene.revision:
            party = _bounds(_party_of(scene.view))
            self._party = scene.revision, party and party.inflate(0, CELL).move(0, -CELL // 4)
        return self._party[1]

    def _known_room(self, scene: ShownState) -> pg.Rect | None:
        if self._room[0] != scene.revision:
            view = scene.view
            cells = self._areas.get(view.area, ())
            inside = view.focus in cells
            if self._stood_in == view.area and not inside:
                cells = ()  # on the way out, what lies ahead matters more
            else:
                self._stood_in = view.area if inside else ""
            room = _bounds(
                cell for cell in cells if cell.floor == view.focus.floor and cell in view.chart.ground
            )
            self._room = scene.revision, room and room.union(room.move(0, -FACE_CELLS * CELL)).inflate(12, 8)
        return self._room[1]


def fight_bounds(scene: ShownState) -> pg.Rect | None:
    """Returns the part of the floor that holds all who are fighting, their badges and the marked cells."""
    view = scene.view
    if not view.round:
        return None
    fighters = (
        actor.pos
        for actor in scene.actors.values()
        if actor.figure.side != "neutral" and actor.figure.alertness in ("", "hunting") and not actor.leaving
    )
    unaware = (actor.pos for actor in scene.actors.values() if actor.figure.side == "foe")
    cells = [*fighters, *(cell for mark in scene.marks for cell in mark.cells)]
    cells += [cell for cell in unaware if steps_between(cell, view.focus) <= COMPANY_REACH]
    return _framed(cells, view)


def heart_of_fight(scene: ShownState) -> pg.Rect | None:
    """Returns the part of a fight that holds the party, and each foe that is near it or means it harm."""
    if not scene.view.round:
        return None
    present = [actor for actor in scene.actors.values() if not actor.leaving]
    party = {actor.figure.id: actor.pos for actor in present if actor.figure.side in ("hero", "ally")}

    def presses(foe: Actor) -> bool:
        intent = foe.figure.intent
        if intent and intent.kind != "advance" and party.keys() & {intent.victim, *intent.others}:
            return True
        return any(steps_between(foe.pos, cell) <= PRESSING_REACH for cell in party.values())

    foes = (actor.pos for actor in present if actor.figure.side == "foe" and presses(actor))
    return _framed([*party.values(), *foes], scene.view)


def _framed(cells: Iterable[Pos], view: View) -> pg.Rect | None:
    box = _bounds(cell for cell in cells if steps_between(cell, view.focus) <= FIGHT_REACH)
    return box and box.inflate(CELL // 2, HEADROOM + 2).move(0, 1 - HEADROOM // 2)


def subject_of(scene: ShownState, marks: Marks) -> tuple[Pos, pg.Vector2]:
    """Returns the cell and the foot of whoever the camera follows: the last to act, in a fight."""
    for who in (scene.spotlight, marks.turn if scene.view.round else None, scene.view.leader):
        if who is not None and (actor := scene.actors.get(who)):
            return actor.pos, actor.foot(scene.now)
    return scene.view.focus, foot_of(scene.view.focus)


def showing(box: pg.Rect, centre: pg.Vector2, size: pg.Vector2) -> pg.Vector2:
    """Returns the nearest centre that shows all of `box`, or only `box` along a side that is too long."""
    half = size / 2
    first, last = half + box.topleft, box.bottomright - half
    return pg.Vector2(sorted((first.x, centre.x, last.x))[1], sorted((first.y, centre.y, last.y))[1])


def _party_of(view: View) -> list[Pos]:
    heroes = (figure.pos for figure in view.figures if figure.side == "hero")
    return [cell for cell in heroes if steps_between(cell, view.focus) <= COMPANY_REACH]


def _bounds(cells: Iterable[Pos]) -> pg.Rect | None:
    squares = [square_of(cell) for cell in cells]
    return squares[0].unionall(squares) if squares else None
