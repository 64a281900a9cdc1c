"""Menus as data. Each is described once, and the window and the terminal each have a renderer for them all.

A `Menu` lists its `items`, and is asked for them again after every choice. An entry's `choose` does its work
and returns what comes next, or raises `Refused`, which the renderer shows:

    class Inn(Menu):
        title = "The inn"

        def items(self) -> Iterator[Item]:
            yield Text("The fire is lit.")
            yield Entry("rest", "Rest", self.rest, cost="2 gp", barred="" if self.paid else "Pay first.")
            yield Entry("cellar", "Go down to the cellar", Cellar)
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:  # The title is a menu, and is shown before the engine is imported.
    from game.engine.events import Event

Tone = Literal[
    "plain", "note", "faint", "small", "title", "good", "warning", "bad", "small bad", "bad note", "quote"
]
Colour = tuple[int, int, int]
Next: TypeAlias = "Menu | Prompt | Back | ShowSection | Request | None"  # None stays on the same menu


@dataclass(frozen=True)
class Text:
    """A paragraph. An empty one is not shown."""

    words: str
    tone: Tone | Colour = "plain"


@dataclass(frozen=True)
class Heading:
    """The name of the items that follow it."""

    words: str


@dataclass(frozen=True)
class Portrait:
    """Someone's picture, with their name and a line about them."""

    picture: str
    name: str
    detail: str = ""


@dataclass(frozen=True)
class OutOf:
    """A score and its limit, as a value of `Statistics`. The terminal says "7 of 9"."""

    now: int
    most: int

    def __str__(self) -> str:
        return f"{self.now} / {self.most}"


@dataclass(frozen=True)
class DieChart:
    """What each face of a die gives, such as a weapon's damage."""

    name: str
    values: Sequence[int]


@dataclass(frozen=True)
class Statistics:
    """Named figures that are read side by side, such as a hero's scores."""

    values: Sequence[tuple[str, object]]


@dataclass(frozen=True)
class EventList:
    """Things that happened in a game, with their dice."""

    events: Sequence["Event"]


CHANGE = "Change"  # the `cost` of an entry whose label is a setting, so that it looks like a button


@dataclass(frozen=True)
class Entry:
    """Something to choose. `key` stays the same while its words change, so that it keeps the focus."""

    key: Hashable
    label: str
    choose: Callable[[], Next]
    icon: str = ""
    detail: str = ""
    _: KW_ONLY
    cost: str = ""  # or another short value that stands beside the label
    tone: Tone | Colour = "plain"  # of `cost`
    barred: str = ""  # why it cannot be chosen now
    chosen: bool = False


@dataclass(frozen=True)
class Selector:
    """One of several values, such as a setting's. `choose` is given the index of the new one."""

    key: Hashable
    label: str
    values: Sequence[str]
    index: int
    choose: Callable[[int], Next]
    detail: str = ""
    free: bool = False  # in the window, left and right move the focus and leave the value alone


@dataclass(frozen=True)
class Section:
    """A page of a menu: a tab in the window, and a submenu in the terminal."""

    key: Hashable
    label: str
    items: Callable[[], Iterable["Item"]]
    icon: str = ""
    detail: str = ""
    status: str = ""  # a running total, shown while the page is open


Item: TypeAlias = Text | Heading | Portrait | Statistics | DieChart | EventList | Entry | Selector | Section


class Menu:
    """A title over a list of items."""

    title: str
    subtitle = ""
    start: Hashable = None  # the key of the entry or section to open on
    closes_on_choice = False
    can_leave = True  # False if there is nothing under it to go back to
    only_tells = False  # its one entry only dismisses it, so the terminal need not ask

    def items(self) -> Iterable[Item]:
        raise NotImplementedError

    def refresh(self) -> None:
        """Reads again what may have changed while another menu, or a game, lay over this one."""

    def leave(self) -> Next:
        """Returns what going back leads to. A menu with unsaved work returns a `Confirm`."""
        return Back()


@dataclass(frozen=True)
class Prompt:
    """Asks for a line of text. `done` may raise `Refused` to have it asked again."""

    title: str
    done: Callable[[str], Next]
    text: str = ""  # the answer so far
    longest: int = 40
    suggest: Callable[[], str] | None = None


@dataclass(frozen=True)
class Back:
    """Closes the menu that is open, and goes on with `then` from the one under it."""

    then: Next = None


@dataclass(frozen=True)
class ShowSection:
    """Turns the open menu to the section with this key."""

    key: Hashable


class Request:
    """Something that each front end does in its own way, such as showing a game."""


@dataclass(eq=False)
class Pick(Menu):
    """A list that closes as soon as one of it is chosen."""

    title: str
    choices: Sequence[Item]
    start: Hashable = None
    closes_on_choice = True

    def items(self) -> Iterable[Item]:
        return self.choices


@dataclass(eq=False)
class Message(Menu):
    """Something to be told."""

    title: str
    text: str
    closes_on_choice = only_tells = True

    def items(self) -> Iterable[Item]:
        return Text(self.text), Entry("no", "Very well", lambda: None)


@dataclass(eq=False)
class Confirm(Menu):
    """Asks whether the player is sure. The harmless answer comes first."""

    title: str
    text: str
    label: str
    choose: Callable[[], Next]
    closes_on_choice = True

    def items(self) -> Iterable[Item]:
        return Text(self.text), Entry("no", "Not yet", lambda: None), Entry("yes", self.label, self.choose)


def switch(key: Hashable, label: str, on: bool, turn: Callable[[bool], Next], detail: str = "") -> Selector:
    """Returns a selector between off and on."""
    return Selector(key, label, ("Off", "On"), int(on), lambda index: turn(bool(index)), detail)
