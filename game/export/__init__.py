"""Writes a saved game as one illustrated web page, in numbered gamebook paragraphs."""

from collections.abc import Callable
from pathlib import Path

from game.content.paths import home
from game.export.html_page import Illustrator, render_page
from game.storage.files import write_atomically
from game.storage.saves.errors import SaveError, reading
from game.storage.saves.reader import Save
from game.storage.saves.replay import Replay
from game.storage.saves.save_folder import fresh_path


def write_story(
    save: Save,
    illustrator: Illustrator,
    path: Path | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> Path:
    """Writes the story at `path`, or else as a new file among the player's stories. Raises `SaveError`.

    `progress` is told what share of the game has been read.
    """
    path = path or fresh_path(save.summary.adventure, home() / "stories", ".html")
    with reading(save.path):
        html = render_page(Replay(save), illustrator, progress)
    try:
        if path.is_dir() or (path.exists() and path.samefile(save.path)):
            raise SaveError(f"The story cannot be written over {path}. Give the name of a new file.")
        write_atomically(path, html)
    except OSError as error:
        raise SaveError(f"The story could not be written to {path}: {error.strerror}.") from error
    return path
