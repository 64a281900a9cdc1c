"""The sounds that the packs bring, by key."""

from collections.abc import Sequence
from pathlib import Path

from game.content import limits
from game.content.field_types import Source
from game.content.file_names import folded, path_within
from game.content.media_limits import damaged_sound, sound_seconds
from game.content.packs.folders import PackFolder, folder_holding
from game.content.paths import ASSETS, AllowedPaths, read_bytes
from game.content.problems import Fault, ProblemReport, spelling_hint

KINDS = ("effects", "ambience", "music")
SUFFIXES = (".ogg", ".wav", ".mp3", ".flac")
MARKS = (b"OggS", b"RIFF", b"fLaC", b"ID3", b"\xff")


class SoundIndex:
    """Finds sounds by keys such as "ambience/drip". "effects/step-2" is a take of "step"."""

    def __init__(self, folders: Sequence[PackFolder], report: ProblemReport) -> None:
        self._folders = folders
        self.paths: dict[str, Path] = {}
        self._names = {kind: built_in_names(kind) for kind in KINDS}
        self._linked: dict[tuple[str, Path], str] = {}
        for folder in folders:
            for path in (path for path in folder.files if path.suffix.lower() in SUFFIXES):
                match path_within(path, folder.root, "sounds"):
                    case kind, name if kind.lower() in KINDS:
                        with report.catching():
                            self._add(kind.lower(), Path(name).stem, path, Source(str(path)))

    def find(self, text: str, source: Source, kind: str) -> str:
        """Returns a sound's name, given its name or the path of its file."""
        if text.lower().endswith(SUFFIXES):
            folder = folder_holding(source, self._folders)
            path = (folder or AllowedPaths(None)).follow(text, source, "sound")
            if (kind, path) not in self._linked:
                self._add(kind, f"own_{len(self.paths)}", path, source)
            return self._linked[kind, path]
        if text in self._names[kind]:
            return text
        if alike := [name for name in self._names[kind] if folded(name) == folded(text)]:
            return max(alike)
        hint = spelling_hint(text, sorted(self._names[kind]))
        own = "" if hint.endswith("?") else f". Your own go in sounds/{kind}/"
        raise Fault(source, f"unknown {'sound' if kind == 'effects' else kind} '{text}'{hint}{own}")

    def _add(self, kind: str, stem: str, path: Path, source: Source) -> None:
        if not read_bytes(path, limits.SOUND_BYTES).startswith(MARKS):
            raise damaged_sound(path, source)
        if kind == "effects" and (sound_seconds(path) or 0) > limits.EFFECT_SECONDS:
            most = f"the limit of {limits.EFFECT_SECONDS // 60} minutes"
            words = f"the effect '{path.name}' is over {most}. Shorten it, or make it ambience or music"
            raise Fault(source, words)
        self.paths[f"{kind}/{stem}"] = path
        self._linked[kind, path] = _name(kind, stem)
        self._names[kind].add(_name(kind, stem))


def built_in_names(kind: str) -> set[str]:
    return {_name(kind, path.stem) for path in (ASSETS / "sounds" / kind).glob("*.ogg")}


def _name(kind: str, stem: str) -> str:
    return stem.partition("-")[0] if kind == "effects" else stem
