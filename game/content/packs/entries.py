"""Builds every entry of a stack of packs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from game.content.definitions.base import Definition, Pack
from game.content.field_types import Model, Source
from game.content.packs.dependency_scope import DependencyScope
from game.content.packs.field_specs import fields_of
from game.content.packs.folders import SECTIONS, PackFolder
from game.content.packs.merging import MergedEntry, merge
from game.content.packs.node_validator import NodeValidator
from game.content.packs.pictures import PictureIndex
from game.content.packs.reference_index import ReferenceIndex
from game.content.packs.sounds import SoundIndex
from game.content.packs.yaml_nodes import Node
from game.content.problems import Fault, ProblemReport
from game.content.text_normalisation import as_id
from game.rules.rulesets import RULESETS
from game.rules.skills import SPECIAL_SKILLS

SCORES = ("skill", "luck", "magic")
_ONLY_MODIFIED = ("stamina", "attack", "damage_die", "damage", "protection")


class _CachedEntry(NamedTuple):
    """A built-in entry, which holds while its file is unchanged and its references mean the same."""

    node: Node
    entry: Definition
    asked: list[tuple[str, tuple[str, ...], Source, str]]
    mentions: list[tuple[str, str]]
    parts: list[tuple[Model, Source]]


# Validating these again would be most of the work of loading a small pack.
_CACHE: dict[tuple[str, str], _CachedEntry] = {}


class Entries:
    """Every pack's entries. `built` holds those without faults, and `validators` what each mentions."""

    def __init__(
        self,
        folders: Sequence[PackFolder],
        report: ProblemReport,
        lone_map: Node | None = None,
        played: PackFolder | None = None,
    ) -> None:
        self.folders, self._report = folders, report
        scope = DependencyScope(folders, played, report)
        self.merged, displaced = merge(folders, scope, report)
        self.lone_id = (as_id(lone_map.text_of("name")) or "map") if lone_map else ""
        if lone_map:
            self.merged["adventures"][self.lone_id] = MergedEntry(lone_map, (self.lone_id,))
        unread = (id for folder in folders for id in folder.unread)
        self.names = self._names()
        self.index = ReferenceIndex(
            self.names, PictureIndex(folders, report), SoundIndex(folders, report), unread, scope, displaced
        )
        self.built: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
        self.validators: dict[tuple[str, str], NodeValidator] = {}
        for folder in folders:
            if folder.header:
                NodeValidator("pack", "pack", self.index, report).build(Pack, folder.header)
        for section, merged in self.merged.items():
            for id, draft in merged.items():
                if not draft.broken:
                    self._build(section, id, draft)

    def _names(self) -> dict[str, dict[str, str]]:
        names = {
            section: {id: draft.node.text_of("name") for id, draft in merged.items()}
            for section, merged in self.merged.items()
        }
        skills = [draft.node.text_of("skill") for draft in self.merged["weapons"].values()]
        for draft in self.merged["heroes"].values():
            if known := draft.node.get("special_skills"):
                skills += [key for each in known.items or (known,) for key, _ in each.pairs or ()]
        names["scores"] = dict.fromkeys((*SCORES, *SPECIAL_SKILLS, *filter(None, map(as_id, skills))), "")
        names["modifiers"] = names["scores"] | dict.fromkeys(_ONLY_MODIFIED, "")
        names["bonuses"] = names["scores"] | {"stamina": ""}
        names["rulesets"] = dict.fromkeys(RULESETS, "")
        return names

    def _build(self, section: str, id: str, draft: MergedEntry) -> None:
        model = SECTIONS[section]
        entry, self.validators[section, id] = self._validate(section, id, draft.node)
        if entry is None:
            return
        pictures = {
            key: self.index.pictures.named_after(draft.lineage, "portraits" if key == "portrait" else section)
            for key, spec in fields_of(model).items()
            if spec.sections == ("pictures",) and not spec.optional and not getattr(entry, key)
        }
        self.built[section][id] = entry.model_copy(update=pictures) if pictures else entry

    def _validate(self, section: str, id: str, node: Node) -> tuple[Definition | None, NodeValidator]:
        validator = NodeValidator(id, section, self.index, self._report)
        if (kept := _CACHE.get((section, id))) and kept.node is node:
            with suppress(Fault):
                if [self.index.find(*each) for each in kept.asked] == kept.mentions:
                    return kept.entry, replace(validator, mentions=kept.mentions, parts=kept.parts)
        users = [folder for folder in self.folders if id in folder.entries[section]]
        first = users[0] if users else None
        problems = self._report.count
        entry = validator.build(
            SECTIONS[section],
            node,
            id=id,
            source=node.source,
            pack=first.id if first else "",
            replaced_by=tuple(folder.id for folder in users[1:]),
        )
        sound = self._report.count == problems
        if entry and sound and first and first.built_in and first.entries[section][id] is node:
            _CACHE[section, id] = _CachedEntry(
                node, entry, validator.asked, validator.mentions, validator.parts
            )
        return entry, validator
