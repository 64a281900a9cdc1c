"""A saved game as one illustrated web page, in numbered gamebook paragraphs."""

from pathlib import Path

from game.storage.home import home, write_whole
from game.storage.saves import Reel, Save, SaveError
from game.storage.saves.faults import reading
from game.storage.saves.shelf import fresh_path
from game.storage.story.page import Illustrator, page

__all__ = ["Illustrator", "write_story"]


def write_story(save: Save, illustrator: Illustrator, path: Path | None = None) -> Path:
    """With no `path`, it is a new file in the player's folder of stories. Raises `SaveError`."""
    path = path or fresh_path(save.summary.adventure, home() / "stories", ".html")
    with reading(save.path):
        html = page(Reel(save), illustrator)
    try:
        if path.is_dir() or (path.exists() and path.samefile(save.path)):
            raise SaveError(f"The story cannot be written over {path}. Give the name of a new file.")
        write_whole(path, html)
    except OSError as error:
        raise SaveError(f"The story could not be written to {path}: {error.strerror}.") from error
    return path
