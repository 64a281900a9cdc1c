"""Finds what a reference means, by id or by name, before any entry has been built."""

from collections.abc import Iterable, Mapping
from itertools import islice

from game.content.field_types import Source
from game.content.packs.dependency_scope import DependencyScope
from game.content.packs.folders import GEAR
from game.content.packs.pictures import PictureIndex
from game.content.packs.sounds import KINDS, SoundIndex
from game.content.problems import MOST_COMPARED, Fault, spelling_hint
from game.content.text_normalisation import as_id

_NOUNS = {
    "abilities": "ability",
    "heroes": "hero",
    "house_rules": "house rule",
    "scores": "skill",
    "bonuses": "score",
}


class ReferenceIndex:
    def __init__(
        self,
        names: Mapping[str, Mapping[str, str]],
        pictures: PictureIndex,
        sounds: SoundIndex,
        unread: Iterable[str],
        scope: DependencyScope,
        displaced: Mapping[str, str],
    ) -> None:
        """`names` holds each section's ids with their names. `unread` are ids in files that did not parse.

        `displaced` has the new ids of built-in gear, which the built-in packs go on meaning by the old.
        """
        self._ids, self._displaced = names, displaced
        self._by_name = {
            section: {as_id(name): id for id, name in entries.items() if name}
            for section, entries in names.items()
        }
        self._unread = set(unread)
        self.has_unread = bool(self._unread)
        self.pictures, self.sounds, self._scope = pictures, sounds, scope

    def has(self, section: str, id: str) -> bool:
        return id in self._ids[section] or id in self._unread

    def ids(self, section: str) -> list[str]:
        """Returns the ids of a section, or as many as are worth comparing with a misspelt one."""
        return list(islice(self._ids[section], MOST_COMPARED))

    def find(self, text: str, sections: tuple[str, ...], source: Source, owner: str) -> tuple[str, str]:
        """Returns the section and id that `text` means. `owner` is the section that holds the reference."""
        if sections == ("pictures",):
            key = self.pictures.find(text, source, owner)
            self._scope.check(text, self.pictures.owners.get(key, ()), source)
            return "pictures", key
        if sections[0] in KINDS:
            return sections[0], self.sounds.find(text, source, sections[0])
        wanted = as_id(text)
        if sections[0] in GEAR and wanted in self._displaced:
            writer = self._scope.writer(source)
            wanted = self._displaced[wanted] if writer and writer.built_in else wanted
        found = [(section, wanted) for section in sections if wanted in self._ids[section]]
        found += [(each, self._by_name[each][wanted]) for each in sections if wanted in self._by_name[each]]
        if found:
            self._scope.check_entry(*found[0], source)
            return found[0]
        if wanted in self._unread:
            return sections[0], wanted
        known = [id for section in sections for id in islice(self._ids[section], MOST_COMPARED)]
        raise Fault(source, f"unknown {noun(sections[0])} '{text}'{spelling_hint(wanted, known)}")


def noun(section: str) -> str:
    """Returns the word for one entry of a section, for use in messages."""
    return _NOUNS.get(section, section.removesuffix("s"))
