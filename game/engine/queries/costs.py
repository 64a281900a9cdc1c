"""What a choice costs beyond its own price."""

from collections.abc import Iterator

from game.content.checks import Check
from game.content.definitions.scenes import Choice
from game.content.effects.base import Effects, walk
from game.content.effects.places import Unlock
from game.content.field_types import money_words
from game.engine.components.creatures import Inventory
from game.engine.components.objects import Fixture
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.names import the
from game.engine.queries.party import payers

PORTIONS = {
    0: "a little",
    1 / 4: "about a quarter",
    1 / 3: "about a third",
    1 / 2: "about half",
    2 / 3: "about two thirds",
    3 / 4: "about three quarters",
    0.95: "nearly all",
    1: "all",
}


def shares(w: World, buyer: int, price: int) -> list[tuple[int, int]]:
    """Returns who pays how much of what the party's purse cannot: the buyer first, and then friends."""
    paid, price = [], max(price - w.state.purse, 0)
    for payer in payers(w, buyer):
        if share := min(w.get(payer, Inventory).silver, price):
            paid.append((payer, share))
            price -= share
    return paid


def shares_of_friends(w: World, buyer: int, price: int) -> Iterator[str]:
    """Yields a sentence for each friend who pays part of a price."""
    for payer, share in shares(w, buyer, price) if price else ():
        if payer != buyer:
            yield f"{money_words(share)} comes from {the(w, payer)}'s purse."
        elif w.state.purse:
            yield f"{money_words(share)} of it is {the(w, payer)}'s own money."


def other_costs(w: World, choice: Choice, roles: Roles) -> Iterator[str]:
    """Yields a sentence for each friend who pays, and for what forcing a lock spoils."""
    yield from shares_of_friends(w, roles.actor, choice.price)
    forces = any(isinstance(effect, Unlock) and effect.forced for effect in walk(choice.do))
    if forces and (lost := _spoilt_by_forcing(w, roles.owner)) > 0:
        yield f"It spoils {PORTIONS[min(PORTIONS, key=lambda part: abs(part - lost))]} of what is inside."


def _spoilt_by_forcing(w: World, locked: int | None) -> float:
    """Returns the share of a locked feature's contents, by value, that forcing it spoils."""
    fixture = w.maybe(locked, Fixture)
    if not (fixture and fixture.scene):
        return 0
    whole, left = (_scene_worth(w, fixture.scene, forced, frozenset()) for forced in (False, True))
    return 1 - left / whole if whole else 0


def _scene_worth(w: World, id: str, forced: bool, opened: frozenset[str]) -> float:
    if id in opened:
        return 0
    scene = w.content.scenes[id]
    choices = (choice for choice in scene.choices if _wants_forced(choice.if_) in (None, forced))
    return _worth(w, (*scene.do, *(e for choice in choices for e in choice.do)), forced, opened | {id})


def _worth(w: World, effects: Effects, forced: bool, opened: frozenset[str]) -> float:
    """Returns the most silver's worth that these can give. A thing with no price counts as one piece."""
    total = 0.0
    for effect in effects:
        wanted, impact = _wants_forced(effect.if_), effect.impact
        ways = [] if wanted == forced else [impact.otherwise or ()]
        if wanted in (None, forced):
            ways += impact.branches
            total += sum(coins.amount for coins in impact.gained("money"))
            total += sum(max(w.content.gear(id).value, 1) * count for _, id, count in impact.gained("item"))
            if len(opened) == 1:
                total += sum(_scene_worth(w, each.name, forced, opened) for each in impact.gained("scene"))
        total += max((_worth(w, way, forced, opened) for way in ways), default=0)
    return total


def _wants_forced(check: Check | None) -> bool | None:
    """Returns True if the check needs the lock forced, False if it needs it whole, or else None."""
    if check is None or check.forced is not None:
        return check.forced if check else None
    if (denied := _wants_forced(check.not_)) is not None:
        return not denied
    return next((wanted for part in check.all if (wanted := _wants_forced(part)) is not None), None)
