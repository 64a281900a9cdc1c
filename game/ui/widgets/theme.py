"""The interface's colours, text styles and panel styles."""

from typing import NamedTuple

Colour = tuple[int, int, int]

TEXT: Colour = (238, 230, 208)
DIM: Colour = (184, 176, 168)
FAINT: Colour = (140, 134, 138)
GOLD: Colour = (252, 214, 96)
BRASS: Colour = (196, 140, 44)
GOOD: Colour = (164, 212, 120)
BAD: Colour = (244, 132, 112)
BLOOD: Colour = (212, 72, 58)
MAGIC: Colour = (190, 160, 255)
MOSS: Colour = (126, 160, 80)
STONE: Colour = (42, 40, 56)
NIGHT: Colour = (8, 6, 12)
INK: Colour = (52, 32, 24)
FADED_INK: Colour = (98, 68, 46)
GREEN_INK: Colour = (34, 92, 44)
RUBRIC: Colour = (152, 38, 46)
CHALK: Colour = (178, 204, 184)


class TextStyle(NamedTuple):
    size: float = 15
    colour: Colour = TEXT
    face: str = "Semibold"

    @property
    def leading(self) -> float:
        return self.size * 1.36

    def inked(self, colour: Colour) -> "TextStyle":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "TextStyle":
        return self._replace(size=size)


TITLE = TextStyle(24, GOLD, "Bold")
NAME = TextStyle(20, TEXT, "Bold")
STRONG = TextStyle(16, TEXT, "Bold")
LABEL = TextStyle(16)
BODY = TextStyle(17, TEXT, "Regular")
NOTE = TextStyle(14, DIM, "Regular")
SMALL = TextStyle(13, DIM)
CAPTION = TextStyle(13, DIM, "Bold")


class PanelStyle(NamedTuple):
    fill: Colour
    edge: Colour
    studs: bool = False


PANEL = PanelStyle((30, 27, 38), (92, 78, 62), studs=True)
ACTIVE = PanelStyle((58, 42, 34), BRASS, studs=True)
BUTTON = PanelStyle((38, 34, 46), (92, 78, 62))
CHOSEN = PanelStyle((84, 56, 32), BRASS)
FOCUSED = PanelStyle((104, 70, 36), GOLD, studs=True)
SLOT = PanelStyle((20, 18, 26), (62, 54, 52))
ROW = PanelStyle((38, 35, 46), (58, 52, 56))
WARNING = PanelStyle((34, 24, 32), (176, 72, 56))
WELL = PanelStyle((12, 12, 20), (52, 46, 50))
WOOD = PanelStyle((102, 64, 42), (146, 98, 56), studs=True)
FELT = PanelStyle((26, 66, 52), (58, 36, 32))
VERDICT = PanelStyle((24, 24, 26), (58, 36, 32))
HINT = PanelStyle((22, 40, 52), (70, 150, 150))


def shade(colour: Colour, factor: float) -> Colour:
    red, green, blue = (min(255, int(channel * factor)) for channel in colour)
    return red, green, blue
