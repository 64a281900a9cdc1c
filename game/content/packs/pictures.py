"""Every picture that the packs can show, by key."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated
from unicodedata import normalize

from pydantic import Field, ValidationError

from game.content import limits
from game.content.field_types import Model, Source
from game.content.file_names import folded, path_within
from game.content.media_limits import picture_size
from game.content.packs.folders import PackFolder, folder_holding
from game.content.paths import AllowedPaths, built_in_sprites, read_bytes
from game.content.problems import Fault, ProblemReport, spelling_hint
from game.content.text_normalisation import as_id

_FOLDERS = {
    "weapons": "items",
    "armour": "items",
    "scenes": "props",
    "adventures": "props",
    "objects": "props",
    "abilities": "spells",
    "peoples": "heroes",
}
_Pixel = Annotated[int, Field(ge=-999, le=999)]
_Point = tuple[_Pixel, _Pixel]
_DEFAULTS = {"weapons": "default_weapon", "armour": "default_armour"}


class PictureIndex:
    """Finds pictures by key. A PNG under a pack's sprites/ replaces a built-in one with its key."""

    def __init__(self, folders: Sequence[PackFolder], report: ProblemReport) -> None:
        self._folders = folders
        self.paths = built_in_sprites()
        self.owners: dict[str, list[PackFolder]] = {}  # of those that are not built in
        for folder in folders:
            for path in folder.files:
                parts = path_within(path, folder.root, "sprites")
                with report.catching():
                    if [*map(str.lower, parts)] == ["hands.json"]:
                        _check_hands(path)
                    elif parts and path.suffix.lower() == ".png":
                        self._add("/".join((*map(str.lower, parts[:-1]), Path(parts[-1]).stem)), path, folder)
        self._keys = {path: key for key, path in self.paths.items()}
        self._bare = {key.rpartition("/")[2]: key for key in reversed(self.paths)}
        self._folded = {folded(name): key for name, key in self._bare.items()}
        self._folded |= {folded(key): key for key in self.paths}

    def _add(self, key: str, path: Path, folder: PackFolder) -> None:
        picture_size(path, Source(str(path)))
        if key in self.owners or key not in self.paths:
            self.owners.setdefault(key, []).append(folder)
        self.paths[key] = path

    def find(self, text: str, source: Source, section: str) -> str:
        """Returns the key for a full key, a bare name, or the path of a PNG."""
        if text.lower().endswith(".png"):
            return self._file(text, source)
        home = _FOLDERS.get(section, section)
        for key in (text, f"{home}/{text}", f"{home}/{as_id(text)}"):
            if key in self.paths:
                return key
        if (text := normalize("NFC", text)) in self._bare:
            return self._bare[text]
        for name in (text, f"{home}/{text}", f"{home}/{as_id(text)}"):
            if found := self._folded.get(folded(name.replace("\\", "/"))):
                return found
        known = self.paths if "/" in text else self._bare
        raise Fault(source, f"unknown picture '{text}'{spelling_hint(text, known)}")

    def named_after(self, ids: Iterable[str], section: str) -> str:
        """Returns the picture of the first of `ids` that has one, or the section's default."""
        home = _FOLDERS.get(section, section)
        named = (f"{home}/{id}" for id in ids)
        own = (key if key in self.paths else self._folded.get(key) for key in named)
        return next(filter(None, own), f"{home}/{_DEFAULTS.get(section, 'default')}")

    def _file(self, link: str, source: Source) -> str:
        folder = folder_holding(source, self._folders)
        path = (folder or AllowedPaths(None)).follow(link, source, "picture")
        picture_size(path, source)
        if path not in self._keys:
            key = f"own/{path.stem}"
            key += f"_{len(self.paths)}" if key in self.paths else ""
            self.paths[key], self._keys[path] = path, key
        return self._keys[path]


class _Hands(Model):
    hands: dict[str, list[_Point]]
    grips: dict[str, _Point]


def _check_hands(path: Path) -> None:
    try:
        _Hands.model_validate_json(read_bytes(path, limits.YAML_BYTES), strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        where = "".join(f"{part}: " for part in fault["loc"])
        spec = '{"hands": {KEY: [[x, y], [x, y]]}, "grips": {KEY: [x, y]}}'
        raise Fault(Source(str(path), 1), f"{where}{fault['msg']}. {spec} would do") from None
