"""Describes what the party can see, and the ways out."""

import re
from collections import Counter
from collections.abc import Iterator

from game.app.descriptions.lanterns import alertness_words, lantern_line, noticing_words, oil_words
from game.app.descriptions.rules import floor_name
from game.app.descriptions.text_formatting import noted, sentence, series, the, whereabouts
from game.content.catalogue import Content
from game.content.floors import Ground
from game.engine.queries.names import common
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.engine.view import Figure, View
from game.rules.grid import bearing
from game.terminal.descriptions.creatures_and_gear import describe_figure
from game.terminal.room import KnownRoom, Way, room_of

COMPASS_POINT = re.compile(r"^(north|east|south|west) ", re.IGNORECASE)


def thing_name(thing: KnownObject) -> str:
    return the(thing.name) + (f", {thing.count} of them" if thing.count > 1 else "")


def creature_name(content: Content, figure: Figure) -> str:
    kind = content.monsters.get(figure.kind)
    return figure.name if kind and kind.proper else the(figure.name)


def way_name(chart: KnownMap, way: Way) -> str:
    if way.door:
        # One room's north door is the next one's south door.
        return f"{the(COMPASS_POINT.sub('', way.door.name))} to the {way.direction}"
    return f"the {'water' if chart.ground[way.first] is Ground.WATER else 'pit'} to the {way.direction}"


def is_untried(chart: KnownMap, way: Way) -> bool:
    return way.far not in chart.trodden if way.door else not KnownRoom(chart, way.far).is_trodden


def way_notes(chart: KnownMap, way: Way) -> list[str]:
    if way.door and way.door.locked:
        return ["shut fast"]
    if is_untried(chart, way):
        return ["not yet tried"]
    return [f"to {name}" for name in KnownRoom(chart, way.far).areas()[:1]]


def whereabouts_of(view: View) -> str:
    return sentence(f"At {view.area}") if view.area else "On the way."


def storey_name(content: Content, floor: int) -> str:
    """Returns a floor's own name, or else its number. A lone floor has no number."""
    return floor_name(content, floor) or (f"Level {floor + 1}" if len(content.floors) > 1 else "")


def storey(content: Content, view: View) -> list[str]:
    name = storey_name(content, view.focus.floor)
    return [f"Floor: {sentence(name)}"] if name else []


def darkness(view: View) -> list[str]:
    if view.focus in view.darkness:
        return ["Magical darkness covers you."]
    return [] if view.focus in view.lit else ["You stand in the dark."]


def lantern(view: View) -> list[str]:
    """Returns the lantern's line, unless it is simply bright with oil to spare for ever."""
    return [lantern_line(view)] if view.oil or view.lantern in ("low", "shuttered") else []


def watchers(view: View) -> list[str]:
    """Returns, between fights, how alert each foe in sight is, and how near it may be approached."""
    lines = []
    for foe in view.figures:
        if foe.alertness and not view.round:
            notes = (whereabouts(view.focus, foe.pos), alertness_words(foe) or foe.alertness)
            reach = noticing_words(view, foe)
            lines.append(sentence(noted(foe.name, notes) + (f" {reach}" if reach else "")))
    return lines


def look(view: View, area_text: str) -> Iterator[str]:
    here, chart = view.focus, view.chart
    room = room_of(view)
    yield whereabouts_of(view)
    yield area_text
    yield from darkness(view)
    yield lantern_line(view) + (f" Oil: {oil_words(view.oil)}." if view.oil else "")
    yield from watchers(view)
    yield from (describe_figure(figure, here) for figure in view.figures if figure.side != "hero")
    for hero in view.heroes:
        if hero.pos and not hero.leading:
            yield f"{hero.name} is {whereabouts(here, hero.pos)}."
    yield from _things(room.things(), view)
    for way in room.ways():
        name = noted(way_name(chart, way), (*way_notes(chart, way), whereabouts(here, way.first)))
        yield f"{sentence(name)} {way.door.description if way.door else ''}"


def _danger(thing: KnownObject, view: View) -> str:
    if not thing.hazard:
        return ""
    if thing.kind != "feature":
        return "a danger to tread on"
    exposed = [hero.name for hero in view.heroes if hero.pos in thing.hazard]
    return f"rolling {bearing(thing.pos, thing.hazard[0])}" + (f" at {series(exposed)}" if exposed else "")


def _things(things: list[KnownObject], view: View) -> Iterator[str]:
    """Describes each thing that matters, and one of each kind of scenery."""
    described: set[str] = set()
    plain: Counter[str] = Counter()
    for thing in things:
        matters = thing.usable or thing.hazard or thing.kind in ("item", "trap")
        if thing.kind == "corpse":
            of_a_hero = any((hero.kind, hero.sprite) == (thing.what, thing.sprite) for hero in view.heroes)
            plain[thing.name if of_a_hero else f"dead {common(thing.name)}"] += 1
        elif matters or (thing.description and thing.name not in described):
            described.add(thing.name)
            notes = (whereabouts(view.focus, thing.pos), _danger(thing, view))
            yield f"{sentence(noted(thing_name(thing), notes))} {thing.description}"
        elif not thing.description:
            plain[thing.name] += 1
    if plain:
        named = (noted(common(name), [str(count) if count > 1 else ""]) for name, count in plain.items())
        yield f"Also here: {series(named)}."
