"""Gathers the licences of everything that the download carries."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

LICENCE_FILE = re.compile(
    r"(?i)(^|/)(licen[cs]es?/.+|(licen[cs]e|copying|notice|lgpl|ofl)[^/]*(?<!\.py)(?<!\.pyc))$"
)


def licences() -> str:
    """Returns one text with a section for Python, each library, and PyInstaller's starter."""
    sections = {f"Python {sys.version.split()[0]}": _python()}
    for each in (*dependencies("lanternfall"), distribution("pyinstaller")):
        sections[f"{each.name} {each.version}"] = _of(each)
    return "\n\n".join(
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}" for title, text in sections.items()
    )


def dependencies(name: str) -> list[Distribution]:
    """Returns all that a distribution needs on this platform, however indirectly, by name."""
    found: dict[str, Distribution] = {}
    waiting = list(_needs(distribution(name)))
    while waiting:
        each = distribution(waiting.pop())
        if found.setdefault(each.name.lower(), each) is each:
            waiting += _needs(each)
    return [found[name] for name in sorted(found)]


def _needs(each: Distribution) -> Iterator[str]:
    for requirement in map(Requirement, each.requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield requirement.name


def _of(each: Distribution) -> str:
    files = (file for file in each.files or () if LICENCE_FILE.search(file.as_posix()))
    texts = dict.fromkeys(Path(str(file.locate())).read_text("utf-8", "replace") for file in files)
    named = (each.metadata.get_all(field, [""])[0] for field in ("License-Expression", "License"))
    return "\n\n".join(texts) or f"Licence: {next(filter(None, named), 'see its project page')}"


def _python() -> str:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(file for place in places for file in sorted(place.glob("LICENSE*.txt"))).read_text("utf-8")
