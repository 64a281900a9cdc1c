"""A saved game as one illustrated web page, in numbered gamebook paragraphs."""

from pathlib import Path

from game.export.html_page import Illustrator, page
from game.storage.files import home, write_whole
from game.storage.saves import Replay, Save, SaveError
from game.storage.saves.errors import reading
from game.storage.saves.save_folder import fresh_path

__all__ = ["Illustrator", "write_story"]


def write_story(save: Save, illustrator: Illustrator, path: Path | None = None) -> Path:
    """With no `path`, it is a new file in the player's folder of stories. Raises `SaveError`."""
    path = path or fresh_path(save.summary.adventure, home() / "stories", ".html")
    with reading(save.path):
        html = page(Replay(save), illustrator)
    try:
        if path.is_dir() or (path.exists() and path.samefile(save.path)):
            raise SaveError(f"The story cannot be written over {path}. Give the name of a new file.")
        write_whole(path, html)
    except OSError as error:
        raise SaveError(f"The story could not be written to {path}: {error.strerror}.") from error
    return path
