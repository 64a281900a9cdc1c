"""Writes one game's checkpoints to one file."""

from collections.abc import Iterable
from pathlib import Path

from game.content.file_watcher import Stamp, stamp
from game.content.limits import MEGABYTE
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.game import Game
from game.engine.model.snapshot import CODEC
from game.storage.saves import container, embedded_content
from game.storage.saves.container import SaveSection, TooLarge
from game.storage.saves.errors import SaveError
from game.storage.saves.json_limits import MOST_BYTES, MOST_VALUES, dumped, fits, weight
from game.storage.saves.reader import ACTIONS, EVENTS, FILM, JOURNALS, SavedState
from game.storage.saves.recording import Checkpoint, Recording
from game.storage.saves.save_folder import SUFFIX, fresh_path
from game.storage.saves.summary import Summary

SLACK = 8 * MEGABYTE  # of checkpoints that later ones have replaced, before the file is written afresh
MOST_ADDITIONS = container.MOST_SECTIONS // 10  # Each is of at most eight sections.


class SaveWriter:
    """Writes the whole file for the first checkpoint, and adds only what is new for later ones."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stamp: Stamp = None
        self._journals = {tag: bytearray() for tag in JOURNALS}
        # The film is read a line at a time, and each of the others as one list.
        self._weights = dict.fromkeys((ACTIONS, EVENTS), weight(b"[]"))
        self._counts = (0, 0, 0)
        self._limit = self._additions = 0
        self._content_written: tuple[SaveSection, SaveSection] | None = None

    @property
    def intact(self) -> bool:
        """Whether the last write succeeded, and the file is still as that left it."""
        return self.stamp is not None and self.stamp == stamp(self.path)

    def write(self, checkpoint: Checkpoint, *, afresh: bool = False) -> None:
        """Writes a checkpoint. If it cannot, it raises `SaveError` and leaves the file as it was."""
        try:
            self._write(checkpoint, afresh)
        except TooLarge:
            words = "This game, with its mods, is too large to be saved. Earlier saves are unharmed."
            raise SaveError(words) from None
        except OSError as error:
            words = f"The game could not be saved in {self.path.parent}: {error.strerror}."
            raise SaveError(f"{words} Earlier saves are unharmed.") from error

    def _write(self, checkpoint: Checkpoint, afresh: bool) -> None:
        news, record = self._extend_journals(checkpoint), checkpoint.record
        moment = SavedState(record.setup, record.state, checkpoint.notes, checkpoint.pencil)
        state = dumped(CODEC.write(SavedState, moment))
        summary = dumped(CODEC.write(Summary, checkpoint.summary))
        longest, heaviest = max(map(len, self._journals.values())), max(self._weights.values())
        if not fits(state) or longest > MOST_BYTES or heaviest > MOST_VALUES or len(summary) > MEGABYTE:
            raise TooLarge
        standing = SaveSection.of("STAT", state)
        listing = [SaveSection.of("SUMM", summary), SaveSection.of("THMB", checkpoint.thumbnail.png())]
        content = embedded_content.pack(checkpoint.content)
        intact, self.stamp = self.intact, None  # After a failure, the next write is of the whole file.
        afresh |= self._additions >= MOST_ADDITIONS
        if intact and self.path.stat().st_size < self._limit and not afresh:
            self._additions += 1
            added = [SaveSection.of(tag, lines) for tag, lines in news.items() if lines]
            changed = () if content is self._content_written else content
            container.append(self.path, [*changed, *added, standing], listing)
        else:
            journals = [SaveSection.of(tag, bytes(lines)) for tag, lines in self._journals.items()]
            container.write(self.path, [*content, *journals, standing], listing)
            self._limit, self._additions = 2 * self.path.stat().st_size + SLACK, 0
        self.stamp, self._content_written = stamp(self.path), content

    def _extend_journals(self, checkpoint: Checkpoint) -> dict[str, bytes]:
        """Adds what has happened since the last checkpoint to the journals, and returns those lines."""
        record, (actions, events, frames) = checkpoint.record, self._counts
        news = {
            ACTIONS: _as_lines(Action, record.actions[actions:]),
            EVENTS: _as_lines(Event, record.events[events:]),
            FILM: b"".join(checkpoint.deltas[frames:]),
        }
        for tag, lines in news.items():
            self._journals[tag] += lines
        self._weights = {tag: before + weight(news[tag]) for tag, before in self._weights.items()}
        self._counts = len(record.actions), len(record.events), len(checkpoint.deltas)
        return news


def write_record(folder: Path, game: Game) -> Path:
    """Saves a game under its seed, and never over another file. Raises `SaveError`."""
    name = f"Seed {game.seed}"
    path = folder / f"seed-{game.seed}{SUFFIX}"
    writer = SaveWriter(fresh_path(name, folder) if path.exists() else path)
    writer.write(Recording.rerun(game).checkpoint("record", name))
    return writer.path


def _as_lines(kind: type, values: Iterable[object]) -> bytes:
    write = CODEC.form(kind).write
    return b"".join([dumped(write(value)) + b"\n" for value in values])
