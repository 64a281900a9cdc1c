"""Reads a company together with its heroes, and changes them in one transaction."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from game.app.roster.loadout import stack_like, tally
from game.errors import Refused
from game.storage.companies import COMPANIES, Company, Member, existing_company
from game.storage.heroes import ROSTER, RosterHero
from game.storage.owned_items import OwnedItem
from game.storage.transactions import Changes, transaction

MOST_HEROES = 8


@dataclass
class Ledger:
    """A company and its heroes. Changing it writes nothing: see `changing`."""

    company: Company
    heroes: dict[str, RosterHero]
    notices: list[str] = field(default_factory=list)  # of heroes' files that could not be read
    _changed: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, company: Company) -> "Ledger":
        ledger = cls(company, {})
        for id in company.hero_ids:
            try:
                if hero := ROSTER.get(id):
                    ledger.heroes[id] = hero
            except Refused as trouble:
                ledger.notices.append(str(trouble))
        return ledger

    @classmethod
    def read(cls, id: str) -> "Ledger":
        """Reads a company as it is on disk now. Raises `Refused`."""
        return cls.of(existing_company(id))

    @property
    def living(self) -> list[RosterHero]:
        return [hero for hero in self._present if hero.state == "ready"]

    @property
    def fallen(self) -> list[RosterHero]:
        return [hero for hero in self._present if hero.state == "dead"]

    @property
    def party(self) -> list[RosterHero]:
        """Those who go on the next adventure, in the order of their seats."""
        going = (hero for hero in self.living if self.member(hero.id).place == "party")
        return sorted(going, key=lambda hero: self.seat_of(hero.id))

    @property
    def _present(self) -> list[RosterHero]:
        return [self.heroes[id] for id in self.company.hero_ids if id in self.heroes]

    @property
    def empty_seats(self) -> list[int]:
        """The seats of the players who have no hero in the party."""
        filled = {self.seat_of(hero.id) for hero in self.party}
        return [seat for seat in range(len(self.company.table.players)) if seat not in filled]

    def member(self, id: str) -> Member:
        return next(member for member in self.company.members if member.hero == id)

    def seat_of(self, id: str) -> int:
        return min(self.member(id).seat, len(self.company.table.players) - 1)

    def hero(self, id: str) -> RosterHero:
        """Returns a living member, or raises `Refused` if another running copy has parted with them."""
        if hero := next((hero for hero in self.living if hero.id == id), None):
            return hero
        raise Refused("That hero is no longer with the company.")

    def update(self, **changes: object) -> None:
        self.company = self.company.but(**changes)

    def put(self, hero: RosterHero) -> None:
        self.heroes[hero.id] = hero
        self._changed.add(hero.id)

    def place(self, id: str, **changes: object) -> None:
        """Changes a hero's seat or place, adding them to the members if they are new."""
        members = {member.hero: member for member in self.company.members}
        members[id] = members.get(id, Member(hero=id)).model_copy(update=changes)
        self.update(members=tuple(members.values()))

    def earn(self, silver: int) -> None:
        self.update(purse=self.company.purse + silver)

    def pool_money(self) -> None:
        """Moves every hero's own money to the purse."""
        for hero in self.living:
            if hero.silver:
                self.earn(hero.silver)
                self.put(hero.but(silver=0))

    def move(self, thing: OwnedItem, giver: str | None, taker: str | None) -> None:
        """Moves gear between heroes and the chest, which is `None`."""
        source = self.hero(giver).gear if giver else self.company.chest
        if not (there := stack_like(thing, source)) or there.count < thing.count:
            raise Refused(f"{thing} is no longer there.")
        self._hold(giver, tally(source, less=[thing]))
        self._hold(taker, tally(self.hero(taker).gear if taker else self.company.chest, [thing]))

    def _hold(self, holder: str | None, gear: tuple[OwnedItem, ...]) -> None:
        if holder:
            self.put(self.hero(holder).but(gear=gear))
        else:
            self.update(chest=gear)

    def writing(self) -> Changes:
        """Returns the changes that store the company, and those of its heroes who have changed."""
        self.update(played=time.time())
        heroes = (self.heroes[id] for id in sorted(self._changed))
        return COMPANIES.writing(self.company) | ROSTER.writing(*heroes)


def in_town(id: str) -> Ledger:
    """Reads a company with its money pooled. Raises `Refused` if it is out in a game."""
    ledger = Ledger.read(id)
    if absence := ledger.company.absence():
        raise Refused(f"{ledger.company.name} is out in {absence.adventure}.")
    ledger.pool_money()
    return ledger


@contextmanager
def changing(id: str) -> Iterator[Ledger]:
    """Changes a company that is in town, all at once. Raises `Refused`, having changed nothing."""
    with transaction() as changes:
        yield (ledger := in_town(id))
        changes |= ledger.writing()
