"""An inscription for the ear: each rune is a number, and each letter is spoken apart."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from string import ascii_lowercase

from game.app.descriptions.words import counted, series
from game.engine.actions import Runes

NUMBERS = {rune: str(number) for number, rune in enumerate(ascii_lowercase, 1)}
COMMONEST = 3


def panel(runes: Runes, pencil: Mapping[str, str]) -> Iterator[str]:
    """Yields an inscription's lines, the pencilled guesses and the commonest runes."""
    for number, line in enumerate(runes.lines, 1):
        if not NUMBERS.keys() & set(line):
            yield f"Line {number}, read: {line}"
            continue
        yield f"Line {number}, {counted(len(line.split()), 'word')}: {_spelt(line)}."
        if pencil.keys() & set(line):
            yield f"With your pencil: {_spelt(pencilled(line, pencil))}."
    counts = unknown(runes)
    if often := [f"{NUMBERS[rune]} ({n} times)" for rune, n in counts.most_common(COMMONEST) if n > 1]:
        yield f"Commonest runes: {series(often)}."
    if guesses := [f"{NUMBERS[rune]} is {pencil[rune]}" for rune in sorted(pencil) if rune in counts]:
        yield f"Pencilled: {series(guesses)}."


def unknown(runes: Runes) -> Counter[str]:
    return Counter(sign for line in runes.lines for sign in line if sign in NUMBERS)


def pencilled(line: str, pencil: Mapping[str, str]) -> str:
    return "".join(pencil.get(sign, sign) for sign in line)


def _spelt(line: str) -> str:
    """Spells a line out sign by sign. A word that is all letters is left whole."""
    return "; ".join(
        word
        if word.isalpha() and not NUMBERS.keys() & set(word)
        else " ".join(filter(None, map(_sign, word)))
        for word in line.split()
    )


def _sign(sign: str) -> str:
    """Names a sign. Digits and punctuation go by name, so as not to be taken for runes or word breaks."""
    if sign.isalpha():
        return NUMBERS.get(sign, sign)
    return "" if unicodedata.combining(sign) else unicodedata.name(sign, "").lower()
