"""Sharing out finds among several players."""

from collections import Counter

from game.engine.model.state import Find
from game.engine.model.steps.base import AnswerNeeded
from game.engine.model.steps.table import OfferFinds, ShareFinds
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.queries.finds import claims_on, is_contested
from game.engine.queries.inventory import gear, has_room
from game.engine.queries.names import the
from game.engine.systems.base import System, handlers


def offer_finds(w: World, step: OfferFinds) -> None:
    """Asks about what several players could use. What only one could goes to them unasked."""
    counts: Counter[tuple[int, int]] = Counter()
    for find in w.state.finds:
        counts[find.holder, find.item] += find.count
    finds = [Find(holder, item, count) for (holder, item), count in counts.items()]
    for find in finds:
        if (claims := claims_on(w, find)) and not is_contested(w, claims):
            _give(w, find, claims[0].hero)
    w.state.finds = [find for find in finds if is_contested(w, claims_on(w, find))]
    if w.state.finds:
        raise AnswerNeeded


def share_finds(w: World, step: ShareFinds) -> None:
    takers = dict(step.shares)
    for find in w.state.finds:
        if find.item in takers:
            _give(w, find, takers[find.item])
    w.state.finds = [find for find in w.state.finds if find.item not in takers]
    w.then(OfferFinds())


def _give(w: World, find: Find, taker: int) -> None:
    if taker == find.holder:
        return
    if has_room(w, taker, gear(w, find.item)):
        words = f"{the(w, find.holder)} hands {the(w, find.item)} to {the(w, taker)}."
        w.emit("gear", words, who=find.holder, target=taker)
        inventory.hand_over(w, find.item, find.count, taker)
    else:
        w.emit("note", f"{the(w, taker)} has no room left for {the(w, find.item)}.", who=taker)


class Finds(System):
    steps = handlers(offer_finds, share_finds)
