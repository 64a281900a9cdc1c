"""Asks the player to pick from numbered choices, which lead to answers or to further choices."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.terminal.console import Closed, Terminal

T = TypeVar("T")

HELP = (
    "Type a choice's number and press Enter. Its first word will do too, such as look or pack.",
    "0 goes back from a submenu. Enter alone repeats the choices. Type quit to stop playing.",
)


@dataclass(frozen=True)
class NumberedChoice(Generic[T]):
    """One choice. `follow` returns the answer, or None to be asked again, as after something only read."""

    label: str
    follow: Callable[[], T | None]


def answer(label: str, value: T) -> NumberedChoice[T]:
    return NumberedChoice(label, lambda: value)


class NumberedChoices:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    def insist(self, title: str, entries: Sequence[NumberedChoice[T]]) -> T:
        """Asks until there is an answer."""
        while True:
            entry = self._pick(title, entries, back=False)
            if entry and (result := entry.follow()) is not None:
                return result

    def offer(self, title: str, entries: Sequence[NumberedChoice[T]]) -> T | None:
        """Asks until there is an answer, or returns None if the player goes back."""
        while entry := self._pick(title, entries, back=True):
            if (result := entry.follow()) is not None:
                return result
        return None

    def submenu(
        self, label: str, entries: Iterable[NumberedChoice[T]], title: str = ""
    ) -> list[NumberedChoice[T]]:
        """Returns one entry that holds the others, or no entry if there are none."""
        inner = list(entries)
        return [NumberedChoice(label, lambda: self.offer(title or f"{label}:", inner))] if inner else []

    def folded(
        self, label: str, entries: Iterable[NumberedChoice[T]], most: int = 1
    ) -> list[NumberedChoice[T]]:
        """Returns the entries themselves if they are few, or else a submenu of them."""
        inner = list(entries)
        return inner if len(inner) <= most else self.submenu(label, inner)

    def page(self, label: str, lines: Callable[[], Iterable[str]]) -> NumberedChoice[T]:
        """Returns an entry that only tells something."""

        def read() -> None:
            self._terminal.gap()
            self._terminal.say(*lines())

        return NumberedChoice(label, read)

    def _pick(
        self, title: str, entries: Sequence[NumberedChoice[T]], *, back: bool
    ) -> NumberedChoice[T] | None:
        numbered = {str(number): entry for number, entry in enumerate(entries, 1)}
        listing = [title, *(f"{number}. {entry.label}" for number, entry in numbered.items())]
        typed = ""
        while True:
            if not typed:
                self._terminal.gap()
                self._terminal.say(*listing, "0. Back" if back else "")
            typed = self._terminal.ask("Choice: ").lower().removesuffix(".")
            named = [entry for entry in entries if entry.label.lower().split(" ")[0].strip(":,.") == typed]
            if typed in numbered:
                return numbered[typed]
            if back and typed in ("0", "back"):
                return None
            if typed == "quit":
                raise Closed
            if typed in ("help", "?"):
                self._terminal.say(*HELP)
            elif typed and len(named) == 1:
                return named[0]
            elif typed:
                lowest = 0 if back else 1
                self._terminal.say(f"Type a number from {lowest} to {len(entries)}, or help.")
