"""The ids that an editor can offer for a field."""

from game.content.catalogue import Content
from game.content.packs.entries import SCORES
from game.content.packs.sounds import KINDS, built_in_names
from game.rules.skills import SPECIAL_SKILLS


def known_ids(content: Content, sections: tuple[str, ...]) -> list[str]:
    return sorted({id for section in sections for id in _ids(content, section)})


def _ids(content: Content, section: str) -> list[str]:
    if section in KINDS:
        return list(built_in_names(section))
    if section == "scores":
        return [*SCORES, *SPECIAL_SKILLS]
    if section == "adventures":
        return [content.adventure.id]
    return [id for id in getattr(content, section, ()) if "@" not in id and "~" not in id]
