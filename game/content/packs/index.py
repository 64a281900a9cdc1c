"""Finds what a reference means, by id or by name, before any entry has been built."""

from collections.abc import Iterable, Mapping

from game.content.packs.pictures import Pictures
from game.content.problems import Fault, advice
from game.content.spelling import as_id
from game.content.values import Source

_NOUNS = {"heroes": "hero", "scores": "skill", "bonuses": "score"}


class Index:
    def __init__(
        self, names: Mapping[str, Mapping[str, str]], pictures: Pictures, unread: Iterable[str]
    ) -> None:
        """`names` holds each section's ids with their names. `unread` are ids in files that did not parse."""
        self._ids = names
        self._by_name = {
            section: {as_id(name): id for id, name in entries.items() if name}
            for section, entries in names.items()
        }
        self._unread = set(unread)
        self.pictures = pictures

    def find(self, text: str, sections: tuple[str, ...], source: Source, owner: str) -> tuple[str, str]:
        """The section and id. `owner` is the section of the entry that holds the reference."""
        if sections == ("pictures",):
            return "pictures", self.pictures.find(text, source, owner)
        wanted = as_id(text)
        for section in sections:
            if wanted in self._ids[section]:
                return section, wanted
        for section in sections:
            if wanted in self._by_name[section]:
                return section, self._by_name[section][wanted]
        if wanted in self._unread:
            return sections[0], wanted
        known = [id for section in sections for id in self._ids[section]]
        raise Fault(source, f"unknown {noun(sections[0])} '{text}'{advice(wanted, known)}")


def noun(section: str) -> str:
    return _NOUNS.get(section, section.removesuffix("s"))
