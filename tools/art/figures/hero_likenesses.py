"""The likenesses that a made hero can have: a head on an outfit, with a portrait to match.

Besides the palette's letters the grids have `Aau` for hair and `Ccj` for cloth, light to dark, `v` for the
iris, and `_` for a clear pixel that keeps a grid's top row in place.
"""

from typing import NamedTuple

from tools.art.figures.biped import Biped
from tools.art.figures.grid_files import grids
from tools.art.pixels import Grid

BLACK, BROWN, FAIR, GINGER, RED, GREY, WHITE = "311", "Wwd", "Yyw", "Oow", "Rrq", "Hhg", "Ii4"
CRIMSON, BLUE, GREEN, OCHRE, SLATE, RUST = "Rrq", "Bbn", "LMm", "Yyw", "432", "Ooq"
PALE, TAN, DARK = "Ss", "VW", "Ww"
BODY_TOP, BUST_TOP = 10, 15


class Outfit(NamedTuple):
    bust: str
    sleeve: str
    legs: int = 3


OUTFITS = {
    "mail": Outfit("mail", "xz"),
    "leathers": Outfit("leathers", "cj"),
    "robe": Outfit("robe", "Cc", 2),
    "stout_mail": Outfit("mail", "xz", 2),
    "stout_furs": Outfit("leathers", "Cc", 2),
    "waistcoat": Outfit("waistcoat", "Ii", 2),
    "smock": Outfit("waistcoat", "Ii", 1),
    "cloak": Outfit("leathers", "cj", 2),
}


class Likeness(NamedTuple):
    head: str
    outfit: str
    hair: str
    cloth: str
    skin: str = PALE
    iris: str = "b"

    def painted(self, letters: str) -> str:
        return letters.translate(str.maketrans("AauCcjSsv", self.hair + self.cloth + self.skin + self.iris))

    def portrait(self) -> Grid:
        bust = grids("busts")[OUTFITS[self.outfit].bust]
        return list(map(self.painted, _over(grids("faces")[self.head], bust, BUST_TOP)))

    def puppet(self) -> Biped:
        outfit = OUTFITS[self.outfit]
        body = _over(grids("heads")[self.head], grids("bodies")[self.outfit], BODY_TOP)
        return Biped(list(map(self.painted, body)), self.painted(outfit.sleeve), self.skin, outfit.legs)


# Women and men by turns.
PEOPLES = {
    "human": (
        Likeness("plait", "mail", GINGER, BLUE, iris="M"),
        Likeness("moustache", "mail", BROWN, CRIMSON),
        Likeness("bob", "robe", BLACK, CRIMSON, TAN, "d"),
        Likeness("shaven", "leathers", BLACK, RUST, DARK, "d"),
        Likeness("plait", "leathers", BLACK, GREEN, DARK, "d"),
        Likeness("shaven", "robe", WHITE, BLUE),
        Likeness("bob", "leathers", FAIR, SLATE),
        Likeness("moustache", "leathers", BLACK, BLUE, TAN, "d"),
    ),
    "dwarf": (
        Likeness("braids", "stout_furs", GINGER, GREEN, iris="M"),
        Likeness("forked", "stout_mail", BROWN, BLUE),
        Likeness("winged", "stout_mail", FAIR, CRIMSON),
        Likeness("patched", "stout_furs", WHITE, BLUE),
        Likeness("braids", "stout_mail", BLACK, OCHRE, DARK, "d"),
        Likeness("forked", "stout_furs", BLACK, RUST, TAN, "d"),
        Likeness("winged", "stout_furs", GREY, BLUE, TAN, "d"),
        Likeness("patched", "stout_mail", RED, GREEN, iris="M"),
    ),
    "elf": (
        Likeness("wreath", "robe", RED, GREEN, iris="M"),
        Likeness("swept", "mail", WHITE, BLUE),
        Likeness("cropped", "leathers", BLACK, CRIMSON),
        Likeness("topknot", "leathers", BROWN, GREEN, iris="M"),
        Likeness("wreath", "leathers", WHITE, BLUE, DARK, "y"),
        Likeness("swept", "robe", BLACK, CRIMSON, TAN, "M"),
        Likeness("cropped", "mail", FAIR, GREEN, TAN, "M"),
        Likeness("topknot", "robe", GREY, BLUE, DARK, "y"),
    ),
    "halfling": (
        Likeness("bunches", "cloak", GINGER, GREEN, iris="M"),
        Likeness("curly", "waistcoat", BROWN, CRIMSON),
        Likeness("kerchief", "smock", BROWN, BLUE),
        Likeness("hatted", "waistcoat", GREY, GREEN),
        Likeness("bunches", "smock", BLACK, OCHRE, DARK, "d"),
        Likeness("curly", "cloak", BLACK, BLUE, TAN, "d"),
        Likeness("kerchief", "cloak", BLACK, CRIMSON, TAN, "d"),
        Likeness("hatted", "cloak", GINGER, SLATE, iris="M"),
    ),
}
FOLK = {f"{people}_{n}": each for people, folk in PEOPLES.items() for n, each in enumerate(folk, 1)}


def _over(head: Grid, body: Grid, top: int) -> Grid:
    """Lays a head over a body that starts at row `top`, so that hair and beards hang in front."""
    clear = "." * len(body[0])
    under = [clear] * top + body
    above = head + [clear] * (len(under) - len(head))
    return [
        "".join(back if front == "." else front for front, back in zip(*rows, strict=True)).replace("_", ".")
        for rows in zip(above, under, strict=True)
    ]
