"""The game's typeface, and the system's fonts for scripts that it lacks."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import font_source_serif_pro
import pygame as pg

# A download carries these files of the typeface, and no others.
FACES = {
    face: Path(font_source_serif_pro.font_directory, f"SourceSerifPro-{face}.ttf")
    for face in ("Regular", "It", "Semibold", "Bold", "Black")
}
MISSING = "\uffff"  # no font has it, so it is drawn as the box that stands for any missing letter
PROBE_SIZE = 16
# Tried first, as they cover most scripts on Windows, macOS and Linux.
WIDE_FONTS = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfangsc", "hiraginosans", "applesdgothicneo", "geezapro", "arialunicodems"),
    *("notosanscjksc", "notosans", "dejavusans"),
)
# The scripts whose letters join or reorder, by the first word of their Unicode names.
SHAPED_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "SYRIAC": "Syrc",
    "THAANA": "Thaa",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "THAI": "Thai",
    "LAO": "Laoo",
    "TIBETAN": "Tibt",
    "MYANMAR": "Mymr",
    "KHMER": "Khmr",
}


@lru_cache(maxsize=128)
def font(size: int, face: str) -> pg.Font:
    pg.font.init()
    return pg.Font(FACES[face], size)


def runs(word: str, size: int, face: str) -> list[tuple[pg.Font, str]]:
    """Splits a word into the parts that each font draws, in the order of reading."""
    if word.isascii():
        return [(font(size, face), word)]
    parts = ((path, "".join(letters)) for path, letters in groupby(word, _system_font_for))
    return [(_system_font(path, size, text[0]) if path else font(size, face), text) for path, text in parts]


def reads_leftwards(word: str) -> bool:
    return unicodedata.bidirectional(word[0]) in ("R", "AL")


@lru_cache(maxsize=64)
def _system_font(path: str, size: int, letter: str) -> pg.Font:
    chosen = pg.Font(path, size)
    if script := SHAPED_SCRIPTS.get(_script_of(letter)):
        chosen.set_script(script)
        chosen.set_direction(pg.DIRECTION_RTL if reads_leftwards(letter) else pg.DIRECTION_LTR)
    return chosen


def _script_of(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


@lru_cache(maxsize=4096)
def _system_font_for(letter: str) -> str | None:
    """Returns a system font that has a letter, or None if the game's own has it or no font does."""
    if _draws(font(PROBE_SIZE, "Regular"), letter):
        return None
    script = _script_of(letter).lower()
    installed = sorted(pg.font.get_fonts())
    likely = (name for name in installed if script and name in (f"notosans{script}", f"notoserif{script}"))
    for name in (*WIDE_FONTS, *likely, *installed):
        if (path := name in installed and pg.font.match_font(name)) and _draws(_probe(path), letter):
            return path
    return None


@cache
def _probe(path: str) -> pg.Font | None:
    try:
        return pg.Font(path, PROBE_SIZE)
    except (pg.error, OSError):
        return None


def _draws(tried: pg.Font | None, letter: str) -> bool:
    """Returns whether a font has a letter. pygame has no call for that, so it is compared with the box."""
    return tried is not None and tried.metrics(letter) not in ([None], tried.metrics(MISSING))
