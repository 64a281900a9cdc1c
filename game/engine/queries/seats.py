"""Which player decides for which hero."""

from game.engine.components.creatures import Hero
from game.engine.model.world import World
from game.engine.queries.creatures import able, alive


def seat_of(w: World, hero: int) -> int:
    return w.get(hero, Hero).seat


def is_played(w: World, hero: int) -> bool:
    """By a person who is at the table."""
    return not w.state.table.players[seat_of(w, hero)].away


def may_order(w: World, seat: int, hero: int) -> bool:
    """Between fights, anyone may look after a hero whom a bot is playing."""
    return seat_of(w, hero) == seat or not (is_played(w, hero) or w.state.fight)


def heroes_of(w: World, seat: int) -> list[int]:
    return [hero for hero in w.state.party if seat_of(w, hero) == seat and alive(w, hero)]


def may_recruit(w: World, seat: int) -> bool:
    """One new hero, once, for a player who has none."""
    room = sum(alive(w, hero) for hero in w.state.party) < w.rules.largest_party
    return room and not heroes_of(w, seat) and seat not in w.state.recruited


def next_after(w: World, hero: int, candidates: list[int]) -> int | None:
    """Round the table: the first able candidate of the next player who has one."""
    seats, seat = len(w.state.table.players), seat_of(w, hero)
    ready = [other for other in candidates if able(w, other) and is_played(w, other)]
    return min(ready, key=lambda other: (seat_of(w, other) - seat - 1) % seats, default=None)
