"""Passing the lead, so that no player waits long."""

from game.content.field_types import money_words
from game.content.text_normalisation import place_name
from game.engine.components.creatures import Hero
from game.engine.events import Event
from game.engine.model.world import World
from game.engine.navigation.points_of_interest import untried, within_reach
from game.engine.queries.creatures import able
from game.engine.queries.known_map import knowledge
from game.engine.queries.names import listing, the
from game.engine.queries.party import followers, present
from game.engine.queries.seats import is_played, next_after, seat_of

GROUP_TURN = 60  # seconds of game time, while another group waits
LONGEST_LEAD = 180
MOST_DECISIONS = 10  # after which the lead passes where a walk next stops
NO_DECISION = ("step", "walk_on", "dice")


def give_lead(w: World, hero: int) -> None:
    state, before = w.state, _group(w)
    state.leader, state.led_since, state.led_into = hero, state.clock, len(state.chart.areas)
    state.led_for = 0
    for member in before:
        w.get(member, Hero).caught_up = len(w.events)
    missed = w.events[w.get(hero, Hero).caught_up :]
    w.emit("turn", f"{the(w, hero)} takes the lead.", who=hero)
    if hero not in before and state.table.is_shared and (news := _news(missed)):
        w.emit("recap", f"Meanwhile, the others {listing(news)}.", who=hero)


def next_leader(w: World) -> int | None:
    """Returns whoever should have the lead now, if it is not the one who has."""
    state, leader = w.state, w.state.leader
    if not state.table.is_shared:
        return None
    group, held = _group(w), state.clock - state.led_since
    seats = {seat_of(w, hero) for hero in group}
    waiting = next_after(w, leader, [hero for hero in present(w) if seat_of(w, hero) not in seats])
    if not is_played(w, leader):
        return next_after(w, leader, group) or waiting
    if waiting and held >= GROUP_TURN:
        return waiting
    if state.journeying and not state.halted:
        return None
    had_enough = held >= LONGEST_LEAD or (state.led_for >= MOST_DECISIONS and state.journeying)
    if not (state.table.lead_by_turns and (had_enough or len(state.chart.areas) > state.led_into)):
        return None
    heir = _least_busy(w, [hero for hero in group if seat_of(w, hero) != seat_of(w, leader)])
    # From the room behind, the new leader would search and describe the wrong place.
    caught_up = heir and w.terrain.area(w.pos(heir)) == w.terrain.area(w.pos(leader))
    return heir if caught_up and not _has_come_to_something(w) else None


def _has_come_to_something(w: World) -> bool:
    """Returns whether the leader is beside something untried, which they should be left to try."""
    known = knowledge(w, w.state.leader)
    things = (known.chart.things.get(id) for id in within_reach(known, untried(known)))
    return any(thing is None or thing.kind != "door" for thing in things)


def _least_busy(w: World, heroes: list[int]) -> int | None:
    """Returns the hero whose player has decided least, and among equals the next round the table."""
    made = {h: w.state.decisions.get(seat_of(w, h), 0) for h in heroes if able(w, h) and is_played(w, h)}
    return next_after(w, w.state.leader, [hero for hero in made if made[hero] == min(made.values())])


def note_decision(w: World, seat: int, verb: str) -> None:
    """Sends a seat to the back of the queue for scenes and finds, and counts what it has decided."""
    state = w.state
    state.deciders = [*(other for other in state.deciders if other != seat), seat]
    if verb not in NO_DECISION:
        state.decisions[seat] = state.decisions.get(seat, 0) + 1
        state.led_for += seat == seat_of(w, state.leader)


def _group(w: World) -> list[int]:
    return [w.state.leader, *followers(w)]


def _news(events: list[Event]) -> list[str]:
    def count(kind: str) -> int:
        return sum(event.kind == kind and event.seats is None for event in events)

    areas = [place_name(event.what) for event in events if event.kind == "entered"]
    silver = sum(event.amount for event in events if event.kind == "coins" and event.amount > 0)
    news = (
        (areas, f"came to {listing(areas)}"),
        (count("fight"), "had a fight" if count("fight") == 1 else f"had {count('fight')} fights"),
        (count("found"), "found something hidden"),
        (silver, f"picked up {money_words(silver)}"),
        (count("goal"), "did part of what you came for"),
        (count("moved") and not areas, "kept moving"),
    )
    return [words for happened, words in news if happened]
