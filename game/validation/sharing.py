"""Zips a pack for sharing, once it has passed `check`, with only the files that it needs."""

import filecmp
import re
import shutil
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from game.content.file_watcher import FileWatcher
from game.content.loading import is_lone_map
from game.content.lone_maps import wrap_as_pack
from game.content.packs.folders import PackFolder
from game.content.packs.load_order import PackResolver
from game.content.paths import ASSETS, is_file, is_inside
from game.content.problems import ContentError, Problem, ProblemReport
from game.errors import Refused
from game.validation.check import Findings, check
from game.validation.file_lints import is_refused_by_windows

_FOR_READERS = re.compile(r"(?i)(readme|licen[cs]e|copying|credits|authors|notice|changelog)\b")


@dataclass(frozen=True)
class SharedPack:
    archive: Path
    kept: int
    left_out: int
    warnings: tuple[Problem, ...]
    requires: tuple[str, ...]  # the packs that its players need as well


def zip_pack(path: Path, out: Path | None = None) -> SharedPack:
    """Zips a pack or a lone map to `out`, or else to ID.zip. Raises `ContentError` if it has faults."""
    with tempfile.TemporaryDirectory(prefix="lanternfall-") as scratch:
        if is_lone_map(path):
            _passed(check(path))
            id = wrap_as_pack(path, Path(scratch, "map"))
            path = Path(scratch, "map").rename(Path(scratch, f"{id}-pack"))
        folder, usual = _opened(path)
        out = _destination(out or Path(f"{folder.id}.zip"))
        watch = FileWatcher()
        with watch.recording():
            findings = _passed(check(usual, [path]) if usual else check(path))
        files, draft = _needed(folder, watch.files), Path(scratch, f"{folder.id}.zip")
        _write(draft, folder, files)
        required = [each for each in folder.required if not each.built_in]
        roots = [each.root for each in required]
        if faults := _errors(check(usual, [*roots, draft]) if usual else check(draft, roots)):
            raise Refused(f"The pack would not work once zipped: {faults[0].message}")
        shutil.copyfile(draft, out)
    left_out = len(folder.files) - len(files)
    return SharedPack(out, len(files), left_out, findings.problems, tuple(each.id for each in required))


def _opened(path: Path) -> tuple[PackFolder, str]:
    """Returns the pack and, if it names no adventure, the built-in one to check it on."""
    report, folder = ProblemReport(), None
    resolver = PackResolver(report)
    with report.catching():
        folder = resolver.add(path)
    if folder is None:
        raise ContentError(report.problems())
    packs = resolver.in_order()
    if folder.built_in:
        raise Refused(f"'{folder.id}' is built in, so every player has it.")
    if any(each.entries["adventures"] for each in (folder, *folder.required)):
        return folder, ""
    return folder, next(id for each in packs for id in each.entries["adventures"])


def _destination(out: Path) -> Path:
    if out.suffix.lower() != ".zip":
        raise Refused(
            f"The game knows a zipped pack by its name. One such as {out.stem or 'pack'}.zip would do."
        )
    if out.exists() and not zipfile.is_zipfile(out):
        raise Refused(f"{out} already exists, and is not a zip. Choose another name.")
    return out


def _errors(findings: Findings) -> list[Problem]:
    return [problem for problem in findings.problems if problem.severity == "error"]


def _passed(findings: Findings) -> Findings:
    if findings.errors:
        raise ContentError(findings.problems)
    return findings


def _needed(folder: PackFolder, read: Sequence[Path]) -> list[Path]:
    """Returns the files that loading read, and those that speak to the pack's readers."""
    wanted = set(read)
    files = [
        path
        for path in folder.files
        if path in wanted or path.resolve() in wanted or _FOR_READERS.match(path.name)
    ]
    # Links find the game's own tilesets. If any copy was edited, all stay, since they link to each other.
    copies = {path for path in files if is_inside(path, folder.root / ASSETS.name)}
    originals = {path: ASSETS.parent / path.relative_to(folder.root) for path in copies}
    if all(is_file(own) and filecmp.cmp(path, own, shallow=False) for path, own in originals.items()):
        return [path for path in files if path not in copies]
    return files


def _write(archive: Path, folder: PackFolder, files: Sequence[Path]) -> None:
    """Writes a zip that holds no dates or owners, so that the same pack gives the same bytes."""
    name = folder.root.name  # which links may pass through
    plain = folder.called == name and not (is_refused_by_windows(name) or name.startswith("."))
    with zipfile.ZipFile(archive, "w") as zipped:
        for path in files:
            inside = f"{name if plain else folder.id}/{path.relative_to(folder.root).as_posix()}"
            entry = zipfile.ZipInfo(normalize("NFC", inside))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # a plain file, on any system
            zipped.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
