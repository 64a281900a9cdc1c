"""Reloads content from its files as they are saved, for `play --watch`."""

import time
from pathlib import Path

from game.app.content_loader import LoadedContent
from game.app.roster.hero_definitions import with_roster_heroes
from game.content.file_watcher import FileWatcher, Stamp, is_missing_or_empty
from game.content.problems import ContentError, Problem
from game.engine.game import Game
from game.errors import Refused
from game.storage.heroes import roster

POLL_INTERVAL = 0.08  # seconds between looks at the files
SETTLE_TIME = 0.4  # for which a file that is missing, empty or faulty may only be half saved


class LiveContent:
    """Reloads content as its files change. `content` is the last with no fault; `problems` are the newest."""

    def __init__(self, loaded: LoadedContent) -> None:
        self._watcher, self._request = FileWatcher(), loaded.load_request.over(loaded.applied)
        self.content = loaded.content
        self.problems: tuple[Problem, ...] = ()
        self.saved: list[Path] = []  # what brought about the last load
        self._seen: dict[Path, Stamp] = {}
        self._unconfirmed: tuple[Problem, ...] = ()
        self._since_poll = self._quiet = 0.0
        self._load()

    @property
    def news(self) -> str:
        """Says which files were reloaded, and with how many warnings."""
        files, warnings = (
            [path for path in self.saved if path.suffix] or self.saved,
            len(self.content.warnings),
        )
        words = f"Reloaded {files[0].name if len(files) == 1 else f'{len(files)} files'}"
        return f"{words}, with {warnings} warning{'' if warnings == 1 else 's'}" if warnings else words

    def catch_up(self) -> bool:
        """Waits until any changed files have been read. Returns whether `content` or `problems` are new."""
        fresh = False
        while self._unconfirmed or self._watcher.changed():
            time.sleep(POLL_INTERVAL)
            fresh |= self.update(POLL_INTERVAL)
        return fresh

    def update(self, dt: float) -> bool:
        """Lets time pass. Returns whether `content` or `problems` are new."""
        self._since_poll += dt
        if self._since_poll < POLL_INTERVAL:
            return False
        changes = self._watcher.changes()
        self._quiet = self._quiet + self._since_poll if changes == self._seen else 0
        self._seen, self._since_poll = changes, 0
        if changes:
            hollow = any(map(is_missing_or_empty, changes.values()))
            if self._quiet >= (SETTLE_TIME if hollow else POLL_INTERVAL):
                self.saved, self._seen = list(changes), {}
                return self._load()
        elif self._unconfirmed and self._quiet >= SETTLE_TIME:
            self.problems, self._unconfirmed = self._unconfirmed, ()
            return True
        return False

    def carry(self, game: Game) -> Game | None:
        """Returns the game on the latest content, or None and sets `problems` if its party cannot go on."""
        try:
            return game.reloaded(with_roster_heroes(self.content, roster()[0]))
        except Refused as refusal:
            self.problems = (Problem("error", "", None, f"this party cannot go on. {refusal}"),)
            return None

    def _load(self) -> bool:
        try:
            with self._watcher.recording():
                self.content = self._request.load()
        except ContentError as error:
            self._unconfirmed = error.problems
        except OSError as error:  # It went between being listed and being read.
            self._unconfirmed = (Problem("error", str(error.filename or ""), None, str(error.strerror)),)
        else:
            self.problems = self._unconfirmed = ()
        return not self._unconfirmed
