"""Drives a real game through the world renderer, onto a surface that tests can look at."""

import pygame as pg

from game import Game, load
from game.engine.actions import Action
from game.rules.grid import Pos
from game.ui.render.options import Marks, RenderSettings
from game.ui.render.world_renderer import WorldRenderer
from tests.support.packs import write_pack

FRAME = 1 / 60
STILL = RenderSettings(flicker=False)
NO_MARKS = Marks()


def at(x, y):
    return Pos(0, x, y)


class RenderDriver:
    def __init__(self, content, party=("mercenary",), look=STILL, size=(1280, 720), seed=3):
        self.game = Game.start(content, party=list(party), seed=seed)
        self.renderer = WorldRenderer(content, self.view, look)
        self.screen = pg.Surface(size)
        self.clear = self.screen.get_rect()
        self._taken = len(self.game.events(0))
        self.draw()

    @property
    def view(self):
        return self.game.view(0)

    def act(self, action):
        """Applies an action. Returns its events, which have been queued but not shown."""
        self.game.apply(action)
        events = self.game.events(0, self._taken)
        self._taken += len(events)
        self.renderer.play(events, self.view)
        return list(events)

    def step(self, dx, dy):
        return self.act(Action("step", to=self.view.focus.shifted(dx, dy)))

    def walk(self, dx, dy, steps):
        for _ in range(steps):
            self.step(dx, dy)
            self.renderer.skip()
        self.draw()

    def draw(self, marks=NO_MARKS):
        self.renderer.draw(self.screen, self.clear, marks)
        return pg.image.tobytes(self.screen, "RGB")

    def frame(self):
        events = self.renderer.update(FRAME)
        self.renderer.draw(self.screen, self.clear, NO_MARKS)
        return events

    def watch(self):
        """Runs until the picture is at rest. Returns the events, in the order that they were shown."""
        shown = []
        for _ in range(3000):
            shown += self.frame()
            if self.renderer.rest:
                return shown
        raise AssertionError("the stage never came to rest")

    def pixels(self, what):
        """Returns what is on the screen at a cell or a figure, as [x, y, channel]."""
        return pg.surfarray.array3d(self.screen.subsurface(self.renderer.rect_of(what)))

    def colour(self, what):
        return self.pixels(what).mean((0, 1))


def rendered(folder, plan, legend=None, yaml="", **options):
    return RenderDriver(load(write_pack(folder, plan, legend, yaml)), **options)
