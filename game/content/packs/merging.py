"""Lays each pack's entries over those before it: replacing, and `extends`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain as chain_of
from itertools import islice, permutations

from game.content import limits
from game.content.packs.dependency_scope import DependencyScope
from game.content.packs.folders import CORE_PACK, GEAR, SECTIONS, PackFolder
from game.content.packs.reference_index import noun
from game.content.packs.yaml_nodes import Node
from game.content.problems import MOST_COMPARED, Fault, ProblemReport, spelling_hint
from game.content.text_normalisation import as_id, as_key

_EXCLUSIVE_FIELDS = {"map": "floors", "floors": "map"}


@dataclass(frozen=True, eq=False)
class MergedEntry:
    """An entry's fields, inherited ones included. `broken` if what it extends could not be found."""

    node: Node
    lineage: tuple[str, ...]  # its id, then those that it extends
    broken: bool = False


MergedEntries = dict[str, dict[str, MergedEntry]]


def merge(
    folders: Iterable[PackFolder], scope: DependencyScope, report: ProblemReport
) -> tuple[MergedEntries, dict[str, str]]:
    """Returns every entry, and the new id of each piece of built-in gear whose own was taken by a mod."""
    merged: MergedEntries = {section: {} for section in SECTIONS}
    displaced: dict[str, str] = {}
    for folder in folders:
        for section, entries in folder.entries.items():
            layer = _Layer(section, folder, merged[section], scope, report)
            merged[section] |= {id: layer.draft(id, ()) for id in entries}
        if not folder.built_in:
            displaced |= _displace_gear(folder, merged, scope)
        _check_gear_ids(folder, merged, report)
    return merged, displaced


def _displace_gear(folder: PackFolder, merged: MergedEntries, scope: DependencyScope) -> dict[str, str]:
    """Renames an adventure's weapon or armour whose id `folder` gives to another sort of gear.

    A release adds such ids, and a mod's item `candlestick` must not break on a footman's weapon.
    """
    renamed = {}
    for section, other in permutations(GEAR, 2):
        for id in folder.entries[section]:
            if other == "items" or id not in merged[other]:
                continue
            owner = scope.writer(merged[other][id].node.source)
            if owner and owner.built_in and owner.id != CORE_PACK:
                renamed[id] = f"{owner.id}_{id}"
                merged[other][renamed[id]] = merged[other].pop(id)
    return renamed


def _check_gear_ids(folder: PackFolder, merged: MergedEntries, report: ProblemReport) -> None:
    """Reports an id in two gear sections, but lets a weapon or armour replace an earlier item."""
    for section, other in permutations(GEAR, 2):
        for id, node in folder.entries[section].items():
            if id not in merged[other]:
                continue
            if other == "items" and id not in folder.entries[other]:
                del merged[other][id]
            elif id not in folder.entries[other] or section < other:
                clash = (
                    f"{id}: this id is also in '{other}', at {report.place(merged[other][id].node.source)}"
                )
                report.error(node.source, f"{clash}. Items, weapons and armour each need their own")


class _Layer:
    """One section of one pack, whose entries may extend each other in any order."""

    def __init__(
        self,
        section: str,
        folder: PackFolder,
        earlier: dict[str, MergedEntry],
        scope: DependencyScope,
        report: ProblemReport,
    ) -> None:
        self._section, self._earlier, self._scope, self._report = section, earlier, scope, report
        self._own, self._unread = folder.entries[section], folder.unread
        self._done: dict[str, MergedEntry] = {}

    def draft(self, id: str, heirs: tuple[str, ...]) -> MergedEntry:
        if id not in self._done:
            node = self._own[id]
            pairs = tuple(pair for pair in node.pairs or () if as_key(pair[0]) != "extends")
            own = node if len(pairs) == len(node.pairs or ()) else Node(node.source, pairs=pairs)
            extends = node.get("extends")
            draft = MergedEntry(own, (id,), broken=extends is not None)
            with self._report.catching():
                if extends and (base := self._base(extends, (*heirs, id))):
                    draft = MergedEntry(
                        _overlay(base.node, own), (id, *base.lineage[: limits.NESTING]), base.broken
                    )
            self._done[id] = draft
        return self._done[id]

    def _base(self, extends: Node, chain: tuple[str, ...]) -> MergedEntry | None:
        id, wanted = chain[-1], self._id_of(extends.text or "")
        if wanted in self._earlier and (wanted == id or wanted not in self._own):
            if wanted != id:
                self._scope.check_entry(self._section, wanted, extends.source)
            return self._earlier[wanted]
        if wanted in chain:
            loop = " -> ".join((*chain[chain.index(wanted) :], wanted))
            raise Fault(extends.source, f"{id}: it extends itself, in a loop: {loop}")
        if len(chain) > limits.NESTING:
            raise Fault(
                extends.source, f"{id}: 'extends' goes deeper than the limit of {limits.NESTING} levels"
            )
        if wanted in self._own:
            return self.draft(wanted, chain)
        if wanted in self._unread:
            return None
        known = islice(chain_of(self._own, self._earlier), MOST_COMPARED)
        hint = spelling_hint(wanted, [each for each in known if each != id])
        raise Fault(extends.source, f"{id}: it extends the unknown {noun(self._section)} {extends}{hint}")

    def _id_of(self, text: str) -> str:
        wanted = as_id(text)
        if not wanted or wanted in self._own or wanted in self._earlier:
            return wanted
        return self._by_name.get(wanted, wanted)

    @cached_property
    def _by_name(self) -> dict[str, str]:
        nodes = {id: draft.node for id, draft in self._earlier.items()} | self._own
        return {as_id(node.text_of("name")): id for id, node in nodes.items()}


def _overlay(base: Node, changes: Node) -> Node:
    """Lays `changes` over `base`. A field replaces the old one whole, but `rooms` add up."""
    pairs = []
    for key, node in changes.pairs or ():
        before = base.get("rooms") if as_key(key) == "rooms" and node.pairs is not None else None
        pairs.append((key, _overlay(before, node) if before else node))
    given = {as_key(key) for key, node in pairs if not node.blank}
    replaced = given | {_EXCLUSIVE_FIELDS[key] for key in given & _EXCLUSIVE_FIELDS.keys()}
    kept = {as_key(key): (key, node) for key, node in base.pairs or () if as_key(key) not in replaced}
    return Node(
        changes.source, pairs=(*kept.values(), *(pair for pair in pairs if as_key(pair[0]) not in kept))
    )
