"""Keeps a game safe as it is played: its autosave, named saves and bookmarks, and its settling."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

from game.app.company.expeditions import Expedition
from game.app.settlement.departure import begin_game, mark_heroes_out
from game.app.settlement.settling import Settlement, settle
from game.content.catalogue import Content
from game.content.file_watcher import Stamp, stamp
from game.engine.game import Game
from game.engine.setup import Setup
from game.rules.rulesets import RULESETS
from game.storage.game_records import new_game_id
from game.storage.remembered_maps import remember
from game.storage.saves.errors import SaveError
from game.storage.saves.listing import SaveListing
from game.storage.saves.reader import Save, read_save
from game.storage.saves.recent_saves import note_written
from game.storage.saves.recording import Checkpoint, Recording
from game.storage.saves.save_folder import fresh_path, list_saves, saves_folder, sweep_drafts
from game.storage.saves.writer import SaveWriter

NOT_KEPT = "A game under --watch is not saved."
MOST_UNSAVED = 4  # actions, while they come too fast for a rest between
MOST_UNMAPPED = 100  # actions, before the map is remembered for later attempts


class Autosaver:
    """Saves a game as it is played, to a new file of its own, so that no two running copies write to one.

    Only the snapshot is taken on the caller's thread. It is encoded, compressed and synced on another.
    """

    def __init__(self, game: Game, save: Save | None = None, id: str = "") -> None:
        self.recording = Recording(game, save, id)
        self.notice = mark_heroes_out(game, self.recording.id) if game.question else ""  # to be shown at once
        self._party_size = len(game.view().heroes)
        self._ended_before = save is not None and game.question is None
        self._settlement: Settlement | None = None
        self.trouble = ""  # why the last autosave failed
        self._writer = SaveWriter(fresh_path(f"autosave {game.content.adventure.name}"))
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._job: Future[None] | None = None
        self._last: Checkpoint | None = None
        self._replaced: list[tuple[Path, Stamp]] = []
        self._mapped, self._pinned = len(game.actions), dict.fromkeys(self.recording.notes, "")
        if (
            save
            and save.summary.kind == "autosave"
            and save.path.resolve().parent == saves_folder().resolve()
        ):
            self._replaced.append((save.path, save.stamp))
        sweep_drafts()
        self._autosave()

    @classmethod
    def setting_out(
        cls, content: Content, setup: Setup, *, rehearsal: bool = False, expedition: Expedition | None = None
    ) -> Self:
        """Begins a new game. Raises `HeroIsOut`, or another `Refused`, if its party cannot go."""
        id = new_game_id()
        game = Game.begin(content, setup) if rehearsal else begin_game(content, setup, id, expedition)
        game.rehearsal = rehearsal
        return cls(game, id=id)

    @classmethod
    def resuming(cls, save: Save) -> Self:
        return cls(save.resume(), save)

    @property
    def game(self) -> Game:
        return self.recording.game

    @property
    def path(self) -> Path:
        """The autosave's file."""
        return self._writer.path

    @property
    def ironman(self) -> bool:
        return self.game.setup.table.ironman

    def note(self) -> None:
        """Records the latest action, and saves or settles the game if that is due."""
        self.recording.note()
        unsaved = self._unsaved
        if unsaved >= MOST_UNSAVED or (unsaved and (self.ironman or self.game.question is None)):
            self._autosave()
            if self.game.question is None:
                self._remember_map()
        if self.game.question is None:
            self.settle()
        elif (size := len(self.game.view().heroes)) != self._party_size:
            self._party_size = size
            mark_heroes_out(self.game, self.recording.id)

    def save_ahead(self) -> None:
        """Saves now if the next action would have to. Call it in a spare moment of a walk."""
        if self._unsaved >= MOST_UNSAVED - 1:
            self._autosave()

    @property
    def _unsaved(self) -> int:
        assert self._last
        return len(self.game.actions) - len(self._last.record.actions)

    def settle(self) -> Settlement:
        """Returns what the game's ending came to. The first call after the end settles it."""
        if self._settlement is None:
            self._settlement = settle(self.game, self.recording.id, saved=self._ended_before)
        return self._settlement

    def rest(self) -> None:
        """Starts to save whatever is unsaved. Call it whenever the game is waiting for a player."""
        last = self._last
        if (
            not last
            or len(last.record.actions) != len(self.game.actions)
            or (last.notes, last.pencil) != (self.recording.notes, self.recording.pencil)
        ):
            self._autosave()
        if len(self.game.actions) - self._mapped >= MOST_UNMAPPED:
            self._remember_map()

    def flush(self) -> str:
        """Saves everything and waits for the disk. Returns why it could not, if it could not."""
        self._wait()
        if not self._writer.intact:  # it failed, or has gone since
            self._autosave()
        self.rest()
        self._remember_map()
        self._wait()
        if self.game.question is None:
            self.settle()
        return self.trouble

    def save(self, name: str, kind: Literal["named", "bookmark"] = "named") -> Path:
        """Writes a named save or a bookmark, always as a new file. Raises `SaveError`."""
        if self.game.rehearsal:
            raise SaveError(NOT_KEPT)
        if self.ironman:
            raise SaveError("An ironman game has only its autosave.")
        self._wait()
        writer = SaveWriter(fresh_path(name))
        writer.write(self.recording.checkpoint(kind, name))
        note_written(writer.path)
        return writer.path

    def bookmarks(self) -> list[SaveListing]:
        wanted = ("bookmark", self.recording.id)
        return [each for each in list_saves()[0] if (each.summary.kind, each.game_id) == wanted]

    def is_bookmarked(self) -> bool:
        """Whether a bookmark holds the game just as it is now."""
        for each in self.bookmarks():
            with suppress(SaveError):
                if each.summary.actions == len(self.game.actions) and self._is_now(read_save(each.path)):
                    return True
        return False

    def _is_now(self, save: Save) -> bool:
        written = Recording(save.resume(), save)
        return (written.game.digest(), written.notes, written.pencil) == (
            self.game.digest(),
            self.recording.notes,
            self.recording.pencil,
        )

    def go_back(self, bookmark: Save) -> "Autosaver":
        """Returns an autosaver for the game as it was at a bookmark. Its file replaces this one's."""
        self._wait()
        self._remember_map()
        successor = Autosaver.resuming(bookmark)
        if not successor.flush() and self._writer.stamp:
            _remove(self.path, self._writer.stamp)
        return successor

    def rescue(self) -> str:
        """Saves the game after an error, without the action that the error may have left half done."""
        broken, last = self.game, self._last
        assert last
        self.recording.take_thumbnail = lambda: None
        try:
            self.recording.game = sound = Game.resume(broken.content, last.record)
            for action in broken.actions[len(sound.actions) : self.recording.noted]:
                sound.apply(action)
            return self.flush()
        except Exception:
            self._wait()
            return self.trouble

    def _autosave(self) -> None:
        self._last = self.recording.checkpoint("autosave")
        if self.game.rehearsal:
            return
        if self._job and not self._job.cancel() and self._job.done():
            self._job.result()  # so that a fault on the other thread is not lost
        self._job = self._thread.submit(self._write, self._last)

    def _remember_map(self) -> None:
        """Stores the map for the next attempt, under the rulesets whose heroes are rolled."""
        game, notes = self.game, self.recording.notes
        self._mapped = len(game.actions)
        if RULESETS[game.content.adventure.ruleset].rolled_scores and not game.rehearsal:
            # Only what has changed here, so that another running copy's newer note stands.
            cells = (pos for pos in self._pinned | notes if notes.get(pos) != self._pinned.get(pos))
            remember(game.content, game.view().chart, {pos: notes.get(pos, "") for pos in cells})
            self._pinned = dict(notes)

    def _write(self, checkpoint: Checkpoint) -> None:
        note_written(self.path)  # first, so that a kill cannot leave the newest save out of the order
        try:
            self._writer.write(checkpoint, afresh=checkpoint.summary.result is not None)
        except SaveError as error:
            self.trouble = str(error)
            return
        self.trouble = ""
        while self._replaced:
            _remove(*self._replaced.pop())

    def _wait(self) -> None:
        if self._job:
            self._job.result()


def _remove(path: Path, was: Stamp) -> None:
    """Deletes a replaced autosave, unless another running copy has since played on in it."""
    if stamp(path) == was:
        with suppress(OSError):
            path.unlink()
