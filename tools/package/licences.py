"""Gathers the licences of everything that the download carries."""

import json
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement

from tools.package.native_libraries import NOTICES, carried

LICENCE_FILE = re.compile(
    r"(?i)(^|/)(licen[cs]es?/.+|(licen[cs]e|copying|notice|lgpl|ofl)[^/]*(?<!\.py)(?<!\.pyc))$"
)
PREFACE = """Lanternfall comes with the software and the typeface below, each under its own licence.
None has been changed, but for leaving out parts that the game does not use. You may replace any of them
with a version of your own: the native libraries are separate files, and `python -m tools.package`, in the
game's source, builds this download again with whichever Python packages are installed.

Portions of this software are copyright The FreeType Project (https://freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group."""


def licences(folder: Path) -> str:
    """Returns one text for Python, each package, PyInstaller's starter and the folder's native libraries."""
    index, notices = [], {}
    for library, files in carried(folder):
        section = library.within or f"Notice: {Path(library.notice).stem}"
        facts = {"Files": ", ".join(files), "Licence": f"{library.licence}. See '{section}' below"}
        facts["Source"] = library.source
        index.append("\n  ".join([library.name, *map(": ".join, facts.items())]))
        if library.notice:
            notices[section] = (NOTICES / library.notice).read_text("utf-8")
    sections = {"Licences": PREFACE, "Native libraries": "\n\n".join(index)}
    sections[f"Python {sys.version.split()[0]}"] = _python()
    for each in (*dependencies("lanternfall"), distribution("pyinstaller")):
        sections[f"{each.name} {each.version}"] = "\n\n".join([*_source(each), _of(each), *_crates(each)])
    return "\n\n".join(
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}" for title, text in (sections | notices).items()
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


def _source(each: Distribution) -> list[str]:
    links = each.metadata.get_all("Project-URL") or each.metadata.get_all("Home-page") or []
    return ["\n".join(links)] if links else []


def _crates(each: Distribution) -> Iterator[str]:
    """Lists the Rust crates that are compiled into a package, from its bill of materials."""
    for file in each.files or ():
        if file.match("sboms/*.json"):
            parts = json.loads(file.read_text("utf-8")).get("components", [])
            crates = [part for part in parts if part.get("purl", "").startswith("pkg:cargo/")]
            if lines := [_crate(part) for part in crates if part.get("scope") != "excluded"]:
                yield "\n".join(["It includes these Rust crates:", *lines])


def _crate(part: dict[str, Any]) -> str:
    terms = " AND ".join(each.get("expression", "see its source") for each in part.get("licenses", []))
    return f"  {part['name']} {part['version']}, by {part.get('author') or 'its contributors'}: {terms}"


def _python() -> str:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(file for place in places for file in sorted(place.glob("LICENSE*.txt"))).read_text("utf-8")
