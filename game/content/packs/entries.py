"""Builds every entry of a stack of packs."""

from collections.abc import Sequence
from typing import Any

from game.content.definitions import Pack
from game.content.packs.drafts import Draft, merge
from game.content.packs.folders import SECTIONS, Folder
from game.content.packs.forms import build_effects, fields_of
from game.content.packs.index import Index
from game.content.packs.nodes import Node
from game.content.packs.pictures import Pictures
from game.content.packs.shaping import Shaper
from game.content.packs.sight import Sight
from game.content.packs.sounds import Sounds
from game.content.problems import Report
from game.content.spelling import as_id
from game.rules.rulesets import RULESETS
from game.rules.skills import SPECIAL_SKILLS

SCORES = ("skill", "luck", "magic")
_ONLY_MODIFIED = ("stamina", "attack", "damage_die")


class Entries:
    """`built` holds each section's entries but those with faults; `shapers` holds what each mentions."""

    def __init__(
        self,
        folders: Sequence[Folder],
        report: Report,
        lone_map: Node | None = None,
        played: Folder | None = None,
    ) -> None:
        build_effects()
        self.folders, self._report = folders, report
        sight = Sight(folders, played, report)
        self.drafts = merge(folders, sight, report)
        self.lone_id = (as_id(lone_map.text_of("name")) or "map") if lone_map else ""
        if lone_map:
            self.drafts["adventures"][self.lone_id] = Draft(lone_map, (self.lone_id,))
        unread = (id for folder in folders for id in folder.unread)
        self.index = Index(self._names(), Pictures(folders, report), Sounds(folders, report), unread, sight)
        self.built: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
        self.shapers: dict[tuple[str, str], Shaper] = {}
        for folder in folders:
            if folder.header:
                Shaper("pack", "pack", self.index, report).build(Pack, folder.header)
        for section, drafts in self.drafts.items():
            for id, draft in drafts.items():
                if not draft.broken:
                    self._build(section, id, draft)

    def _names(self) -> dict[str, dict[str, str]]:
        names = {
            section: {id: draft.node.text_of("name") for id, draft in drafts.items()}
            for section, drafts in self.drafts.items()
        }
        skills = [draft.node.text_of("skill") for draft in self.drafts["weapons"].values()]
        for draft in self.drafts["heroes"].values():
            if known := draft.node.get("special_skills"):
                skills += [key for each in known.items or (known,) for key, _ in each.pairs or ()]
        names["scores"] = dict.fromkeys((*SCORES, *SPECIAL_SKILLS, *filter(None, map(as_id, skills))), "")
        names["modifiers"] = names["scores"] | dict.fromkeys(_ONLY_MODIFIED, "")
        names["bonuses"] = names["scores"] | {"stamina": ""}
        names["rulesets"] = dict.fromkeys(RULESETS, "")
        return names

    def _build(self, section: str, id: str, draft: Draft) -> None:
        model = SECTIONS[section]
        shaper = self.shapers[section, id] = Shaper(id, section, self.index, self._report)
        pack = next((folder.id for folder in self.folders if id in folder.entries[section]), "")
        entry = shaper.build(model, draft.node, id=id, source=draft.node.source, pack=pack)
        if entry is None:
            return
        pictures = {
            key: self.index.pictures.named_after(draft.lineage, "portraits" if key == "portrait" else section)
            for key, form in fields_of(model).items()
            if form.sections == ("pictures",) and not getattr(entry, key)
        }
        self.built[section][id] = entry.model_copy(update=pictures) if pictures else entry
