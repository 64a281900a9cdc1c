"""Finds the packs of one load, and puts each after those that it requires."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content import limits
from game.content.field_types import Source
from game.content.file_names import folded, names_in
from game.content.file_watcher import depend_on
from game.content.packs.archives import unpacked
from game.content.packs.field_specs import FieldSpec
from game.content.packs.folders import PackFolder, is_manifest, is_pack, read_folder
from game.content.packs.shorthand import items_of
from game.content.packs.yaml_nodes import Node
from game.content.paths import ASSETS, installed_packs, is_file
from game.content.problems import Fault, ProblemReport, spelling_hint
from game.content.text_normalisation import as_id


class PackResolver:
    """Gathers the packs of one load, starting with the built-in ones."""

    def __init__(self, report: ProblemReport) -> None:
        self._report = report
        self._folders = {
            head.parent: read_folder(head.parent, report) for head in sorted(ASSETS.glob("*/pack.yaml"))
        }
        self._typed: dict[PackFolder, Path] = {}

    def add(self, path: Path) -> PackFolder:
        """Adds a pack, given its folder, its pack.yaml, a zip of it, or the id of an installed one."""
        depend_on(path)
        if not os.path.exists(path):  # noqa: PTH110
            path = installed(str(path)) or path
        if is_manifest(path):
            path = path.parent
        if is_file(path) and path.suffix.lower() == ".zip":
            root = unpacked(path)
        elif is_pack(path):
            root = path.resolve()
        elif os.path.exists(path):  # noqa: PTH110
            raise Fault(
                Source(str(path)), "this is not a pack. A folder with a pack.yaml, or a zip of one, would do"
            )
        else:
            raise Fault(Source(str(path)), "there is no such pack")
        if root not in self._folders:
            self._report.call(root, path)
            self._folders[root] = read_folder(root, self._report)
            self._folders[root].called = path.stem if is_file(path) else root.name
            self._typed[self._folders[root]] = path
        return self._folders[root]

    def in_order(self) -> list[PackFolder]:
        """Returns the packs in load order: built-in libraries, built-in adventures, then those added."""
        ordered: list[PackFolder] = []
        for folder in sorted(self._folders.values(), key=_rank):
            self._place(folder, (), ordered)
        return ordered

    def _place(self, folder: PackFolder, waiting: Sequence[PackFolder], ordered: list[PackFolder]) -> None:
        if folder in ordered:
            return
        chain = (*waiting, folder)
        for name in requirements(folder):
            with self._report.catching():
                required = self._required(name, folder)
                if required in chain:
                    loop = " -> ".join(each.id for each in (*chain[chain.index(required) :], required))
                    raise Fault(name.source, f"these packs require each other in a loop: {loop}")
                if len(chain) > limits.NESTING:
                    raise Fault(
                        name.source, f"'requires' goes deeper than the limit of {limits.NESTING} levels"
                    )
                self._place(required, chain, ordered)
                folder.required = list(dict.fromkeys([*folder.required, *required.required, required]))
        ordered.append(folder)

    def _required(self, name: Node, by: PackFolder) -> PackFolder:
        """Finds a required pack: in this load, then beside `by` as a folder or zip, then installed."""
        wanted = as_id(name.text or "")
        known = {folder.id: folder for folder in self._folders.values()}
        if wanted in known:
            return known[wanted]
        if wanted and by in self._typed:
            beside = self._typed[by].resolve().parent
            alike = [name for name in names_in(beside) if folded(name) in (wanted, f"{wanted}.zip")]
            for path in (beside / name for name in (wanted, f"{wanted}.zip", *alike)):
                if is_pack(path) or (path.suffix and is_file(path)):
                    return self.add(path)
        if found := installed(wanted):
            return self.add(found)
        hint = spelling_hint(wanted, sorted(known.keys() - {by.id}))
        raise Fault(
            name.source,
            f"the required pack {name} is not among the mods, beside this pack, or installed{hint}",
        )


def installed(id: str) -> Path | None:
    """Returns the folder of the installed pack with this id, if there is one."""
    path = installed_packs() / id
    return path if id and id == as_id(id) and is_pack(path) else None


def _rank(folder: PackFolder) -> tuple[bool, bool]:
    return not folder.built_in, folder.built_in and bool(folder.entries["adventures"])


def requirements(folder: PackFolder) -> Iterator[Node]:
    if folder.header and (requires := folder.header.get("requires")):
        yield from (name for name in items_of(requires, FieldSpec("text")) if name.text)
