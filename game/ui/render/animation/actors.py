"""A figure as it is being shown. Where and how it stands follow from the time alone."""

from dataclasses import dataclass, field
from math import pi, sin
from typing import Literal, NamedTuple

import numpy as np
import pygame as pg

from game.engine.view import Figure
from game.rules.grid import Pos
from game.ui.render.animation.timeline import HIT_STOP_SECONDS, SWING_SECONDS
from game.ui.render.coordinates import foot_of

Doing = Literal[
    "strike",
    "threaten",
    "rebound",
    "parry",
    "aim",
    "cast",
    "hurt",
    "reel",
    "dodge",
    "collapse",
    "plunge",
    "fade",
    "arrive",
]
STRIKE_SECONDS, HURT_SECONDS = 0.4, 0.32
LANDS, RECOILS = SWING_SECONDS / STRIKE_SECONDS, HIT_STOP_SECONDS / HURT_SECONDS  # as shares of those
# How many pixels forward a figure is, at each share of a gesture's time. A flat stretch is a hit-stop.
MOTIONS: dict[Doing, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "strike": (
        (0, LANDS * 0.5, LANDS * 0.7, LANDS, LANDS + HIT_STOP_SECONDS / STRIKE_SECONDS, 1),
        (0, -2, -2, 6, 6, 0),
    ),
    "rebound": ((0, 0.2, 0.4, 0.6, 1), (0, 5, 5, -2, 0)),
    "parry": ((0, 0.2, 0.4, 0.6, 1), (0, 1, 1, -1, 0)),
    "hurt": ((0, RECOILS, 0.4, 1), (0.6, 0.6, 3, 0)),
    "threaten": ((0, 0.5, 1), (0, -1.5, 0)),
    "aim": ((0, 0.4, 1), (0, -2, 0)),
    "dodge": ((0, 0.4, 1), (0, 4, 0)),
}
POSES: dict[Doing, str] = {
    "strike": "strike",
    "rebound": "strike",
    "parry": "strike",
    "aim": "strike",
    "cast": "strike",
    "hurt": "hurt",
    "reel": "hurt",
    "plunge": "hurt",
}
BREATH_SECONDS = 0.6


@dataclass(frozen=True, slots=True)
class Span:
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def progress(self, now: float) -> float:
        return 1 if now >= self.end else max(now - self.start, 0) / (self.seconds or 1)


class SlowingSpan(Span):
    """A span whose progress starts fast and dies away, as a shove does."""

    def progress(self, now: float) -> float:
        return 1 - (1 - Span.progress(self, now)) ** 2


@dataclass(frozen=True, slots=True)
class Shake(Span):
    """A jolt of the whole picture, which dies away."""

    size: float  # in art pixels

    def offset(self, now: float) -> tuple[int, int]:
        progress = self.progress(now)
        size = self.size * (1 - progress) if now >= self.start else 0
        return round(size * sin(progress * 25)), round(size * sin(progress * 17))


class Gesture(NamedTuple):
    doing: Doing
    span: Span
    towards: pg.Vector2  # its length is the gesture's force


class Pose(NamedTuple):
    foot: pg.Vector2
    lift: float = 0
    pose: str = ""
    swing: bool = False
    flash: bool = False
    opacity: float = 1
    size: float = 1


@dataclass(slots=True)
class Actor:
    figure: Figure
    sprite: str
    pos: Pos
    stamina: int
    lying: bool
    facing: int = 1
    leaving: bool = False
    gestures: list[Gesture] = field(default_factory=list)
    _glide: tuple[pg.Vector2, Span, float] | None = None

    def face(self, pos: Pos) -> None:
        if pos.x != self.pos.x:
            self.facing = 1 if pos.x > self.pos.x else -1

    def go(self, to: Pos, span: Span, hop: float) -> None:
        self.face(to)
        self._glide = self.foot(span.start), span, hop
        self.pos = to

    def put(self, pos: Pos) -> None:
        self.pos, self._glide = pos, None

    def do(self, doing: Doing, span: Span, towards: Pos | None = None, force: float = 1) -> None:
        way = foot_of(towards or self.pos) - foot_of(self.pos)
        self.gestures.append(Gesture(doing, span, way.normalize() * force if way else way))

    def foot(self, now: float) -> pg.Vector2:
        if self._glide is None:
            return foot_of(self.pos)
        start, span, _ = self._glide
        return start.lerp(foot_of(self.pos), span.progress(now))

    def stance(self, now: float, idle: float, calm: bool) -> Pose:
        """Returns the pose at a moment. `idle` times breathing. If `calm`, nothing lunges or flashes."""
        breathing = int(idle / BREATH_SECONDS + self.figure.id * 0.37) % 2
        foot, lift = foot_of(self.pos), 0.0
        if self._glide:
            start, span, hop = self._glide
            progress = span.progress(now)
            foot, lift = start.lerp(foot, progress), 0 if calm else hop * sin(pi * progress)
        stance = Pose(foot, lift, "dead" if self.lying else "idle" if breathing else "")
        for gesture in self.gestures:
            if now < gesture.span.start and gesture.doing == "collapse":
                stance = stance._replace(pose="")
            elif now >= gesture.span.start:
                stance = self._acted(stance, gesture, gesture.span.progress(now), calm)
        return stance

    def _acted(self, stance: Pose, gesture: Gesture, progress: float, calm: bool) -> Pose:
        doing = gesture.doing
        if doing == "plunge":
            return stance._replace(pose="hurt", size=1 - progress * 0.8, opacity=1 - progress**2)
        if doing in ("fade", "arrive"):
            return stance._replace(opacity=stance.opacity * (progress if doing == "arrive" else 1 - progress))
        if progress == 1:
            return stance
        swell = 0 if calm else sin(pi * progress**0.7)
        if doing == "collapse":  # thrown up, and then down with a thud
            lift = 0 if calm else 5 * sin(pi * min(progress / 0.7, 1))
            return stance._replace(pose="hurt" if progress < 0.45 else "dead", lift=lift)
        forward = float(np.interp(progress, *MOTIONS[doing])) if doing in MOTIONS and not calm else 0
        winding = doing == "strike" and progress < LANDS * 0.7
        return stance._replace(
            foot=stance.foot + gesture.towards * forward,
            lift=stance.lift + (2 * swell if doing == "cast" else 0),
            pose=stance.pose if self.lying or winding else POSES.get(doing, stance.pose),
            swing=doing in ("strike", "rebound", "parry") and not winding,
            flash=doing == "hurt" and progress < RECOILS * 1.3 and not calm,
        )
