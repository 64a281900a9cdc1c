"""Saves a game that was played with no autosave, as the simulator's are."""

from pathlib import Path

from game.engine.game import Game
from game.storage.saves.recording import Recording
from game.storage.saves.save_folder import SUFFIX, fresh_path
from game.storage.saves.writer import SaveWriter


def write_record(folder: Path, game: Game) -> Path:
    """Saves a game under its seed, and never over another file. Raises `SaveError`."""
    name = f"Seed {game.seed}"
    path = folder / f"seed-{game.seed}{SUFFIX}"
    writer = SaveWriter(fresh_path(name, folder) if path.exists() else path)
    writer.write(Recording.rerun(game).checkpoint("record", name))
    return writer.path
