"""Measuring, breaking and drawing lines of text. Everything here is in pixels."""

import re
from functools import lru_cache

import pygame as pg

from game.ui.widgets.fonts import font, reads_leftwards, runs
from game.ui.widgets.theme import Colour

WORD_GAP = 0.26  # of the size: words are set one by one, since hinting makes the font's own space uneven
LONGEST_WORD = 200


def _words(text: str) -> list[str]:
    words = (word if word.isprintable() else "".join(filter(str.isprintable, word)) for word in text.split())
    return [word[at : at + LONGEST_WORD] for word in words for at in range(0, len(word), LONGEST_WORD)]


@lru_cache(maxsize=16384)
def width(text: str, size: int, face: str) -> int:
    words = _words(text)
    if len(words) == 1:
        return sum(typeface.size(part)[0] for typeface, part in runs(words[0], size, face))
    return max(
        0, sum(width(word, size, face) + round(size * WORD_GAP) for word in words) - round(size * WORD_GAP)
    )


@lru_cache(maxsize=768)
def line(text: str, size: int, face: str, colour: Colour) -> pg.Surface:
    own, x = font(size, face), 0
    surface = pg.Surface((width(text, size, face), own.get_linesize()), pg.SRCALPHA)
    parts = [part for word in _words(text) for part in (*runs(word, size, face), (own, " "))]
    for typeface, part in parts if text.isascii() else _from_the_left(parts):
        if part == " ":
            x += round(size * WORD_GAP)
        elif wide := typeface.size(part)[0]:
            surface.blit(typeface.render(part, True, colour), (x, own.get_ascent() - typeface.get_ascent()))
            x += wide
    return surface


def _from_the_left(parts: list[tuple[pg.Font, str]]) -> list[tuple[pg.Font, str]]:
    """Returns parts as they are drawn. A name in Arabic or Hebrew is turned, but not the 's after it."""
    ways = "".join("<" if reads_leftwards(part) else ">" if _has_letters(part) else " " for _, part in parts)
    drawn = parts.copy()
    for start, end in (name.span() for name in re.finditer("<[< ]*<", ways)):
        drawn[start:end] = reversed(parts[start:end])
    return drawn


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


@lru_cache(maxsize=8192)
def wrap(text: str, room: int, size: int, face: str, indents: tuple[int, ...] = ()) -> tuple[str, ...]:
    """Breaks text into lines no wider than `room`, less `indents` for the first few."""
    lines: list[str] = []
    for paragraph in text.strip().splitlines():
        words, current, used = _words(paragraph)[::-1], [], 0
        while words:
            free = room - (indents[len(lines)] if len(lines) < len(indents) else 0)
            word = words.pop()
            if used + width(word, size, face) <= free:
                current.append(word)
                used += width(word, size, face) + round(size * WORD_GAP)
                continue
            if not current:
                cut = max(1, _fitting(word, "", free, size, face))
                current, word = [word[:cut]], word[cut:]
            words += [word] if word else []
            lines.append(" ".join(current))
            current, used = [], 0
        lines += [" ".join(current)] if current else []
    return tuple(lines)


@lru_cache(maxsize=1024)
def squeeze(text: str, room: int, size: int, face: str) -> tuple[str, int]:
    """Returns the text and size that fit on one line: a little smaller first, and only then cut short."""
    least = max(round(size * 0.78), 1)
    for smaller in range(size, least - 1, -1):
        if width(text, smaller, face) <= room:
            return text, smaller
    return text[: _fitting(text, "…", room, least, face)].rstrip() + "…", least


def _fitting(text: str, ending: str, room: int, size: int, face: str) -> int:
    """Returns how many characters fit, with `ending` after them."""
    too_long = (n for n in range(len(text)) if width(text[: n + 1] + ending, size, face) > room)
    return next(too_long, len(text))
