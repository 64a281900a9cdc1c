"""Tells which project each native library of a download comes from, by `native_libraries.yaml`."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict

NOTICES = Path(__file__).with_name("notices")
_NATIVE = re.compile(r"(?i)\.(dll|dylib|pyd|so(\.\d+)*)$")
_PYTHON_MODULE = re.compile(r"\.(pyd|(cpython-[\w-]+|abi3)\.so)$")  # its package's licence covers it


class Library(BaseModel):
    """Its licence is the file `notice`, or else is among those of the Python package `within`."""

    model_config = ConfigDict(extra="forbid")

    name: str
    files: list[str]
    licence: str
    source: str
    notice: str = ""
    within: str = ""

    def includes(self, file: str) -> bool:
        return any(fnmatchcase(file.lower().removeprefix("lib"), pattern) for pattern in self.files)


def libraries() -> list[Library]:
    rows = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    return [Library.model_validate(row) for row in rows]


def carried(folder: Path) -> Iterator[tuple[Library, list[str]]]:
    """Yields each library that is in the download, with the files that hold it."""
    names = _file_names(folder)
    for library in libraries():
        if files := list(filter(library.includes, names)):
            yield library, files


def unlisted(folder: Path) -> list[str]:
    """Returns the native libraries in the download whose licence is not known."""
    known = {file for _, files in carried(folder) for file in files}
    return [name for name in _file_names(folder) if name not in known and not _PYTHON_MODULE.search(name)]


def _file_names(folder: Path) -> list[str]:
    return sorted({path.name for path in folder.rglob("*") if _NATIVE.search(path.name)})
