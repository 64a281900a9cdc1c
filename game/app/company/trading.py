"""Buys and sells from a company's purse, and passes gear between its heroes and its chest."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy

from game.app.company.ledger import Ledger
from game.app.roster import town
from game.app.roster.loadout import gear_definition, has_room_for, owned_item, stack_like, tally
from game.content.catalogue import Content
from game.content.definitions.campaigns import Campaign
from game.content.definitions.gear import Weapon
from game.content.definitions.shops import Ware
from game.errors import Refused
from game.storage.heroes import RosterHero
from game.storage.owned_items import OwnedItem

FULL_QUIVER = 20


def with_purse(ledger: Ledger, id: str) -> RosterHero:
    """Returns a hero as the outfitter sees them, holding the whole purse."""
    return ledger.hero(id).model_copy(update={"silver": ledger.company.purse})


def buy(content: Content, ledger: Ledger, id: str, ware: Ware) -> None:
    after = town.buy(content, with_purse(ledger, id), ware)
    ledger.update(purse=after.silver)
    ledger.put(after.but(silver=0))


def sell(content: Content, ledger: Ledger, holder: str | None, thing: OwnedItem) -> None:
    """Sells what a hero has, or what is in the chest, which is `None`."""
    if holder:
        ledger.put(town.sell(content, ledger.hero(holder), thing))
        ledger.pool_money()
        return
    owned = stack_like(thing, ledger.company.chest)
    if owned is None or not gear_definition(content, owned):
        raise Refused(f"There is no {thing.name} at hand.")
    count, silver = town.offer_for(content, owned)
    ledger.earn(silver)
    ledger.update(chest=tally(ledger.company.chest, less=[owned.with_count(count)]))


def pass_on(content: Content, ledger: Ledger, thing: OwnedItem, giver: str | None, taker: str | None) -> None:
    """Moves gear, unless a curse binds it or the taker has no room for it."""
    entry = gear_definition(content, thing)
    if giver and entry:
        town.check_not_cursed(ledger.hero(giver), entry)
    if taker:
        hero = ledger.hero(taker)
        if not entry:
            raise Refused(f"That needs the pack “{thing.pack}”.")
        if not has_room_for(content, hero, thing):
            raise Refused(f"{hero.name} has no room for that.")
    ledger.move(thing, giver, taker)


def restock(content: Content, campaign: Campaign, ledger: Ledger) -> list[OwnedItem]:
    """Makes up the party's provisions, from the chest and then the purse. Returns what was got."""
    wares = {ware.item: ware for ware in town.wares(content)}
    wanted = [(hero.id, kind) for hero in ledger.party for kind in _wants(content, campaign, hero)]
    got = []
    for id, kind in sorted(wanted, key=lambda want: wares[want[1]].price if want[1] in wares else 0):
        entry = content.gear(kind)
        with suppress(Refused):
            while (lack := _wants(content, campaign, ledger.hero(id))[kind]) > 0:
                if stored := stack_like(owned_item(entry), ledger.company.chest):
                    pass_on(content, ledger, thing := stored.with_count(min(lack, stored.count)), None, id)
                elif ware := wares.get(kind):
                    buy(content, ledger, id, ware)
                    thing = owned_item(entry, ware.count)
                else:
                    break
                got.append(thing)
    return list(tally(got))


def restocking(content: Content, campaign: Campaign, ledger: Ledger) -> tuple[list[OwnedItem], int]:
    """Returns what `restock` would get and what it would cost, and changes nothing."""
    trial = deepcopy(ledger)
    return restock(content, campaign, trial), ledger.company.purse - trial.company.purse


def _wants(content: Content, campaign: Campaign, hero: RosterHero) -> Counter[str]:
    full = Counter({part.item: part.count for part in campaign.provisions if part.item})
    full |= Counter(dict.fromkeys(_ammunition(content, hero), FULL_QUIVER))
    return full - Counter({thing.id: thing.count for thing in hero.gear if thing.uses_left is None})


def _ammunition(content: Content, hero: RosterHero) -> Iterator[str]:
    for thing in hero.gear:
        entry = gear_definition(content, thing)
        if isinstance(entry, Weapon) and entry.ammunition and entry.ammunition != entry.id:
            yield entry.ammunition
