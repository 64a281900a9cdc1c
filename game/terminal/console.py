"""Reads and prints lines, in whatever the terminal can encode."""

import shutil
import unicodedata
from typing import TextIO

# Screen readers pass over the typographer's minus, and old terminals lack the rest.
PLAIN_SIGNS = str.maketrans(
    {
        "−": "-",
        "–": "-",
        "—": " - ",
        "’": "'",
        "\u2018": "'",
        "“": '"',
        "”": '"',
        "…": "...",
        "×": "x",
        "→": "to",
        "•": "",
        "·": ",",
    }
)


class Closed(Exception):
    """The player has gone: the input has ended, or they asked to stop."""


class Terminal:
    """Prints each paragraph as one line, which a screen reader reads in one breath, and reads answers."""

    def __init__(self, keys: TextIO, screen: TextIO) -> None:
        self._keys, self._screen = keys, screen
        self._after_gap = True
        self.tells_dice = True  # whether a roll is told in its parts, or only as its result
        self.tells_blows = False  # whether a round is told blow by blow, or as a story

    def say(self, *texts: str) -> None:
        for text in texts:
            for line in filter(str.strip, text.splitlines()):
                self._write(f"{self._printable(line)}\n")
                self._after_gap = False

    def gap(self) -> None:
        if not self._after_gap:
            self._write("\n")
            self._after_gap = True

    def wipe(self) -> None:
        """Scrolls what has been said out of sight. A transcript keeps it."""
        self.gap()
        if self._screen.isatty():
            self._write("\n" * shutil.get_terminal_size().lines)

    def ask(self, prompt: str) -> str:
        self._write(prompt)
        line = self._keys.readline()
        if not line:
            self._write("\n")
            raise Closed
        if not self._keys.isatty():  # Piped answers are not echoed, and a transcript needs them.
            self._write(f"{self._printable(line)}\n")
        self._after_gap = False
        return line.strip()

    def _write(self, text: str) -> None:
        self._screen.write(text)
        self._screen.flush()

    def _printable(self, line: str) -> str:
        """Returns the line without the control codes by which a pack could drive the terminal."""
        plain = " ".join(line.replace(" ·", "·").translate(PLAIN_SIGNS).split())
        return "".join(map(self._encodable, filter(str.isprintable, plain)))

    def _encodable(self, letter: str) -> str:
        try:
            letter.encode(self._screen.encoding or "utf-8")
        except UnicodeEncodeError:
            return unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"
        return letter
