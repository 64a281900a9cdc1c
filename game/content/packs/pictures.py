"""Every picture that the packs can show, by key."""

from collections.abc import Iterable, Sequence

from game.content.packs.folders import Folder, folder_holding
from game.content.places import ASSETS, Fence, picture_size
from game.content.problems import Fault, Report, advice
from game.content.spelling import as_id
from game.content.values import Source

_FOLDERS = {
    "weapons": "items",
    "armour": "items",
    "scenes": "props",
    "adventures": "props",
    "objects": "props",
    "peoples": "heroes",
}
_DEFAULTS = {"weapons": "default_weapon", "armour": "default_armour"}


class Pictures:
    """A PNG under a pack's sprites/ is keyed as the built-in ones are, and replaces one with its key."""

    def __init__(self, folders: Sequence[Folder], report: Report) -> None:
        self._folders = folders
        self.paths = {
            f"{folder.name}/{path.stem}": path
            for folder in sorted((ASSETS / "sprites").iterdir())
            for path in sorted(folder.glob("*.png"))
        }
        for folder in folders:
            for path in folder.files:
                if path.suffix.lower() == ".png" and path.is_relative_to(folder.root / "sprites"):
                    with report.catching():
                        picture_size(path, Source(str(path)))
                        self.paths[path.relative_to(folder.root / "sprites").with_suffix("").as_posix()] = (
                            path
                        )

    def find(self, text: str, source: Source, section: str) -> str:
        """The key for a full key, a bare name, or the path of a PNG."""
        if text.lower().endswith(".png"):
            return self._file(text, source)
        home = _FOLDERS.get(section, section)
        for key in (text, f"{home}/{text}", f"{home}/{as_id(text)}"):
            if key in self.paths:
                return key
        for key in self.paths:
            if key.endswith(f"/{text}"):
                return key
        known = self.paths if "/" in text else [key.rpartition("/")[2] for key in self.paths]
        raise Fault(source, f"unknown picture '{text}'{advice(text, known)}")

    def named_after(self, ids: Iterable[str], section: str) -> str:
        """The picture of the first of `ids` that has one, or the section's default."""
        home = _FOLDERS.get(section, section)
        own = (key for id in ids if (key := f"{home}/{id}") in self.paths)
        return next(own, f"{home}/{_DEFAULTS.get(section, 'default')}")

    def _file(self, link: str, source: Source) -> str:
        folder = folder_holding(source, self._folders)
        path = (
            folder.follow(link, source, "picture") if folder else Fence(None).follow(link, source, "picture")
        )
        picture_size(path, source)
        if known := next((key for key, each in self.paths.items() if each == path), None):
            return known
        key = f"own/{path.stem}"
        while key in self.paths:
            key += "_"
        self.paths[key] = path
        return key
