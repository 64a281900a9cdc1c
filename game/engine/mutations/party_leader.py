"""Passing the lead, so that no player waits long."""

from game.content.field_types import money_words
from game.content.text_normalisation import place_name
from game.engine.components.creatures import Hero
from game.engine.events import Event
from game.engine.model.world import World
from game.engine.queries.names import listing, the
from game.engine.queries.party import followers, present
from game.engine.queries.seats import is_played, next_after, seat_of

GROUP_TURN = 60  # seconds of game time, while another group waits
LONGEST_LEAD = 180


def give_lead(w: World, hero: int) -> None:
    state, before = w.state, _group(w)
    state.leader, state.led_since, state.led_into = hero, state.clock, len(state.chart.areas)
    for member in before:
        w.get(member, Hero).caught_up = len(w.events)
    missed = w.events[w.get(hero, Hero).caught_up :]
    w.emit("turn", f"{the(w, hero)} takes the lead.", who=hero)
    if hero not in before and len(state.table.players) > 1 and (news := _news(missed)):
        w.emit("recap", f"Meanwhile, the others {listing(news)}.", who=hero)


def next_leader(w: World) -> int | None:
    """Returns whoever should have the lead now, if it is not the one who has."""
    state, leader = w.state, w.state.leader
    if len(state.table.players) == 1:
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
    if state.table.lead_by_turns and (held >= LONGEST_LEAD or len(state.chart.areas) > state.led_into):
        return next_after(w, leader, [hero for hero in group if seat_of(w, hero) != seat_of(w, leader)])
    return None


def note_decision(w: World, seat: int) -> None:
    """Sends a seat to the back of the queue for scenes and finds."""
    w.state.deciders = [*(other for other in w.state.deciders if other != seat), seat]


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
