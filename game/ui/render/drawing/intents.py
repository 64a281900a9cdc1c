"""The signs of what a foe means to do: its badge, a tag on its victim, and a ring where it will stand."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame as pg

from game.content.catalogue import Content
from game.engine.view import Intent
from game.ui.render.coordinates import BONE, DUST, GOLD, INK, WOUND, Colour, scaled
from game.ui.widgets.fonts import font
from game.ui.widgets.text_layout import line as lettered

Stroke = Sequence[tuple[float, float]]
# Each sign is strokes on a square from -4 to 4, and has a shape of its own, so it needs no colour.
SIGNS: dict[str, Sequence[Stroke]] = {
    "strike": ([(-3.4, 3.4), (3.6, -3.6)], [(-1, 0.4), (3.6, -3.6), (-0.4, 1)], [(-3.2, -0.2), (0.2, 3.2)]),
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
BADGE = 8  # units across
UNIT = 0.62  # art pixels
SMOOTHING = 4  # a badge is drawn this many times too large, and shrunk
LETTERS = 5.2  # units high
GROUNDS: dict[Colour, Colour] = {WOUND: (132, 22, 30), DUST: INK}  # of badges, by their rims
NAMES = {"run": "Fetch help", "wind_up": "Wind up"}  # any other kind of intent is its own name


def intent_badge(intent: Intent | None, colour: Colour, zoom: int, words: str = "") -> pg.Surface:
    """Returns an intent's badge, or a question mark for one that cannot be made out."""
    return _badge(intent.kind if intent else "?", words, colour, zoom)


def badge_words(intent: Intent | None, content: Content) -> list[str]:
    """Returns what a badge might say beside its sign, the fullest first."""
    if intent is None:
        return ["Unknown"]
    if intent.ability and content.has_ability(intent.ability):
        name = content.ability(intent.ability).name
    else:
        name = NAMES.get(intent.kind, intent.kind.capitalize())
    if intent.kind == "use":
        return [f"Use {intent.words.split()[-1]}", name]
    # A wind-up's harm is on its mark, and a number beside its hourglass reads as a countdown.
    if round(intent.harm) and intent.kind != "wind_up":
        return [f"{name} −{round(intent.harm)}", name, f"−{round(intent.harm)}"]
    return [name]


def badge_tail(colour: Colour, badge: pg.Rect, body: pg.Rect) -> tuple[pg.Surface, pg.Rect]:
    """Returns the point that joins a badge to its owner, as on a speech bubble."""
    box = badge.inflate(2 * badge.height, 2 * badge.height)
    # It leaves a long badge from the end that is nearest to the owner.
    root = badge.move_to(width=badge.height).move_to(center=body.center).clamp(badge).center
    image, middle = pg.Surface(box.size, pg.SRCALPHA), pg.Vector2(root) - box.topleft
    way = (pg.Vector2(body.center) - root).clamp_magnitude(badge.height * 1.4)
    corners = middle + way, middle + way.rotate(90) * 0.36, middle - way.rotate(90) * 0.36
    pg.draw.polygon(image, colour, corners)
    pg.draw.aalines(image, INK, True, corners)
    return image, box


@lru_cache(maxsize=32)
def harm_tag(harm: int, zoom: int) -> pg.Surface:
    """Returns the tag of someone who is about to be hit: a burst, with the STAMINA that is at stake."""
    radius = round(3.9 * zoom * SMOOTHING)
    image, middle = pg.Surface((2 * radius, 2 * radius), pg.SRCALPHA), pg.Vector2(radius)
    for colour, size in ((INK, 1), (GOLD, 0.87)):
        spikes = (pg.Vector2(0, radius * size * (0.72 if n % 2 else 1)).rotate(n * 18) for n in range(20))
        pg.draw.polygon(image, colour, [middle + spike for spike in spikes])
    text = f"−{harm}" if harm else "!"
    digits = font(round(radius * (0.95 if harm < 10 else 0.7)), "Black").render(text, True, INK)
    digits = digits.subsurface(digits.get_bounding_rect())
    image.blit(digits, digits.get_rect(center=middle))
    return pg.transform.smoothscale_by(image, 1 / SMOOTHING)


@lru_cache(maxsize=8)
def destination_ring(colour: Colour, zoom: int) -> pg.Surface:
    ring, width = pg.Surface((9 * zoom, 4 * zoom), pg.SRCALPHA), max(zoom // 2, 1)
    pg.draw.ellipse(ring, INK, ring.get_rect(), width + 2)
    pg.draw.ellipse(ring, colour, ring.get_rect().inflate(-2, -2), width)
    return ring


@lru_cache(maxsize=128)
def _badge(kind: str, words: str, colour: Colour, zoom: int) -> pg.Surface:
    """Returns a disc with a sign, which widens to hold some words."""
    unit = round(zoom * UNIT * SMOOTHING)
    side = BADGE * unit
    letters = lettered(words, round(LETTERS * unit), "Bold", BONE)
    image = pg.Surface((side + (letters.width + 2 * unit if words else 0), side), pg.SRCALPHA)
    box, middle = image.get_rect(), pg.Vector2(side / 2)
    pg.draw.rect(image, INK, box, border_radius=side // 2)
    rim = box.inflate(-unit // 2, -unit // 2)
    pg.draw.rect(image, GROUNDS.get(colour) or scaled(colour, 0.36), rim, border_radius=side // 2)
    pg.draw.rect(image, colour, rim, unit // 2, side // 2)
    image.blit(letters, letters.get_rect(midleft=(side - unit // 2, side // 2)))
    for stroke in SIGNS.get(kind, ()):
        points = [middle + pg.Vector2(point) * unit * 0.6 for point in stroke]
        for one, other in pairwise(points):
            pg.draw.line(image, BONE, one, other, unit * 4 // 5)
    if kind not in SIGNS:
        mark = font(6 * unit, "Black").render(kind, True, BONE)
        image.blit(mark, mark.get_rect(center=middle))
    return pg.transform.smoothscale_by(image, 1 / SMOOTHING)
