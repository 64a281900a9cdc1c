"""Warns of text that is lost to a YAML comment, and of file names that Windows or macOS would refuse."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePath

import yaml

from game.content.field_types import Source
from game.content.file_names import folded
from game.content.packs.folders import PackFolder
from game.content.packs.yaml_nodes import LOADER
from game.content.paths import read_bytes
from game.content.problems import ProblemReport
from game.content.text_normalisation import decode

_REFUSED_BY_WINDOWS = re.compile(r'(?i)[<>:"\\|?*\0-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)')
_HASHED = re.compile(r" *(#\w+)")


def lint_files(folder: PackFolder, report: ProblemReport) -> None:
    seen: dict[str, PurePath] = {}
    for path in folder.files:
        name, source = path.relative_to(folder.root), Source(str(path))
        if (twin := seen.setdefault(folded(name.as_posix()), name)) != name:
            report.warn(source, f"on Windows and macOS, this and '{twin}' would be one file. Rename one")
        if part := next(filter(is_refused_by_windows, name.parts), None):
            report.warn(source, f"Windows cannot have a file or folder named '{part}'. Rename it")
        if path.suffix.lower() in (".yaml", ".yml"):
            for line, message in _lost_to_comments(path):
                report.warn(Source(str(path), line), message)


def is_refused_by_windows(name: str) -> bool:
    return bool(_REFUSED_BY_WINDOWS.search(name))


def _lost_to_comments(path: Path) -> Iterator[tuple[int, str]]:
    """Finds each # that was surely meant as text: one that is a field's whole value, or starts a number."""
    text = decode(read_bytes(path), path)
    lines = text.split("\n")
    with suppress(yaml.YAMLError):  # loading forgives more than this does
        for event in yaml.parse(text, Loader=LOADER) if re.search(r" #\w", text) else ():
            if not isinstance(event, yaml.ScalarEvent) or event.style or not (end := event.end_mark):
                continue
            found = _HASHED.match(lines[end.line], end.column) if end.line < len(lines) else None
            if found and (not event.value or found[1][1].isdigit()):
                whole = f"{event.value} {lines[end.line][found.start(1) :]}" if event.value else found[1]
                yield (
                    end.line + 1,
                    f"in YAML, '{found[1]}' starts a comment. Put quotes round it: \"{whole}\"",
                )
