"""Freezes the game with PyInstaller, and archives the result."""

import os
import platform
import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PyInstaller.__main__ import run

from game.content.paths import ASSETS, MAPS
from tools.package.licences import licences

NAME = "lanternfall"
HERE = Path(__file__).parent
ICON_SIDE = 256
# What the libraries can use, and the game never does.
UNUSED = """
    tkinter unittest pydoc doctest pdb sqlite3 ssl _ssl _hashlib readline curses
    setuptools pkg_resources pytest hypothesis mypy rich pygments IPython pydantic.v1 cffi.recompiler
    pygame.docs pygame.examples pygame.tests pygame.camera pygame.midi pygame.pypm
    PIL._avif PIL.AvifImagePlugin PIL._imagingft PIL._imagingcms PIL._imagingtk PIL._imagingmath
    zstandard._cffi zstandard.backend_cffi numpy.f2py numpy.testing numpy.fft
"""
READ_ME = """Lanternfall {version}

To play, double-click {program}. Keep this folder together, anywhere you like.
In a terminal, the same program takes every command: try {command} --help

Your saves, heroes and mods are kept outside this folder, so a newer download finds them.
LICENCES.txt has the licences of the software and the typeface that come with the game.
"""
LAUNCHER = """[Desktop Entry]
Type=Application
Name=Lanternfall
Comment=Two dice and a light
Exec=sh -c "exec \\\\"\\\\$(dirname \\\\"\\\\$1\\\\")/lanternfall\\\\"" sh %k
Icon=lanternfall
Categories=Game;RolePlaying;
"""


def build(out: Path) -> Path:
    """Writes the folder `lanternfall` into `out`, in place of any earlier one. Returns its program."""
    folder = out / NAME
    with TemporaryDirectory() as scratch:
        icon, frozen = Path(scratch, f"{NAME}.png"), Path(scratch, "dist")
        small = Image.open(ASSETS / "pictures" / "icon.png")
        small.resize((ICON_SIDE, ICON_SIDE), Image.Resampling.NEAREST).save(icon)
        _freeze(icon, frozen, Path(scratch))
        shutil.rmtree(folder, ignore_errors=True)
        out.mkdir(parents=True, exist_ok=True)
        if sys.platform == "darwin":
            folder.mkdir()
            shutil.move(frozen / f"{NAME}.app", folder / "Lanternfall.app")
            (folder / NAME).symlink_to(Path("Lanternfall.app", "Contents", "MacOS", NAME))
        else:
            shutil.move(frozen / NAME, folder)
        if sys.platform == "linux":
            shutil.copy(icon, folder)
            (folder / "Lanternfall.desktop").write_text(LAUNCHER, encoding="utf-8")
            (folder / "Lanternfall.desktop").chmod(0o755)
    program = folder / (f"{NAME}.exe" if sys.platform == "win32" else NAME)
    clicked = "Lanternfall.app" if sys.platform == "darwin" else program.name
    words = READ_ME.format(version=version(NAME), program=clicked, command=f".{os.sep}{program.name}")
    (folder / "README.txt").write_text(words, encoding="utf-8")
    (folder / "LICENCES.txt").write_text(licences(), encoding="utf-8")
    return program


def _freeze(icon: Path, frozen: Path, scratch: Path) -> None:
    package = Path(sys.modules["game"].__path__[0])
    data = {ASSETS: "game/_data/assets", MAPS: "game/_data/maps"}
    data[package / "export" / "templates"] = "game/export/templates"
    # Commands, effects and picture readers are imported by name, where PyInstaller cannot see them.
    modules = (
        ".".join(path.relative_to(package.parent).with_suffix("").parts) for path in package.rglob("*.py")
    )
    by_platform = {
        "linux": [],
        "win32": [f"--icon={icon}", "--hide-console=hide-early"],  # but not one that it was started from
        "darwin": [f"--icon={icon}", "--windowed"],
    }
    options = [
        *(f"--name={NAME}", "--noconfirm", "--log-level=ERROR", f"--paths={package.parent}"),
        *(f"--distpath={frozen}", f"--workpath={scratch / 'work'}", f"--specpath={scratch}"),
        *(f"--copy-metadata={NAME}", "--collect-data=font_source_serif_pro"),
        *(f"--add-data={source}{os.pathsep}{target}" for source, target in data.items()),
        *(f"--hidden-import={module.removesuffix('.__init__')}" for module in modules),
        *(f"--exclude-module={module}" for module in UNUSED.split()),
        *by_platform[sys.platform],
    ]
    run([*options, str(HERE / "entry.py")])


def archive(out: Path) -> Path:
    """Archives the folder in the form that this platform opens with a double click."""
    system = {"linux": "linux", "win32": "windows", "darwin": "macos"}[sys.platform]
    stem = out / f"{NAME}-{version(NAME)}-{system}-{platform.machine().lower()}"
    return Path(shutil.make_archive(str(stem), "zip" if system == "windows" else "xztar", out, NAME))
