"""What the libraries bring that a download can do without."""

import subprocess
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePath

import PIL

from game.ui.widgets.fonts import FACES

Entry = tuple[str, str, str]  # PyInstaller's: a place in the download, a source and a kind

_UNUSED_MODULES = """
    tkinter unittest pydoc doctest pdb sqlite3 ssl _ssl _hashlib readline curses _pydecimal xmlrpc ftplib
    setuptools pkg_resources pytest hypothesis mypy rich pygments IPython pydantic.v1 cffi.recompiler
    pygame.docs pygame.examples pygame.tests pygame.camera pygame.midi pygame.pypm
    pygame.freetype pygame._freetype pygame.ftfont
    PIL._avif PIL._imagingft PIL._imagingcms PIL._imagingtk PIL._imagingmath
    zstandard._cffi zstandard.backend_cffi numpy.f2py numpy.testing numpy.fft numpy.polynomial
"""
# A JPEG's reader uses those of TIFF and MPO for what a camera adds.
_PICTURE_FORMATS = ("Png", "Jpeg", "Gif", "Bmp", "WebP", "Tiff", "Mpo")
_UNUSED_FILES = ("RECORD", "direct_url.json", "freesansbold.ttf", "*freetype.dll", "*portmidi*")
# Every desktop has these. Linux's must match its own C library and graphics drivers, so a copy does harm.
_OF_THE_SYSTEM = ("libmvec.so.*", "libstdc++.so.*", "libgcc_s.so.*", "ucrtbase.dll", "api-ms-win-*")
# These were rewritten to find their own libraries, and `strip` can damage such a file.
_RELINKED = ("numpy", "PIL", "pillow", "pygame", "_soundfile_data")


def unused_modules() -> list[str]:
    readers = (path.stem for path in Path(PIL.__file__).parent.glob("*ImagePlugin.py"))
    others = (name for name in readers if name.removesuffix("ImagePlugin") not in _PICTURE_FORMATS)
    return [*_UNUSED_MODULES.split(), *(f"PIL.{name}" for name in others)]


def needed_files(entries: list[Entry]) -> Iterator[Entry]:
    places = {PurePath(place) for place, _, _ in entries}
    for entry in entries:
        place = PurePath(entry[0])
        unused = any(fnmatch(place.name, pattern) for pattern in (*_UNUSED_FILES, *_OF_THE_SYSTEM))
        spare_face = place.match("SourceSerifPro-*") and all(
            place.name != face.name for face in FACES.values()
        )
        # On Windows, PyInstaller copies pygame's libraries to the top folder too, where all are found.
        twin = place.match("pygame/*.dll") and PurePath(place.name) in places
        if not (unused or spare_face or twin):
            yield entry


def without_docstrings(modules: list[Entry]) -> list[Entry]:
    """Marks each library to be compiled as by `python -OO`. The game's docstrings are its schema's help."""
    return [
        (name, source, "PYMODULE" if name.partition(".")[0] == "game" else "PYMODULE-2")
        for name, source, _ in modules
    ]


def strip_symbols(folder: Path) -> None:
    """Removes debugging symbols from the libraries of a Linux download."""
    files = (path for path in folder.rglob("*.so*") if not path.is_symlink())
    plain = [path for path in files if not path.relative_to(folder).parts[0].startswith(_RELINKED)]
    subprocess.run(["strip", "--strip-unneeded", *plain], check=True)
