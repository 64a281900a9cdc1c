"""Content that follows its files as they are saved, for `play --watch`."""

from pathlib import Path

from game.app.content_loader import LoadedContent
from game.app.roster.hero_definitions import enlist
from game.content.file_watcher import FileWatcher, Stamp, is_hollow
from game.content.problems import ContentError, Problem
from game.engine.game import Game
from game.errors import Refused
from game.storage.heroes import roster

GLANCE = 0.08  # seconds between looks at the files
PATIENCE = 0.4  # for which a file that is missing, empty or faulty may only be half saved


class LiveContent:
    """`content` is the last that had no fault, and `problems` are those of the files as they now are."""

    def __init__(self, lineup: LoadedContent) -> None:
        self._watch, self._bill = FileWatcher(), lineup.bill.over(lineup.applied)
        self.content = lineup.content
        self.problems: tuple[Problem, ...] = ()
        self.saved: list[Path] = []  # what brought about the last load
        self._seen: dict[Path, Stamp] = {}
        self._doubted: tuple[Problem, ...] = ()
        self._unlooked = self._quiet = 0.0
        self._load()

    @property
    def settled(self) -> bool:
        return not (self._doubted or self._watch.changed())

    def update(self, dt: float) -> bool:
        """Lets time pass. Returns whether `content` or `problems` are new."""
        self._unlooked += dt
        if self._unlooked < GLANCE:
            return False
        changes = self._watch.changes()
        self._quiet = self._quiet + self._unlooked if changes == self._seen else 0
        self._seen, self._unlooked = changes, 0
        if changes:
            hollow = any(map(is_hollow, changes.values()))
            if self._quiet >= (PATIENCE if hollow else GLANCE):
                self.saved, self._seen = list(changes), {}
                return self._load()
        elif self._doubted and self._quiet >= PATIENCE:
            self.problems, self._doubted = self._doubted, ()
            return True
        return False

    def carry(self, game: Game) -> Game | None:
        """The game on the latest content. None, with `problems`, if its party cannot go on there."""
        try:
            return game.reloaded(enlist(self.content, roster()[0]))
        except Refused as refusal:
            self.problems = (Problem("error", "", None, f"this party cannot go on. {refusal}"),)
            return None

    def _load(self) -> bool:
        try:
            with self._watch.recording():
                self.content = self._bill.load()
        except ContentError as error:
            self._doubted = error.problems
        except OSError as error:  # It went between being listed and being read.
            self._doubted = (Problem("error", str(error.filename or ""), None, str(error.strerror)),)
        else:
            self.problems = self._doubted = ()
        return not self._doubted
