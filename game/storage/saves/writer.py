"""Writes one game's checkpoints to one file."""

from pathlib import Path

from game.content.limits import MEGABYTE
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.model.snapshot import CODEC
from game.storage.saves import container, embedded_content
from game.storage.saves.container import FileStamp, SaveSection, TooLarge
from game.storage.saves.errors import SaveError, writing
from game.storage.saves.json_limits import MOST_BYTES, MOST_VALUES, dumped, fits, weight
from game.storage.saves.json_lines import as_lines
from game.storage.saves.reader import ACTIONS, EVENTS, FILM, JOURNALS, SavedState
from game.storage.saves.recording import Checkpoint
from game.storage.saves.summary import Summary

SLACK = 8 * MEGABYTE  # of checkpoints that later ones have replaced, before the file is written afresh
MOST_ADDITIONS = container.MOST_SECTIONS // 10  # Each is of at most eight sections.


class SaveWriter:
    """Writes the whole file for the first checkpoint, and adds only what is new for later ones."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stamp: FileStamp | None = None
        self._journals = {tag: bytearray() for tag in JOURNALS}
        # The film is read a line at a time, and each of the others as one list.
        self._weights = dict.fromkeys((ACTIONS, EVENTS), weight(b"[]"))
        self._counts = (0, 0, 0)
        self._limit = self._additions = 0
        self._content_written: tuple[SaveSection, SaveSection] | None = None

    def write(self, checkpoint: Checkpoint, *, afresh: bool = False) -> None:
        """Writes a checkpoint. If it cannot, it raises `SaveError` and leaves the file as it was."""
        try:
            self._write(checkpoint, afresh)
        except TooLarge:
            words = "This game, with its mods, is too large to be saved. Earlier saves are unharmed."
            raise SaveError(words) from None

    def _write(self, checkpoint: Checkpoint, afresh: bool) -> None:
        news, record = self._extend_journals(checkpoint), checkpoint.record
        moment = SavedState(record.setup, record.state, checkpoint.notes, checkpoint.pencil)
        state = dumped(CODEC.write(SavedState, moment))
        summary = dumped(CODEC.write(Summary, checkpoint.summary))
        longest, heaviest = max(map(len, self._journals.values())), max(self._weights.values())
        if not fits(state) or longest > MOST_BYTES or heaviest > MOST_VALUES or len(summary) > MEGABYTE:
            raise TooLarge
        standing = SaveSection.of("STAT", state)
        listing = [
            SaveSection.of("SUMM", summary),
            SaveSection.of("THMB", checkpoint.thumbnail.png()),
        ]
        content = embedded_content.pack(checkpoint.content)
        stamp, self.stamp = self.stamp, None  # After a failure, the next write is of the whole file.
        with writing(self.path):
            afresh |= self._additions >= MOST_ADDITIONS
            if stamp and stamp.size < self._limit and stamp.fits(self.path) and not afresh:
                self._additions += 1
                added = [SaveSection.of(tag, lines) for tag, lines in news.items() if lines]
                changed = () if content is self._content_written else content
                self.stamp = container.append(self.path, [*changed, *added, standing], listing)
            else:
                journals = [SaveSection.of(tag, bytes(lines)) for tag, lines in self._journals.items()]
                self.stamp = container.write(self.path, [*content, *journals, standing], listing)
                self._limit, self._additions = 2 * self.stamp.size + SLACK, 0
        self._content_written = content

    def _extend_journals(self, checkpoint: Checkpoint) -> dict[str, bytes]:
        """Adds what has happened since the last checkpoint to the journals, and returns those lines."""
        record, (actions, events, frames) = checkpoint.record, self._counts
        news = {
            ACTIONS: as_lines(Action, record.actions[actions:]),
            EVENTS: as_lines(Event, record.events[events:]),
            FILM: b"".join(checkpoint.deltas[frames:]),
        }
        for tag, lines in news.items():
            self._journals[tag] += lines
        self._weights = {tag: before + weight(news[tag]) for tag, before in self._weights.items()}
        self._counts = len(record.actions), len(record.events), len(checkpoint.deltas)
        return news
