"""Lays out a download's folder round the frozen game, and archives it."""

import os
import platform
import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from game.content.paths import ASSETS
from tools.package.freezing import NAME, freeze
from tools.package.licences import licences

ICON_SIDE = 256
READ_ME = """Lanternfall {version}

To play, double-click {program}. Keep this folder together, anywhere you like.
In a terminal, the same program takes every command: try {command} --help

Your saves, heroes and mods are kept outside this folder, so a newer download finds them.
LICENCES.txt has the licences of the software and the typeface that come with the game.
"""


def build(out: Path) -> Path:
    """Writes the folder `lanternfall` into `out`, in place of any earlier one. Returns its program."""
    folder = out / NAME
    with TemporaryDirectory() as scratch:
        icon = Path(scratch, f"{NAME}.png")
        small = Image.open(ASSETS / "pictures" / "icon.png")
        small.resize((ICON_SIDE, ICON_SIDE), Image.Resampling.NEAREST).save(icon)
        frozen = freeze(icon, Path(scratch))
        shutil.rmtree(folder, ignore_errors=True)
        out.mkdir(parents=True, exist_ok=True)
        if sys.platform == "darwin":
            folder.mkdir()
            shutil.move(frozen, folder / "Lanternfall.app")
            (folder / NAME).symlink_to(Path("Lanternfall.app", "Contents", "MacOS", NAME))
        else:
            shutil.move(frozen, folder)
        if sys.platform == "linux":
            shutil.copy(icon, folder)  # for a menu entry, as a Linux program cannot hold its own
    program = folder / (f"{NAME}.exe" if sys.platform == "win32" else NAME)
    clicked = "Lanternfall.app" if sys.platform == "darwin" else program.name
    words = READ_ME.format(version=version(NAME), program=clicked, command=f".{os.sep}{program.name}")
    (folder / "README.txt").write_text(words, encoding="utf-8")
    (folder / "LICENCES.txt").write_text(licences(folder), encoding="utf-8")
    return program


def archive(out: Path) -> Path:
    """Archives the folder in the form that this platform opens with a double click."""
    system = {"linux": "linux", "win32": "windows", "darwin": "macos"}[sys.platform]
    stem = out / f"{NAME}-{version(NAME)}-{system}-{platform.machine().lower()}"
    if system != "windows":
        return Path(shutil.make_archive(str(stem), "xztar", out, NAME))
    with ZipFile(packed := Path(f"{stem}.zip"), "w", ZIP_DEFLATED, compresslevel=9) as zipped:
        for path in sorted(filter(Path.is_file, (out / NAME).rglob("*"))):
            zipped.write(path, path.relative_to(out))
    return packed
