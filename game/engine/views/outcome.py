"""Builds the outcome of a finished game, with the secrets that the party missed."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.definitions.adventures import Ending
from game.content.shop_prices import asking_price
from game.content.text_normalisation import place_name
from game.engine.components.creatures import AiState, Inventory
from game.engine.components.objects import Door, Fixture, Hidden, Item, Lock, Looks, Trap
from game.engine.components.people import ShopLedger
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations.omens import omens_of
from game.engine.queries.bump_action import usable
from game.engine.queries.effect_conditions import holds
from game.engine.queries.inventory import gear
from game.engine.queries.names import listing, the
from game.engine.view import Gauge, Outcome, Trade
from game.engine.views.deeds import deeds_done

PLAIN_ENDINGS = (
    Ending(result="won", name="Victory", text="You come out into the open air with what you came for."),
    Ending(result="retreat", name="Retreat", text="You leave with your lives, and with the work undone."),
    Ending(
        result="lost",
        name="Your adventure ends here",
        text="The light goes out, and no one is left to tend it.",
    ),
)
# What each counts for in the grade. The prize is the treasure, or the goal if the adventure counts none.
PRIZE, AREAS, SURVIVORS = 50, 30, 20


def outcome_of(w: World) -> Outcome:
    state, adventure = w.state, w.content.adventure
    assert state.ended is not None
    found = _treasure(w)
    treasure = Gauge(found, adventure.treasure and max(adventure.treasure, found))
    goal = Gauge(len(state.flags & adventure.goal.keys()), len(adventure.goal))
    areas = Gauge(len(state.chart.areas), len(w.terrain.areas))
    survivors = Gauge(len(state.leavers), len(state.party))
    parts = [
        (weight, part)
        for weight, part in (
            (PRIZE, treasure if treasure.initial else goal),
            (AREAS, areas),
            (SURVIVORS, survivors),
        )
        if part.initial
    ]
    score = (
        100
        * sum(weight * part.now / part.initial for weight, part in parts)
        / sum(weight for weight, _ in parts)
    )
    earned = (e for e in (*adventure.endings, *PLAIN_ENDINGS) if e.result == state.ended and e.score <= score)
    ending = next(e for e in earned if holds(w, e.if_, Roles(state.leader)))
    secrets = tuple(event for event in w.events if event.seats == () and event.throws)
    outcome = Outcome(
        state.ended,
        ending.name,
        ending.text,
        int(score),
        treasure,
        areas,
        survivors,
        secrets,
        tuple(dict.fromkeys(_missed(w))),
        state.leavers,
        ending.painting or "",
        tuple(Trade(sold.kind, 1, sold.price) for _, ledger in w.each(ShopLedger) for sold in ledger.bought),
        tuple(_purchases(w)),
        flags=tuple(sorted(state.flags)),
        bonus=sum(omen.bonus for omen in omens_of(w)),
    )
    return replace(outcome, deeds=deeds_done(w, outcome))


def _purchases(w: World) -> Iterator[Trade]:
    for _, ledger in w.each(ShopLedger):
        for stock in map(w.content.shops[ledger.shop].stock.__getitem__, ledger.sales):
            yield Trade(stock.item, stock.count, asking_price(w.content, stock))


def _treasure(w: World) -> int:
    """Returns the worth of what was brought out, less what was brought in."""
    kits = [w.get(hero, Inventory) for hero in w.state.leavers]
    items = [(id, w.get(id, Item)) for kit in kits for id in kit.items]
    worth = sum(gear(w, id).value * item.count for id, item in items if not item.issued)
    return worth + max(sum(kit.silver for kit in kits) - w.state.silver_brought, 0)


def _missed(w: World) -> Iterator[str]:
    entered = w.state.chart.areas
    reached = {pos.floor for pos in (*w.state.chart.trodden, *entered.values())}
    unseen = {
        name: area.pos.floor in reached for name, area in w.terrain.areas.items() if name not in entered
    }
    if named := [place_name(name) for name, near in unseen.items() if near]:
        yield f"You never came to these places: {listing(named)}."
    if beyond := len(unseen) - len(named):  # their names would spoil the next attempt
        yield f"Places on floors that you never reached: {beyond}."
    placed = [id for id, _ in w.each(Looks) if w.on_map(id) or w.has(id, Hidden)]
    examined = {_as_described(w, id) for id in placed if (fixture := w.maybe(id, Fixture)) and fixture.used}
    for id in placed:
        area = w.terrain.area(w.pos(id))
        where = f" in {place_name(area)}" if area else ""
        door, fixture, lock = w.maybe(id, Door), w.maybe(id, Fixture), w.maybe(id, Lock)
        mind, trap = w.maybe(id, AiState), w.maybe(id, Trap)
        if door and door.secret and w.pos(id) in w.state.chart.ground:
            yield f"You walked past a secret door{where}."
        elif area not in entered:
            continue
        elif mind and mind.disguised:
            yield f"All was not as it seemed with {the(w, id)}{where}."
        elif trap and w.get(id, Looks).sprite and not (trap.sprung or trap.spotted):
            yield f"You never trod on {the(w, id)}{where}."
        elif lock and lock.locked:
            yield f"You never opened {the(w, id)}{where}."
        elif fixture and fixture.kind == "feature" and usable(w, id) and _as_described(w, id) not in examined:
            yield f"You never examined {the(w, id)}{where}."


def _as_described(w: World, id: int) -> object:
    """Returns a key that is shared by the features of an area that are described alike."""
    looks = w.get(id, Looks)
    return (looks.name, looks.description, w.terrain.area(w.pos(id))) if looks.description else id
