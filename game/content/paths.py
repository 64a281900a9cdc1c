"""Where the built-in content is, and which files a pack may read."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

from game.content import limits
from game.content.field_types import Source
from game.content.file_names import folded, on_disk
from game.content.file_watcher import depend_on
from game.content.problems import Fault, spelling_hint

_PACKAGE = Path(__file__).resolve().parent.parent
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = DATA / "assets"
MAPS = DATA / "maps"


def home() -> Path:
    """Returns the folder that holds the player's saves, settings and mods."""
    chosen = os.environ.get("LANTERNFALL_HOME")
    return Path(chosen) if chosen else user_data_path("lanternfall", appauthor=False)


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path is a folder or lies in it. `Path.is_relative_to` is many times slower."""
    return path.parts[: len(folder.parts)] == folder.parts


def built_in_sprites() -> dict[str, Path]:
    """Returns the built-in sprites' files, by keys such as "items/lantern@dark"."""
    return dict(_built_in_sprites())


@cache
def _built_in_sprites() -> dict[str, Path]:
    return {
        f"{folder.name}/{name.removesuffix('.png')}": folder / name
        for folder in sorted((ASSETS / "sprites").glob("*/"))
        if folder.is_dir()
        for name in sorted(os.listdir(folder))  # noqa: PTH208  # names sort many times faster than paths
        if name.endswith(".png")
    }


def installed_packs() -> Path:
    """Returns the folder of installed packs, each of which is a folder named by its id."""
    return home() / "mods"


@dataclass(frozen=True)
class AllowedPaths:
    """The folders that links may lead into, besides the built-in ones. `None` is anywhere."""

    folders: tuple[Path, ...] | None
    names: tuple[tuple[str, Path], ...] = ()  # what a link may call each, wherever it now lies

    def holds(self, path: Path) -> bool:
        return self.folders is None or any(map(path.is_relative_to, (*self.folders, ASSETS, MAPS)))

    def follow(self, link: str, source: Source, what: str) -> Path:
        """Returns the file that `link` names, from the folder of the file that holds the link."""
        written = Path(link.replace("\\", "/").replace("\0", ""))
        path = on_disk(Path(source.file).parent / written)
        if self.holds(path):
            depend_on(path)
            if is_file(path):
                return path
        if moved := self._moved(written):
            depend_on(moved)
            return moved
        if not self.holds(path):
            raise Fault(source, f"the {what} '{link}' is outside the pack. Copy it in, and link to the copy")
        try:
            beside = [each.name for each in path.parent.glob(f"*{path.suffix}")]
        except (OSError, ValueError):
            beside = []
        raise Fault(source, f"the {what} '{link}' is missing{spelling_hint(path.name, sorted(beside))}")

    def _moved(self, link: Path) -> Path | None:
        """Finds a link's file through the name of the game's folder or a pack's, wherever that now lies."""
        roots = {ASSETS.name: ASSETS, MAPS.name: MAPS} | {folded(name): root for name, root in self.names}
        for index, part in enumerate(map(folded, link.parts)):
            if part in roots and ".." not in link.parts[index:]:
                path = on_disk(roots[part].joinpath(*link.parts[index + 1 :]))
                if self.holds(path) and is_file(path):
                    return path
        return None


def is_file(path: Path) -> bool:
    """Whether the path is a file. Unlike `Path.is_file`, it does not raise on a name that is refused."""
    return os.path.isfile(path)  # noqa: PTH113


def read_bytes(path: Path, most: int = limits.PACK_BYTES) -> bytes:
    source = Source(str(path))
    depend_on(path)
    try:
        if path.stat().st_size > most:
            raise Fault(source, f"this file is over the limit of {most // limits.MEGABYTE} MB")
        return path.read_bytes()
    except OSError as error:
        raise Fault(source, f"this file cannot be read: {error.strerror}") from None
