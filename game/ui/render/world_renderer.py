"""Draws the dungeon and animates its events. The rest of the window uses the renderer through this."""

from collections.abc import Iterable
from itertools import chain

import pygame as pg

from game.content.catalogue import Content
from game.engine.events import Event
from game.engine.view import View
from game.rules.grid import Pos
from game.ui.render.animation.playback import AnimationPlayer
from game.ui.render.camera import Camera
from game.ui.render.camera_framing import CameraFraming, fight_bounds, heart_of_fight, showing, subject_of
from game.ui.render.coordinates import CELL, square_of
from game.ui.render.drawing.callouts import draw_callouts
from game.ui.render.drawing.painter import Painter
from game.ui.render.options import Marks, RenderSettings
from game.ui.render.zoom import Zoom
from game.ui.sprite_cache import SpriteCache

IDLE_TICK = 1 / 15  # flames and water move this often, so that a waiting game can sleep between
FIRST_FRAME = 1 / 60
AT_ONCE = 60.0  # seconds in which any glide or fade is over


class WorldRenderer:
    """Shows a game's events one after another, and comes to rest on its latest view."""

    def __init__(self, content: Content, view: View, settings: RenderSettings) -> None:
        self.look = settings
        self.pictures = SpriteCache(content.pictures)
        self._playback = AnimationPlayer(content, self.pictures, view)
        self._scene = self._playback.scene
        self._painter = Painter(content, self.pictures)
        self._framing = CameraFraming(content.floors)
        self._camera, self._zoom = Camera(), Zoom()
        self._fight: pg.Rect | None = None  # what the zoom must leave room for
        self._heart: pg.Rect | None = None  # the part of it that is worth the widest zoom
        self._round = 0  # the last that was seen at rest
        self._music = {number: storey.music for number, storey in enumerate(content.adventure.storeys)}
        self._themes = {id: monster.music for id, monster in content.monsters.items() if monster.music}
        self._idle = self._flames = 0.0  # the time, and that which flames and water last showed
        self._watched: Pos | None = None
        self._awake = False
        self._stale = True
        self._still = False  # nothing but flames has moved since the last whole frame

    @property
    def view(self) -> View:
        """Returns the view on show, which is the latest once nothing is `busy`."""
        return self._scene.view

    @property
    def music(self) -> str:
        """Returns the name of the music that goes with the view on show."""
        if not self.view.round:
            return self._music.get(self.view.focus.floor) or "explore"
        foes = (figure.kind for figure in self.view.figures if figure.side == "foe")
        return next((self._themes[kind] for kind in foes if kind in self._themes), "fight")

    @property
    def blazing(self) -> bool:
        """Returns whether the last frame had a surface of flames in sight."""
        return self._painter.backdrop.surfaces.blazing

    @property
    def busy(self) -> bool:
        """Returns whether events are still being shown."""
        return self._playback.busy

    @property
    def animating(self) -> bool:
        """Returns whether events are being shown, or anything that they set moving has yet to stop."""
        return self._playback.busy or self._scene.animating

    @property
    def gliding(self) -> bool:
        """Returns whether the camera is on its way to another place or zoom."""
        return self._camera.moving or self._zoom.gliding

    @property
    def backlog(self) -> float:
        """Returns the seconds of animation still to come."""
        return self._playback.backlog / self.look.speed if self.look.speed else 0

    @property
    def rest(self) -> float:
        """Returns the seconds for which the picture will stay as it is: 0 while anything moves."""
        if self._stale or self._moving:
            return 0
        return IDLE_TICK - self._idle % IDLE_TICK if self.look.flicker else AT_ONCE

    def play(self, events: Iterable[Event], view_after: View) -> None:
        """Queues what has just happened. Earlier events may still be showing."""
        self._playback.add(list(events), view_after)
        self._still = False
        if view_after.focus != self.view.focus or view_after.round != self.view.round:
            self.look_at(None)

    def update(self, dt: float) -> list[Event]:
        """Lets `dt` seconds pass. Returns each event once, in order, when its moment comes."""
        tick = self._idle // IDLE_TICK
        self._idle += dt if self.look.flicker else 0
        self._stale |= self._moving or tick != self._idle // IDLE_TICK
        if not self.look.speed:
            return self.skip() if self._moving or self._stale else []
        # Time spent asleep, before the events came, must not be taken out of their animation.
        dt = dt if self._awake else min(dt, FIRST_FRAME)
        self._awake = self._moving
        seconds = dt * self.look.speed * self._playback.pace
        if self._awake:
            self._camera.advance(max(seconds, dt))
            self._zoom.advance(dt)
            self._painter.backdrop.advance(seconds)
        return self._playback.advance(seconds)

    def skip(self) -> list[Event]:
        """Goes straight to the latest view. Returns the events not yet returned."""
        self._camera.advance(AT_ONCE)
        self._zoom.advance(AT_ONCE)
        self._painter.backdrop.advance(AT_ONCE)
        self._stale, self._still = True, False
        return self._playback.finish()

    def look_at(self, pos: Pos | None) -> None:
        """Keeps a cell in sight, as for a cursor. None goes back to the party."""
        self._stale |= pos != self._watched
        self._still &= not self._stale
        self._watched = pos

    def zoom_by(self, steps: int) -> None:
        """Zooms in from what the camera would choose, or out if `steps` is negative."""
        self._zoom.steps += steps
        self._stale, self._still = True, False

    def draw(self, surface: pg.Surface, clear: pg.Rect, marks: Marks, *, hurried: bool = False) -> None:
        """Fills `surface`, with the action centred in `clear`, the part that no panel covers.

        A `hurried` frame has had other work to do. In mid-animation, its light may come one frame late.
        """
        camera, scene = self._camera, self._scene
        zoom = self._choose_zoom(surface.size, clear, marks)
        cut = self.look.reduced_motion or not self.look.speed
        camera.zoom = self._zoom.glide(zoom, at_once=cut)
        size = pg.Vector2(clear.size) / zoom
        pos, foot = subject_of(scene, marks)
        if self._watched:
            around = square_of(self._watched).inflate(3 * CELL, 3 * CELL)
            aimed = around.unionall([square_of(cell) for cell in marks.area])
            floor, goal = self._watched.floor, showing(around, showing(aimed, camera.goal, size), size)
        else:
            floor, goal = pos.floor, self._framing.goal(scene, marks, size)
        camera.follow(floor, goal, 0 if cut else size.length())
        camera.place(surface.size, clear, foot)
        # A light that is fading from one place to the next needs no flicker besides.
        hurried &= self.busy
        if not (hurried or self._painter.backdrop.in_mid_fade(scene, more_to_come=self.busy)):
            self._flames = self._idle - self._idle % IDLE_TICK
        self._painter.paint(
            camera, scene, marks, self.look, self._flames, intents=not self.busy, hurried=hurried
        )
        self._painter.show(surface, self._zoom.shown / camera.zoom, clear.center)
        draw_callouts(surface, camera, scene, self.look, clear, self._painter.placed)
        self._stale, self._still = False, not self._moving

    def stir(self, surface: pg.Surface, clear: pg.Rect, marks: Marks) -> pg.Rect:
        """Redraws over the last frame, and returns the part changed: just the flames, in a still scene."""
        if self._moving or not self._still:
            self.draw(surface, clear, marks)
            return surface.get_rect()
        self._flames, self._stale = self._idle - self._idle % IDLE_TICK, False
        self._painter.remember()
        self._painter.paint(self._camera, self._scene, marks, self.look, self._flames, intents=not self.busy)
        return self._painter.show_changes(surface)

    def cell_at(self, pixel: tuple[int, int]) -> Pos:
        """Returns the cell under a pixel of the last frame, known or not."""
        x, y = self._camera.on_floor(pixel)
        return Pos(max(self._camera.floor, 0), x // CELL, y // CELL)

    def figure_at(self, pixel: tuple[int, int]) -> int | None:
        """Returns the id of the foremost figure drawn on a pixel, or else of the one on its cell."""
        cell = self.cell_at(pixel)
        figures = [(p, p.actor) for p in reversed(self._painter.placed) if p.actor and not p.actor.leaving]
        drawn = (sprite.id for sprite, _ in figures if sprite.covers(*pixel))
        return next(chain(drawn, (sprite.id for sprite, actor in figures if actor.pos == cell)), None)

    def things_at(self, pixel: tuple[int, int]) -> list[int]:
        """Returns the ids of the things drawn on a pixel, foremost first."""
        spot = self._camera.on_floor(pixel)
        small = [p.id for p in reversed(self._painter.placed) if not p.actor and p.covers(*pixel)]
        return small + [p.id for p in reversed(self._painter.drawn) if p.scale == 1 and p.covers(*spot)]

    def rect_of(self, what: Pos | int) -> pg.Rect | None:
        """Returns where a cell, or the figure or thing with an id, is on the screen, if it is shown."""
        if isinstance(what, Pos):
            return self._camera.on_screen(square_of(what)) if what.floor == self._camera.floor else None
        if placed := next((each for each in self._painter.placed if each.id == what), None):
            return placed.rect.copy()
        outline = next((sprite.outline for sprite in self._painter.drawn if sprite.id == what), None)
        return outline and self._camera.on_screen(outline)

    def figure_rects(self) -> dict[int, pg.Rect]:
        """Returns where each figure is on the screen, with its ring and its badges."""
        painter = self._painter
        rects = {each.id: each.rect.copy() for each in painter.placed if each.actor}
        rings = ((id, rect) for id, (_, rect) in painter.rings.items())
        for id, rect in chain(rings, ((tag.owner, tag.rect) for tag in painter.tags)):
            if id in rects:
                rects[id].union_ip(rect)
        return rects

    def tag_rects(self) -> list[pg.Rect]:
        """Returns where each badge, condition and name of marked cells is on the screen."""
        return [tag.rect for tag in self._painter.tags]

    def arrow_rects(self) -> list[pg.Rect]:
        """Returns small boxes that follow the arrows of intents across the screen."""
        return self._painter.arrow_rects()

    def _choose_zoom(self, screen: tuple[int, int], clear: pg.Rect, marks: Marks) -> int:
        """Returns the zoom. What it makes room for stays the same while a round is played out."""
        if not (self.busy and self.view.round):
            self._fight, self._heart = fight_bounds(self._scene), heart_of_fight(self._scene)
            for box in (self._fight, self._heart) if self._watched else ():
                if box:
                    box.unionall_ip([square_of(cell) for cell in marks.area])
            self._round = self.view.round
        return self._zoom.choose(screen, clear, self._fight, self._heart, self._round)

    @property
    def _moving(self) -> bool:
        return self.animating or self.gliding or self._painter.backdrop.fading
