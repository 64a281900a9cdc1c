"""What each foe means to do: a badge by its head, and an arrow to its victim."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame as pg

from game.engine.view import Intent
from game.ui.render.animation.actors import Actor
from game.ui.render.animation.shown_state import ShownState
from game.ui.render.camera import Camera
from game.ui.render.coordinates import BONE, CELL, DUST, INK, WOUND, Colour, foot_of, square_of
from game.ui.render.ground.sprite_shading import outline_of
from game.ui.sprite_cache import SpriteCache
from game.ui.widgets.text_layout import font

Stroke = Sequence[tuple[float, float]]
# Each sign is strokes on a square from -4 to 4, and has a shape of its own, so it needs no colour.
SIGNS: dict[str, Sequence[Stroke]] = {
    "strike": ([(-3.2, 3.2), (3.2, -3.2)], [(-3, 0), (0, 3)]),
    "shoot": ([(-1, -4), (1, -2), (1.5, 0), (1, 2), (-1, 4), (-1, -4)], [(-4, 0), (4, 0)]),
    "ability": ([(0, -4), (1, -1), (4, 0), (1, 1), (0, 4), (-1, 1), (-4, 0), (-1, -1), (0, -4)],),
    "wind_up": ([(-2.5, -3.2), (2.5, -3.2), (-2.5, 3.2), (2.5, 3.2), (-2.5, -3.2)],),
    "push": ([(-4, 0), (1, 0)], [(-1, -2), (1, 0), (-1, 2)], [(3, -3), (3, 3)]),
    "guard": ([(-3, -3), (3, -3), (3, 0.5), (0, 4), (-3, 0.5), (-3, -3)],),
    "use": ([(-3, 3), (3, 3)], [(0, 3), (2, -3)], [(1, -3), (3, -2.5)]),
    "advance": ([(-1.5, -3), (2, 0), (-1.5, 3)],),
    "run": ([(-3, 2), (-2, -2), (0, -3.5), (2, -2), (3, 2), (-3, 2)], [(0, 2), (0, 3.8)]),
    "hide": (
        [(-3.5, -1), (0, 1.5), (3.5, -1)],
        [(0, 1.5), (0, 3.5)],
        [(-2, 0), (-3, 2.5)],
        [(2, 0), (3, 2.5)],
    ),
    "flee": ([(0, -3), (-3, 0), (0, 3)], [(3.2, -3), (0.2, 0), (3.2, 3)]),
    "wait": ([(-1.5, -2.5), (-1.5, 2.5)], [(1.5, -2.5), (1.5, 2.5)]),
}
THREATS = ("strike", "shoot", "ability", "wind_up", "push", "run")
BADGE = 8  # art pixels across
FACE = 9  # art pixels from the top of a figure
OVER_THE_BAR = 3  # art pixels left for a STAMINA bar
SMOOTHING = 4  # a badge is drawn this many times too large, and shrunk
CURVE_STEPS = 14


def draw_intents(screen: pg.Surface, camera: Camera, scene: ShownState, pictures: SpriteCache) -> None:
    actors = [each for each in scene.actors.values() if each.pos.floor == camera.floor and not each.leaving]
    foes = [actor for actor in actors if actor.figure.intent or actor.figure.undisclosed]
    bodies = {actor.figure.id: _body(actor, camera, scene, pictures) for actor in actors} if foes else {}
    taken = [pg.Rect(body.topleft, (body.w, FACE * camera.zoom)) for body in bodies.values()]
    # The faces are put back over the arrows and rings that cross them.
    faces = (face.inflate(-face.w // 4, 0).clip(screen.get_rect()) for face in taken)
    badges = [(screen.subsurface(face).copy(), face) for face in faces if face]
    for actor in foes:
        intent = actor.figure.intent
        badge = _badge(intent.kind if intent else "?", round(intent.harm) if intent else 0, camera.zoom)
        place = _clearest(badge, bodies[actor.figure.id], taken, camera.zoom)
        taken.append(place)
        badges.append((badge, place))
        if intent:
            _point_out(screen, camera, scene, intent, place, bodies)
    screen.fblits(badges)


def _body(actor: Actor, camera: Camera, scene: ShownState, pictures: SpriteCache) -> pg.Rect:
    image = pictures.get(actor.sprite, "dead" if actor.lying else "")
    return camera.on_screen(
        outline_of(image).move(round(actor.foot(scene.now)) - (image.width // 2, image.height))
    )


def _clearest(badge: pg.Surface, body: pg.Rect, taken: list[pg.Rect], zoom: int) -> pg.Rect:
    """Returns the place over a foe, or failing that beside it, that hides least of any face or badge."""
    top = body.top - OVER_THE_BAR * zoom
    places = (
        badge.get_rect(midbottom=(body.centerx, top)),
        badge.get_rect(midbottom=(body.right, body.top)),
        badge.get_rect(midbottom=(body.left, body.top)),
        badge.get_rect(center=(body.right, body.bottom - 2 * zoom)),
        badge.get_rect(center=(body.left, body.bottom - 2 * zoom)),
    )
    return min(places, key=lambda place: sum(part.w * part.h for part in map(place.clip, taken)))


def _point_out(
    screen: pg.Surface,
    camera: Camera,
    scene: ShownState,
    intent: Intent,
    badge: pg.Rect,
    bodies: dict[int, pg.Rect],
) -> None:
    """Rings the cell that a foe means to stand on, and points at each victim, or else at that cell."""
    zoom, colour = camera.zoom, BONE if intent.kind in THREATS else DUST
    goals = [bodies[id] for id in (intent.victim, *intent.others) if id and id in bodies]
    if intent.victim and (thing := scene.things.get(intent.victim)) and not goals:
        goals = [camera.on_screen(square_of(thing.pos))]
    if intent.at in intent.path:
        ring = camera.on_screen(pg.Rect(foot_of(intent.at) - (CELL // 3, 4), (2 * CELL // 3, 5)))
        pg.draw.ellipse(screen, INK, ring.inflate(2, 2), max(zoom // 2, 1) + 2)
        pg.draw.ellipse(screen, colour, ring, max(zoom // 2, 1))
        goals = [ring] if intent.kind == "advance" or not goals else goals
    for goal in goals:
        _arrow(screen, pg.Vector2(badge.center), goal, colour, zoom)


def _arrow(screen: pg.Surface, start: pg.Vector2, goal: pg.Rect, colour: Colour, zoom: int) -> None:
    """Draws a curve that ends at the near side of a body, below its face."""
    side = goal.left if start.x < goal.centerx else goal.right
    end = pg.Vector2(side, goal.top + goal.h * 0.62).lerp((goal.centerx, goal.top + goal.h * 0.62), 0.3)
    if start.distance_to(end) < BADGE * zoom:
        return
    bend = start.lerp(end, 0.5) - (0, start.distance_to(end) / 4)
    steps = (step / CURVE_STEPS for step in range(CURVE_STEPS + 1))
    points = [start.lerp(bend, t).lerp(bend.lerp(end, t), t) for t in steps]
    back = (points[-3] - end).normalize() * 3 * zoom
    head, width = [end, end + back.rotate(28), end + back.rotate(-28)], max(2 * zoom // 3, 1)
    pg.draw.lines(screen, INK, False, points, width + 3)
    pg.draw.polygon(screen, INK, head, 4)
    pg.draw.lines(screen, colour, False, points, width)
    pg.draw.polygon(screen, colour, head)


@lru_cache(maxsize=64)
def _badge(kind: str, harm: int, zoom: int) -> pg.Surface:
    """Returns a disc with a sign, which widens to hold the harm of a blow."""
    unit = zoom * SMOOTHING
    side = BADGE * unit
    number = font(6 * unit, "Black").render(str(harm), True, BONE) if harm else pg.Surface((0, 0))
    image = pg.Surface((side + number.width + (unit if harm else 0), side), pg.SRCALPHA)
    box, middle = image.get_rect(), pg.Vector2(side / 2)
    pg.draw.rect(image, INK, box, border_radius=side // 2)
    rim = box.inflate(-unit // 2, -unit // 2)
    pg.draw.rect(image, WOUND if kind in THREATS else DUST, rim, unit * 2 // 3, side // 2)
    image.blit(number, number.get_rect(midleft=(side - unit, side // 2)))
    for stroke in SIGNS.get(kind, ()):
        points = [middle + pg.Vector2(point) * unit * 0.6 for point in stroke]
        for one, other in pairwise(points):
            pg.draw.line(image, BONE, one, other, unit * 4 // 5)
    if kind not in SIGNS:
        mark = font(6 * unit, "Black").render(kind, True, BONE)
        image.blit(mark, mark.get_rect(center=middle))
    return pg.transform.smoothscale_by(image, 1 / SMOOTHING)
