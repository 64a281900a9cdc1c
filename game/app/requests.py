"""What a menu may ask of the window or the terminal, each of which does it in its own way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from game.app.menu import Request

if TYPE_CHECKING:  # The title makes requests before the engine is imported.
    from game.app.company.expeditions import Expedition
    from game.app.content_loader import LoadRequest
    from game.content.catalogue import Content
    from game.engine.game import Game
    from game.engine.setup import Table
    from game.rules.ruleset import Difficulty


@dataclass(frozen=True)
class StartGame(Request):
    """Begins a new game. With no seed, it takes the command line's or else a random one."""

    content: "Content"
    party: Sequence[str]
    seed: int | None = None
    difficulty: "Difficulty" = "as written"
    table: "Table | None" = None
    pads: Mapping[int, int] = field(default_factory=dict)  # gamepads, by seat
    omens: tuple[str, ...] = ()
    daily: str = ""  # the date, for a first try at that day's delve
    expedition: "Expedition | None" = None  # for a company's game


@dataclass(frozen=True)
class PlayGame(Request):
    """Plays a game that has been made already, such as one that is carried over to reloaded content."""

    game: "Game"


@dataclass(frozen=True)
class LoadGame(Request):
    """Goes on with a saved game. Going back to a bookmark replaces the running game's autosave."""

    path: Path
    going_back: bool = False


@dataclass(frozen=True)
class WatchReplay(Request):
    """Plays a saved game back."""

    path: Path


@dataclass(frozen=True)
class WriteStory(Request):
    """Writes a saved game as an HTML story."""

    path: Path


@dataclass(frozen=True)
class PlayAdventure(Request):
    """Loads an adventure under the installed mods, and goes on to the choice of heroes."""

    load_request: "LoadRequest"
    friends: bool = False


@dataclass(frozen=True)
class OpenCompany(Request):
    """Closes all but the main menu, and opens a company's town."""

    id: str


@dataclass(frozen=True)
class CopyText(Request):
    """Puts text on the clipboard."""

    text: str


class ShowEnding(Request):
    """Shows how the running game ended."""


class LeaveGame(Request):
    """Closes the running game, and returns to the main menu."""


class Quit(Request):
    """Ends the program."""
