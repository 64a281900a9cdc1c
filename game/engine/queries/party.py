"""The heroes, and who is with whom."""

from game.engine.components.creatures import AiState, Awake, Hero, Inventory
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.creatures import able, alive
from game.engine.queries.pathfinding import Passable, Reach, opens_freely
from game.engine.queries.seats import seat_of
from game.rules.grid import Pos, steps_between

AT_HAND = 12
HAIL = 8


def living(w: World) -> list[int]:
    return [hero for hero in w.state.party if alive(w, hero)]


def present(w: World) -> list[int]:
    """Returns the heroes who are on the map."""
    return [hero for hero in w.state.party if w.on_map(hero)]


@steady
def around(w: World, cell: Pos) -> list[int]:
    """Returns the heroes, able or not, within a short walk, which may be through a door that opens freely."""
    return _within_walk(w, cell, lambda step: opens_freely(w, step))


def _within_walk(w: World, cell: Pos, passable: Passable) -> list[int]:
    places = {w.pos(hero): hero for hero in present(w) if steps_between(cell, w.pos(hero)) <= AT_HAND}
    found: set[int] = set()
    for reached in Reach(w, cell, passable, AT_HAND):
        if reached in places:
            found.add(places[reached])
        if len(found) == len(places):
            break
    return [hero for hero in w.state.party if hero in found]


@steady
def at_hand(w: World, who: int) -> list[int]:
    """Returns `who` if a hero, then the able heroes within a short walk with no shut door between.

    One who is absent can be helped from either bank.
    """
    if not w.exists(who):
        return []
    here = w.pos(who)
    if w.on_map(who):
        close = _within_walk(w, here, lambda step: not w.terrain.opaque(step))
    else:
        close = [hero for hero in present(w) if w.pos(hero) in w.terrain.view(here)]
    helpers = [hero for hero in close if hero != who and able(w, hero)]
    return [who, *helpers] if who in w.state.party and alive(w, who) else helpers


def within_hail(w: World, who: int) -> list[int]:
    """Returns those at hand, and those across a gap who could throw something over or cast a spell."""
    close, in_view = at_hand(w, who), w.terrain.pool(w.pos(who), HAIL)
    return [*close, *(h for h in present(w) if h not in close and able(w, h) and w.pos(h) in in_view)]


@steady
def followers(w: World) -> list[int]:
    leader = w.state.leader
    band = w.get(leader, Hero).band
    return [h for h in present(w) if h != leader and (own := w.get(h, Hero)).following and own.band == band]


def payers(w: World, hero: int) -> list[int]:
    """Returns the heroes who pay towards a purchase: those at hand who have the same player."""
    return [friend for friend in at_hand(w, hero) if seat_of(w, friend) == seat_of(w, hero)]


def purse(w: World, hero: int) -> int:
    """Returns all that a hero can spend."""
    return w.state.purse + sum(w.get(payer, Inventory).silver for payer in payers(w, hero))


def goal_met(w: World) -> bool:
    return all(flag in w.state.flags for flag in w.content.adventure.goal)


def allies(w: World) -> list[int]:
    """Returns the monsters that serve the party. They are always awake."""
    return [id for id, _ in w.each(Awake) if w.get(id, AiState).stance == "ally" and w.on_map(id)]
