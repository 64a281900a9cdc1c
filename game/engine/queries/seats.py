"""Which player decides for which hero."""

from collections.abc import Sequence

from game.engine.components.creatures import Hero
from game.engine.model.world import World
from game.engine.queries.creatures import able, alive


def seat_of(w: World, hero: int) -> int:
    return w.get(hero, Hero).seat


def is_played(w: World, hero: int) -> bool:
    """Returns whether a hero's player is a person who is at the table."""
    return not w.state.table.players[seat_of(w, hero)].away


def may_order(w: World, seat: int, hero: int) -> bool:
    """Returns whether a seat may order a hero: its own, or between fights one that a bot is playing."""
    return seat_of(w, hero) == seat or not (is_played(w, hero) or w.state.fight)


def others_to_ask(w: World, hero: int, close: list[int]) -> list[int]:
    """Returns one of the `close` heroes for each other player, to whom a question could be handed."""
    others = {seat_of(w, other): other for other in reversed(close)}
    return [other for _, other in sorted(others.items()) if not may_order(w, seat_of(w, hero), other)]


def longest_waiting(w: World, heroes: Sequence[int]) -> int:
    """Returns the hero whose player has gone longest without a decision. A tie goes to the first."""
    queue = w.state.deciders
    return min(heroes, key=lambda hero: queue.index(seat) if (seat := seat_of(w, hero)) in queue else -1)


def next_to_serve(w: World, hero: int, waiting: Sequence[int], served: tuple[int, ...]) -> int | None:
    """Returns which of those who wait at a counter comes after this hero, if any has yet to be served."""
    return next_after(w, hero, [other for other in waiting if seat_of(w, other) not in served])


def heroes_of(w: World, seat: int) -> list[int]:
    return [hero for hero in w.state.party if seat_of(w, hero) == seat and alive(w, hero)]


def may_recruit(w: World, seat: int) -> bool:
    """Returns whether a seat may bring in a new hero, which it may do once, if it has none."""
    room = sum(alive(w, hero) for hero in w.state.party) < w.rules.largest_party
    return room and not heroes_of(w, seat) and seat not in w.state.recruited


def next_after(w: World, hero: int, candidates: list[int]) -> int | None:
    """Returns the first able candidate of the next player round the table who has one."""
    seats, seat = len(w.state.table.players), seat_of(w, hero)
    ready = [other for other in candidates if able(w, other) and is_played(w, other)]
    return min(ready, key=lambda other: (seat_of(w, other) - seat - 1) % seats, default=None)


def voters(w: World, proposer: int) -> tuple[int, ...]:
    """Returns a living hero of each other person at the table, in the order of their seats."""
    others = {
        seat_of(w, hero): hero for hero in reversed(w.state.party) if alive(w, hero) and is_played(w, hero)
    }
    return tuple(hero for seat, hero in sorted(others.items()) if seat != seat_of(w, proposer))
