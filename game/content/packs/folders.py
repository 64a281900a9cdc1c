"""One pack's folder, with its YAML parsed and sorted into sections."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from game.content import limits
from game.content.definitions.abilities import Ability, Spell
from game.content.definitions.adventures import Adventure
from game.content.definitions.base import Definition
from game.content.definitions.campaigns import Campaign, Chapter
from game.content.definitions.challenges import Ambition, Deed, Omen
from game.content.definitions.conditions import Condition
from game.content.definitions.counters import CounterDef
from game.content.definitions.creatures import HeroDef, MonsterDef, People
from game.content.definitions.gear import Armour, ItemDef, Weapon
from game.content.definitions.house_rules import HouseRuleDef
from game.content.definitions.phrases import Phrases
from game.content.definitions.recipes import FixtureDef, Recipe
from game.content.definitions.scenes import Scene
from game.content.definitions.shops import Outfitter, Shop
from game.content.definitions.surfaces import Surface
from game.content.definitions.tables import TableDef
from game.content.definitions.themes import ThemeDef
from game.content.field_types import Source
from game.content.file_names import is_system_file, on_disk
from game.content.file_watcher import depend_on
from game.content.packs.archives import MANIFEST_NAMES, check_size
from game.content.packs.yaml_nodes import Node, parse
from game.content.paths import ASSETS, AllowedPaths, is_file, is_inside, read_bytes
from game.content.problems import Fault, ProblemReport, spelling_hint
from game.content.text_normalisation import as_id, as_key, decode

SECTIONS: dict[str, type[Definition]] = {
    "weapons": Weapon,
    "armour": Armour,
    "items": ItemDef,
    "conditions": Condition,
    "surfaces": Surface,
    "abilities": Ability,
    "spells": Spell,
    "monsters": MonsterDef,
    "heroes": HeroDef,
    "peoples": People,
    "outfitters": Outfitter,
    "shops": Shop,
    "house_rules": HouseRuleDef,
    "counters": CounterDef,
    "tables": TableDef,
    "phrases": Phrases,
    "omens": Omen,
    "deeds": Deed,
    "ambitions": Ambition,
    "scenes": Scene,
    "themes": ThemeDef,
    "fixtures": FixtureDef,
    "recipes": Recipe,
    "adventures": Adventure,
    "campaigns": Campaign,
    "chapters": Chapter,
}
LOAD_ONLY_SECTIONS = ("themes", "fixtures", "recipes", "adventures")  # a game has no need of them
GEAR = ("items", "weapons", "armour")
CORE_PACK = "core"

_decode_built_in, _parse_built_in = lru_cache(maxsize=256)(decode), lru_cache(maxsize=256)(parse)


@dataclass(eq=False)
class PackFolder:
    """A pack's files, with its entries parsed but not yet merged or validated."""

    root: Path
    files: list[Path]
    header: Node | None = None
    entries: dict[str, dict[str, Node]] = field(default_factory=lambda: {name: {} for name in SECTIONS})
    unread: set[str] = field(default_factory=set)  # what look like ids in files that did not parse
    called: str = ""  # the name of its folder or zip
    required: "list[PackFolder]" = field(default_factory=list)

    @cached_property
    def id(self) -> str:
        return as_id((self.header and self.header.text_of("id")) or self.root.name)

    @cached_property
    def built_in(self) -> bool:
        return self.root.parent == ASSETS

    @property
    def allowed(self) -> AllowedPaths:
        packs = (*self.required, self)
        own = (each for each in packs if not each.built_in)
        names = ((name, each.root) for each in own for name in (each.called, each.root.name, each.id))
        return AllowedPaths(tuple(each.root for each in packs), tuple(names))

    def follow(self, link: str, source: Source, what: str) -> Path:
        """Returns the file that a link names, from the folder of its own file or else from the pack's."""
        try:
            return self.allowed.follow(link, source, what)
        except Fault:
            path = on_disk(self.root / link.replace("\\", "/").replace("\0", ""))
            if not is_file(path):
                raise
            return self.allowed.follow(str(path), source, what)


def folder_holding(source: Source, folders: Iterable[PackFolder]) -> PackFolder | None:
    file = Path(source.file)
    holding = (folder for folder in folders if is_inside(file, folder.root))
    return max(holding, key=lambda folder: len(folder.root.parts), default=None)


def is_pack(path: Path) -> bool:
    try:
        return any(map(is_manifest, path.iterdir()))
    except (OSError, ValueError):
        return False


def is_manifest(path: Path) -> bool:
    """Whether this is a pack.yaml, in any case, so that a pack made on Windows is one everywhere."""
    return path.name.lower() in MANIFEST_NAMES and is_file(path)


def read_folder(root: Path, report: ProblemReport) -> PackFolder:
    folder = PackFolder(root, _files(root, report))
    errors = report.errors
    for path in folder.files:
        if path.suffix.lower() in (".yaml", ".yml"):
            with report.catching():
                _read_file(folder, path, report)
    if folder.header is None and report.errors == errors:
        needed = "the 'pack' section is missing. It needs an id, a name and 'format: 1'"
        report.error(Source(str(root / "pack.yaml"), 1), needed)
    return folder


def _files(root: Path, report: ProblemReport) -> list[Path]:
    files: list[Path] = []
    size = 0
    for parent, children, names in os.walk(root):
        depend_on(Path(parent))
        children[:] = sorted(name for name in children if not is_system_file(name))
        for path in (Path(parent, name) for name in (*sorted(names), *children) if not is_system_file(name)):
            if path.is_symlink() and not AllowedPaths((root,)).holds(Path(os.path.realpath(path))):
                report.error(Source(str(path)), "this is a link that leads outside the pack")
            elif is_file(path):
                files.append(path)
                size += path.stat().st_size
                check_size(len(files), size, Source(str(root)))
    return files


def _read_file(folder: PackFolder, path: Path, report: ProblemReport) -> None:
    text = (_decode_built_in if folder.built_in else decode)(read_bytes(path, limits.YAML_BYTES), path)
    try:
        documents = (_parse_built_in if folder.built_in else parse)(text, str(path))
    except Fault:
        folder.unread.update(map(as_id, re.findall(r"(?m)^[ \t]+(\w[\w -]*):", text)))
        raise
    for document in documents:
        if document.pairs is None and not document.null:
            report.error(document.source, f"a pack's file holds sections such as 'monsters:', not {document}")
        for name, section in document.pairs or ():
            with report.catching():
                _read_section(folder, name, section, report)


def _read_section(folder: PackFolder, typed: str, section: Node, report: ProblemReport) -> None:
    name = as_key(typed)
    if name == "pack":
        if folder.header:
            raise Fault(
                section.source, f"'pack' is given twice: here and at {report.place(folder.header.source)}"
            )
        folder.header = section
    elif name in SECTIONS:
        if section.pairs is None and not section.null and section.items != ():
            raise Fault(section.source, f"'{typed}' holds entries, each under its id, not {section}")
        for key, entry in section.pairs or ():
            first = folder.entries[name].setdefault(as_id(key), entry)
            if first is not entry:
                report.error(
                    entry.source, f"'{key}' is defined twice: here and at {report.place(first.source)}"
                )
            elif not as_id(key):
                report.error(entry.source, f"'{key}' cannot be an id. Letters, digits and _ would do")
    elif not (section.anchored or typed.startswith((".", "_", "x-"))):
        folder.unread.update(as_id(key) for key, _ in section.pairs or ())
        raise Fault(section.source, f"unknown section '{typed}'{spelling_hint(name, ['pack', *SECTIONS])}")
