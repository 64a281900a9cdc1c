"""The letters that the players have pencilled under runes. One cipher holds for a whole game."""

from string import ascii_lowercase

from game.engine.actions import Runes


def known_letters(runes: Runes) -> dict[str, str]:
    """Returns the letter of each rune that the party has already read."""
    pairs = zip("".join(runes.written), "".join(runes.lines), strict=True)
    return {rune: letter for rune, letter in pairs if is_rune(rune) and letter != rune}


def is_rune(sign: str) -> bool:
    return sign in ascii_lowercase


class RuneGuesses:
    def __init__(self, letters: dict[str, str]) -> None:
        self.letters = letters  # by rune, and shared with the save
        self.wrong: set[tuple[str, str]] = set()  # lines of runes, each with a reading that has been tried

    def write(self, rune: str, letter: str) -> None:
        """Pencils a letter under a rune, and rubs it out under any other. No letter only rubs out."""
        self.give_way_to({rune: letter})
        if letter:
            self.letters[rune] = letter

    def give_way_to(self, known: dict[str, str]) -> None:
        """Rubs out the guesses that clash with these letters."""
        for rune, mark in list(self.letters.items()):
            if rune in known or mark in known.values():
                del self.letters[rune]

    def reading(self, line: str) -> str:
        """Returns the line in pencilled letters, or nothing while any of its runes has none."""
        words = line.translate(str.maketrans(self.letters))
        return "" if any(map(is_rune, words)) else words
