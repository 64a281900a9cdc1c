"""The party's lanterns, and their store of oil. A lantern is any light that has a shutter."""

from typing import Literal

from game.engine.components.creatures import Inventory
from game.engine.components.objects import Flame, Item
from game.engine.model.world import World
from game.engine.queries.creatures import able
from game.engine.queries.inventory import item_def, shining, whereabouts
from game.engine.queries.party import allies, present
from game.engine.view import Glow, Oil
from game.rules.lanterns import BURN, SETTINGS, Setting, low_radius

NIGHT_SHARE = 4  # a quarter of the full store


def is_lantern(w: World, item: int) -> bool:
    return w.has(item, Flame) and (entry := item_def(w, item)) is not None and entry.shutter


def radius_of(w: World, item: int) -> int:
    """Returns how far an item lights while it shines."""
    radius = entry.light if (entry := item_def(w, item)) else 0
    return low_radius(radius) if w.get(item, Flame).low else radius


def is_low(w: World, glow: Glow) -> bool:
    return glow.id > 0 and (flame := w.maybe(glow.id, Flame)) is not None and flame.low


def setting_of(w: World, lantern: int) -> Setting:
    return "shuttered" if not shining(w, lantern) else "low" if w.get(lantern, Flame).low else "bright"


def _bearers(w: World) -> list[int]:
    return [*present(w), *(ally for ally in allies(w) if w.has(ally, Inventory))]


def carried_lanterns(w: World) -> list[int]:
    return [item for who in _bearers(w) for item in w.get(who, Inventory).items if is_lantern(w, item)]


def in_use(w: World) -> list[int]:
    """Returns the burning lanterns that the party holds, or has put down and can still see."""
    heroes = _bearers(w)
    held = [item for hero in heroes for item in w.get(hero, Inventory).hands]
    put_down = [
        id
        for id, _ in w.each(Flame)
        if w.on_map(id)
        and ((item := w.get(id, Item)).issued or item.discarded)
        and any(w.pos(id) in w.terrain.view(w.pos(hero)) for hero in heroes)
    ]
    return [item for item in (*held, *put_down) if is_lantern(w, item) and w.get(item, Flame).alight]


def adjustable(w: World) -> list[int]:
    """Returns the lanterns in use that some able member of the party holds or stands beside."""
    heroes = [hero for hero in _bearers(w) if able(w, hero)]
    places = ((item, whereabouts(w, item)) for item in in_use(w))
    return [item for item, at in places if any(w.terrain.touches(w.pos(hero), at) for hero in heroes)]


def setting(w: World) -> Setting | Literal["out"]:
    """Returns the setting of the brightest lantern in use."""
    return min((setting_of(w, item) for item in in_use(w)), key=SETTINGS.index, default="out")


def burn_rate(w: World) -> int:
    """Returns the measures burnt in a round. With none in use, a flame is still kept in some pack."""
    rate = sum(BURN[setting_of(w, item)] for item in in_use(w))
    kept = (w.get(item, Flame).alight for item in carried_lanterns(w))
    return rate or (BURN["shuttered"] if any(kept) else 0)


def oil_left(w: World) -> int:
    """Returns the measures in the store, counting one that is partly burnt."""
    return max(w.content.adventure.oil - w.state.oil.burnt // w.rules.round_seconds, 0)


def night_oil(w: World) -> int:
    """Returns the measures that lying down would cost. In a delve, the watch keeps a flame all night."""
    adventure = w.content.adventure
    return adventure.oil // NIGHT_SHARE if adventure.delve and w.state.sleep_left is None else 0


def is_dry(w: World) -> bool:
    return w.content.adventure.oil > 0 and oil_left(w) <= 0


def lacks_oil(w: World, item: int) -> bool:
    return is_dry(w) and is_lantern(w, item)


def oil(w: World) -> Oil | None:
    """Returns the store as it is shown, or None where it never runs out."""
    most = w.content.adventure.oil
    return Oil(oil_left(w), most, burn_rate(w)) if most else None
