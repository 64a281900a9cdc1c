"""Reads a save file."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.content.catalogue import Content
from game.content.file_watcher import Stamp, stamp
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.game import Game
from game.engine.model.snapshot import CODEC
from game.engine.setup import Record, Setup
from game.rules.grid import Pos
from game.storage.saves import container, embedded_content
from game.storage.saves.container import SaveSection
from game.storage.saves.errors import reading
from game.storage.saves.json_limits import MOST_BYTES, parsed
from game.storage.saves.listing import SaveListing, listed

ACTIONS, EVENTS, FILM = JOURNALS = ("ACTS", "EVTS", "FILM")
GUESS = re.compile("[a-z] [A-Z]")


@dataclass(frozen=True)
class SavedState:
    """Where a game stands."""

    setup: Setup
    snapshot: Any
    notes: dict[Pos, str] = field(default_factory=dict)  # pinned on the map
    pencil: dict[str, str] = field(default_factory=dict)  # the letter guessed for each rune

    def __post_init__(self) -> None:
        if not all(GUESS.fullmatch(f"{rune} {letter}") for rune, letter in self.pencil.items()):
            raise ValueError("a pencil mark is not one letter for one rune")


@dataclass(frozen=True)
class Save(SaveListing):
    stamp: Stamp
    content: Content
    record: Record
    notes: dict[Pos, str]
    journals: dict[str, bytes]
    pencil: dict[str, str]

    def resume(self) -> Game:
        """Returns the game as it was saved. Raises `SaveError`."""
        with reading(self.path):
            game = Game.resume(self.content, self.record)
            # A state that does not hang together is better found now than once it is on the screen.
            _ = game.question, game.outcome, game.view()
            return game


def read_save(path: Path) -> Save:
    """Reads a whole save, and never changes the file. Raises `SaveError`."""
    with reading(path):
        opened = stamp(path)
        newest: dict[str, SaveSection] = {}
        journals: dict[str, bytearray] = defaultdict(bytearray)
        for section in container.read(path):
            if section.tag in JOURNALS:
                journals[section.tag] += section.data(MOST_BYTES - len(journals[section.tag]))
            else:
                newest[section.tag] = section
        lines = {tag: bytes(journals[tag]) for tag in JOURNALS}
        state: SavedState = CODEC.read(SavedState, parsed(newest["STAT"].data(MOST_BYTES)))
        actions, events = _from_lines(Action, lines[ACTIONS]), _from_lines(Event, lines[EVENTS])
        record = Record(state.setup, state.snapshot, actions, events)
        content = embedded_content.unpack(newest["CONT"], newest["BLOB"])
        return Save(path, *listed(newest), opened, content, record, state.notes, lines, state.pencil)


def _from_lines(kind: type, data: bytes) -> tuple[Any, ...]:
    return tuple(map(CODEC.form(kind).read, parsed(b"[%b]" % data.rstrip().replace(b"\n", b","))))
