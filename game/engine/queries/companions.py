"""The party's companions, and what each has been told to do."""

from game.engine.components.creatures import Creature, Inventory
from game.engine.components.objects import Item
from game.engine.components.people import Companion
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.creatures import able, opposed, standing
from game.engine.queries.effect_conditions import holds
from game.engine.queries.effect_forecasts import forecast
from game.engine.queries.inventory import item_def
from game.engine.queries.party import at_hand


def companions_near(w: World, hero: int) -> list[int]:
    """Returns the companions that are able to heed a hero, and close enough."""
    return [id for id, _ in w.each(Companion) if able(w, id) and hero in at_hand(w, id)]


def quarry_of(w: World, who: int) -> int | None:
    """Returns the foe that a companion has been set on, while there is a fight and the foe is in it."""
    own = w.maybe(who, Companion)
    foe = own.quarry if own and w.state.fight else None
    return foe if foe and w.on_map(foe) and standing(w, foe) and opposed(w, who, foe) else None


def keeps_its_distance(w: World, who: int) -> bool:
    own = w.maybe(who, Companion)
    return own is not None and own.order != "follow" and not quarry_of(w, who)


def remedy_for(w: World, who: int) -> int | None:
    """Returns the potion that a companion drinks, once it is down to half its STAMINA."""
    stamina = w.get(who, Creature).stamina
    if not w.has(who, Companion) or 2 * stamina.now > stamina.initial:
        return None
    for item in w.get(who, Inventory).items:
        entry = item_def(w, item)
        if not (entry and entry.potion):
            continue
        barred = w.state.fight and (w.rules.potions == "not in a fight" or not entry.in_fight)
        spent = 0 < entry.uses <= w.get(item, Item).used
        if (
            not (barred or spent)
            and holds(w, entry.if_, Roles(who, item))
            and forecast(w, entry.do, who).heal
        ):
            return item
    return None
