"""The entries that lead to places and things, near and far."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from game.app.descriptions.text_formatting import noted, whereabouts
from game.content.field_types import money_words
from game.engine.actions import Action
from game.engine.navigation.auto_explore import next_course
from game.engine.navigation.knowledge import Knowledge
from game.engine.navigation.rolling_hazards import cover_from, lanes
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.rules.grid import Pos, steps_between
from game.terminal import walks
from game.terminal.context import Entries, Errand, PlayContext, entry_for
from game.terminal.descriptions.surroundings import creature_name, is_untried, thing_name, way_name, way_notes
from game.terminal.numbered_choices import NumberedChoice, answer
from game.terminal.room import KnownRoom, Way

DOINGS = {"item": "Take", "stairs": "Take", "exit": "Leave by"}


def explore_entries(ctx: PlayContext, room: KnownRoom) -> Entries:
    """Returns the entry that goes further into this room, or else explores."""
    here = ctx.view.focus
    if not room.is_trodden and (areas := room.areas()):
        middle = walks.safe_spot(room.chart, room.chart.areas[areas[0]])
        return [answer("Go further in", walks.walk_to(ctx, middle))]
    if course := next_course(Knowledge.of(ctx.view)):
        goal = "unknown ground" if course.to_edge else "something untried"
        return [answer(f"Explore ({goal} is {whereabouts(here, course.path[-1])})", (Action("explore"),))]
    return []


def into_danger(ctx: PlayContext) -> Entries:
    """Returns an entry for each step onto a known trap, since no walk will take one."""
    return [entry_for(option) for option in ctx.options("step") if option.intent == "risk"]


def out_of_danger(ctx: PlayContext) -> Entries:
    """Returns the entries for getting out of the way of something that rolls, and for letting it pass."""
    view, lane = ctx.view, lanes(ctx.view.chart)
    entries: Entries = []
    exposed = [lane[hero.pos] for hero in view.heroes if hero.pos in lane]
    if exposed and (cover := cover_from(view.chart, view.focus, len(view.heroes))) and cover != view.focus:
        entries.append(answer(noted("Get out of the way", exposed[:1]), walks.walk_to(ctx, cover)))
    return [*entries, *(entry_for(one) for one in ctx.options("wait") if lane and one.intent != "recover")]


def ways_out(ctx: PlayContext, room: KnownRoom) -> Entries:
    ways = room.ways()
    names = Counter(way_name(room.chart, way) for way in ways)
    entries = []
    for way in ways:
        name = way_name(room.chart, way)
        notes = [*way_notes(room.chart, way), whereabouts(room.origin, way.first) if names[name] > 1 else ""]
        entries.append(_way_entry(ctx, way, noted(name, notes)))
    return entries


def thing_entry(ctx: PlayContext, thing: KnownObject, where: str = "") -> NumberedChoice[Errand]:
    item = ctx.game.content.items.get(thing.what) if thing.kind == "item" else None
    if item and item.do:
        return answer(noted(f"Examine {thing_name(thing)}", [where]), walks.examine(ctx, thing))
    if item and item.money:
        return answer(noted(f"Take {money_words(thing.count)}", [where]), _doing(ctx, thing))
    doing = "Try" if thing.locked else "Push" if thing.pushable else DOINGS.get(thing.kind, "Examine")
    label = noted(f"{doing} {thing_name(thing)}", ["locked" if thing.locked else "", where])
    return answer(label, _doing(ctx, thing))


def take_all(ctx: PlayContext, items: Iterable[KnownObject]) -> NumberedChoice[Errand]:
    return answer("Take everything", chain.from_iterable(_doing(ctx, item) for item in items))


def people(ctx: PlayContext, room: KnownRoom) -> Entries:
    """Returns an entry to talk to, or to approach, each peaceful creature in the room."""
    talkers = {option.action.target: option.label for option in ctx.options("use")}
    entries: Entries = []
    for figure in ctx.view.figures:
        if figure.side != "hero" and figure.side != "ally" and room.holds(figure.pos):
            if figure.id in talkers:
                entries.append(answer(talkers[figure.id], (Action("use", target=figure.id),)))
            elif figure.side == "neutral" and not room.chart.touches(ctx.view.focus, figure.pos):
                name = creature_name(ctx.game.content, figure)
                entries.append(answer(f"Approach {name}", walks.approach(ctx, figure)))
    return entries


def travel_entries(ctx: PlayContext, room: KnownRoom) -> Entries:
    """Returns the Travel menu: known places, and what was left unfinished in them."""
    chart, menus = room.chart, ctx.menus
    reach = {cell for cell, _ in chart.spread(room.origin)}
    known: Entries = [
        answer(f"Go back to {name}", walks.walk_to(ctx, spot))
        for name in sorted(chart.areas, key=_in_number_order)
        if name != ctx.view.area and (spot := walks.safe_spot(chart, chart.areas[name])) in reach
    ]
    elsewhere = [thing for _, thing in sorted(chart.things.items()) if not room.holds(thing.pos)]
    left: dict[str, Entries] = {}
    for thing in elsewhere:
        if thing.locked or (thing.kind not in ("door", "exit") and is_fresh(thing)):
            where = _near(chart, thing.pos)
            left.setdefault(where, []).append(thing_entry(ctx, thing, where))
    by_place = (menus.folded(f"Several things {where}", things, 2) for where, things in left.items())
    exits = [
        thing_entry(ctx, one, _near(chart, one.pos)) for one in elsewhere if one.kind in ("exit", "stairs")
    ]
    return [
        *menus.submenu("Places you have been", known),
        *menus.submenu("Ways not yet taken", _untried(ctx, room, reach)),
        *menus.submenu("Things you have left", chain.from_iterable(by_place)),
        *exits,
    ]


def is_fresh(thing: KnownObject) -> bool:
    return (thing.usable or thing.kind == "item") and not thing.used


def _untried(ctx: PlayContext, room: KnownRoom, reach: set[Pos]) -> Iterator[NumberedChoice[Errand]]:
    chart, seen = room.chart, set(room.cells)
    doors = {thing.pos for thing in chart.things.values() if thing.kind == "door"}
    for cell in sorted(chart.trodden & reach - doors):
        if cell not in seen:
            other = KnownRoom(chart, cell)
            seen.update(other.cells)
            for way in other.ways():
                if is_untried(chart, way):
                    yield _way_entry(ctx, way, noted(way_name(chart, way), [_near(chart, way.near)]))
            if edges := other.edges():
                yield answer(f"Explore further {_near(chart, edges[0])}", walks.walk_to(ctx, edges[0]))


def _doing(ctx: PlayContext, thing: KnownObject) -> Errand:
    return walks.handle(ctx, "take" if thing.kind == "item" else "use", thing.id, thing.pos)


def _way_entry(ctx: PlayContext, way: Way, name: str) -> NumberedChoice[Errand]:
    if way.door:
        return answer(f"Go through {name}", walks.go_through(ctx, way))
    return answer(f"Cross {name}", walks.cross(ctx, way))


def _near(chart: KnownMap, cell: Pos) -> str:
    own = KnownRoom(chart, cell).areas()
    nearest = min(own or chart.areas, key=lambda name: steps_between(cell, chart.areas[name]), default="")
    return f"near {nearest}" if nearest else "elsewhere"


def _in_number_order(name: str) -> tuple[int, str]:
    number = re.match(r"[0-9]{1,9}", name)
    return int(number[0]) if number else 0, name
