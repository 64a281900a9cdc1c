"""Money that is lost, and what a monster has stolen."""

from game.content.definitions.loot import Loot
from game.content.field_types import money_words
from game.engine.components.creatures import Plunder
from game.engine.components.objects import Flame
from game.engine.model.world import World
from game.engine.mutations import inventory
from game.engine.mutations.payments import forfeit
from game.engine.queries.inventory import purse_of
from game.engine.queries.names import the, the_item


def lose_money(w: World, victim: int, silver: int, thief: int | None = None) -> None:
    """Takes so much from a purse, or all that is in it if that is less."""
    if not (lost := min(silver, purse_of(w, victim))):
        return
    forfeit(w, victim, lost)
    if thief:
        _plunder(w, thief).silver += lost
        _tell_theft(w, victim, money_words(lost), thief)
    else:
        w.emit("note", f"{the(w, victim)} loses {money_words(lost)}.", who=victim)


def steal_item(w: World, victim: int, item: int, thief: int) -> None:
    _tell_theft(w, victim, the_item(w, item), thief)
    if w.has(item, Flame):
        inventory.put_out(w, victim, item)
    inventory.release(w, item)
    _plunder(w, thief).items.append(item)


def drop_plunder(w: World, thief: int, *, escaping: bool = False) -> list[int]:
    """Lays down what a monster has stolen, and returns it. One that is `escaping` keeps only the money."""
    if not (plunder := w.maybe(thief, Plunder)):
        return []
    w.remove(thief, Plunder)
    for item in plunder.items:
        inventory.lay(w, item, w.pos(thief))
    money = [] if escaping else [Loot.model_construct(coins=plunder.silver)]
    return [*plunder.items, *inventory.scatter(w, money, w.pos(thief))]


def _plunder(w: World, thief: int) -> Plunder:
    return w.maybe(thief, Plunder) or w.add(thief, Plunder())


def _tell_theft(w: World, victim: int, what: str, thief: int) -> None:
    name = the(w, thief) if thief in w.state.in_sight else "something"
    w.emit("note", f"{name} steals {what} from {the(w, victim)}.", who=victim)
