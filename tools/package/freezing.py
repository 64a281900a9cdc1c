"""Freezes the game with PyInstaller."""

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.__main__ import run

import game
from game.content.paths import ASSETS, MAPS
from tools.package import trimming

NAME = "lanternfall"
PACKAGE = Path(game.__file__).parent


def freeze(icon: Path, scratch: Path) -> Path:
    """Returns the frozen folder, or on macOS the application, which it writes under `scratch`."""
    spec, frozen = scratch / f"{NAME}.spec", scratch / "dist"
    spec.write_text(f"from {__name__} import assemble\nassemble({str(icon)!a})\n", encoding="ascii")
    run(["--log-level=ERROR", f"--distpath={frozen}", f"--workpath={scratch / 'work'}", str(spec)])
    if sys.platform == "linux":
        trimming.strip_symbols(frozen / NAME / "_internal")
    return frozen / (f"{NAME}.app" if sys.platform == "darwin" else NAME)


def assemble(icon: str) -> None:
    """The body of the spec file. It works only when PyInstaller calls it."""
    from PyInstaller.building.build_main import BUNDLE, COLLECT, EXE, PYZ, Analysis
    from PyInstaller.utils.hooks import collect_data_files, copy_metadata

    data = {ASSETS: "game/_data/assets", MAPS: "game/_data/maps"}
    data[PACKAGE / "export" / "templates"] = "game/export/templates"
    # Commands and effects are imported by name, where PyInstaller cannot see them.
    modules = (path.relative_to(PACKAGE.parent).with_suffix("").parts for path in PACKAGE.rglob("*.py"))
    found = Analysis(
        [str(Path(__file__).with_name("entry.py"))],
        pathex=[str(PACKAGE.parent)],
        datas=[*data.items(), *copy_metadata(NAME), *collect_data_files("font_source_serif_pro")],
        hiddenimports=[".".join(parts).removesuffix(".__init__") for parts in modules],
        excludes=trimming.unused_modules(),
    )
    program = EXE(
        PYZ(trimming.without_docstrings(found.pure)),
        found.scripts,
        [("O", None, "OPTION")] * 2,  # tells the libraries that they have no docstrings
        exclude_binaries=True,
        name=NAME,
        icon=None if sys.platform == "linux" else icon,
        console=sys.platform != "darwin",
        hide_console="hide-early"
        if sys.platform == "win32"
        else None,  # but not one that it was started from
    )
    folder = COLLECT(program, list(trimming.needed_files([*found.binaries, *found.datas])), name=NAME)
    if sys.platform == "darwin":
        BUNDLE(folder, name=f"{NAME}.app", icon=icon, version=version(NAME))
