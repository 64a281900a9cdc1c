"""The menu between fights: what is here comes first, then the same few entries every time."""

from game.app.descriptions.options import PACK_VERBS
from game.app.descriptions.shops_and_companions import COMPANION_VERBS
from game.app.seating import gifts_of_light
from game.engine.actions import Option, Verb
from game.engine.setup import name_of
from game.engine.spatial.known_map import KnownObject
from game.terminal.context import Entries, Errand, PlayContext, entry_for
from game.terminal.descriptions.surroundings import whereabouts_of
from game.terminal.numbered_choices import NumberedChoice
from game.terminal.questions import destinations
from game.terminal.questions.inventory import packs, spells, targeted
from game.terminal.questions.journal import journal, looking, sheets
from game.terminal.questions.manoeuvres import manoeuvres
from game.terminal.questions.shops_and_companions import companions
from game.terminal.room import KnownRoom, room_of

FEW = 3
WALKING: tuple[Verb, ...] = ("step", "travel", "explore", "walk_on", "use", "take")
PARTY: tuple[Verb, ...] = ("lead", "split", "accompany", "share", "pay", "wait", "sleep")
ACTING: tuple[Verb, ...] = (
    "search",
    "attack",
    "shoot",
    "cast",
    "ability",
    "prepare",
    "tend",
    "shake",
    "gather",
)
PLACED: tuple[Verb, ...] = (*WALKING, *PARTY, *ACTING, *PACK_VERBS, *COMPANION_VERBS, "house", "lantern")


def explore(ctx: PlayContext) -> Errand:
    view, menus = ctx.view, ctx.menus
    room = room_of(view)
    walks = bool(ctx.options("travel"))
    entries = [
        *(_nearby(ctx, room) if walks else ctx.entries("use", "take")),
        *menus.submenu("Start a fight", targeted(ctx, "attack", "shoot")),
        *manoeuvres(ctx),
        *menus.folded("Tend the party", ctx.entries("shake", "tend")),
        *ctx.entries("gather"),
        *(entry_for(option) for option in ctx.options("wait") if option.intent == "recover"),
        *menus.folded("Use a house rule", ctx.entries("house"), FEW),
        *ctx.other_entries(PLACED),
        *ctx.entries("search"),
        *([NumberedChoice("Travel", lambda: _travel(ctx, room))] if walks else []),
        *menus.submenu("Lantern", ctx.entries("lantern", "refill")),
        *companions(ctx),
        *packs(ctx),
        *spells(ctx),
        *menus.submenu("Party", _party(ctx)),
        looking(ctx),
        *journal(ctx),
    ]
    return menus.insist(f"{whereabouts_of(view)} What now?", entries)


def aside(ctx: PlayContext) -> Errand:
    """Asks what a hero does while they have the floor and another leads."""
    entries = [
        *(entry_for(option, "Done: hand the floor back") for option in ctx.options("leave")),
        *ctx.entries("shake", "tend", "house", "accompany"),
        *ctx.menus.submenu("Lantern", ctx.entries("lantern", "refill")),
        *_sharing(ctx),
        *companions(ctx),
        *packs(ctx),
        *spells(ctx),
        *journal(ctx),
    ]
    return ctx.menus.insist(f"{ctx.hero(ctx.question.hero).name} has the floor.", entries)


def _player(ctx: PlayContext, option: Option) -> list[str]:
    seating = ctx.view.table
    return [name_of(seating, ctx.hero(option.action.hero).seat)] if seating.is_shared else []


def _sharing(ctx: PlayContext) -> Entries:
    def given(*verbs: Verb) -> Entries:
        return [entry_for(o, notes=[f"from {ctx.hero(o.action.hero).name}"]) for o in ctx.options(*verbs)]

    gifts = [entry_for(o) for o in gifts_of_light(ctx.view, ctx.options("give"))]
    return [
        *(ctx.menus.submenu("Hand over the light", gifts) if ctx.view.table.is_shared else []),
        *given("share"),
        *ctx.menus.submenu("Give money", given("pay")),
    ]


def _nearby(ctx: PlayContext, room: KnownRoom) -> Entries:
    """Returns the entries for what is in this room. The exit is tucked away until the goal is met."""
    menus, done = ctx.menus, all(aim.met for aim in ctx.view.goal)
    items: Entries = []
    sights: Entries = []
    old: Entries = []
    for thing in room.things():
        entry = destinations.thing_entry(ctx, thing)
        inviting = destinations.is_fresh(thing) or thing.locked or thing.kind == "stairs"
        if done if thing.kind == "exit" else inviting:
            (items if thing.kind == "item" else sights).append(entry)
        elif thing.usable or thing.kind == "item":
            old.append(entry)
    if len(items) > FEW:
        items.insert(0, destinations.take_all(ctx, filter(_is_loot, room.things())))
    shutting = [one for one in ctx.options("use") if one.intent == "neutral" and _is_door(room, one)]
    return [
        *destinations.out_of_danger(ctx),
        *destinations.explore_entries(ctx, room),
        *menus.folded("Examine something", sights, FEW),
        *menus.folded("Take something", items, FEW),
        *destinations.people(ctx, room),
        *menus.folded("Go through a door", destinations.ways_out(ctx, room), FEW + 1),
        *destinations.into_danger(ctx),
        *menus.submenu("Other things here", [*old, *map(entry_for, shutting)]),
    ]


def _is_loot(thing: KnownObject) -> bool:
    return thing.kind == "item" and destinations.is_fresh(thing)


def _is_door(room: KnownRoom, option: Option) -> bool:
    thing = room.chart.things.get(option.action.target or 0)
    return thing is not None and thing.kind == "door"


def _travel(ctx: PlayContext, room: KnownRoom) -> Errand | None:
    entries = destinations.travel_entries(ctx, room)
    if not entries:
        ctx.terminal.say("You know of nowhere else yet.")
    return ctx.menus.offer("Travel:", entries) if entries else None


def _party(ctx: PlayContext) -> Entries:
    menus = ctx.menus
    return [
        *sheets(ctx),
        *menus.folded(
            "Change the leader", (entry_for(o, notes=_player(ctx, o)) for o in ctx.options("lead"))
        ),
        *ctx.entries("split", "accompany"),
        *_sharing(ctx),
        *ctx.entries("sleep"),
        *(entry_for(option) for option in ctx.options("wait") if option.intent != "recover"),
    ]
