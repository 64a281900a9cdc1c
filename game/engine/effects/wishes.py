"""The effect that offers wishes."""

from game.content.effects.wishes import OfferWishes
from game.engine.components.wishes import Wisher
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.steps.wishes import AskWish
from game.engine.model.world import World
from game.engine.queries.party import at_hand
from game.engine.queries.wishes import candidates, held_wishes


@handles(OfferWishes)
def offer_wishes(w: World, effect: OfferWishes, subject: int, roles: Roles) -> None:
    """Asks each hero in turn. One who comes back is shown the same wishes, so no one can fish for better."""
    place, price = str(roles.owner or roles.scene), effect.price_on(w.pos(subject).floor)
    close = at_hand(w, subject)
    heroes = [hero for hero in w.state.party if hero in close and _draw(w, hero, place, effect.wishes)]
    if not heroes:
        w.emit("told", "There is nothing more to be wished for here.")
    w.then(*(AskWish(hero, place, price) for hero in heroes))


def _draw(w: World, hero: int, place: str, count: int) -> bool:
    """Fills a hero's offer on the Director's dice, and returns whether there is one to put."""
    own = w.maybe(hero, Wisher) or w.add(hero, Wisher())
    if place in own.granted_at:
        return False
    held = held_wishes(w)
    own.offers[place] = tuple(id for id in own.offers.get(place, ()) if id not in held)
    while len(own.offers[place]) < count and (pool := candidates(w, hero, place)):
        own.offers[place] += (pool[w.dice.roll(sides=len(pool), secret=True)[0] - 1],)
    return bool(own.offers[place])
