"""Chooses a phrase for a moment, by the clock alone, so that a replay or a loaded game says the same."""

import re
from collections import defaultdict
from functools import cache
from zlib import crc32

from yaml import safe_load

from game.app.narration.round_highlights import Moment
from game.content.catalogue import Content
from game.content.definitions.phrases import PLACEHOLDER, Phrases
from game.content.paths import ASSETS

SHORTEST_CYCLE = 4  # rounds before a phrase comes round again
SENTENCE_START = re.compile(r"(^|[.!?]['\"’”]?\s+)['\"\u2018“]?$")


class Phrasebook:
    """Each entry offers its lines in turn, one to a round. One with few lines sits some rounds out."""

    def __init__(self, content: Content) -> None:
        self._entries: defaultdict[str, list[Phrases]] = defaultdict(list)
        for entry in content.phrases.values() or _built_in_phrases():
            self._entries[entry.when].append(entry)

    def words(self, moment: Moment, turn: int, used: set[str]) -> str:
        """Returns the moment's sentence in the game's round `turn`, and adds its phrase to `used`."""
        entries = [entry for entry in self._entries[moment.situation] if _fits(entry, moment)]
        entries.sort(key=lambda entry: crc32(f"{entry.id} {turn}".encode()))
        entries.sort(key=lambda entry: (not entry.monster, entry.is_general))
        due = (line for entry in entries for line in _due(entry, turn))
        spare = (line for entry in entries if entry.is_general for line in _opposite(entry, turn))
        phrase = next((line for line in (*due, *spare) if line not in used), None)
        if phrase is None:
            return " ".join(event.text for event in moment.events if event.kind != "round")
        used.add(phrase)
        return _filled(phrase, moment)


def _fits(entry: Phrases, moment: Moment) -> bool:
    asked = (entry.monster, entry.weapon, entry.ability, entry.kind)
    facts = (moment.monster, moment.weapon, moment.ability, moment.kind)
    return all(fact in wanted for wanted, fact in zip(asked, facts, strict=True) if wanted)


def _place(entry: Phrases, turn: int) -> int:
    return (turn + crc32(entry.id.encode())) % max(len(entry.say), SHORTEST_CYCLE)


def _due(entry: Phrases, turn: int) -> tuple[str, ...]:
    place = _place(entry, turn)
    return entry.say[place : place + 1]


def _opposite(entry: Phrases, turn: int) -> tuple[str, ...]:
    """Returns the line that is furthest from its turn, for a round that needs a second."""
    return (entry.say[(_place(entry, turn) + len(entry.say) // 2) % len(entry.say)],)


def _filled(phrase: str, moment: Moment) -> str:
    """Fills a phrase in one pass, so that braces in a name stay as they are."""
    names = {role: each.name for role, each in (("who", moment.who), ("by", moment.by)) if each}

    def value(found: re.Match[str]) -> str:
        words = names.get(found[1], moment.what)
        return words[:1].upper() + words[1:] if SENTENCE_START.search(phrase[: found.start()]) else words

    return PLACEHOLDER.sub(value, phrase)


@cache
def _built_in_phrases() -> list[Phrases]:
    """Returns the built-in packs' phrases, for a save that was made before content had any."""
    return [
        Phrases.model_validate({"id": id, **fields})
        for path in sorted(ASSETS.glob("*/phrases.yaml"))
        for id, fields in safe_load(path.read_text("utf-8"))["phrases"].items()
    ]
