"""Setting the table: the dungeon's contents, and the party with its kit."""

from collections.abc import Iterable, Sequence

from game.content import definitions, objects
from game.rules.grid import Pos
from game.world.changes import carrying
from game.world.changes.spawning import looks_of, new_creature, new_item, new_monster, new_prop, put
from game.world.facts import kit as facts
from game.world.facts.arms import melee_choice
from game.world.facts.bodies import occupant, traits
from game.world.facts.paths import free_cells
from game.world.model.creatures import Hero, Kit
from game.world.model.things import Flame, Hidden, Item, Looks, OffMap
from game.world.model.world import World


def populate(w: World, party: Sequence[str]) -> None:
    things = [thing for floor in w.content.floors for thing in floor.objects]
    start = next(thing.pos for thing in things if isinstance(thing, objects.Start))
    for number, kind in enumerate(party):
        _add_hero(w, w.content.heroes[kind], start, party[: number + 1].count(kind))
    for thing in things:
        if id := _new(w, thing):
            if thing.hidden:
                w.add(id, Hidden())
            else:
                crowded = isinstance(thing, objects.MonsterPlace) and occupant(w, thing.pos)
                put(w, id, next(free_cells(w, thing.pos), thing.pos) if crowded else thing.pos)
    for hero in w.state.party:
        safe = (cell for cell in free_cells(w, start, limit=100) if cell not in w.terrain.traps)
        w.place(hero, next(safe, start))
    w.state.leader = w.state.party[0]
    _issue(w, w.state.leader, w.content.adventure.supplies)
    _arm(w)
    w.state.silver_brought = sum(w.get(hero, Kit).silver for hero in w.state.party)


def _new(w: World, thing: objects.MapObject) -> int | None:
    match thing:
        case objects.MonsterPlace():
            # Those who lie hidden are met at another time than those in plain view.
            place = w.terrain.area(thing.pos) or str(tuple(thing.pos))
            group = f"{place}/{thing.monster}/{thing.name if thing.hidden else ''}"
            id = new_monster(w, thing.monster, thing.pos, group, behaviour=thing.behaviour, tag=thing.name)
            w.state.groups.setdefault(group, []).append(id)
            return id
        case objects.ItemPlace():
            return new_item(w, thing.item, thing.count, thing.pos, thing.name)
        case objects.Prop():
            return new_prop(w, thing)
    return None


def _add_hero(w: World, entry: definitions.Hero, start: Pos, namesakes: int) -> None:
    hero = w.create(new_creature(entry), Hero(), Kit(), looks_of(entry), OffMap(start))
    if namesakes > 1:
        w.add(hero, Looks(f"{entry.name} {namesakes}", entry.sprite, entry.description, proper=True))
    w.state.party.append(hero)
    _issue(w, hero, (definitions.Loot(item=kind) for kind in (entry.weapon, entry.armour) if kind))
    _issue(w, hero, entry.items)
    standard = (item.id for item in w.content.items.values() if item.standard)
    _issue(w, hero, [definitions.Loot(item=kind) for kind in standard if not facts.carried(w, hero, kind)])


def _issue(w: World, hero: int, loot: Iterable[definitions.Loot]) -> None:
    for part in loot:
        w.get(hero, Kit).silver += part.coins
        for item in carrying.new_items(w, part.item, part.count, w.pos(hero)) if part.item else ():
            w.get(item, Item).issued = True
            carrying.pack(w, hero, item)


def _arm(w: World) -> None:
    """One hero holds a light: whoever gives up least to do so, and needs it."""

    def loss(hero: int) -> tuple[int, bool]:
        weapon = melee_choice(w, hero)
        kinds = [facts.category(facts.gear(w, item)) for item in w.get(hero, Kit).items]
        busy = (facts.hands_for(facts.gear(w, weapon)) if weapon else 0) + ("shield" in kinds)
        return max(busy, 1) + bool(facts.weapons(w, hero, missile=True)), "dark_seeing" in traits(w, hero)

    bearer = min(w.state.party, key=loss)
    for hero in w.state.party:
        items = w.get(hero, Kit).items
        light = next((item for item in items if w.has(item, Flame)), None)
        if hero == bearer and light:
            carrying.hold(w, hero, light)
        carrying.fill_hands(w, hero, melee_choice(w, hero))
        for item in reversed(items):
            if facts.is_worn(facts.gear(w, item)):
                carrying.wear(w, hero, item)
