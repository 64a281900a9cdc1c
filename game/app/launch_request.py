"""What the command line asks the window or the terminal to open with."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.app.content_loader import LoadedContent
from game.app.launch_options import SOLO, LaunchOptions
from game.content.catalogue import Content
from game.storage.saves.reader import Save


@dataclass(frozen=True)
class LaunchRequest:
    """With a party or a save, the program goes straight into the dungeon."""

    content: Content | LoadedContent
    party: Sequence[str] | None = None
    seed: int | None = None
    save: Save | None = None
    watching: bool = False  # packs are reloaded as they are saved
    options: LaunchOptions = SOLO
