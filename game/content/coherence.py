"""Checks that need the maps and the entries together."""

from collections import Counter
from collections.abc import Iterator

from game.content.dungeon import Dungeon
from game.content.effects import Check, Effect
from game.content.objects import Stairs
from game.content.packs.entries import Entries
from game.content.packs.folders import GEAR, folder_holding
from game.content.packs.shaping import Shaper
from game.content.problems import Report, Severity, advice
from game.content.spelling import as_id

_ROLES = ("actor", "self", "friend", "party", "best", "room")
_PLACE_FIELDS = ("move", "drift", "at", "keys_to")
_THING_FIELDS = ("who", "reveal", "remove", "present")


def check_map(dungeon: Dungeon, report: Report) -> None:
    drawn = dungeon.furnisher.drawn
    if not any(as_id(each.kind) == "start" for each in drawn):
        report.error(
            dungeon.source, "there is no 'start'. Add an object of that class where the party begins"
        )
    stairs = Counter(each.name.strip() for each in drawn if as_id(each.kind) == "stairs" and each.name)
    for each in (each for floor in dungeon.floors for each in floor.objects if isinstance(each, Stairs)):
        if each.to not in stairs:
            hint = advice(each.to, sorted(stairs.keys() - {each.name}))
            report.error(each.source, f"these stairs lead to '{each.to}', and no stairs have that name{hint}")
        elif each.to == each.name:
            report.error(
                each.source, f"the stairs '{each.to}' lead to their own name. Name each end differently"
            )
        elif stairs[each.to] > 1:
            report.error(each.source, f"these stairs lead to '{each.to}', and several stairs have that name")


def check_names(adventure: str, entries: Entries, dungeon: Dungeon, report: Report) -> None:
    """The map objects that effects name, in every entry that this adventure can bring into play."""
    named = [each for each in dungeon.furnisher.drawn if each.name]
    places = [each.name.strip() for each in named if as_id(each.kind) == "marker"]
    things = [*_ROLES, *(each.name.strip() for each in named), *entries.drafts["monsters"]]
    things += [id for section in GEAR for id in entries.drafts[section]]
    names = dict.fromkeys(_PLACE_FIELDS, places) | dict.fromkeys(_THING_FIELDS, things)
    names |= {"at": [*places, "afar"]}
    known = {field: dict.fromkeys(each) for field, each in names.items()}
    home = folder_holding(dungeon.source, entries.folders)
    for shaper in _in_play(adventure, entries, dungeon):
        for effect, source in shaper.effects:
            for field, name in _names_in(effect):
                if name not in known[field]:
                    # What is borrowed from a built-in adventure may name things that it left behind.
                    folder = folder_holding(source, entries.folders)
                    severity: Severity = (
                        "warning" if folder and folder.built_in and folder != home else "error"
                    )
                    none = "no marker" if field in _PLACE_FIELDS else "nothing"
                    message = f"{field}: {none} on the map is named '{name}'{advice(name, known[field])}"
                    report.add(severity, source, f"{shaper.subject}: {message}")


def _in_play(adventure: str, entries: Entries, dungeon: Dungeon) -> Iterator[Shaper]:
    waiting = [
        ("adventures", adventure),
        *(each for shaper in dungeon.furnisher.shapers for each in shaper.mentions),
    ]
    seen = set()
    while waiting:
        key = waiting.pop()
        if key not in seen and key in entries.shapers:
            seen.add(key)
            waiting += entries.shapers[key].mentions
            yield entries.shapers[key]


def _names_in(holder: Effect | Check) -> Iterator[tuple[str, str]]:
    for field, value in holder:
        if isinstance(value, str) and field in (*_PLACE_FIELDS, *_THING_FIELDS):
            yield field, value
        for part in value if isinstance(value, tuple) else (value,):
            if isinstance(part, Check):
                yield from _names_in(part)
