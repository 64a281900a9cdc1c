"""The letters that the players have pencilled under runes. There is one cipher to a game, so they keep."""

from string import ascii_lowercase

from game.engine.actions import Runes


def known_letters(runes: Runes) -> dict[str, str]:
    """By rune."""
    pairs = zip("".join(runes.written), "".join(runes.lines), strict=True)
    return {rune: letter for rune, letter in pairs if is_rune(rune) and letter != rune}


def is_rune(sign: str) -> bool:
    return sign in ascii_lowercase


class RuneGuesses:
    def __init__(self) -> None:
        self.letters: dict[str, str] = {}  # by rune, and shared with the save
        self.wrong: set[tuple[str, str]] = set()  # lines of runes, each with a reading that has been tried

    def write(self, rune: str, letter: str) -> None:
        """A letter has only one rune, so it is taken from any other. With no letter, it rubs out."""
        self.give_way_to({rune: letter})
        if letter:
            self.letters[rune] = letter

    def give_way_to(self, known: dict[str, str]) -> None:
        for rune, mark in list(self.letters.items()):
            if rune in known or mark in known.values():
                del self.letters[rune]

    def reading(self, line: str) -> str:
        """Empty while any of its runes has no letter."""
        words = line.translate(str.maketrans(self.letters))
        return "" if any(map(is_rune, words)) else words
