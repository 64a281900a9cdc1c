"""Money that comes in and goes out. With several players, treasure is kept in one purse until the end."""

from game.content.field_types import money_words
from game.engine.components.creatures import Inventory
from game.engine.model.world import World
from game.engine.queries.costs import shares
from game.engine.queries.names import the


def pools_treasure(w: World) -> bool:
    """Returns whether finds go to the party's purse. A lone player's heroes pay for each other anyway."""
    return w.state.table.is_shared


def bank(w: World, hero: int, silver: int) -> None:
    """Puts away money that a hero has found."""
    if pools_treasure(w):
        w.state.purse += silver
    else:
        w.get(hero, Inventory).silver += silver


def find_money(w: World, hero: int, silver: int, verb: str = "gets") -> None:
    whose = " for the party's purse" if pools_treasure(w) else ""
    w.emit("coins", f"{the(w, hero)} {verb} {money_words(silver)}{whose}.", who=hero, amount=silver)
    bank(w, hero, silver)


def pay(w: World, buyer: int, price: int) -> None:
    own = shares(w, buyer, price)
    if common := min(price, w.state.purse):
        w.state.purse -= common
        words = f"{the(w, buyer)} pays {money_words(common)} from the party's purse."
        w.emit("coins", words, who=buyer, amount=-common)
    for payer, share in own:
        w.get(payer, Inventory).silver -= share
        w.emit("coins", f"{the(w, payer)} pays {money_words(share)}.", who=payer, amount=-share)


def forfeit(w: World, victim: int, silver: int) -> None:
    """Takes money that a victim can lay hands on, the party's before their own."""
    common = min(silver, w.state.purse) if victim in w.state.party else 0
    w.state.purse -= common
    w.get(victim, Inventory).silver -= silver - common


def split_purse(w: World, heroes: tuple[int, ...]) -> None:
    """Divides the party's purse evenly. The odd silver pieces go to the first in the party."""
    if not (heroes and w.state.purse):
        return
    each, odd = divmod(w.state.purse, len(heroes))
    w.emit("note", f"The party's purse holds {money_words(w.state.purse)}: {money_words(each)} each.")
    for number, hero in enumerate(heroes):
        w.get(hero, Inventory).silver += each + (number < odd)
    w.state.purse = 0
