"""Who else is waiting to be served at a shop, or in a scene that sells things."""

from game.engine.model.steps.base import Step
from game.engine.model.steps.people import OfferTrade
from game.engine.model.steps.scenes import OfferChoices
from game.engine.model.world import World
from game.engine.queries.party import at_hand
from game.engine.queries.scene_choices import available_choices
from game.engine.queries.seats import is_played, others_to_ask


def other_customers(w: World, offer: Step) -> tuple[int, ...]:
    """Returns a hero of each other player who could be served. Any other step has none."""
    if not w.state.table.is_shared:
        return ()
    if isinstance(offer, OfferTrade):
        hero, close = offer.hero, at_hand(w, offer.hero)
    elif isinstance(offer, OfferChoices) and offer.shared and w.content.scenes[offer.scene].is_a_counter:
        buyers = {each.roles.actor for each in available_choices(w, offer) if each.choice.price}
        hero = offer.roles.actor
        close = [other for other in at_hand(w, hero) if other in buyers]
    else:
        return ()
    return tuple(other for other in others_to_ask(w, hero, close) if is_played(w, other))
