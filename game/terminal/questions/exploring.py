"""The menu between fights: what is here comes first, then the same few entries every time."""

from game.app.descriptions.options import PACK_VERBS
from game.engine.actions import Option, Verb
from game.engine.seating import gifts_of_light, is_shared
from game.engine.setup import name_of
from game.engine.spatial.known_map import KnownObject
from game.terminal.context import Entries, Errand, PlayContext, entry_for
from game.terminal.descriptions.surroundings import whereabouts_of
from game.terminal.numbered_choices import NumberedChoice
from game.terminal.questions import destinations
from game.terminal.questions.inventory import packs, spells, targeted
from game.terminal.questions.journal import journal, looking, sheets
from game.terminal.room import KnownRoom, room_of

FEW = 3
WALKING: tuple[Verb, ...] = ("step", "travel", "explore", "walk_on", "use", "take")
PARTY: tuple[Verb, ...] = ("lead", "split", "accompany", "share", "pay", "wait", "sleep")
ACTING: tuple[Verb, ...] = ("search", "attack", "shoot", "cast", "prepare", "tend", "shake", "gather")
PLACED: tuple[Verb, ...] = (*WALKING, *PARTY, *ACTING, *PACK_VERBS, "house")


def explore(table: PlayContext) -> Errand:
    view, menus = table.view, table.menus
    room = room_of(view)
    walks = bool(table.options("travel"))
    entries = [
        *(_nearby(table, room) if walks else table.entries("use", "take")),
        *menus.submenu("Start a fight", targeted(table, "attack", "shoot")),
        *menus.folded("Tend the party", table.entries("shake", "tend")),
        *table.entries("gather"),
        *(entry_for(option) for option in table.options("wait") if option.intent == "recover"),
        *menus.folded("Use a house rule", table.entries("house"), FEW),
        *table.other_entries(PLACED),
        *table.entries("search"),
        *([NumberedChoice("Travel", lambda: _travel(table, room))] if walks else []),
        *packs(table),
        *spells(table),
        *menus.submenu("Party", _party(table)),
        looking(table),
        *journal(table),
    ]
    return menus.insist(f"{whereabouts_of(view)} What now?", entries)


def aside(table: PlayContext) -> Errand:
    """Asks what a hero does while they have the floor and another leads."""
    entries = [
        *(entry_for(option, "Done: hand the floor back") for option in table.options("leave")),
        *table.entries("shake", "tend", "house", "accompany"),
        *_sharing(table),
        *packs(table),
        *spells(table),
        *journal(table),
    ]
    return table.menus.insist(f"{table.hero(table.question.hero).name} has the floor.", entries)


def _player(table: PlayContext, option: Option) -> list[str]:
    seating = table.view.table
    return [name_of(seating, table.hero(option.action.hero).seat)] if is_shared(seating) else []


def _sharing(table: PlayContext) -> Entries:
    def given(*verbs: Verb) -> Entries:
        return [entry_for(o, notes=[f"from {table.hero(o.action.hero).name}"]) for o in table.options(*verbs)]

    gifts = [entry_for(o) for o in gifts_of_light(table.view, table.options("give"))]
    return [
        *(table.menus.submenu("Hand over the light", gifts) if is_shared(table.view.table) else []),
        *given("share"),
        *table.menus.submenu("Give money", given("pay")),
    ]


def _nearby(table: PlayContext, room: KnownRoom) -> Entries:
    """Returns the entries for what is in this room. The exit is tucked away until the goal is met."""
    menus, done = table.menus, all(aim.met for aim in table.view.goal)
    items: Entries = []
    sights: Entries = []
    old: Entries = []
    for thing in room.things():
        entry = destinations.thing_entry(table, thing)
        wanted = (
            done
            if thing.kind == "exit"
            else destinations.is_fresh(thing) or thing.locked or thing.kind == "stairs"
        )
        if wanted:
            (items if thing.kind == "item" else sights).append(entry)
        elif thing.usable or thing.kind == "item":
            old.append(entry)
    if len(items) > FEW:
        items.insert(0, destinations.take_all(table, filter(_is_loot, room.things())))
    shutting = [one for one in table.options("use") if one.intent == "neutral" and _is_door(room, one)]
    return [
        *destinations.onward(table, room),
        *menus.folded("Examine something", sights, FEW),
        *menus.folded("Take something", items, FEW),
        *destinations.people(table, room),
        *menus.folded("Go through a door", destinations.ways_out(table, room), FEW + 1),
        *destinations.into_danger(table),
        *menus.submenu("Other things here", [*old, *map(entry_for, shutting)]),
    ]


def _is_loot(thing: KnownObject) -> bool:
    return thing.kind == "item" and destinations.is_fresh(thing)


def _is_door(room: KnownRoom, option: Option) -> bool:
    thing = room.chart.things.get(option.action.target or 0)
    return thing is not None and thing.kind == "door"


def _travel(table: PlayContext, room: KnownRoom) -> Errand | None:
    entries = destinations.far_off(table, room)
    if not entries:
        table.terminal.say("You know of nowhere else yet.")
    return table.menus.offer("Travel:", entries) if entries else None


def _party(table: PlayContext) -> Entries:
    menus = table.menus
    return [
        *sheets(table),
        *menus.folded(
            "Change the leader", (entry_for(o, notes=_player(table, o)) for o in table.options("lead"))
        ),
        *table.entries("split", "accompany"),
        *_sharing(table),
        *table.entries("sleep"),
        *(entry_for(option) for option in table.options("wait") if option.intent != "recover"),
    ]
