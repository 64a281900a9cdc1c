"""Checks that need the maps and the entries together."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from game.content.checks import ROLES
from game.content.dungeon_builder import DungeonBuilder
from game.content.field_types import MapName, map_names
from game.content.map_objects import Marker, MonsterObject, StairsObject
from game.content.packs.entries import Entries
from game.content.packs.folders import GEAR, folder_holding
from game.content.problems import ProblemReport, Severity, spelling_hint
from game.content.text_normalisation import as_id

_NEARBY_HINT = (
    ". For those near, write 'all', 'foes' or 'friends', then 'within' and 1 to 18. "
    "So too 'corpses', and 'nearest' with 'creature', 'foe', 'friend' or 'corpse'"
)


def check_map(dungeon: DungeonBuilder, report: ProblemReport) -> None:
    """Reports a missing start, patrols with unknown markers, and stairs that lead nowhere."""
    drawn = dungeon.placer.drawn
    if not any(as_id(each.kind) == "start" for each in drawn):
        report.error(
            dungeon.source, "there is no 'start'. Add an object of that class where the party begins"
        )
    _check_patrols(dungeon, report)
    stairs = Counter(each.name.strip() for each in drawn if as_id(each.kind) == "stairs" and each.name)
    for each in (
        each for floor in dungeon.floors for each in floor.objects if isinstance(each, StairsObject)
    ):
        if each.to not in stairs:
            hint = spelling_hint(each.to, sorted(stairs.keys() - {each.name}))
            report.error(each.source, f"these stairs lead to '{each.to}', and no stairs have that name{hint}")
        elif each.to == each.name:
            report.error(
                each.source, f"the stairs '{each.to}' lead to their own name. Name each end differently"
            )
        elif stairs[each.to] > 1:
            report.error(each.source, f"these stairs lead to '{each.to}', and several stairs have that name")


def _check_patrols(dungeon: DungeonBuilder, report: ProblemReport) -> None:
    for floor in dungeon.floors:
        markers = sorted({each.name for each in floor.objects if isinstance(each, Marker)})
        for monster in (each for each in floor.objects if isinstance(each, MonsterObject)):
            for stop in (stop for stop in monster.patrol if stop not in markers):
                message = f"patrol: no marker on this floor is named '{stop}'{spelling_hint(stop, markers)}"
                report.error(monster.source, message)


def check_names(adventure: str, entries: Entries, dungeon: DungeonBuilder, report: ProblemReport) -> None:
    """Reports each name in an effect that is not on the map, in all that this adventure can reach."""
    named = [each for each in dungeon.placer.drawn if each.name]
    places = [each.name.strip() for each in named if as_id(each.kind) == "marker"]
    things = [*ROLES, *(each.name.strip() for each in named), *entries.merged["monsters"]]
    things += [id for section in GEAR for id in entries.merged[section]]
    layers = [name for floor in dungeon.floors for name in floor.switches]
    known = {"marker": dict.fromkeys(places), "layer": dict.fromkeys(layers), "thing": dict.fromkeys(things)}
    home = folder_holding(dungeon.source, entries.folders)
    for key in in_play([("adventures", adventure)], entries, dungeon):
        validator = entries.validators[key]
        for part, source in validator.parts:
            for field, name, mark in map_names(part):
                if name not in known[mark.kind]:
                    # What is borrowed from a built-in adventure may name things that it left behind.
                    folder = folder_holding(source, entries.folders)
                    severity: Severity = (
                        "warning" if folder and folder.built_in and folder != home else "error"
                    )
                    names = dungeon.layer_names if mark.kind == "layer" else known[mark.kind]
                    message = f"{field}: {_missing(name, mark, names)}"
                    report.add(severity, source, f"{validator.subject}: {message}")


def _missing(name: str, mark: MapName, names: Collection[str]) -> str:
    if name in names:
        return (
            f"the layer '{name}' has no tiles or pictures, or is inside a hidden group. "
            "Objects come and go by 'reveal' and 'remove'"
        )
    none = "nothing" if mark.kind == "thing" else f"no {mark.kind}"
    hint = _NEARBY_HINT if " within " in name else spelling_hint(name, [*mark.keywords, *names])
    return f"{none} on the map is named '{name}'{hint}"


def in_play(
    roots: Iterable[tuple[str, str]], entries: Entries, dungeon: DungeonBuilder
) -> Iterator[tuple[str, str]]:
    """Yields the section and id of every entry that `roots` or the maps lead to."""
    waiting = [*roots, *(each for validator in dungeon.placer.validators for each in validator.mentions)]
    seen = set()
    while waiting:
        key = waiting.pop()
        if key not in seen and key in entries.validators:
            seen.add(key)
            waiting += entries.validators[key].mentions
            yield key
