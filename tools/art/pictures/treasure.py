"""Open chests and loose gold."""

from tools.art.pictures import fields as f
from tools.art.pictures.canvas import Painting
from tools.art.pictures.fields import Spot, X, Y
from tools.art.pictures.masonry import cobbles, relief, timber

GOLD = "7c4018 c48c2c e8b440 fcd660 fff4b8"


def gold(layer: Painting, foot: Spot, spread: int, height: int) -> None:
    mound = foot[1] - height * (1 - (abs(X - foot[0]) / spread) ** 1.5) + f.noise(3, 2, 1) * 2 <= Y
    heap = mound & f.ellipse(foot, spread, height * 2) & (foot[1] + f.noise(4, 1e9, 3) * 3 > Y)
    layer.paint(heap, f.ramp(relief(cobbles(4, 3, 7)) + 0.2 + f.edge(heap, 0, -2) * 0.2, GOLD, 0))


def chest(layer: Painting, left: int, foot: int, width: int) -> None:
    height, middle = width * 4 // 9, left + width // 2
    brim = foot - height
    lid = f.box(left, brim - height + 4, width, height) | f.ellipse(
        (middle - 0.5, brim - height + 4), width / 2, 6
    )
    layer.paint(lid, f.ramp(0.3 + f.edge(lid, 0, -1) * 0.6, GOLD, 0), outline=True)
    lining = lid & f.shifted(lid, 2, 2) & f.shifted(lid, -2, 2)
    layer.paint(lining, f.ramp((Y - brim + height) / height + f.noise(2, 9, 1) * 0.3, "38101e 701c2a b83830"))
    gold(layer, (middle, brim + 1), width // 2 + 1, height * 2 // 3)
    body = f.box(left, brim, width, height)
    layer.paint(body, timber(((Y - brim) % 5 == 1) * -0.35, upright=False), outline=True)
    iron = body & ~f.box(left + 4, brim + 2, width - 8, height - 4)
    rivets = ((left + 1 == X) | (left + width - 3 == X)) & (Y % 4 == 0)
    layer.paint(
        iron, f.ramp(0.3 + f.edge(iron, 0, -1) * 0.4 + rivets * 0.7, "2a2838 48526c 8896ae d6e0ea", 0)
    )
    layer.paint(f.box(middle - 3, brim + 1, 7, 8), f.ramp(1 - (Y - brim) / 10, GOLD, 0), outline=True)
    layer.paint(f.box(middle, brim + 3, 1, 4) | f.box(middle - 1, brim + 3, 3, 2), "14101c")


def sparkle(canvas: Painting, x: int, y: int, size: int) -> None:
    canvas.paint(f.strokes([(x - size, y), (x + size, y)], [(x, y - size), (x, y + size)]), "fff0a8")
    canvas.paint(f.ellipse((x, y), size / 2, size / 2), "ffffff")
